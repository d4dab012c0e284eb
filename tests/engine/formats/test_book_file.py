import codecs
import json
import random

import pytest

from runeboard_engine import (
    Asset,
    Board,
    BoardError,
    Book,
    DamagedLevel,
    Link,
    Picture,
    SaveError,
    Space,
    dumps,
    loads,
)
from runeboard_engine.board import limits
from runeboard_engine.formats.book_file import dumps_book, loads_book, require_savable
from runeboard_engine.formats.works import load_work, save_work
from tests.builders import TESTS
from tests.schemas import require_schema

PHOTO = "QUJD" * 500


def level(title, photo=None, id="photo"):
    spaces = Space(id="a", x=20, y=20, kind="start", label="}], {"), Space(id="b", x=50, y=20, kind="end")
    board = Board(title=title, spaces=spaces, links=(Link(source="a", target="b"),))
    if photo is None:
        return board
    picture = Picture(id="p", x=1, y=1, width=9, height=9, asset=id)
    return board.replace(pictures=[picture], assets=[Asset(id=id, name=f"{title}.png", data=photo)])


BOOK = Book("Tom’s <Mazes>", [level("One", PHOTO), level("Two", PHOTO, "same"), level("Three", "WFla"), level("Four")])


def by_hand(*levels, **keys):
    return {
        "format": "runeboard-book",
        "version": 1,
        "title": "T",
        "levels": [json.loads(dumps(each)) for each in levels],
        **keys,
    }


def test_a_book_comes_back_whole_with_the_same_bytes_and_each_shared_file_once():
    data = dumps_book(BOOK)
    assert loads_book(data) == BOOK
    assert dumps_book(loads_book(data)) == data
    assert data.count(PHOTO.encode()) == 1
    assert loads(json.dumps(json.loads(data)["levels"][2])) == BOOK.levels[2]
    require_schema(data, "book")


def test_moving_a_space_changes_one_line():
    moved = BOOK.levels[3].replace(
        spaces=[each.replace(y=21) if each.id == "b" else each for each in BOOK.levels[3].spaces]
    )
    before, after = (dumps_book(each).splitlines() for each in (BOOK, BOOK.replace(levels=[*BOOK.levels[:3], moved])))
    assert sum(one != other for one, other in zip(before, after, strict=True)) == 1


@pytest.mark.parametrize(
    "written",
    [
        lambda text: text.encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: (
            text.replace('"runeboard-book"', '" Runeboard-Book "').replace('"version": 1', '"version": "1"').encode()
        ),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    ],
)
def test_whole_board_files_are_levels_however_they_are_typed(tmp_path, written):
    (path := tmp_path / "any name").write_bytes(written(json.dumps(by_hand(*BOOK.levels), indent=2)))
    assert load_work(path) == BOOK.replace(title="T")


def test_a_level_may_name_one_of_the_books_assets_as_its_own():
    content = by_hand(BOOK.levels[0], BOOK.levels[3])
    content["assets"] = content["levels"][0].pop("assets")
    assert loads_book(json.dumps(content)).levels == (BOOK.levels[0], BOOK.levels[3])


def test_a_board_is_not_taken_for_a_book_nor_a_book_for_a_board(tmp_path):
    save_work(board := level('"format": "runeboard-book"'), path := tmp_path / "a.book.json")
    assert load_work(path) == board
    with pytest.raises(BoardError, match="This is a board, not a book"):
        loads_book(path.read_bytes())
    with pytest.raises(BoardError, match="This is a book of several boards"):
        loads(dumps_book(BOOK))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (b'"kind": "end"', b'"colour": "red"', 'Did you mean "color"'),
        (b'"to": "b"', b'"to": "c"', "no space has that id"),
        (b'"version": 2', b'"version": 9', "newer Runeboard"),
        (b'"title": "Two",', b'"title": "Two"', "line 36"),
        (b'"title": "Two",', b'"title": "Two,', "not valid JSON"),
        (b'"title": "Two",', b'"title": "Two"},', "not valid JSON"),
        (b'"title": "Two",', b'"title": "Tw\xf6",', "broken character"),
        (b'"title": "Two",', b'"title": "Two", "title": "2",', "given twice"),
        (b'"spaces": [', b'"spaces": [[', "not valid JSON"),
        (b'"spaces": [', b'"spaces": ', "not valid JSON"),
        (b'"kind": "end"}', b'"kind": "end"', "not valid JSON"),
    ],
)
def test_a_damaged_level_is_named_and_kept_as_it_was_until_it_is_mended(old, new, fault):
    data = dumps_book(BOOK)
    at = data.rindex(b'"format"', 0, data.index(b'"Two"'))
    book = loads_book(damaged := data[:at] + data[at:].replace(old, new, 1))
    assert dict(book.sound()) == {at: BOOK.levels[at] for at in (0, 2, 3)}
    assert book.damage[0].startswith("Level 2 is damaged.")
    assert fault in book.damage[0]
    assert dumps_book(book) == damaged
    with pytest.raises(BoardError, match="Level 2 is damaged"):
        _ = book.boards
    # Its picture stays in the file, though no sound level shows it any more.
    for levels in (book.levels[1:], book.levels[:0:-1]):
        saved = dumps_book(shorter := book.replace(levels=levels))
        assert loads_book(saved) == shorter
        mended = loads_book(saved.replace(book.levels[1].text, book.levels[1].text.replace(new, old, 1)))
        assert BOOK.levels[1] in mended.boards


def test_whatever_is_cut_out_of_one_level_the_others_open_and_no_text_is_lost():
    data, luck = dumps_book(BOOK), random.Random(1)
    start, end = data.index(b'"title": "Three"'), data.index(b'"WFla"')
    for _ in range(150):
        at = luck.randrange(start, end)
        cut = (
            data[:at]
            + luck.choice([b"", b'"', b"]", b"}", b"{", b"[", b","])
            + data[min(at + luck.choice((0, 1, 30)), end) :]
        )
        book = loads_book(cut)
        assert (*book.levels[:2], book.levels[-1]) == (*BOOK.levels[:2], BOOK.levels[-1]), cut
        assert loads_book(dumps_book(book)) == book
        assert not book.damage or b"".join(dumps_book(book).split()) == b"".join(cut.split())


def test_a_file_that_was_cut_short_keeps_its_first_levels_and_says_so():
    data = dumps_book(BOOK)
    for end in range(data.index(b'"Three"'), data.rindex(b"]"), 7):
        book = loads_book(data[:end])
        assert book.levels[:2] == BOOK.levels[:2]
        assert isinstance(book.levels[-1], DamagedLevel)
        assert loads_book(dumps_book(book)).levels[:2] == BOOK.levels[:2]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (by_hand(), "at least one level"),
        (by_hand(level("A"), version=2), "newer Runeboard"),
        (by_hand(level("A"), titel="x"), 'Did you mean "title"'),
        (by_hand(levels=3), "should be a list"),
        (by_hand(levels=[0] * (limits.LEVELS + 1)), "at most 500 levels"),
        (by_hand(levels=[{"spaces": [0] * 50_000}] * 11), "at most 500,000 spaces"),
    ],
)
def test_what_is_wrong_with_the_book_itself_is_refused(content, fault):
    with pytest.raises(BoardError, match=fault):
        loads_book(json.dumps(content))


def test_only_a_book_that_would_not_fit_in_its_file_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", len(dumps_book(BOOK)))
    require_savable(BOOK)
    with pytest.raises(SaveError, match="could not be saved"):
        require_savable(BOOK.replace(title=BOOK.title + "!"))


def test_the_frozen_book_opens_whole():
    book = load_work(path := TESTS / "frozen/v3/shared-picture.book.json")
    assert (book.title, [level.rules.game for level in book.boards]) == ("Frozen", ["puzzle", "nessie"])
    assert book.levels[0].asset("logo").data == book.levels[1].asset("badge").data != ""
    assert json.loads(dumps_book(book)) == json.loads(path.read_bytes())


def test_names_of_files_in_place_of_levels_damage_only_themselves():
    content = by_hand(BOOK.levels[3])
    book = loads_book(json.dumps({**content, "levels": [*content["levels"], "a.board.json", None, "b.board.json"]}))
    assert dict(book.sound()) == {0: BOOK.levels[3]}
    assert ["should be a board" in fault for fault in book.damage] == [True] * 3


def test_a_long_gap_in_a_broken_level_does_not_stall_the_search_for_the_next():
    sound = json.dumps({"$schema": "board.schema.json", **json.loads(dumps(level("Two")))})
    broken = '{"title": [{"$schema":' + " " * 300_000 + "}}"
    book = loads_book(f'{{"format": "runeboard-book", "levels": [{broken}, {sound}]}}')
    assert [(at, board.title) for at, board in book.sound()] == [(1, "Two")]
