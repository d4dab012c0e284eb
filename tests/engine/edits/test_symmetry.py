import math

import pytest
import shapely

from runeboard_engine import BoardError, Space, Zone
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.paths import paths_of
from runeboard_engine.edits import basic
from runeboard_engine.edits.basic import blank_board, put, ref
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.live_paths import making
from runeboard_engine.edits.symmetry import center_of, motions_of, symmetric, with_twins
from runeboard_engine.games.table import graph_of
from tests.builders import codes

BLANK = blank_board("nessie").replace(width=400, height=400)
COPIES = {"left-right": 2, "top-bottom": 2, "both": 4, "half": 2, "third": 3, "quarter": 4}
LIKE = Space(id="like", x=0, y=0)


def drawn(symmetry, *points, board=BLANK):
    return symmetric(board, making.brush(board, points, LIKE, 22, COLORS).onto(board), symmetry)


def is_symmetric(board, symmetry, cell=None):
    def picture(to):
        at = {each.id: tuple(round(value + 0.0123, 1) for value in to(each)) for each in board.spaces}
        return {(at[each.id], each.kind) for each in board.spaces}, {
            frozenset(map(at.get, link.id)) for link in board.links
        }

    motions = motions_of(board, symmetry, cell)
    return all(picture(lambda s, m=m: (s.x, s.y) @ m[:2] + m[2]) == picture(lambda s: (s.x, s.y)) for m in motions)


@pytest.mark.parametrize("symmetry", COPIES)
def test_a_stroke_is_repeated_as_live_paths(symmetry):
    board = drawn(symmetry, (230, 160), (270, 140), (280, 90), (240, 50))
    assert (len(board.paths), is_symmetric(board, symmetry)) == (COPIES[symmetry], True)
    assert paths_of(board) == board.paths
    assert not codes(board) & {"overlap", "crossing"}


@pytest.mark.parametrize("symmetry", COPIES)
def test_strokes_that_end_near_the_middle_meet_in_one_space(symmetry):
    board = drawn(symmetry, (300, 110), (250, 160), (202, 197))
    assert (is_symmetric(board, symmetry), len(board.links)) == (True, len(board.spaces) - 1)
    assert "overlap" not in codes(board)


def test_a_quarter_of_a_ring_closes():
    arc = [(200 + 150 * math.cos(turn / 10), 200 + 150 * math.sin(turn / 10)) for turn in range(17)]
    board = drawn("quarter", *arc[:-1], (203, 349))
    assert (is_symmetric(board, "quarter"), len(board.links)) == (True, len(board.spaces))
    assert {len(each) for each in graph_of(board).ahead} == {2}


def test_changes_passages_and_zones_are_repeated():
    board = drawn("left-right", (50, 50), (50, 300))
    one, two, three = board.spaces[:3]
    for change in (
        lambda board: put(board, one.replace(kind="goto", target=three.id)),
        lambda board: basic.add_mouth(board, "p", two),
        lambda board: basic.add_mouth(board, "p", board.spaces[6]),
        lambda board: put(board, Zone(id="z", polygon=[(80, 80), (120, 80), (100, 120)])),
    ):
        board = symmetric(board, change(board), "left-right")
    gotos = [(each.x, board.space(each.target).x) for each in board.spaces if each.kind == "goto"]
    assert gotos == [(50, 50), (350, 350)]
    assert [[board.space(id).x for id in each.spaces] for each in board.passages] == [[50, 50], [350, 350]]
    assert board.zones[1].polygon == ((320, 80), (280, 80), (300, 120))
    assert len(with_twins(board, [ref(one), ref(board.links[4])], "left-right")) == 4


@pytest.mark.parametrize("symmetry", COPIES)
@pytest.mark.parametrize("shape", ["square", "hexagon"])
def test_cells_keep_to_their_grid_and_are_linked_at_the_seam(shape, symmetry):
    lattice = Lattice(shape, 9, (13, 17))
    half = put(BLANK, *grid.fill(BLANK, lattice, lattice.cells_in(shapely.box(170, 130, 260, 215))))
    if (shape, symmetry) in (("square", "third"), ("hexagon", "quarter")):
        with pytest.raises(BoardError, match=r"be turned in (thirds|quarters)"):
            symmetric(BLANK, half, symmetry)
        return
    board = symmetric(BLANK, half, symmetry)
    whole = put(BLANK, *grid.fill(BLANK, lattice, [lattice.cell_at((each.x, each.y)) for each in board.spaces]))
    assert (len(board.spaces), len(board.links)) == (len(whole.spaces), len(whole.links))
    assert is_symmetric(board, symmetry, board.spaces[0])
    assert math.dist(center_of(board, symmetry, board.spaces[0]), (200, 200)) < 10


def test_a_copy_off_the_board_is_refused():
    with pytest.raises(BoardError, match="off the board"):
        drawn("quarter", (20, 140), (90, 140), board=blank_board("dice"))
