"""The picture of a maze, held to the engine on pixels that another renderer made."""

import itertools
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from scipy import ndimage

from runeboard_engine import Art, Board, Link, Passage, Space
from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.appearance.landmarks import landmarks
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.appearance.locks import Lock, locks_of
from runeboard_engine.appearance.looks import looks
from runeboard_engine.appearance.openings import openings
from runeboard_engine.appearance.order_strip import HEIGHT, order_strip
from runeboard_engine.board import geometry
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.sides import OUTSIDE, sides, walls
from runeboard_engine.edits.decor.scenery import scatter, with_theme
from runeboard_engine.games.table import solution_of
from runeboard_exporters import ExportError, ExportOptions, import_drawing, preflight, render
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Drawing, Layer, Shape
from runeboard_exporters.drawing.themes import THEMES, lightness, theme_of
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.heat import heat_map
from runeboard_exporters.scene.maze.strokes import strokes
from runeboard_exporters.scene.maze.way_line import way_line
from tests.exporters.print_tools import MAGENTA, decoded, named_pages, pdf, text_of
from tests.random_mazes import CELL_SHAPES, walled_maze

PER_MM = 5
VIEW = 110, 67, 186, 143
STYLES = "ink", "hedge", "stone"


def puzzle(shape="square", walls="ink", **size):
    board = walled_maze(shape, game="puzzle", **{"reach": 28, **size})
    return board.replace(style={"walls": walls})


def plan(rows, under=(), **more):
    """Letters are cells, and - and | the links between them."""
    ids = {(x // 2, y // 2): each for y, row in enumerate(rows) for x, each in enumerate(row) if each.isalpha()}
    kinds = {"S": "start", "E": "end"}
    cells = Lattice("square", 6, (124, 84)).spaces(list(ids), ids.values())
    joins = [(x, y, each) for y, row in enumerate(rows) for x, each in enumerate(row) if each in "-|"]
    pairs = [(ids[x // 2, y // 2], ids[(x + 1) // 2, (y + 1) // 2]) for x, y, _ in joins]
    links = [Link(source=a, target=b, under=(a, b) in under) for a, b in (*pairs, *under)]
    spaces = [each.replace(kind=kinds.get(each.id, "plain")) for each in cells]
    return Board(**{"rules": {"game": "puzzle"}, **more}, spaces=spaces, links=links)


def with_a_key(**more):
    board = plan(["S-a-D-E", "  |", "  b-K"], **more).replace(
        tokens=[{"id": "gold", "most": 1}, {"id": "spare", "name": "Blue key", "most": 1}],
        types=[
            {"id": "key", "effects": [{"do": "gain", "token": "gold"}]},
            {"id": "door", "needs": {"gold": 1}},
            {"id": "vault", "needs": {"gold": 1, "spare": 1}},
        ],
    )
    types = {"K": "key", "D": "door"}
    return board.replace(spaces=[each.replace(type=types.get(each.id)) for each in board.spaces])


def painted(items):
    svg = to_svg(Drawing("", VIEW, [Layer("All", items)])).decode()
    return decoded(bytes(resvg_py.svg_to_bytes(svg_string=svg, dpi=PER_MM * 25.4, background="#ffffff"))).astype(int)


def layers(board, *names):
    return [item for layer in draw(board).layers if layer.name in names for item in layer.items]


def at(image, points):
    columns, rows = ((np.asarray(points) - VIEW[:2]) * PER_MM).astype(int).T
    return image[rows, columns].swapaxes(0, 1) if rows.ndim > 1 else image[rows, columns]


def is_wall(board):
    return abs(painted([Shape(rectangle(VIEW), "#ff00ff"), *layers(board, "Walls")]) - MAGENTA).max(axis=2) > 40


def rooms(board):
    """The patches of free floor, with the outside shut out."""
    is_floor = painted([Shape(layers(board, "Floor")[0].outline, "#000000")])[..., 0] < 128
    return ndimage.label(is_floor & ~is_wall(board))[0]


@pytest.mark.parametrize(
    ("shape", "style", "radius"),
    [*itertools.product(CELL_SHAPES, STYLES, [5]), *zip(CELL_SHAPES, ("hedge", *STYLES), [1.8] * 4, strict=True)],
)
def test_a_side_shows_a_wall_unless_a_link_goes_through_it(shape, style, radius):
    board = puzzle(shape, style, radius=radius, reach=min(7 * radius, 27), angle=20 * (style == "stone"))
    found, blocked = walls(board), is_wall(board)
    is_open = found.links != OUTSIDE
    is_open[np.concatenate([each.sides for each in openings(board)] + [np.empty(0, dtype=int)])] = True
    assert at(blocked, found.sides.only(~is_open).along(np.linspace(0, 1, 7))).all()
    assert not at(blocked, found.sides.only(is_open).middles).any()
    assert not at(blocked, geometry.centers(board.spaces)).any()


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_a_pencil_reaches_exactly_the_cells_that_a_pawn_does(shape):
    board = puzzle(shape, "hedge", radius=4)
    board = board.replace(links=[link for number, link in enumerate(board.links) if number % 7])
    patches = at(rooms(board), geometry.centers(board.spaces))
    assert (patches[geometry.link_ends(board)].std(axis=1) == 0).all()
    assert len(set(patches.tolist())) == len(board.spaces) - len(board.links)


@pytest.mark.parametrize("theme", THEMES)
def test_corridors_are_pale_and_bare_and_walls_stand_out_in_gray(theme):
    board = puzzle().replace(theme=theme)
    assert lightness(theme_of(board.replace(style={"path_ink": "#000000"})).floor) > 0.85
    assert layers(board, "Spaces", "Paths") == []
    gray = painted(layers(board, "Floor", "Walls")).mean(axis=2)
    assert at(gray, geometry.centers(board.spaces)).min() > 230
    assert ndimage.minimum_filter(gray, 9)[is_wall(board)].mean() < 130


def test_walls_are_long_strokes_with_true_arcs():
    rim = sides(plan(["a b c d", "", "e f g h"]).spaces)
    assert sum(each.verbs.count("L") for each in strokes(rim)) <= 9 < len(rim.turns) / 2
    rings = sides(puzzle("sector").spaces)
    (outline,) = strokes(rings.only(rings.cells[:, 1] == OUTSIDE))
    assert outline.verbs == "M" + "C" * 6
    middles = np.array([[1, 3, 3, 1] @ outline.points[first : first + 4] / 8 for first in range(0, 18, 3)])
    assert np.hypot(*(middles - (148, 105)).T) == pytest.approx(25, abs=0.02)


def test_the_outer_wall_opens_outward_or_where_it_is_told_and_the_pictures_stand_before_it():
    board = plan(["S-a-b", "    |", "c-d-e", "|", "f-g-E"], theme="space")
    start, end = openings(board)
    assert start.heading.sum() == pytest.approx(-1)
    assert end.heading.sum() == pytest.approx(1)
    for degrees, heading in ((0, (0, -1)), (265, (-1, 0))):
        turned = board.replace(spaces=[board.spaces[0].replace(opening=degrees), *board.spaces[1:]])
        assert openings(turned)[0].heading == pytest.approx(heading)
        (pad,) = (each for each in landmarks(turned) if each.name == "launch-pad")
        assert (np.array([pad.x, pad.y]) - (124, 84)) @ heading > 6 + start.arrow_room


def test_a_goal_inside_has_no_opening_and_shows_its_picture_in_the_cell():
    board = plan(["S-a-b", "    |", "c E-e", "|   |", "f-g-h"], theme="space")
    assert [each.space.id for each in openings(board)] == ["S"]
    assert [look.icon.art for look in looks(board) if look.icon] == ["moon-base"]
    assert [each.name for each in landmarks(board)] == ["launch-pad"]


def test_a_bridge_joins_neither_of_its_corridors_to_the_other():
    board = plan(["  S", "", "a-b-c", "", "  E"], under=[("S", "E")])
    dark = painted(layers(board, "Floor", "Walls")).mean(axis=2) < 140
    free = ndimage.label(~dark)[0]
    start, left, deck, right, end = at(free, np.add(geometry.centers(board.spaces), (2, 0)))
    assert left == deck == right
    assert deck not in (0, start, end)
    walled_off = painted(layers(board.replace(links=board.links[:-1]), "Floor", "Walls"))
    # A wall stands on the side, and a rail further in, with the lower corridor running on up to it.
    assert (
        at(walled_off, [(137.5, 90)]).mean() < 100 < at(painted(layers(board, "Floor", "Walls")), [(137.5, 90)]).mean()
    )


def test_a_link_between_cells_that_lie_apart_cuts_through_both_walls():
    board = plan(["S   E"])
    linked = board.replace(links=[Link(source="S", target="E")])
    between = np.linspace(*geometry.centers(board.spaces), 100)
    assert at(painted(layers(board, "Floor", "Walls")), between).min() < 100
    assert at(painted(layers(linked, "Floor", "Walls")), between).min() > 220


def test_a_key_and_its_doors_share_a_number_and_keep_the_color_of_their_name():
    board = with_a_key()
    assert locks_of(board) == {
        "key": Lock(False, "1", "red"),
        "door": Lock(True, "1", "red"),
        "vault": Lock(True, "1+2", "red"),
    }
    renamed = board.replace(tokens=[board.tokens[0].replace(name="Green key 7"), board.tokens[1]])
    assert locks_of(renamed)["door"] == Lock(True, "7", "green")
    assert [shape.text for item in layers(board, "Spaces") for shape in item.figure.shapes if shape.text] == ["1", "1"]
    assert [look.lock.is_door for look, _, _ in legend_of(board).signs] == [False, True]


def test_the_mouths_of_a_passage_share_a_letter():
    board = plan(["S-a b-c d-E"], passages=[Passage(id="p", spaces=("a", "b")), Passage(id="q", spaces=("c", "d"))])
    letters = {item.figure.shapes[-1].text: item.points[:, 0].tolist() for item in layers(board, "Spaces", "Marks")}
    assert (letters["A"], letters["B"]) == ([136, 148], [160, 172])


@pytest.mark.parametrize(("source", "target", "heading"), [("a", "b", 1), ("b", "a", -1)])
def test_a_one_way_arrow_points_along_its_link(source, target, heading):
    board = plan(["a b"]).replace(links=[Link(source=source, target=target, one_way=True)])
    (arrow,) = layers(board, "Marks")
    points = arrow.figure.shapes[-1].outline.points
    assert arrow.points.tolist() == [[130, 84]]
    assert np.sign(points[abs(points[:, 1]).argmin(), 0]) == heading


def test_an_order_of_colors_is_on_the_page_clear_of_the_maze_or_else_in_the_legend():
    board = puzzle(reach=80).replace(rules={"game": "puzzle", "order": ["red", "blue"]})
    strip = order_strip(board)
    gaps = abs(geometry.centers(board.spaces) - (strip.x, strip.y)) - np.array([strip.width, HEIGHT]) * strip.scale / 2
    assert gaps.max(axis=1).min() > 5
    assert order_strip(scatter(board)) == strip
    with_legend = board.replace(art=[Art(id="legend", name="legend", x=30, y=30)])
    assert order_strip(with_legend) is None
    assert legend_of(with_legend).order == ("red", "blue")
    assert all(b"Colors in this order" in render(each, ".svg") for each in (board, with_legend))


def test_where_players_count_steps_every_cell_can_be_counted():
    board = walled_maze(reach=28)
    assert sum(len(item.points) for item in layers(board, "Spaces")) == len(board.spaces)


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_the_solution_runs_through_its_cells_and_touches_no_wall(shape):
    board = puzzle(shape, "hedge", radius=4)
    way = solution_of(board).spaces
    there_and_back = painted(way_line(board, [*way, *way[-2::-1]], "#000000"))[..., 0] < 128
    line = painted(way_line(board, way, "#000000"))[..., 0] < 128
    assert ndimage.label(line)[1] == 1
    assert not (is_wall(board) & line).any()
    assert (is_wall(board) & there_and_back).sum() < 0.01 * there_and_back.sum()
    found = walls(board)
    taken = [board.links[link].id in map(tuple, map(sorted, itertools.pairwise(way))) for link in found.links]
    is_link = found.links != OUTSIDE
    assert at(line, found.sides.middles)[is_link].tolist() == np.array(taken)[is_link].tolist()


def test_the_solution_has_two_lanes_to_a_key_and_is_broken_under_a_bridge():
    line = painted(way_line(with_a_key(), solution_of(with_a_key()).spaces, "#000000"))[..., 0] < 128
    assert ndimage.label(at(line, np.linspace((130, 90), (142, 90), 60)))[1] == 2
    board = plan(["  S", "", "a-b-c", "", "  E"], under=[("S", "E")])
    line = painted(way_line(board, ["S", "E"], "#000000"))[..., 0] < 128
    assert ndimage.label(line)[1] > 3


@pytest.mark.parametrize("suffix", [".svg", ".pdf", ".png"])
def test_only_the_option_draws_the_solution(suffix):
    options = {"dpi": 20} if suffix == ".png" else {}
    plain, solved = (render(with_a_key(), suffix, ExportOptions(solution=each, **options)) for each in (False, True))
    assert plain != solved
    if suffix == ".svg":
        assert (b"Solution" in plain, b"Solution" in solved) == (False, True)


def test_neither_locked_cells_nor_numbers_give_the_solution_away():
    board = puzzle()
    way = solution_of(board).spaces
    drawn = board.replace(spaces=[each.replace(locked=each.id in way) for each in board.spaces])
    assert render(drawn, ".svg") == render(board, ".svg")
    assert layers(board.replace(numbered_from=1), "Labels", "Spaces") == []


def test_a_board_with_no_solution_says_so():
    with pytest.raises(ExportError, match="Only a maze puzzle has a solution"):
        render(walled_maze(reach=28), ".svg", ExportOptions(solution=True))
    with pytest.raises(ExportError, match="No solution was found"):
        render(plan(["S E"]), ".svg", ExportOptions(solution=True))
    with pytest.raises(ExportError, match="solution option is only for"):
        render(puzzle(), ".html", ExportOptions(solution=True))


def test_our_svg_comes_back_as_the_same_maze_from_a_small_record(tmp_path):
    board = puzzle("sector", radius=2)
    (path := tmp_path / "maze.svg").write_bytes(render(board, ".svg"))
    back = import_drawing(path)
    assert (set(back.spaces), set(back.links), back.rules) == (set(board.spaces), set(board.links), board.rules)
    assert len(ElementTree.parse(path).find(".//{urn:runeboard}board").text) < 50 * len(board.spaces)


def test_a_puzzle_needs_room_for_a_pencil_and_no_pieces():
    def warnings(board):
        return [each.message for each in preflight(board, ExportOptions(fit=True)) if each.code == "small-spaces"]

    assert warnings(puzzle(radius=2, reach=12)) == []
    assert "A pencil line will not fit" in warnings(puzzle(radius=1, reach=6))[0]
    assert "Pawns will not fit" in warnings(walled_maze(radius=2, reach=12))[0]
    board, rules = named_pages(pdf(with_a_key(), fit=True, kit=True)).values()
    assert "a pencil" in text_of(rules)
    assert "pawn" not in text_of(rules) + text_of(board)


def test_a_heat_map_keeps_the_walls_and_adds_no_grid():
    board = puzzle()
    found = walls(board)
    gray = painted(heat_map(board, dict.fromkeys((each.id for each in board.spaces), 0))).mean(axis=2)
    inner = found.sides.cells[:, 1] != OUTSIDE
    assert ((at(gray, found.sides.middles) < 150) == (found.links == OUTSIDE))[inner].all()


def test_a_maze_stays_one_in_another_theme_and_round_spots_never_are():
    assert wall_width(with_theme(walled_maze(reach=28), "candy", swaps_scenery=False))
    assert not wall_width(Board(rules={"game": "puzzle"}, spaces=[Space(id="a", x=20, y=20)]))


@pytest.mark.parametrize(("shape", "angle"), [("triangle", 0), ("sector", 0), ("square", 30), ("hexagon", 15)])
def test_without_walls_slanted_cells_fill_their_outlines_and_unlinked_ones_are_parted(shape, angle):
    board = walled_maze(shape, reach=27, angle=angle).replace(style={})
    board = board.replace(spaces=[each.replace(color="blue", kind="plain") for each in board.spaces])
    near_corners = np.vstack([(each.x, each.y) + geometry.corners(each) * 0.85 for each in board.spaces])
    assert (np.diff(at(painted(layers(board, "Spaces")), near_corners)[:, [0, 2]]) > 40).all()
    found = walls(board)
    is_dark = at(painted(layers(board, "Marks")), found.sides.middles).mean(axis=1) < 150
    assert (is_dark == ((found.links == OUTSIDE) & (found.sides.cells[:, 1] != OUTSIDE))).all()
