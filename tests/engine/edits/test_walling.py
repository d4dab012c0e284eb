"""Walls drawn by hand, and mazes that are turned, mirrored and stamped."""

import math
import random

import numpy as np
import pytest
import shapely

from runeboard_engine import Board, BoardError, Space, dumps, loads
from runeboard_engine.appearance.openings import openings
from runeboard_engine.board import geometry
from runeboard_engine.board.sides import OUTSIDE, sides, touching, walls
from runeboard_engine.edits import arrange, clipboard, stamping
from runeboard_engine.edits.basic import delete, put, ref, space_refs
from runeboard_engine.edits.cutting import Cut
from runeboard_engine.edits.refitting import spread
from runeboard_engine.edits.symmetry import motions_of, symmetric
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.edits.walling import gates
from runeboard_engine.edits.walling.plan import plan_of
from runeboard_engine.edits.walling.trails import Trail, Way
from runeboard_engine.edits.walling.walls import built, carved, passing_under, with_bridge_toggled, with_next_arrow
from tests.random_mazes import CELL_SHAPES, cells_on, walled_maze

each_grid = pytest.mark.parametrize("shape", CELL_SHAPES)


def bare(shape="square", **size):
    return Board(rules={"game": "puzzle"}, spaces=cells_on(shape, **size))


def steps(board, *ids):
    places = [plan_of(board.spaces).places[id] for id in ids]
    return list(zip(places, places[1:], strict=False))  # noqa: RUF007


def everything(board):
    return frozenset(map(ref, board.spaces))


def are_the_same(points, others):
    apart = np.linalg.norm(points[:, None] - others, axis=2)
    return len(points) == len(others) and apart.min(axis=1).max() < 0.05


def rim_of(board):
    return int((sides(board.spaces).cells[:, 1] == OUTSIDE).sum())


def with_an_opening(board):
    return gates.with_opening(board, board.spaces[0], gates.outer_side_for(board, board.spaces[0], (0, 60)))


@each_grid
@pytest.mark.parametrize("net", ["cells", "corners"])
def test_one_leap_of_the_hand_skips_nothing_and_keeps_near_its_line(shape, net):
    net, luck = getattr(plan_of(cells_on(shape, reach=60)), net), random.Random(shape)
    for _ in range(12):
        first, last = (net.nearest((148 + luck.uniform(-35, 35), 105 + luck.uniform(-35, 35))) for _ in range(2))
        trail, line = Trail(net, first, net.place(first)), shapely.LineString([net.place(first), net.place(last)])
        trail.follow(net.place(last))
        assert [first, *(other for _, other in trail.steps)] == [*(one for one, _ in trail.steps), last]
        assert all(other in net.around(one) for one, other in trail.steps)
        assert all(line.distance(shapely.Point(net.place(node))) < 18 for node in trail.nodes)


def test_an_unsteady_hand_adds_no_spurs_and_one_that_leaves_the_maze_lifts_the_pen():
    plan = plan_of(cells_on("square"))
    trail = Trail(plan.corners, plan.corners.nearest((123, 100)), (123, 100))
    for at in range(1, 21):
        trail.follow((123 + 2 * at, 100 + 5 * math.sin(at)))
    assert [plan.corners.place(node)[1] for node in trail.nodes] == pytest.approx([100] * 5)
    trail = Trail(plan.cells, plan.places["-4,0"], (108, 105))
    for point in [(60, 105), (60, 10), (148, 10), (148, 75)]:
        trail.follow(point)
    assert trail.steps == steps(bare(), "0,-4", "0,-3")


def test_a_way_is_rubbed_out_backward_and_passes_under_itself():
    board = bare()
    way = Way(board, plan_of(board.spaces).places["-1,0"], (138, 105))
    for point in [(178, 105), (158, 105), (158, 95), (148, 95), (148, 115)]:
        way.follow(point)
    assert way.steps == steps(board, "-1,0", "0,0", "1,0", "1,-1", "0,-1", "0,1")


def test_a_bridge_is_carved_across_a_corridor_and_goes_with_its_cell_or_a_wall():
    board = carved(bare(), steps(bare(), "-1,0", "0,0", "1,0"))
    across = steps(board, "0,-2", "0,-1", "0,0", "0,1")
    bridged = carved(board, passing_under(board, across))
    assert [link.id for link in bridged.links if link.under] == [("0,-1", "0,1")]
    assert carved(bridged, across) is bridged
    for after in (built(bridged, across[1:2]), followed(bridged, delete(bridged, space_refs(["0,0"])))):
        assert not any(link.under for link in after.links)
    middle = plan_of(board.spaces).places["0,0"]
    assert (
        with_bridge_toggled(with_bridge_toggled(board, middle), middle) == board != with_bridge_toggled(board, middle)
    )
    with pytest.raises(BoardError, match="plain corridor"):
        with_bridge_toggled(board, 0)


def test_an_arrow_comes_turns_and_goes():
    (step,) = steps(bare(), "1,0", "0,0")
    board, seen = carved(bare(), [step[::-1]]), []
    for _ in range(3):
        board = with_next_arrow(board, step)
        seen.append(board.links[0].one_way and board.links[0].source)
    assert seen == ["1,0", "0,0", False]


@each_grid
def test_an_opening_goes_where_it_is_put_and_takes_the_start_along(shape):
    board = walled_maze(shape, game="puzzle")
    for point in [(0, 105), (148, 0), (297, 60)]:
        start = next(space for space in board.spaces if space.kind == "start")
        board = gates.with_opening(board, start, side := gates.outer_side_for(board, start, point))
        assert [side in each.sides for each in openings(board) if each.space.kind == "start"] == [True]
    assert sum(space.opening is not None for space in board.spaces) == 1


def turn(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return lambda board: arrange.rotate(board, everything(board), degrees), [[cos, sin], [-sin, cos]]


MOTIONS = {
    "right": turn(90),
    "askew": turn(-37),
    "across": (lambda board: arrange.mirror(board, everything(board), 0), [[-1, 0], [0, 1]]),
    "down": (lambda board: arrange.mirror(board, everything(board), 1), [[1, 0], [0, -1]]),
    "smaller": (lambda board: arrange.scale(board, everything(board), 0.7), [[0.7, 0], [0, 0.7]]),
}


@each_grid
@pytest.mark.parametrize("name", MOTIONS)
@pytest.mark.parametrize("angle", [0, 20])
def test_the_walls_of_a_turned_maze_are_the_turned_walls(shape, name, angle):
    board, (edit, matrix) = with_an_opening(walled_maze(shape, seed=angle, angle=angle, reach=35)), MOTIONS[name]
    after, pivot = loads(dumps(edit(board))), np.array(arrange.pivot(board.spaces))
    assert are_the_same(walls(after).standing.middles, (walls(board).standing.middles - pivot) @ matrix + pivot)
    was, now = (next(each for each in openings(it) if each.space.kind == "start") for it in (board, after))
    assert now.middle == pytest.approx((was.middle - pivot) @ matrix + pivot, abs=0.05)


@each_grid
def test_a_maze_stays_whole_when_it_is_refitted_snapped_or_brought_inside(shape):
    board = walled_maze(shape, reach=35)
    astray = arrange.move(board, everything(board), 130.7, 1)
    for after in (
        spread(board.replace(width=420, height=500), (297, 210)),
        arrange.scale_to_fit(board),
        arrange.snap(astray, everything(board), 7),
        arrange.bring_inside(astray),
    ):
        assert (len(touching(after.spaces)), len(walls(after).loose_links)) == (len(touching(board.spaces)), 0)


@each_grid
@pytest.mark.parametrize("axis", [0, 1])
def test_a_piece_is_mirrored_within_its_grid(shape, axis):
    board = walled_maze(shape)
    piece = frozenset(ref(cell) for cell in board.spaces if math.dist((cell.x, cell.y), (141, 99)) < 17)
    after = arrange.mirror(board, piece, axis)
    assert are_the_same(sides(after.spaces).middles, sides(board.spaces).middles)
    assert (after != board, len(walls(after).loose_links)) == (True, 0)


@each_grid
def test_a_mirrored_copy_shares_the_grid_and_has_the_mirrored_walls(shape):
    whole = walled_maze(shape)
    half = delete(whole, [ref(cell) for cell in whole.spaces if cell.x > 148.1]).replace(width=296)
    board, _ = clipboard.mirrored_copy(half, everything(half), 0)
    middles = walls(board).standing.middles
    assert (rim_of(board), are_the_same(middles, middles * (-1, 1) + (296, 0))) == (rim_of(whole), True)


@each_grid
@pytest.mark.parametrize("symmetry", ["left-right", "top-bottom", "both", "half", "third", "quarter"])
def test_a_symmetry_lays_cells_that_fit_or_says_why_not(shape, symmetry):
    board = bare(shape, reach=25)
    if symmetry == ("third" if shape == "square" else "quarter"):
        with pytest.raises(BoardError, match="be turned in"):
            motions_of(board, symmetry, board.spaces[0])
        return
    new = [cell for cell in cells_on(shape, reach=45) if cell not in board.spaces and cell.x < 140 and cell.y < 100]
    after = symmetric(board, put(board, *new), symmetry)
    outlines = geometry.outlines(after.spaces)
    assert (len(after.spaces) > len(board.spaces) + 1.5 * len(new), after.links) == (True, ())
    assert shapely.union_all(outlines).area == pytest.approx(shapely.area(outlines).sum(), rel=0.003)


@each_grid
def test_a_start_that_is_moved_within_a_maze_changes_no_wall(shape):
    board = walled_maze(shape, game="puzzle")
    start, goal = board.spaces[0], board.spaces[23]
    after = stamping.move(board, {ref(start)}, goal.x - start.x, goal.y - start.y)
    assert (after.space(start.id).x, after.space(start.id).y) == (goal.x, goal.y)
    assert are_the_same(walls(after).standing.middles, walls(board).standing.middles)


def test_a_piece_that_is_moved_changes_places_with_the_cells_beneath():
    board = walled_maze(game="puzzle")
    piece = space_refs(["-2,0", "-1,0"])
    for after in (stamping.move(board, piece, 30, 10), stamping.nudge(board, piece, 1, 0)):
        assert are_the_same(geometry.centers(after.spaces), geometry.centers(board.spaces))
        assert (after != board, len(walls(after).loose_links)) == (True, 0)
    with pytest.raises(BoardError, match="locked"):
        stamping.move(put(board, board.space("1,1").replace(locked=True)), piece, 30, 10)


def test_a_piece_that_is_turned_in_place_keeps_the_doorways_around_it():
    board = walled_maze(game="puzzle")
    after = stamping.rotate(board, space_refs(f"{x},{y}" for x in range(3) for y in range(3)), 90)
    assert (len(after.spaces), len(after.links), len(walls(after).loose_links)) == (
        len(board.spaces),
        len(board.links),
        0,
    )


@pytest.mark.parametrize("cut", ["a", "b", "c", "ab", "ac", "bc"])
def test_starts_that_own_each_other_keep_their_lanes_through_cut_and_paste(cut):
    rows = ("a", "start", "b"), ("b", "start", "a"), ("c", "plain", "b")
    spaces = [Space(id=id, x=30 * at, y=20, kind=kind, owner=owner) for at, (id, kind, owner) in enumerate(rows, 1)]
    board = Board(rules={"game": "dice"}, spaces=spaces, rivals=[{"id": "crow", "start": "a"}])
    rest = delete(board, space_refs(cut))
    after, _ = clipboard.paste(rest, clipboard.copy(board, space_refs(cut)), 0, 0, Cut(board, rest))
    assert {space.id: space.owner for space in after.spaces} == {id: owner for id, _, owner in rows}
