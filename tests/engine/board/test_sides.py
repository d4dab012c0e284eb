import random

import numpy as np
import pytest
import shapely

from runeboard_engine import Board, Link, Space, dumps, loads
from runeboard_engine.board import geometry
from runeboard_engine.board.lattice import Lattice, lattice_of
from runeboard_engine.board.sides import OUTSIDE, sides, touching, walls
from tests.random_mazes import CELL_SHAPES, cells_on, walled_maze

every_grid = pytest.mark.parametrize("shape", CELL_SHAPES)


def test_stored_circular_grids_keep_their_rings():
    counts = [geometry.cells_in_ring(ring) for ring in range(15)]
    assert counts == [1, 6, 12, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96, 96]


@every_grid
@pytest.mark.parametrize("angle", [0, 30, 77])
def test_cells_share_a_side_exactly_where_their_outlines_run_together(shape, angle):
    spaces = cells_on(shape, angle=angle)
    grown = geometry.outlines(spaces, 0.1)
    pairs = shapely.STRtree(grown).query(grown, "intersects").T
    areas = shapely.area(shapely.intersection(grown[pairs[:, 0]], grown[pairs[:, 1]]))
    assert areas[pairs[:, 0] != pairs[:, 1]].max() < 6
    expected = [
        [one, other] for (one, other), area in zip(pairs.tolist(), areas, strict=True) if one < other and area > 0.4
    ]
    assert sorted(np.sort(touching(spaces)).tolist()) == sorted(expected)


@every_grid
def test_a_side_lies_on_the_outline_of_its_cell(shape):
    spaces = cells_on(shape)
    found = sides(spaces)
    edges = shapely.boundary(geometry.outlines(spaces))[found.cells[:, 0], None]
    assert shapely.distance(shapely.points(found.along(np.linspace(0, 1, 5))), edges).max() < 0.1


@every_grid
def test_a_point_finds_the_cell_that_it_lies_in(shape):
    lattice, luck = Lattice(shape, 5, (148, 105), 20), random.Random(1)
    for _ in range(100):
        point = luck.uniform(50, 250), luck.uniform(10, 200)
        (outline,) = geometry.outlines(lattice.spaces([lattice.cell_at(point)], "a"))
        assert outline.distance(shapely.Point(point)) < 0.1


@every_grid
def test_any_cell_gives_the_lattice_of_them_all(shape):
    spaces = cells_on(shape, angle=20)
    for cell in spaces[::7]:
        lattice = lattice_of(cell, spaces)
        again = lattice.spaces([lattice.cell_at((each.x, each.y)) for each in spaces], (each.id for each in spaces))
        assert shapely.hausdorff_distance(geometry.outlines(again), geometry.outlines(spaces)).max() < 0.1


@every_grid
def test_every_side_without_a_link_is_a_wall(shape):
    board = walled_maze(shape)
    found = walls(board)
    linked = {link.id for link in board.links}
    for (one, other), link in zip(found.sides.cells.tolist(), found.links.tolist(), strict=True):
        pair = None if other == OUTSIDE else tuple(sorted((board.spaces[one].id, board.spaces[other].id)))
        assert board.links[link].id == pair if pair in linked else link == OUTSIDE
    assert len(found.standing.cells) == len(found.links) - len(board.links)
    assert not len(found.loose_links)
    assert loads(dumps(board)) == board
    assert board.version == 3


def test_cells_typed_a_little_off_still_touch_and_spots_and_bridges_go_through_no_side():
    cells = [Space(id=str(at), x=x, y=20.3 * (at == 1) or 20, shape="square") for at, x in enumerate((20, 38.2, 56))]
    links = [Link(source="0", target="2", under=True), Link(source="1", target="2"), Link(source="2", target="spot")]
    found = walls(Board(spaces=(*cells, Space(id="spot", x=74, y=20)), links=links))
    assert found.sides.cells[found.links == 1].tolist() == [[1, 2]]
    assert len(found.sides.cells) == 10
    assert found.loose_links.tolist() == [0, 2]


def test_a_board_without_cells_or_links_has_no_walls_or_only_walls():
    assert not len(walls(Board()).standing.cells)
    assert len(walls(Board(spaces=[Space(id="a", x=20, y=20, shape="triangle")])).standing.cells) == 3
