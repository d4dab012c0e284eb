"""Linked spaces look linked, and others do not, to an onlooker who has only the picture in gray."""

import base64
import io
import itertools
import random
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from runeboard_engine import Board, Link, Picture, Space, Style
from runeboard_engine.board.style import PathStyle, ThemeName
from runeboard_engine.edits.basic import put
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.ways import MOST_SPOTS_WITH_SCENERY
from tests.exporters.print_tools import pixels, share_different
from tests.onlooker import Onlooker, cut_link, maze, neighbors

THEMES, STYLES = get_args(ThemeName), get_args(PathStyle)
SPOTS = [
    {"is_staggered": True},
    {"gap": 1.5},
    {"gap": 0},
    {"gap": 4, "sway": 1.2},
    {"shapes": ("circle",) * 6 + ("square", "hexagon")},
]
CELLS = [
    {"shapes": ("square",), "gap": 0},
    {"shapes": ("hexagon",), "gap": 0, "is_staggered": True},
    {"shapes": ("square",), "gap": 2},
    {"shapes": ("hexagon",), "is_staggered": True},
]


def onlooker(theme="loch", paths=None, suffix=".png", shape="circle", **more):
    return Onlooker(
        lambda board: pixels(board, suffix, 5),
        lambda board: board.replace(theme=theme, style=Style(paths=paths), **more),
        shape,
    )


@pytest.mark.parametrize("suffix", [".png", ".pdf", ".svg"])
def test_a_cut_link_prints_as_a_break(suffix):
    assert onlooker(suffix=suffix).mistakes(cut_link()) == []


def test_the_onlooker_is_not_fooled_by_the_picture_of_another_maze():
    one, other = maze(1), maze(2)
    shown = Onlooker(lambda board: pixels(other if board == one else board, ".png", 5), lambda board: board)
    differing = {link.id for link in one.links} ^ {link.id for link in other.links}
    assert {tuple(sorted(mistake[:2])) for mistake in shown.mistakes(one)} >= differing != set()


@pytest.mark.parametrize(("seed", "look"), list(enumerate(itertools.product(THEMES, STYLES))), ids=str)
def test_random_mazes_of_spots_look_as_they_are(seed, look):
    judge = onlooker(*look)
    for layout in ({}, SPOTS[seed % len(SPOTS)]):
        assert judge.mistakes(maze(seed, **layout)) == []


@pytest.mark.parametrize("theme", THEMES)
def test_random_mazes_of_cells_look_as_they_are(theme):
    judge = onlooker(theme, shape="square")
    assert [judge.mistakes(maze(THEMES.index(theme), **layout)) for layout in CELLS] == [[]] * len(CELLS)


@pytest.mark.parametrize("paths", STYLES)
def test_spots_of_mixed_sizes_and_bent_links_look_as_they_are(paths):
    judge = onlooker(paths=paths)
    assert judge.mistakes(maze(3, gap=1, radii=(8, 9, 12))) == []
    assert judge.mistakes(maze(4, gap=6, bend=0.15)) == []


@pytest.mark.parametrize("paths", STYLES)
def test_paths_side_by_side_are_parted_all_along(paths):
    rows = [[Space(id=f"{y}-{at}", x=x + 22 * at, y=y) for at in range(5)] for x, y in ((20, 20), (26, 40))]
    links = [Link(source=one.id, target=other.id) for row in rows for one, other in itertools.pairwise(row)]
    board = Board(width=135, height=60, spaces=[*rows[0], *rows[1]], links=links)
    assert len(neighbors(board)) > 16
    assert onlooker(paths=paths).mistakes(board) == []


@pytest.mark.parametrize("paths", STYLES)
def test_a_link_that_passes_a_spot_is_no_way_onto_it(paths):
    passed = Space(id="passed", x=60, y=20 + (20 if paths in ("ribbon", "road") else 16.5))
    ends = [Space(id="a", x=20, y=20), Space(id="b", x=100, y=20)]
    board = Board(width=120, height=60, spaces=[*ends, passed], links=[Link(source="a", target="b")])
    on_the_link = Space(id="on the link", x=60, y=20, radius=3)
    assert onlooker(paths=paths).mistakes(board, [tuple(ends), (on_the_link, passed)]) == []


@pytest.mark.parametrize("theme", ["chart", "space", "classroom", "ink-saver"])
def test_a_board_too_large_for_scenery_looks_as_it_is(theme):
    def crowded(board):
        heap = [Space(id=f"more{at}", x=-30 * (at + 1) % 9000 + 500, y=-50) for at in range(MOST_SPOTS_WITH_SCENERY)]
        return board.replace(theme=theme, spaces=[*board.spaces, *heap])

    judge = Onlooker(lambda board: pixels(board, ".png", 5), crowded)
    assert [judge.mistakes(maze(5, gap=gap)) for gap in (0, 4)] == [[], []]


@pytest.mark.parametrize("gray", [0, 128, 225])
def test_a_maze_over_a_picture_looks_as_it_is(gray):
    Image.new("L", (8, 8), gray).save(file := io.BytesIO(), "PNG")
    picture = Picture(id="p", x=60, y=60, width=160, height=160, data=base64.b64encode(file.getvalue()).decode())
    assert onlooker(pictures=[picture]).mistakes(maze(gray)) == []


def test_a_link_between_the_corners_of_squares_shows():
    board = maze(1, shapes=("square",), gap=0)
    bridged = put(board, Link(source="s0", target="s5"))
    before, after = (pixels(each, ".png", 5)[130:180, 130:180] for each in (board, bridged))
    assert share_different(before, after) > 0.08


def test_blank_segments_of_a_ribbon_can_be_counted():
    row = pixels(maze(1, rows=1).replace(theme="candy"), ".png", 5)[22 * 5, 16 * 5 : 50 * 5].min(axis=1)
    assert np.ptp(row) > 40


def test_a_piece_that_is_dragged_has_no_walls_for_the_links_that_it_left_behind():
    piece = draw(maze(1).replace(links=()), draft=True, whole=maze(1))
    assert next(layer for layer in piece.layers if layer.name == "Marks").items == []


def test_a_heap_of_spaces_is_drawn_without_a_wall_for_every_pair():
    luck = random.Random(1)
    heap = [Space(id=f"s{at}", x=luck.uniform(20, 50), y=luck.uniform(20, 50)) for at in range(1000)]
    marks = next(layer for layer in draw(Board(spaces=heap)).layers if layer.name == "Marks")
    assert sum(len(item.points) for item in marks.items) < len(heap)
