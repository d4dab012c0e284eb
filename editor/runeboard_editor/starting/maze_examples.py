"""The mazes that the welcome page shows, and the blank one."""

from runeboard_engine import Board
from runeboard_engine.board.wording import Language
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze, make_uncarved
from runeboard_engine.words.catalog import catalog
from runeboard_exporters.importing.silhouettes.words import of_words

_NAME = "LEO"  # not a message


def a_name(language: Language) -> list[Board]:
    title = catalog(language, "puzzle")("quest.for", name=_NAME.title())
    return [
        make_maze(MazeBrief(outline=of_words(_NAME), cells=(32, 16), theme="space", title=title, language=language))
    ]


def a_book(language: Language) -> list[Board]:
    briefs = MazeBrief(theme="meadow", cells=(7, 8)), MazeBrief(theme="candy", grid="circle", cells=(14, 14))
    return [make_maze(brief.replace(language=language)) for brief in briefs]


def blank(language: Language) -> Board:
    return make_uncarved(MazeBrief(cells=(14, 16), theme="meadow", language=language))
