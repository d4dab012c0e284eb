import pytest

from runeboard_engine import Art, BoardError, Layers, Text, Zone, check, dumps, loads
from runeboard_engine.board.stacking import name_of, stack_of
from runeboard_engine.edits import basic, clipboard, layering
from runeboard_engine.edits.basic import Ref, put, ref
from runeboard_engine.edits.decor.scenery import scatter
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.formats.board_file import playable_json
from runeboard_exporters import render
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.decor import art_figure
from tests.builders import codes, line

WHALE, FAR, OWL, TEXT = (Ref(*each.split("/")) for each in ("art/whale", "art/far", "art/owl", "texts/t"))
BOARD = put(
    line("start . . . . . . . end", "dice").replace(height=200),
    Art(id="whale", name="whale", x=72, y=30),
    Art(id="far", name="sun", x=200, y=150),
    Art(id="owl", name="owl", x=80, y=70),
    Text(id="t", x=80, y=80, text="Hoot"),
    Zone(id="z", polygon=[(140, 10), (150, 10), (145, 40)]),
)


def order(board):
    return " ".join(name_of(level).rpartition("/")[2] for level in stack_of(board))


def step(board, part, forward, all_the_way=False):
    return layering.restacked(board, [part], forward=forward, all_the_way=all_the_way)


def test_a_step_passes_the_next_thing_that_is_touched():
    assert order(BOARD) == "zones whale far owl spaces t"
    assert order(once := step(BOARD, WHALE, True)) == "zones far owl whale spaces t"
    assert order(step(once, WHALE, True)) == "zones far owl spaces whale t"
    assert order(step(BOARD, TEXT, False)) == "zones whale far t owl spaces"
    assert order(step(BOARD, OWL, False, all_the_way=True)) == "owl zones whale far spaces t"


def test_the_usual_order_is_not_stored_and_zones_stay_below_the_spaces():
    assert step(step(BOARD, TEXT, False, all_the_way=True), TEXT, True, all_the_way=True) == BOARD
    assert order(step(BOARD, Ref("zones", "z"), True, all_the_way=True)) == "whale far owl zones spaces t"


def test_a_new_part_lies_where_its_like_do():
    board = put(step(BOARD, WHALE, True, all_the_way=True), Art(id="new", name="sun", x=9, y=9), Text(id="u", x=9, y=9))
    assert order(board) == "zones far owl new spaces t whale u"


def test_the_order_is_drawn_and_checked():
    def where(board):
        whale = art_figure(board, BOARD.art[0])
        return [
            each.name for each in draw(board).layers if any(vars(item).get("figure") is whale for item in each.items)
        ]

    front = step(BOARD, WHALE, True, all_the_way=True)
    assert (where(BOARD), where(front), where(step(BOARD, WHALE, False, all_the_way=True))) == (
        ["Art"],
        ["Text"],
        ["Backdrop"],
    )
    assert [issue.message[:35] for issue in check(front)] == ['The drawing "Whale" is painted over']
    covered = basic.update(BOARD, [TEXT], x=120, y=24)
    assert (codes(covered), codes(step(covered, TEXT, False))) == ({"hidden-space"}, set())


def test_hidden_locked_and_grouped_things_are_checked_played_and_exported_alike():
    everything = [ref(part) for part in clipboard.all_parts(BOARD)]
    board = layering.flagged(layering.flagged(BOARD, everything, "hidden", True), everything, "locked", True)
    board, _ = layering.grouped(board, everything)
    assert (board.version, loads(dumps(board)), check(board)) == (2, board, check(BOARD))
    assert playable_json(board) == playable_json(BOARD)
    assert [render(board, kind) for kind in (".svg", ".html")] == [render(BOARD, kind) for kind in (".svg", ".html")]


def test_groups_join_are_copied_and_dissolve():
    board, _ = layering.grouped(BOARD, [WHALE, OWL])
    board, chosen = layering.grouped(board, [OWL, Ref("spaces", "s1")])
    assert (len(board.groups), layering.with_their_groups(board, [WHALE])) == (1, chosen)
    doubled, copies = clipboard.paste(board, clipboard.copy(board, chosen), 5, 5)
    assert layering.refs_of(doubled.groups[1].parts) == copies
    assert followed(board, basic.delete(board, [WHALE, OWL])).groups == layering.ungrouped(board, [OWL]).groups == ()
    with pytest.raises(BoardError, match="two or more"):
        layering.grouped(BOARD, [OWL])


def test_mentions_of_what_is_not_there_are_passed_over():
    board = BOARD.replace(layers=Layers(order=["art/gone", "spaces", "art/owl", "zones"], hidden=["art/gone", "x"]))
    assert order(board) == "zones whale far spaces owl t"
    assert followed(BOARD, board).layers.hidden == ()


def test_locked_scenery_outlasts_a_new_scattering():
    board = scatter(BOARD, 1)
    kept, gone = board.art[-2:]
    again = scatter(layering.flagged(board, [ref(kept)], "locked", True), 2)
    assert (kept in again.art, gone in again.art) == (True, False)
