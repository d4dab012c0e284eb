"""With every sentence of the catalog in capitals, no small letter is left in what players read."""

import re

import pytest

from runeboard_engine import Match
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.games.game import CHARACTERS
from runeboard_engine.words import catalog
from runeboard_exporters.print.kit import kit_pages
from runeboard_exporters.print.presets import PAPERS
from runeboard_samples import sample

BOARDS = ["nessies-maze", "valhalla-hex", "snakes-and-ladders"]
NAMES = re.compile("|".join([*CHARACTERS, "Astrid", "Leif", r"rev\.", r"100 mm \(.*\)"]))
PAGE_TEXT = """() => [...document.querySelectorAll("body :not(script, style, #drawing *)")].flatMap((element) => [
  ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
  ...["aria-label", "title"].map((name) => element.getAttribute(name) ?? ""),
])"""


def shouted(table):
    if isinstance(table, dict):
        return {key: shouted(value) for key, value in table.items()}
    return re.sub(r"{.*?}", lambda field: field[0].lower(), table.upper())


@pytest.fixture(params=BOARDS)
def board(request, monkeypatch):
    capitals = shouted(catalog._file(catalog.ENGLISH))
    monkeypatch.setattr(catalog, "_file", lambda _language: capitals)
    catalog.catalog.cache_clear()
    board = sample(request.param)
    yield board.replace(title="T", texts=(), spaces=[space.replace(label="") for space in board.spaces])
    catalog.catalog.cache_clear()


def strays(texts):
    texts = [NAMES.sub("", text) for text in texts if text]
    assert len(texts) > 20
    return {text for text in texts if text != text.upper()}


def test_the_log_refusals_legend_and_kit(board):
    match, said = Match(board, 2, seed=1), [meaning for _, meaning, _ in legend_of(board).signs]
    while match.outcome is None:
        said += [match.why_not(space.id) for space in board.spaces[len(match.actions) % 40 :: 40]]
        match.play(match.suggest())
    for item in (item for page in kit_pages(board, PAPERS["a4"]) for item in page.items):
        said += [shape.text for shape in (item.figure.shapes if hasattr(item, "figure") else [item])]
    assert strays([*said, *map(str, match.log)]) == set()


def test_the_page(board, visit):
    visitor, said = visit(board), []
    visitor.page.select_option("#speed", "instant")
    visitor.page.click("#start")
    for _ in range(12):
        said += visitor.page.evaluate(PAGE_TEXT)
        visitor.step()
    assert strays(said) == set()
