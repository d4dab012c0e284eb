"""With every sentence of the catalog in capitals, no small letter is left in what players read."""

import re
from itertools import pairwise

import pytest

from runeboard_engine import Match
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.board.wording import Names
from runeboard_engine.words import catalog
from runeboard_exporters.print.kit import kit_pages
from runeboard_exporters.print.presets import PAPERS
from runeboard_samples import sample

BOARDS = ["nessies-maze", "valhalla-hex", "snakes-and-ladders"]
PAGE_TEXT = """() => [...document.querySelectorAll("body :not(script, style, #drawing *)")].flatMap((element) => [
  ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
  ...["aria-label", "title"].map((name) => element.getAttribute(name) ?? ""),
])"""


def shouted(table):
    if isinstance(table, dict):
        return {key: shouted(value) for key, value in table.items()}
    return re.sub(r"({[\w.]+}|{[a-z ]+\?)|[a-z]", lambda found: found[1] or found[0].upper(), table)


@pytest.fixture(params=BOARDS)
def board(request, monkeypatch):
    capitals = shouted(catalog._file(catalog.ENGLISH)) | {"language": catalog.ENGLISH}
    monkeypatch.setattr(catalog, "_file", lambda _language: capitals)
    catalog.stock_labels()
    catalog.catalog.cache_clear()
    board = sample(request.param)
    yield board.replace(title="T", texts=(), spaces=[space.replace(label="") for space in board.spaces])
    catalog.catalog.cache_clear()


def strays(texts):
    texts = [text for text in texts if text]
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


LEFT_EDGES = """(element, parts) => parts.map((part) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(part));
  const [range, at] = [new Range(), walker.currentNode.data.indexOf(part)];
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + part.length);
  return range.getBoundingClientRect().left;
})"""
DIRECTION = "(element) => getComputedStyle(element).direction"


def test_right_to_left_words_keep_their_place_in_a_sentence(visit):
    board = sample("little-loch").replace(names=Names(coin="זהב!"), sheet={"story": "שלום, עולם", "rules": ["שיר!"]})
    visitor = visit(board)
    visitor.start("human", "human", names=("שרה!", "שרה!"))
    visitor.step()
    page = visitor.page
    mark, name, verb = page.evaluate_on("#log li", LEFT_EDGES, ["!", "שרה", "draws"], text="draws")
    assert mark < name < verb
    line = page.evaluate_on("#log li", "(line) => line.querySelector('span').textContent", text="draws")
    assert line.startswith("שרה! draws ")
    page.click("#rules")
    edges = page.evaluate_on("#rules-dialog li", LEFT_EDGES, ["!", "זהב", "Fehu"], text="(Fehu)")
    assert edges == sorted(edges)
    for text in ("עולם", "שיר"):
        assert page.evaluate_on("#rules-dialog :is(p, li)", DIRECTION, text=text) == "rtl"


TOOL_LABELS = """() => [...document.querySelectorAll("nav button")].map((button) => {
  const range = document.createRange();
  range.selectNodeContents(button.lastChild);
  return range.getBoundingClientRect().toJSON();
})"""


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_toolbars_words_stand_apart_on_one_line(visit, language):
    page = visit(sample("little-loch").replace(language=language)).page
    for width, height in ((360, 640), (740, 360), (1100, 700)):
        page.resize(width, height)
        labels = page.evaluate(TOOL_LABELS)
        assert min(after["left"] - before["right"] for before, after in pairwise(labels)) >= 3
        assert labels[0]["left"] >= 0
        assert labels[-1]["right"] <= width
        assert max(label["height"] for label in labels) < 20
