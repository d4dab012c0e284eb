import math

import numpy as np
import pytest
import shapely

from runeboard_engine import Art, Board, BoardError, Link, Space, check, dumps, loads
from runeboard_engine.board.model import COLORS
from runeboard_engine.edits import arrange, basic, clipboard, runs
from runeboard_engine.edits.basic import ref, space_refs
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.live_paths import making
from runeboard_engine.games.table import NESSIE
from tests.builders import codes, line

RANDOM_BOARD = basic.set_note(line("start red blue:>1 purple green purple red:end", passages=[[3, 5]]), "s1", "Hm")
LIKE = Space(id="like", x=0, y=0)


def some(*numbers):
    return space_refs(f"s{number}" for number in numbers)


def places(board):
    return [(space.x, space.y) for space in board.spaces]


def gaps(board):
    return [math.dist(*((board.space(id).x, board.space(id).y) for id in link.id)) for link in board.links]


def test_deleting_a_spot_cleans_up_after_it():
    board = basic.delete(RANDOM_BOARD, some(1, 3))
    assert (board.space("s2").target, board.passages[0].spaces, board.notes, len(board.links)) == (None, ("s5",), (), 2)
    assert basic.delete(board, some(5)).passages == ()


def test_an_edit_past_a_limit_is_refused():
    with pytest.raises(BoardError, match="limit"):
        arrange.move(RANDOM_BOARD, some(1), 1e6, 0)


def test_new_ids_do_not_collide():
    assert len({basic.new_id() for _ in range(5000)}) == 5000


def test_a_goto_and_its_lair_find_each_other_in_either_order():
    goto, lair = NESSIE.kinds.specials[1:3]
    for order in ([(goto, 1), (lair, 2)], [(lair, 2), (goto, 1)]):
        board = line("start red blue")
        for special, at in order:
            board = basic.apply_special(board, [board.spaces[at]], special)
        assert board.space("s1").target == "s2"


def test_copies_have_new_ids_and_refer_to_each_other():
    board, copies = clipboard.paste(RANDOM_BOARD, loads(dumps(clipboard.copy(RANDOM_BOARD, some(1, 2, 3, 5)))), 0, 30)
    one, two, three, five = board.spaces[7:]
    assert copies == space_refs(space.id for space in board.spaces[7:])
    assert (two.target, board.passages[1].spaces, one.y) == (one.id, (three.id, five.id), 54)
    assert [(link.source, link.target) for link in board.links[6:]] == [(one.id, two.id), (two.id, three.id)]


def test_a_copied_goto_keeps_a_target_that_was_left_behind_if_it_can():
    clip = clipboard.copy(RANDOM_BOARD, some(2))
    assert [space.target for space in clipboard.paste(RANDOM_BOARD, clip, 0, 30)[0].spaces[7:]] == ["s1"]
    assert [space.target for space in clipboard.paste(Board(), clip, 0, 0)[0].spaces] == [None]


def test_a_mirrored_copy_shares_the_center_line():
    half = line("start . . end", "dice").replace(width=192)
    board, copies = clipboard.mirrored_copy(half, some(0, 1, 2, 3), 0)
    assert (sorted(x for x, _ in places(board)), len(board.links), len(copies)) == (list(range(24, 169, 24)), 6, 3)
    assert not codes(board) & {"unfair-start", "unreachable", "overlap"}


def test_arranging():
    board = Board(spaces=[Space(id=f"s{at}", x=x, y=y) for at, (x, y) in enumerate([(10, 10), (12, 31), (50, 50)])])
    everything = some(0, 1, 2)
    assert places(arrange.align(board, everything, 0, 1)) == [(50, 10), (50, 31), (50, 50)]
    assert places(arrange.distribute(board, everything, 0)) == [(10, 10), (30, 31), (50, 50)]
    assert places(arrange.rotate(board, everything, 90)) == [(50, 10), (29, 12), (10, 50)]
    assert places(arrange.mirror(board, everything, 1)) == [(10, 50), (12, 29), (50, 10)]
    assert places(arrange.snap(board, everything, 5)) == [(10, 10), (10, 30), (50, 50)]
    halved = arrange.scale(board, everything, 0.5)
    assert (places(halved), halved.spaces[0].radius) == ([(20, 20), (21, 30.5), (40, 40)], 4.5)


def test_mirroring_turns_bends_and_art_around():
    board = basic.put(
        RANDOM_BOARD, Link(source="s0", target="s1", bend=0.2), art := Art(id="a", name="nessie", x=5, y=5, angle=10)
    )
    mirrored = arrange.mirror(board, some(0, 1) | {ref(art)}, 0)
    assert (mirrored.links[0].bend, mirrored.art[0].mirrored, mirrored.art[0].angle) == (-0.2, True, -10)


def test_the_brush_lays_even_linked_spots_between_two_old_ones():
    board = Board(spaces=[Space(id="a", x=30, y=150, color="blue"), Space(id="b", x=270, y=150)])
    arc = [(150 - 120 * math.cos(turn), 150 - 120 * math.sin(turn)) for turn in np.linspace(0, math.pi, 200)]
    board = making.brush(board, arc, LIKE, 22, COLORS, *board.spaces).onto(board)
    assert max(gaps(board)) - min(gaps(board)) < 0.1
    assert (len(board.links), board.links[0].source, board.links[-1].target) == (17, "a", "b")
    assert [space.color for space in board.spaces[2:5]] == ["purple", "black", "red"]
    assert any(link.bend for link in board.links)


@pytest.mark.parametrize("stroke", [[(5, 5), (5, 5)], [(5, 5), (6, 5)], [(5, 5), (6, 5), (5, 5)]])
def test_a_stroke_that_goes_nowhere_draws_nothing(stroke):
    assert making.brush(Board(), stroke, LIKE, 22, COLORS).parts == []


def test_a_spot_is_inserted_on_the_curve_and_keeps_the_direction():
    link = Link(source="s1", target="s0", one_way=True, bend=0.25)
    board, (spot,) = runs.insert_into(basic.put(line("start red"), link), [link])
    assert (spot.x, spot.y) == (36, 18)
    assert [(each.source, each.target, each.one_way) for each in board.links] == [
        ("s1", spot.id, True),
        (spot.id, "s0", True),
    ]


def test_reworking_a_run():
    run = some(*range(7))
    assert gaps(runs.respace(arrange.move(RANDOM_BOARD, some(1), 5, 0), run)) == pytest.approx([24] * 6, abs=0.01)
    colors = [space.color for space in runs.recolor(RANDOM_BOARD, run, ["black", "yellow"]).spaces]
    assert colors == [None, "black", "blue", "purple", "yellow", "purple", "red"]
    one_way = runs.set_one_way(runs.reverse(RANDOM_BOARD, some(2, 3)), run, True)
    assert [(link.source, link.one_way) for link in one_way.links] == [(f"s{at}", True) for at in range(6)]
    assert runs.reverse(one_way, run).links[0].source == "s1"


@pytest.mark.parametrize("chosen", [some(0), some(0, 1, 3, 4), some(*range(7))])
def test_what_is_not_one_run_is_refused(chosen):
    with pytest.raises(BoardError, match="one run"):
        runs.respace(basic.put(RANDOM_BOARD, Link(source="s2", target="s5")), chosen)


@pytest.mark.parametrize(("shape", "cells", "links"), [("square", 12, 17), ("hexagon", 12, 23)])
def test_a_grid_is_linked_and_can_be_added_to(shape, cells, links):
    board = basic.blank_board("valhalla")
    lattice = grid.lattice_for(board, shape, 10, (20, 20))
    for outline in (shapely.box(20, 20, 60, 80), shapely.box(20, 20, 101, 80)):
        board = basic.put(
            board, *grid.fill(board, lattice, [cell for cell in lattice.cells_in(outline) if cell[0] >= 0])
        )
    assert (len(board.spaces), len(board.links)) == (cells, links)
    assert {issue.code for issue in check(board)} == {"no-start", "no-end"}
