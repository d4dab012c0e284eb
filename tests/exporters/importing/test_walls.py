"""Mazes that are drawn as walls."""

import math
import random

import numpy as np
import pytest
import shapely

from runeboard_engine import BoardError, check
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.laying import PAWN_RADIUS
from runeboard_engine.mazes.making import make_maze
from runeboard_exporters import render
from runeboard_exporters.importing.choices import Choices
from runeboard_exporters.importing.importer import Importer
from tests.drawings import counts, imported, spot, svg, text
from tests.drawn_mazes import PEN, blocks, boxes, is_the_maze, lines, maze, merged, outline, page, path, points

SQUARE, CLOSED = maze(), maze(is_open=False)
WALLS = SQUARE.walls
SOLUTION = f'<polyline points="{points(SQUARE.way)}" fill="none" stroke="red"/>'
DARK = '<rect width="900" height="900" fill="#111"/>'
FLIPPED = (WALLS * (1, -1) + (0, 500)).tolist()
CORRIDORS = np.array([SQUARE.centers[[a, b]] for a, b in SQUARE.links])


def shortened(walls, by):
    return walls + np.diff(walls, axis=1) * [[by], [-by]]


def clones(walls):
    uses = (f'<use href="#{"v" if a == c else "h"}" x="{min(a, c)}" y="{min(b, d)}"/>' for (a, b), (c, d) in walls)
    return f'<defs><path id="h" d="M0 0h20"/><path id="v" d="M0 0v20"/></defs><g {PEN}>{"".join(uses)}</g>'


def rubbed_out():
    gaps = np.array([side for side in SQUARE.all_sides if not (side == WALLS).all(axis=(1, 2)).any()])
    return lines(SQUARE.all_sides) + lines(shortened(gaps, 0.05), 'stroke="white" stroke-width="3"')


def result(data, **choices):
    return Importer(data, "maze.svg").imported(Choices(**choices))


def termini(board):
    return {space.kind: (space.id, space.opening) for space in board.spaces if space.kind != "plain"}


MANNERS = {
    "a line for each wall": lines(WALLS),
    "one path of long lines": path(merged(WALLS)),
    "polylines that double back": "".join(
        f'<polyline {PEN} points="{points([*run, *run[-2::-1]])}"/>' for run in merged(WALLS)
    ),
    "thin rectangles": boxes(WALLS.min(axis=1) - 1, WALLS.max(axis=1) + 1),
    "rectangles to one side": boxes(WALLS.min(axis=1), WALLS.max(axis=1) + 3 * (np.ptp(WALLS, axis=1) == 0)),
    "a filled outline": outline(SQUARE.thick(6)),
    "a stroked outline": outline(SQUARE.thick(5), PEN),
    "an outline as thick as the corridors": outline(SQUARE.thick(10), PEN),
    "walls thicker than the corridors": outline(SQUARE.thick(13)),
    "blocks": blocks(SQUARE),
    "blocks with gutters": blocks(SQUARE, 4.5),
    "clones": clones(WALLS.tolist()),
    "flipped": f'<g transform="translate(0 500) scale(1 -1)">{lines(FLIPPED)}</g>',
    "stretched": f'<g transform="scale(1.7 1)">{lines(WALLS)}</g>',
    "gaps at the corners": lines(shortened(WALLS, 0.12)),
    "overshoots": lines(shortened(WALLS, -0.12)),
    "a shaky hand": lines(WALLS + np.random.default_rng(1).uniform(-0.7, 0.7, WALLS.shape)),
    "a frame": lines(WALLS) + f'<rect x="120" y="120" width="180" height="160" {PEN}/>',
    "a title in outlines": lines(WALLS)
    + "".join(boxes([(x, 92)], np.array([(x + 9, 112)])) for x in range(134, 220, 15)),
    "a solution": lines(WALLS) + SOLUTION,
    "a solution in the same ink": lines(WALLS) + SOLUTION.replace("red", "black"),
    "a faint grid": lines(SQUARE.all_sides, 'stroke="#ddd"') + lines(WALLS),
    "a thin grid in the same ink": lines(SQUARE.all_sides, 'stroke="black" stroke-width="0.2"') + lines(WALLS),
    "walls of many colors": "".join(lines(WALLS[at::5], f'stroke="#{at}{at}f"') for at in range(5)),
    "painted cells": boxes(SQUARE.centers - 10, SQUARE.centers + 10, 'fill="#cfc"') + lines(WALLS),
    "posts": lines(WALLS) + "".join(spot(x, y, r=3, fill="black") for x, y in np.unique(WALLS[:, 0], axis=0)),
    "white on black": DARK + lines(WALLS, 'stroke="white"'),
    "white blocks on black": DARK + f'<g fill="white">{blocks(SQUARE)}</g>',
    "corridors on black": DARK + lines(CORRIDORS, 'stroke="white" stroke-width="12" stroke-linecap="square"'),
    "filled corridors": DARK + boxes(CORRIDORS.min(axis=1) - 7, CORRIDORS.max(axis=1) + 7, 'fill="white"'),
    "a grid with gaps painted in": rubbed_out(),
}


@pytest.mark.parametrize("manner", MANNERS)
def test_walls_are_read_however_they_are_drawn(manner):
    board = imported(page(MANNERS[manner]))
    assert is_the_maze(board, SQUARE)
    assert (board.rules.game, len(board.pictures)) == ("puzzle", "title" in manner)
    assert [board.spaces[0].kind, board.spaces[-1].kind] == ["start", "end"]


@pytest.mark.parametrize(("shape", "angle"), [("hexagon", 0), ("hexagon", 90), ("triangle", 0), ("square", 20)])
def test_other_grids(shape, angle):
    drawn = maze(shape, (9, 6), angle, loops=2)
    board = imported(page(path(merged(drawn.walls))))
    assert is_the_maze(board, drawn)
    assert {(space.shape, space.angle % 180) for space in board.spaces} == {(shape, angle)}
    assert {space.id for space in board.spaces if space.opening is not None} == (
        {"5,0", "0,8"} if angle == 90 else {"0,0", "8,5"}
    )
    assert (check(board), len(solution_of(board).spaces) <= len(drawn.way)) == ([], True)


@pytest.mark.parametrize(
    "draw",
    [
        lambda drawn: outline(drawn.thick(4)),
        lambda drawn: lines(drawn.walls.round()),
        lambda drawn: lines(drawn.walls * (1, 1.3)),
        # Its upright sides are longer than its slanted ones are high.
        lambda drawn: lines(drawn.walls + (0, 1.5) * np.sign(np.sin((drawn.walls[..., 1:] - 150) * math.tau / 17.32))),
    ],
    ids=["thick", "whole pixels", "tall", "squat"],
)
def test_hexagons_need_not_be_exact(draw):
    drawn = maze("hexagon", (8, 7))
    assert is_the_maze(imported(page(draw(drawn))), drawn)


@pytest.mark.parametrize("shape", ["square", "hexagon"])
def test_an_outline_may_have_a_bay_and_a_hole(shape):
    drawn = maze(shape, (11, 10), keep=lambda x, y: not (3 < x < 6 and y < 3) and not (3 < x < 7 and 4 < y < 8))
    made = result(page(lines(drawn.walls)))
    assert is_the_maze(made.board, drawn)
    assert "9 cells that are shut in are left out." in made.account


def test_blocks_in_no_even_rows_leave_a_cell_at_each_gap():
    plan = ["#.########", "#....#...#", "#.##.#.#.#", "#.#....#.#", "#.#.##.###", "#...#....#", "########.#"]
    corners = np.array([(x, y) for y, row in enumerate(plan) for x, each in enumerate(row) if each == "#"]) * 30 + 90
    board = imported(page(boxes(corners, corners + 30)))
    assert (counts(board), termini(board)) == ((29, 29), {"start": ("0,0", 0), "end": ("7,6", 180)})


def test_of_two_mazes_on_a_page_one_is_taken():
    drawn = maze("hexagon", (4, 3))
    board = imported(page(lines(drawn.walls), lines(drawn.walls + np.array([0, 333]))))
    assert (is_the_maze(board, drawn), len(board.pictures)) == (True, 1)


def test_the_account_says_what_was_taken_for_what():
    made = result(page(text(200, 60, "My Maze", 30), lines(WALLS), SOLUTION))
    assert (made.account, made.warnings) == (
        [
            "54 lines or shapes in black are taken for walls.",
            "A maze of 7 × 6 squares, with 42 cells and 41 links.",
            "The start is at an opening, and the end is at an opening.",
            "1 other thing on the maze, such as a solution or a grid, is left out.",
            "The rest of the drawing is kept as the background.",
        ],
        [],
    )
    assert termini(made.board) == {"start": ("0,0", 0), "end": ("6,5", 180)}
    assert solution_of(made.board).fewest_steps == len(SQUARE.way) - 1


@pytest.mark.parametrize(
    ("drawn", "signs", "start", "end"),
    [
        (SQUARE, text(150, 120, "Exit") + text(270, 285, "Entrance"), "6,5", "0,0"),
        (SQUARE, spot(150, 150, r=6, fill="red") + spot(270, 250, r=6, fill="green"), "6,5", "0,0"),
        (SQUARE, '<path d="M270 262l-5 9h10z"/>', "6,5", "0,0"),
        (CLOSED, text(190, 170, "S") + text(230, 210, "E"), "2,1", "4,3"),
        (CLOSED, spot(190, 170, r=6, fill="black") + spot(230, 210, r=6, fill="black"), "2,1", "4,3"),
        (CLOSED, f'<polyline points="{points(SQUARE.way[:1:-1])}" fill="none" stroke="blue"/>', "6,5", None),
    ],
    ids=["words", "colors", "an arrow", "letters", "dots in the walls' ink", "a solution"],
)
def test_signs_say_where_it_starts_and_ends(drawn, signs, start, end):
    made = result(page(lines(drawn.walls), signs))
    end = end or "{:.0f},{:.0f}".format(*(SQUARE.way[2] - 150) / 20)
    assert is_the_maze(made.board, drawn)
    assert ({kind: id for kind, (id, _) in termini(made.board).items()}, made.warnings) == (
        {"start": start, "end": end},
        [],
    )


def test_what_had_to_be_guessed_is_said():
    assert "does not show both a start and an end" in result(page(lines(CLOSED.walls))).warnings[0]
    inner = next(at for at, wall in enumerate(WALLS) if wall.min() > 170 and wall.max() < 250)
    half = np.vstack([np.delete(WALLS, inner, axis=0), [[WALLS[inner, 0], WALLS[inner].mean(axis=0)]]])
    assert "1 wall is only partly drawn" in result(page(lines(half))).warnings[0]


def test_a_corridor_may_pass_under_another():
    ways = [[(1, 2), (0, 2), (0, 0), (4, 0), (4, 1)], [(2, 0), (2, 4), (0, 4), (0, 3), (1, 3)], [(1, 0), (1, 1)]]
    ways += [
        [(3, 0), (3, 1)],
        [(2, 4), (4, 4), (4, 3), (3, 3)],
        [(3, 2), (4, 2)],
        [(1.6, 2), (1, 2)],
        [(2.4, 2), (3, 2)],
    ]
    floor = shapely.union_all(
        [shapely.LineString(np.array(way) * 20 + 150).buffer(6, cap_style="flat") for way in ways]
    )
    corners = shapely.multipoints([np.array(each) * 20 + 150 for way in ways[:6] for each in way])
    floor = shapely.union(floor, corners.buffer(6, cap_style="square"))
    edges = [
        np.stack([run[:-1], run[1:]], axis=1)
        for run in map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(floor)))
    ]
    # The stubs on either side of the crossing are open toward it.
    edges = [edge for edge in np.vstack(edges) if not (abs(abs(edge - 190) - (8, 6)) < 0.1).all()]
    board = imported(page(path(edges)))
    assert (counts(board), [link.id for link in board.links if link.under]) == ((25, 24), [("1,2", "3,2")])


def test_the_game_may_be_another():
    board = imported(page(lines(WALLS)), game="dice")
    assert (board.rules.game, board.spaces[0].radius, bool(walls_of(board))) == ("dice", PAWN_RADIUS, True)
    assert is_the_maze(board, SQUARE)


def test_a_game_of_colors_is_given_some():
    made = result(page(lines(WALLS)), game="nessie")
    assert (is_the_maze(made.board, SQUARE), "needs colors" in made.account[-1]) == (True, True)
    assert [issue.code for issue in check(made.board) if issue.severity == "error"] == []


@pytest.mark.parametrize("grid", ["hex", "circle"])
def test_a_maze_of_ours_comes_back_from_its_record(grid):
    ours = make_maze(MazeBrief(seed=1, grid=grid, cells=(6, 6), walls="ink"))
    made = result(render(ours, ".svg"))
    assert (made.board.spaces, made.board.links, made.board.rules) == (ours.spaces, ours.links, ours.rules)
    assert made.account[0].startswith("Runeboard drew this")


def rings():
    luck, runs = random.Random(1), []
    for ring in range(1, 7):
        for place in range(12):
            turns = np.linspace(place, place + 1, 6) * math.tau / 12
            arc = np.column_stack([np.cos(turns), np.sin(turns)])
            runs += [400 + arc * 40 * ring] * (luck.random() < 0.7 or ring == 6)
            runs += [400 + arc[0] * 40 * np.array([[ring], [ring - 1]])] * (luck.random() < 0.4)
    return path(runs)


def warped():
    walls = maze(size=(12, 12)).walls
    return path(merged(walls + 25 * np.sin(walls[..., ::-1] / 37)))


@pytest.mark.parametrize(
    ("walls", "refusal"), [(rings(), "a circular maze"), (warped(), "could not be read")], ids=["rings", "warped"]
)
def test_walls_on_no_known_grid_are_not_taken_for_a_track(walls, refusal):
    with pytest.raises(BoardError, match=refusal):
        imported(page(walls))


def test_a_sea_of_pale_cells_with_islands_is_no_maze():
    luck = random.Random(3)
    cells = np.array([(x, y) for x in range(14) for y in range(10) if luck.random() < 0.85]) * 50 + 50
    sea = '<rect width="900" height="900" fill="#8cd"/>' + boxes(cells, cells + 50, 'fill="#eff" stroke="teal"')
    assert len((board := imported(page(sea))).spaces) == len(cells)
    assert board.rules.game == "valhalla"


def crossings(kind):
    """With the dots' places, and how many links they have."""
    if kind == "alquerque":
        places = [(x, y) for x in range(5) for y in range(5)]
        runs = [run for at in range(5) for run in ([(at, 0), (at, 4)], [(0, at), (4, at)])]
        return places, [*runs, [(0, 0), (4, 4)], [(4, 0), (0, 4)], [(2, 0), (4, 2), (2, 4), (0, 2), (2, 0)]], 56
    places = [(x, y) for x in range(7) for y in range(7) if 1 < x < 5 or 1 < y < 5]
    spans = [(at, *((0, 6) if 1 < at < 5 else (2, 4))) for at in range(7)]
    return places, [run for at, a, b in spans for run in ([(at, a), (at, b)], [(a, at), (b, at)])], 52


@pytest.mark.parametrize("kind", ["alquerque", "fox and geese"])
@pytest.mark.parametrize("squares", [None, 'fill="none" stroke="black"', 'fill="tan" stroke="black"'])
@pytest.mark.parametrize("radius", [4, 16])
def test_dots_on_the_crossings_are_the_spaces(kind, squares, radius):
    places, runs, links = crossings(kind)
    drawn = [path([100 + 70 * np.array(run)]) for run in runs]
    if squares:
        corners = 100 + 70 * np.array(
            [(x, y) for x, y in places if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= set(places)]
        )
        drawn = [boxes(corners, corners + 70, squares), *drawn[10 if kind == "alquerque" else 14 :]]
    dots = (spot(100 + 70 * x, 100 + 70 * y, r=radius, fill="black") for x, y in places)
    assert counts(imported(svg(*drawn, *dots))) == (len(places), links)
