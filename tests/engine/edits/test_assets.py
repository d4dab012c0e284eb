"""Each file is stored once, and only while it is used."""

import json

import pytest

from runeboard_engine import Board, Match, Picture, Space, dumps, loads
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.edits import arrange, clipboard
from runeboard_engine.edits.assets import as_printed, with_asset, without_unused_assets
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.decor import pictures
from runeboard_engine.formats.board_file import fits_in_a_file
from runeboard_engine.formats.record import GameRecord, load_record, save_record
from tests.builders import line

CAT = Picture(id="p", x=50, y=50, width=40, height=20, asset="picture")
USES = ("picture", "space", "type", "deck", "card", "token", "piece", "font")


def dressed(**changes):
    board = line("start red:end")
    effects = [{"do": "draw", "deck": "d"}, {"do": "gain", "token": "k"}]
    fields = {
        "assets": [Asset(id=use, data=f"file of {use}") for use in USES],
        "pictures": [CAT],
        "spaces": [board.spaces[0], board.spaces[1].replace(type="t", picture="space")],
        "types": [{"id": "t", "picture": "type", "effects": effects}],
        "decks": [{"id": "d", "picture": "deck", "cards": [{"picture": "card"}]}],
        "tokens": [{"id": "k", "picture": "token"}],
        "pieces": [{"name": "Ann", "picture": "piece"}, {"picture": {"art": "rocket"}}],
        "title_font": "font",
    }
    return board.replace(**fields | changes)


def pasted(source, target):
    clip = clipboard.copy(source, [ref(part) for part in clipboard.all_parts(source)])
    return clipboard.paste(target, loads(dumps(clip)), 5, 5)[0]


def test_pasting_brings_the_files_of_what_is_pasted_once():
    board = pasted(dressed(), pasted(dressed(), Board()))
    assert [asset.id for asset in board.assets] == list(USES[:6])
    assert (len(board.pictures), len(board.types), len(board.decks)) == (2, 1, 1)
    assert pasted(dressed(), dressed()).assets == dressed().assets


def test_a_pasted_file_gives_way_to_its_namesake_and_joins_its_twin():
    target = Board(assets=[Asset(id="card", data="another"), Asset(id="mine", data="file of picture")])
    board = pasted(dressed(), pasted(dressed(), target))
    assert board.asset(board.decks[0].cards[0].picture.asset).data == "file of card"
    assert (board.asset("card").data, board.pictures[0].asset, len(board.assets)) == ("another", "mine", 7)


def test_a_picture_with_its_own_data_gets_an_asset():
    photo = CAT.replace(asset=None, name="cat.jpg", data="photo")
    board = Board(pictures=[photo, photo.replace(id="twin")])
    (asset,) = board.assets
    assert (asset.name, asset.data, board.version, loads(dumps(board))) == ("cat.jpg", "photo", 2, board)
    assert [(each.asset, each.data) for each in board.pictures] == [(asset.id, "")] * 2
    clashing = Board(pictures=[photo], assets=[asset.replace(data="another")])
    assert clashing.asset(clashing.pictures[0].asset).data == "photo"
    both = Board(pictures=[photo.replace(asset="a")], assets=[Asset(id="a", data="chosen")])
    assert (b"photo" in dumps(both), both.pictures[0].asset) == (False, "a")


def test_the_fullest_board_of_an_earlier_release_opens():
    pictures = [CAT.replace(id=str(n), asset=None, data=f"photo {n}") for n in range(200)]
    board = Board(pictures=pictures, assets=[Asset(id=str(n), data=str(n)) for n in range(500)])
    assert (len(board.assets), loads(dumps(board))) == (700, board)


def test_copies_of_a_picture_share_its_file():
    board = Board(pictures=[CAT.replace(asset=None, data="photo")])
    thrice = pasted(board, pasted(board, board))
    assert (dumps(thrice).count(b"photo"), len(thrice.pictures)) == (1, 3)


def test_a_file_that_is_added_again_is_kept_at_its_best():
    board = with_asset(with_asset(dressed(), Asset(id="new", data="sharper")), Asset(id="new", data="small"))
    assert (board.asset("new").data, len(board.assets)) == ("sharper", 9)
    board = with_asset(dressed(), Asset(id="twin", data="file of card"))
    assert (board.decks[0].cards[0].picture.asset, len(board.assets)) == ("twin", 8)


def test_unused_files_are_dropped():
    assert without_unused_assets(dressed()) == dressed()
    assert [each.id for each in without_unused_assets(dressed(pictures=[], title_font="")).assets] == list(USES[1:-1])
    assert as_printed(dressed(pictures=[CAT.replace(role="sketch")])) == as_printed(dressed(pictures=[]))


def test_a_record_holds_no_file_but_keeps_the_words(tmp_path):
    board = dressed(types=[], spaces=line("start red:end").spaces, names={"end": "Moon Base"})
    save_record(GameRecord.of(Match(board, 2)), path := tmp_path / "game.json")
    content, record = json.loads(path.read_bytes()), load_record(path)
    assert (b"file of" in path.read_bytes(), content["version"], content["board"]["version"]) == (False, 3, 1)
    assert [(each.name, each.picture) for each in record.board.pieces] == [("Ann", None), ("", Cutout(art="rocket"))]
    assert (record.was_played_on(board), record.board.names) == (True, board.names)


def test_whether_a_board_fits_counts_files_and_faces(monkeypatch):
    face = Cutout(asset="\x01" * 500, crop=(1 / 7, 1 / 7, 1 / 3, 1 / 3))
    spaces = [Space(id=str(at), x=0, y=0, picture=face) for at in range(100)]
    board = Board(spaces=spaces, assets=[Asset(id=face.asset, data="A" * 500_000)])
    size = len(dumps(board))
    for limit in (size, size - 1):
        monkeypatch.setattr(limits, "FILE_BYTES", limit)
        assert fits_in_a_file(board) == (limit == size)


@pytest.mark.parametrize("count", [1, 2, 7, 20])
def test_pictures_arrive_on_the_board_apart_and_in_proportion(count):
    brought = [(Asset(id=str(at), data=str(at)), (400, 300) if at % 2 else (300, 400)) for at in range(count)]
    added = pictures.add_pictures(Board(), brought, (290, 3))[0].pictures
    for at, each in enumerate(added):
        assert each.width / each.height == pytest.approx(4 / 3 if at % 2 else 3 / 4, abs=1e-3)
        assert each.width / 2 - 0.01 <= each.x <= 297.01 - each.width / 2
        assert each.height / 2 - 0.01 <= each.y <= 210.01 - each.height / 2
        assert all(
            max(abs(each.x - other.x), abs(each.y - other.y)) > max(each.width, each.height) for other in added[:at]
        )


def test_a_background_goes_under_pictures_but_over_the_last_background():
    board = dressed()
    for id in ("first", "second"):
        board, _ = pictures.add_backing(board, (Asset(id=id, data=id), (4, 3)), "background")
    assert [each.asset for each in board.pictures] == ["first", "second", "picture"]


def test_sizing_turning_mirroring_and_cropping_keep_proportions():
    board, refs = dressed(pictures=[CAT.replace(angle=30)]), [ref(CAT)]
    assert pictures.set_side(board, refs, "height", 30).pictures[0].width == 60
    assert arrange.rotate(board, refs, 90).pictures[0].angle == 120
    assert [arrange.mirror(board, refs, axis).pictures[0] for axis in (0, 1)] == [
        CAT.replace(angle=angle, mirrored=True) for angle in (-30, 150)
    ]
    turned = CAT.replace(angle=90, mirrored=True)
    half = pictures.cropped(turned, Cutout(asset="picture", crop=(0.5, 0, 1, 1), angle=90, mirrored=True))
    assert (half.x, half.y, half.width, half.height) == (50, 40, 20, 20)
    assert pictures.cropped(half, Cutout(asset="picture", angle=90, mirrored=True)) == turned


def test_a_placed_label_turns_with_its_space():
    board = Board(spaces=[space := Space(id="s", x=9, y=9, label_at=(10, 0))])
    changed = [arrange.rotate(board, [ref(space)], 90), arrange.mirror(board, [ref(space)], 0)]
    assert [each.spaces[0].label_at for each in changed] == [(0, 10), (-10, 0)]
