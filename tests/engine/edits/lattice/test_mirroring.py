"""Mirrored squares and hexagons fit their neighbors: no overlap, no gap and no wall that nobody drew."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runeboard_engine import Board, Space, ValhallaRules
from runeboard_engine.board.graph import NONE, distances
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.edits import arrange, clipboard
from runeboard_engine.edits.basic import Ref, delete, put, ref, space_refs, update
from runeboard_engine.edits.lattice import grid
from runeboard_engine.games.table import graph_of
from tests.builders import codes

shapes, axes = st.sampled_from(["square", "hexagon"]), st.sampled_from([0, 1])


def sea(shape, columns=5, rows=5, **size):
    board = Board(rules=ValhallaRules(), **size)
    cells = [(column, row) for column in range(columns) for row in range(rows)]
    return put(board, *grid.fill(board, Lattice(shape, 10, (31.3, 27.7)), cells, lambda cell: "{}-{}".format(*cell)))


def walls(board):
    """The places of cells that touch and are not linked. Fails if any overlap, or if a link joins others."""
    apart = {
        tuple(sorted((one.id, other.id))): math.dist((one.x, one.y), (other.x, other.y))
        for one, other in combinations(board.spaces, 2)
    }
    touching, linked = {pair for pair in apart if apart[pair] < 20.01}, {link.id for link in board.links}
    assert (min(apart.values()) > 19.99, linked <= touching, "overlap" in codes(board)) == (True, True, False)
    return [sorted((round(board.space(id).x), round(board.space(id).y)) for id in pair) for pair in touching - linked]


@given(shapes, axes, st.floats(-60, 19))
@settings(max_examples=60)
def test_a_mirrored_copy_joins_its_original(shape, axis, past_the_last):
    half = sea(shape)
    line = max((space.x, space.y)[axis] for space in half.spaces) + past_the_last
    half = half.replace(**{"height" if axis else "width": 2 * line})
    board, _ = clipboard.mirrored_copy(half, set(map(ref, half.spaces)), axis)
    assert walls(board) == []
    assert NONE not in distances(graph_of(board).routes, [0])


def test_a_copy_far_from_the_line_is_mirrored_in_the_very_middle():
    half = sea("hexagon", width=300)
    board, _ = clipboard.mirrored_copy(half, set(map(ref, half.spaces)), 0)
    assert max(space.x for space in board.spaces) == 300 - 31.3


def test_a_wall_that_was_drawn_is_mirrored_too():
    half = delete(sea("square").replace(width=2 * 111.3), [Ref("links", ("3-1", "4-1"))])
    board, _ = clipboard.mirrored_copy(half, set(map(ref, half.spaces)), 0)
    assert sorted(walls(board)) == [[(91, 48), (111, 48)], [(111, 48), (131, 48)]]


def test_a_spot_nearly_on_the_line_is_shared():
    board = Board(width=200, spaces=[Space(id="a", x=98, y=50)])
    assert clipboard.mirrored_copy(board, space_refs("a"), 0)[0] == board


@given(shapes, axes, st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=9))
@settings(max_examples=60)
def test_part_of_a_grid_is_mirrored_within_it(shape, axis, cells):
    board = arrange.mirror(sea(shape), space_refs("{}-{}".format(*cell) for cell in cells), axis)
    assert (walls(board), len(board.spaces)) == ([], 25)


@pytest.mark.parametrize("wall", [("0-0", "0-1"), ("2-0", "3-0")])
def test_a_wall_on_the_seam_stays_in_its_place(wall):
    before = update(delete(sea("square"), [Ref("links", wall)]), space_refs(["0-0"]), kind="start")
    after = arrange.mirror(before, space_refs(["0-0", "1-0", "2-0"]), 0)
    assert (walls(after), after.space("0-0").x) == (walls(before), before.space("2-0").x)
