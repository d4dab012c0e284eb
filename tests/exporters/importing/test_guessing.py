"""Which shapes become spaces, and what links them."""

import math
import random
from itertools import pairwise

import pytest

from runeboard_engine import BoardError, check
from runeboard_exporters.importing.colors import game_color
from runeboard_exporters.importing.marks import Paint
from runeboard_exporters.importing.plan import Linking
from tests.drawings import (
    ARROW,
    INKS,
    PEN,
    cell,
    counts,
    imported,
    kinds,
    long_track,
    polygon,
    row,
    serpentine,
    spot,
    stroke,
    svg,
    text,
    ways,
)

THROUGH = stroke("M100 300H550")
CHAIN = "a-b b-c c-d"


def between(draw):
    """Something in each gap of a row, given the x of the spot to its left."""
    return "".join(draw(x) for x in (100, 250, 400))


def scattered(draw, count=60):
    luck = random.Random(1)
    return "".join(draw(luck.uniform(20, 780), luck.choice((20, 400)) + luck.uniform(0, 170)) for _ in range(count))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (THROUGH, CHAIN),
        (between(lambda x: stroke(f"M{x + 30} 300h90")), CHAIN),
        (between(lambda x: stroke(f"M{x + 55} 304h40")), CHAIN),
        (between(lambda x: stroke(f"M{x} 300l75 -90") + stroke(f"M{x + 150} 300l-75 -90")), CHAIN),
        (between(lambda x: f'<rect x="{x + 25}" y="297" width="100" height="6"/>'), CHAIN),
        (stroke("M100 300h150m0 0h150m0 0h150"), CHAIN),
        (f'<rect x="100" y="300" width="450" height="200" {PEN}/>', "a-b a-d b-c c-d"),
        (THROUGH + stroke("M100 300Q250 100 400 300"), "a-b a-c b-c c-d"),
        (stroke("M100 300H550", 'marker-end="url(#tip)"'), "a>b b>c c>d"),
        (THROUGH + stroke("M285 300h80", 'marker-end="url(#tip)"'), "a-b b>c c-d"),
        (between(lambda x: stroke(f"M{x + 120} 300h-80") + f'<path d="M{x + 40} 294v12l-10 -6z"/>'), "b>a c>b d>c"),
        (between(lambda x: stroke(f"M{x + 35} 300h80m-10 -7l10 7l-10 7")), "a>b b>c c>d"),
        (between(lambda x: stroke(f"M{x + 35} 300h80m-10 -7l10 7m0 0l-10 7")), "a>b b>c c>d"),
        (between(lambda x: f'<path d="M{x + 45} 294h40v-8l20 14l-20 14v-8h-40z"/>'), "a>b b>c c>d"),
        (THROUGH + between(lambda x: f'<path d="M{x + 80} 293v14l-12 -7z" fill="#333"/>'), "b>a c>b d>c"),
        (THROUGH + stroke("M0 332H800"), CHAIN),
    ],
)
def test_lines_become_links(lines, expected):
    assert ways(imported(svg(ARROW, lines, row()))) == expected


def test_a_curved_line_keeps_its_bend():
    board = imported(svg(stroke("M100 300Q175 200 250 300H550"), row()))
    assert [link.bend for link in board.links] == pytest.approx([-1 / 3, 0, 0], abs=0.02)


@pytest.mark.parametrize(
    "scenery",
    [
        '<rect width="100%" height="100%" fill="#cde"/>',
        row(["", "", "", ""], y=305, fill="#000"),
        row(["", "", "", ""], r=36, fill="gold"),
        scattered(lambda x, y: spot(x, y, r=4, fill="yellow")),
        scattered(lambda x, y: polygon(x, y, 30, 3, fill="green"), 9),
        cell(175, 300, side=290, fill="#fee") + cell(475, 300, side=290, fill="#eef"),
        "".join(cell(700, 40 + 30 * at, side=16) + text(750, 40 + 30 * at, "Key") for at in range(5)),
        text(400, 60, "The Great Race", 48),
        spot(-300, 300) + spot(-300, 400),
        f'<g display="none">{row(y=100)}</g><g opacity="0">{row(y=200)}</g><defs>{row(y=400)}</defs>',
    ],
    ids=["paper", "shadows", "rims", "stars", "trees", "panels", "key", "title", "pasteboard", "hidden"],
)
def test_scenery_is_not_taken_for_spaces(scenery):
    board = imported(svg(scenery, THROUGH, row()))
    assert ([space.label for space in board.spaces], ways(board)) == (list("abcd"), CHAIN)


def test_pips_and_icons_belong_to_their_spaces():
    pips = "".join(spot(100 + 150 * at + dx, 300, r=4, fill="black") for at in range(4) for dx in (-14, 0, 14))
    board = imported(svg(THROUGH, row(["", "", "", ""], fill="red"), pips))
    assert (counts(board), {space.color for space in board.spaces}, board.pictures) == ((4, 3), {"red"}, ())


def test_a_start_and_an_end_may_look_different():
    end = polygon(700, 300, 70, 5) + text(700, 300, "FINISH!")
    board = imported(svg(stroke("M100 100V300H700"), cell(100, 100, "Start", 110), row(), end))
    assert (ways(board), kinds(board)) == ("FINISH!-d Start-a " + CHAIN, {"Start": "start", "FINISH!": "end"})
    assert board.spaces[0].shape == "square"
    assert board.spaces[0].radius > 1.5 * board.spaces[1].radius
    assert [issue.code for issue in check(board)] == ["instant-win"]


def test_spaces_of_all_sizes_are_joined():
    spots = [
        spot(100 + 150 * at, 300, name, r) for at, (name, r) in enumerate(zip("abcd", (18, 26, 38, 55), strict=True))
    ]
    assert ways(imported(svg(between(lambda x: stroke(f"M{x} 300h150")), *spots))) == CHAIN


@pytest.mark.parametrize(
    ("first", "last"), [("Start", "Goal"), ("SALIDA", "Meta"), ("Départ", "Arrivée"), ("Los", "Ziel")]
)
def test_words_beside_spaces_name_them(first, last):
    board = imported(svg(THROUGH, row(["", "", "", ""], r=10), text(550, 325, first), text(100, 275, last)))
    assert [(space.label, space.kind) for space in board.spaces[::3]] == [(last, "end"), (first, "start")]


def test_a_chain_runs_with_its_arrows():
    board = imported(svg(ARROW, stroke("M550 300H100", 'marker-end="url(#tip)"'), row()))
    assert kinds(board) == {"d": "start", "a": "end"}


@pytest.mark.parametrize(("side", "more"), [(60, ""), (53, 'rx="8"')])
def test_squares_that_share_a_side_are_neighbors(side, more):
    board = imported(svg(*(cell(100 + 60 * x, 100 + 60 * y, side=side, more=more) for x in range(5) for y in range(4))))
    assert (counts(board), {space.shape for space in board.spaces}) == ((20, 31), {"square"})
    assert (board.rules.game, {issue.code for issue in check(board)}) == ("valhalla", {"no-start", "no-end"})


@pytest.mark.parametrize("turn", [0, 30])
def test_hexagons_have_six_neighbors(turn):
    places = [(100 + 60 * a, 100 + 40 * math.sqrt(3) * (b + a % 2 / 2)) for a in range(5) for b in range(4)]
    board = imported(svg(*(polygon(*place[:: -1 if turn else 1], 40, 6, turn) for place in places)))
    assert (counts(board), {space.shape for space in board.spaces}) == ((20, 43), {"hexagon"})
    assert "overlap" not in {issue.code for issue in check(board)}


def test_a_ring_of_tiles_with_larger_corners():
    corners = [cell(x, y, side=100) for x in (100, 500) for y in (100, 500)]
    tiles = [(150 + 60 * at, edge) for at in range(5) for edge in (50, 450)]
    sides = [
        f'<rect x="{a}" y="{b}" width="60" height="100"/><rect x="{b}" y="{a}" width="100" height="60"/>'
        for a, b in tiles
    ]
    board = imported(svg(cell(300, 300, side=300, fill="green"), *corners, *sides))
    assert counts(board) == (24, 24)


def test_cells_may_be_only_ruled():
    across = [stroke(f"M100 {100 + 60 * at}h300") for at in range(5)]
    board = imported(svg(*across, *(stroke(f"M{100 + 60 * at} 101v238") for at in range(6))))
    assert (counts(board), board.pictures) == ((20, 31), ())


def test_numbered_cells_make_a_track_whatever_is_drawn_over_them():
    words = ["Start", *map(str, range(1, 7)), "Goose", *map(str, range(8, 15)), "Finish"]
    cells = [cell(x, y, word) for (x, y), word in zip(serpentine(16, 60), words, strict=True)]
    random.Random(2).shuffle(cells)
    data = svg(*cells, stroke("M60 60C200 100 100 200 240 240"))
    board = imported(data)
    assert set(ways(board).split()) == {f"{a}>{b}" for a, b in pairwise(words)}
    assert (board.rules.game, kinds(board), check(board)) == ("dice", {"Start": "start", "Finish": "end"}, [])
    assert counts(imported(data, linkings=frozenset({Linking.TOUCHING}))) == (16, 24)
    assert not any(link.one_way for link in imported(data, game="nessie").links)


def test_stepping_stones_are_linked_only_on_request():
    data = svg(*(spot(60 + 90 * at, 300 + 60 * math.sin(at)) for at in range(8)))
    assert counts(imported(data)) == (8, 0)
    assert counts(imported(data, linkings=frozenset({Linking.NEARNESS}))) == (8, 7)


@pytest.mark.parametrize(
    "scenery", ["", cell(60, 60) + cell(700, 60) + '<rect width="800" height="600" fill="#0f01"/>']
)
def test_a_lone_curve_becomes_a_live_path(scenery):
    board = imported(svg(scenery, stroke("M100 500C100 100 400 100 400 300S700 500 700 150"), text(700, 130, "Start")))
    gaps = [math.dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(board.spaces)]
    assert len(board.links) == len(gaps) > 15
    assert gaps == pytest.approx([24] * len(gaps), abs=1)
    assert (board.spaces[0].kind, board.spaces[0].x > board.spaces[-1].x, check(board)) == ("start", True, [])
    assert len(board.paths) == 1


def test_a_tight_spiral_is_enlarged_and_a_loop_is_closed():
    turns = "L".join(f"{400 + at * math.cos(at / 5):.1f} {300 + at * math.sin(at / 5):.1f}" for at in range(20, 280))
    assert check(imported(svg(stroke("M" + turns)))) == []
    spaces, links = counts(imported(svg(f'<ellipse cx="400" cy="300" rx="300" ry="200" {PEN}/>')))
    assert spaces == links > 20


@pytest.mark.parametrize(
    ("ink", "color"),
    [
        *zip(INKS, ("red", "orange", "yellow", "green", "blue", "purple"), strict=True),
        *{"#add8e6": "blue", "#000080": "blue", "#ffd700": "yellow", "#ffc0cb": "red", "#222222": "black"}.items(),
        *((ink, None) for ink in ("#ffffff", "#808080", "#d3d3d3", "#fffff0", "#708090")),
    ],
)
def test_an_ink_gives_the_color_that_a_player_would_call_it(ink, color):
    assert game_color(Paint(ink, 1)) == color


@pytest.mark.parametrize("manner", ["arrows", "one line", "cells"])
@pytest.mark.parametrize("width", ["40", "900px", "30mm", "9000"])
def test_at_any_size_spaces_hold_a_pawn_and_do_not_overlap(manner, width):
    board = imported(long_track(30, manner).replace(b"viewBox", f'width="{width}" viewBox'.encode()))
    assert len(board.spaces) == 30
    assert all(7 <= space.radius <= 20 for space in board.spaces)
    assert not {issue.code for issue in check(board)} & {"overlap", "off-board", "crossing"}


@pytest.mark.parametrize(
    "content",
    [
        "",
        text(50, 50, "Hello"),
        spot(50, 50),
        f'<rect x="9" y="9" width="700" height="500" {PEN}/>',
        spot(50, 50) + cell(300, 300, side=200),
    ],
)
def test_nothing_usable_is_said_so(content):
    with pytest.raises(BoardError, match="Nothing in the drawing looks like a board"):
        imported(svg(content))


def test_an_expanded_outline_is_no_fill():
    def ring(x):
        return f'<path fill-rule="evenodd" d="M{x - 32} 268h64v64h-64zM{x - 28} 272h56v56h-56z"/>'

    board = imported(svg(THROUGH, cell(100, 300, fill="red"), *map(ring, (100, 250, 400, 550))))
    assert ([space.color for space in board.spaces], len(board.links)) == (["red", None, None, None], 3)


def test_a_winding_ribbon_of_unlike_segments():
    def edge(along, side):
        slope = math.atan(1.2 * math.cos(along / 100))
        return f"{along - side * math.sin(slope):.1f},{300 + 120 * math.sin(along / 100) + side * math.cos(slope):.1f}"

    def segment(at):
        stops = range(40 + 45 * at, 86 + 45 * at, 9)
        points = [edge(along, 28) for along in stops] + [edge(along, -28) for along in stops[::-1]]
        return f'<polygon points="{" ".join(points)}" fill="{INKS[at % 6]}" stroke="white"/>'

    board = imported(svg(*map(segment, range(16)), spot(100, 60, fill="yellow")))
    assert (counts(board), board.spaces[0].kind, board.spaces[-1].kind) == ((16, 15), "start", "end")
    assert "overlap" not in {issue.code for issue in check(board)}


def test_the_sectors_of_a_ring_are_cells():
    def sector(at):
        (a, b), (c, d) = ((math.cos(turn), math.sin(turn)) for turn in (at * math.tau / 12, (at + 1) * math.tau / 12))
        outer = f"M{400 + 280 * a} {300 + 280 * b}A280 280 0 0 1 {400 + 280 * c} {300 + 280 * d}"
        return f'<path d="{outer}L{400 + 200 * c} {300 + 200 * d}A200 200 0 0 0 {400 + 200 * a} {300 + 200 * b}Z"/>'

    assert counts(imported(svg(*map(sector, range(12)), spot(400, 300, r=200)))) == (12, 12)


def test_numbers_on_badges_belong_to_their_cells():
    cells = [cell(x, y, side=90) + spot(x - 28, y - 28, str(n), r=13) for n, (x, y) in enumerate(serpentine(16), 1)]
    board = imported(svg(*cells))
    assert (counts(board), {space.shape for space in board.spaces}) == ((16, 15), {"square"})


def test_pieces_on_a_checkerboard_are_not_its_spaces():
    cells = [cell(60 + 60 * x, 60 + 60 * y, fill=INKS[(x + y) % 2]) for x in range(8) for y in range(8)]
    pieces = [spot(60 + 60 * x, 60 + 60 * y, r=26) for x in range(8) for y in (0, 1, 6, 7) if (x + y) % 2]
    board = imported(svg(*cells, *pieces))
    assert (counts(board), {space.shape for space in board.spaces}) == ((64, 112), {"square"})
    assert {space.color for space in board.spaces} == {"red", "orange"}


def test_a_winding_road_under_many_spots():
    places = [(60 + 9 * at, 300 + 200 * math.sin(at / 9)) for at in range(78)]
    road = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in places)
    spots = [spot(x + 4, y - 3, r=14, fill=INKS[at % 6]) for at, (x, y) in enumerate(places[::4])]
    board = imported(svg(f'<path d="{road}" fill="none" stroke="tan" stroke-width="44"/>', stroke(road), *spots))
    assert (counts(board), len(board.pictures)) == ((20, 19), 1)


def test_the_white_sheet_under_a_drawing_is_no_part_of_its_background():
    sheet, tree = '<rect width="800" height="600" fill="white"/>', polygon(400, 80, 20, 3, fill="green")
    spots = [spot(100 * at, 300) for at in range(1, 6)]
    with_sheet, bare = (imported(svg(*paper, tree, stroke("M100 300H500"), *spots)) for paper in ([sheet], []))
    assert (len(bare.assets), with_sheet.assets) == (1, bare.assets)
