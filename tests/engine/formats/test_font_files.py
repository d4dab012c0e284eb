"""A font travels with its board."""

import base64

import pytest

from runeboard_engine import Board, BoardError, load, save
from runeboard_engine.appearance import typefaces
from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.typesetting import missing_characters
from runeboard_engine.board import limits
from runeboard_engine.formats.font_files import font_asset, fonts_in, with_font
from tests.made_fonts import collection_file, font_file


def test_a_font_is_stored_once_and_outlives_its_file(tmp_path):
    path = font_file(tmp_path / "Dragon.ttf")
    board = with_font(with_font(Board(), "font", font_asset(path)), "title_font", font_asset(path))
    assert [(each.name, base64.b64decode(each.data)) for each in board.assets] == [("Dragon.ttf", path.read_bytes())]
    path.unlink()
    save(board, tmp_path / "a.json")
    assert load(tmp_path / "a.json") == board
    assert missing_characters("竜", font_of(load(tmp_path / "a.json"))) == []


def test_choosing_a_font_again_mends_a_damaged_copy(tmp_path):
    asset = font_asset(font_file(tmp_path / "a.ttf"))
    damaged = Board(font=asset.id, assets=[asset.replace(data=asset.data[:401])])
    assert typefaces.fault_of(font_of(damaged)) == "is damaged"
    assert with_font(damaged, "font", asset).assets == (asset,)


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Dragon.ttf", "Dragon.ttf"),
        ("fonts/Dragon.ttf", "fonts/Dragon.ttf"),
        ("fonts\\Dragon.ttf", "fonts/Dragon.ttf"),
        ("/gone/fonts/Dragon.ttf", "Dragon.ttf"),
        ("C:\\Users\\Ann\\DRAGON.TTF", "Dragon.ttf"),
    ],
)
def test_a_font_beside_the_board_is_found_and_then_travels(tmp_path, name, place):
    path = font_file(tmp_path / place)
    save(Board(font=name), tmp_path / "a.json")
    save(load(tmp_path / "a.json"), tmp_path / "b.json")
    path.unlink()
    assert missing_characters("竜", font_of(load(tmp_path / "b.json"))) == []


def test_other_paths_are_kept(tmp_path):
    (tmp_path / "bad.ttf").write_bytes(b"no font")
    for name in (str(font_file(tmp_path / "a.ttf")), "gone.ttf", "bad.ttf", "a\0b", "x" * 500, "Fredoka"):
        save(board := Board(font=name), tmp_path / "a.json")
        assert load(tmp_path / "a.json") == board


def test_a_font_beside_the_board_that_it_cannot_hold_is_used_where_it_is(tmp_path, monkeypatch):
    path = font_file(tmp_path / "a.ttf")
    save(Board(font="a.ttf"), tmp_path / "a.json")
    monkeypatch.setattr(limits, "PICTURE_BYTES", 100)
    assert load(tmp_path / "a.json") == Board(font=str(path))


def test_one_font_of_a_collection_is_stored(tmp_path):
    path = collection_file(tmp_path / "both.ttc", Dragon="竜", Nest="巣")
    assert fonts_in(path) == ["Dragon", "Nest"]
    asset = font_asset(path, 1)
    assert (asset.name, asset) == ("Nest", font_asset(path, 1))
    assert missing_characters("竜巣", font_of(with_font(Board(), "font", asset))) == ["竜"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is not a TrueType or OpenType font"),
        (lambda data: b"wOF2" + data[4:], "is not a TrueType or OpenType font"),
        (lambda data: data[:-40], "is damaged"),
        (lambda data: data[:9], "is damaged"),
        (lambda data: b"ttcf" + data[4:], "is damaged"),
        (lambda data: data + bytes(limits.PICTURE_BYTES), "is larger than the 24 MB that a board can hold"),
    ],
)
def test_a_bad_font_is_refused_with_the_cause(tmp_path, spoil, cause):
    path = font_file(tmp_path / "a.ttf")
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(BoardError, match=f'The font "a.ttf" {cause}'):
        font_asset(path)


def test_an_enormous_file_and_a_font_of_pictures_are_refused(tmp_path, monkeypatch):
    path = font_file(tmp_path / "emoji.ttf", "", in_color="🎂", has_outlines=False)
    with pytest.raises(BoardError, match="has only pictures"):
        font_asset(path)
    monkeypatch.setattr(typefaces, "MOST_FONT_BYTES", 100)
    with pytest.raises(BoardError, match="larger than the limit"):
        fonts_in(path)
