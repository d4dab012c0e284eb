"""The page picks a count's form as the engine does."""

from runeboard_engine.edits.translation import BOARD_LANGUAGES
from runeboard_engine.words.catalog import catalog
from tests.exporters.web.script import run_script


def test_in_every_language():
    catalogs, counts = [catalog(language, "dice") for language in BOARD_LANGUAGES], [0, 1, 2, 21, 1_000_000]
    said = run_script(
        "dice",
        """(catalogs, counts) => catalogs.map((words) => {
          const { guide, words: say } = modules["guide.js"];
          guide.words = words;
          return counts.map((count) => say("kit.pawn", { count }));
        })""",
        [each.sentences for each in catalogs],
        counts,
    )
    assert said == [[words("kit.pawn", count=count) for count in counts] for words in catalogs]
