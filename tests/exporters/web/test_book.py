"""A book's page, and a puzzle's in it."""

import base64
import json
import re
import zlib

import pytest

from runeboard_engine import Board, Picture
from runeboard_exporters.web import to_html
from runeboard_exporters.web.book import book_to_html
from runeboard_exporters.web.document import PLAYER
from runeboard_exporters.web.linker import link
from runeboard_exporters.web.page import Level, page_of
from tests.exporters.web.visitor import SCREENS
from tests.node import call_in_node
from tests.traced_puzzles import KEY_AND_DOOR, middle, squares

SPECIAL = {"a1": {"kind": "start"}, "b3": {"type": "key"}, "c1": {"type": "door"}, "e1": {"kind": "end"}}
MAZE = squares(["a1 b1 c1 d1 e1", "b1 b2 b3"], SPECIAL, width=80, height=60, **KEY_AND_DOOR)
RACE = squares(["a1 e1"], {"a1": SPECIAL["a1"], "e1": SPECIAL["e1"]}, rules={"game": "dice", "finish": "any"})
NASTY = '</script><b id="x">&amp;'
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="


def test_each_level_is_its_own_page_and_what_they_share_is_there_once():
    picture = Picture(id="p", role="background", x=20, y=20, width=30, height=30, data=PIXEL)
    nessie = RACE.replace(rules={"game": "nessie"})
    levels = [
        each.replace(title=NASTY, pictures=[picture]) for each in (MAZE, RACE, MAZE.replace(language="fr"), nessie)
    ]
    page = book_to_html(NASTY, levels).decode()
    blocks = re.findall(r'type="application/zlib" id="[\w-]+">(.*?)<', page)
    shared, *own = (json.loads(zlib.decompress(base64.b64decode(block))) for block in blocks)
    for number, (board, pieces) in enumerate(zip(levels, own, strict=True), start=1):
        whole = "".join(shared[piece] if isinstance(piece, int) else piece for piece in pieces)
        assert whole == page_of(board, Level(number, 4)).html
        assert NASTY not in whole + page
    kept = "".join(piece for pieces in (shared, *own) for piece in pieces if isinstance(piece, str))
    assert [kept.count(each) for each in ("class Camera", "class Sitting", ".beacon.left", "data:image/")] == [1] * 4


BOOKMARKS = """(stored) => stored.map((text) => {
  const items = { "book:levels": text };
  globalThis.history = { replaceState: (state) => (history.state = state) };
  const working = { getItem: (key) => items[key] ?? null, setItem: (key, value) => (items[key] = value) };
  Object.defineProperty(globalThis, "localStorage", { value: text === null ? null : working, configurable: true });
  const open = () => new modules["bookmarks.js"].Bookmarks(new modules["storage.js"].Storage("book"), ["a", "b", "c"]);
  const first = open();
  first.note(1, "done");
  first.note(1, "begun");
  return [open().states().join(), open().next()];
})"""


def test_progress_outlives_storage_that_is_missing_damaged_or_of_another_edition():
    stored = [None, "{", '[1, ["a"], ["c", "?"]]', '[["gone", "done"], ["c", "done"], ["a", "begun"]]']
    found = call_in_node(link(PLAYER, "bookmarks.js", "storage.js"), BOOKMARKS, stored)
    assert found == [["new,done,new", 2]] * 3 + [["begun,done,done", 0]]


def test_a_puzzle_that_cannot_begin_says_why():
    assert b'"obstacle":"' in (page := to_html(Board(rules={"game": "puzzle"})))
    assert b'"obstacle":""' not in page


def in_the_level(selector):
    return f"document.querySelector('iframe')?.contentDocument?.querySelector({selector!r})"


@pytest.mark.in_every_browser
def test_a_maze_is_traced_a_race_is_played_and_the_book_remembers(tabs):
    page = tabs.open(book_to_html("Book", [MAZE, RACE, MAZE]), SCREENS["phone"], "reduce", "")

    def says(selector, text):
        page.wait_for(f"{in_the_level(selector)}?.textContent.includes({text!r})")

    def tap(selector):
        box = page.wait_for(f"{in_the_level(selector)}?.getBoundingClientRect()")
        page.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def drag(*ids):
        page.settle()
        sheet = page.evaluate(f"{in_the_level('#sheet')}.getBoundingClientRect()")
        scale = sheet["width"] / MAZE.width
        page.drag(*((sheet["x"] + x * scale, sheet["y"] + y * scale) for x, y in map(middle, ids)))

    page.click("#go-on")
    says("#hint", "Drag your pawn")
    drag("a1", "e1")
    says("#hint", "locked")
    page.press("ArrowDown", "ArrowDown")
    says("#hint", "You found")
    page.reload()
    page.click("#go-on")
    says("#tally", "3 steps")
    drag("b3", "b1", "e1")
    says("#hint", "You took 8 steps. No way is shorter!")
    tap("#actions .action")
    page.wait_for(in_the_level("#setup-dialog[open]"))
    page.evaluate(f"void Object.assign({in_the_level('#speed')}, {{ value: 'instant' }})")
    tap("#start")
    if page.wait_for(f"{in_the_level('body')}.dataset.waits") != "over":
        tap("#actions .action")
    says("#actions", "Next level")
    page.reload()
    assert (page.text_contents(".level small"), page.text_content("#go-on")) == (
        ["Done", "Done", "New"],
        "Go on with level 3",
    )
