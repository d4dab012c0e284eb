"""Heat maps have a scale, keep the landmarks, and name their highest places."""

import base64
import cmath
import math
from itertools import combinations

import numpy as np
import pytest

from runeboard_engine import Board
from runeboard_engine.balance.assessment import assess
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Shape, Stamps
from runeboard_exporters.drawing.themes import KRAKEN, theme_of
from runeboard_exporters.report.backdrop import backdrop_of
from runeboard_exporters.report.maps import finished_map
from runeboard_exporters.report.page import report_html
from runeboard_exporters.scene import decor, jumps
from runeboard_exporters.scene.heat import RAMP, HeatScale, heat_map
from runeboard_samples import NAMES, TEMPLATES, sample
from tests.builders import known, line


def ones(board):
    return {space.id: 1 for space in board.spaces}


def stamped(items):
    return [item.figure for item in items if isinstance(item, Stamps)]


@pytest.mark.parametrize(
    ("values", "numbers"),
    [
        ([0.1, 1.69], ["0", "0.5", "1.0", "1.5"]),
        ([0.004], ["0", "0.001", "0.002", "0.003", "0.004"]),
        ([1, 3, math.inf], ["0", "1", "2", "3"]),
        ([39.9], ["0", "10", "20", "30"]),
        ([], ["0", "1"]),
    ],
)
def test_a_scale_has_round_numbers_at_their_true_places(values, numbers):
    scale = HeatScale.of({str(at): value for at, value in enumerate(values)})
    assert [number for _, number in scale.ticks] == numbers
    assert [place * scale.highest for place, _ in scale.ticks] == pytest.approx(list(map(float, numbers)))
    assert (scale.ink(0), scale.ink(scale.highest)) == (RAMP[0], RAMP[-1])


def test_krakens_and_their_zones_lie_over_the_heat():
    board = sample("valhalla-quest")
    patches, *rest = heat_map(board, ones(board))
    assert len(patches.points) == len(board.spaces)
    assert sum(isinstance(item, Shape) and item.stroke == KRAKEN for item in rest) == len(board.zones)
    krakens = [decor.art_figure(board, art) for art in board.art if art.name == "kraken"]
    assert krakens
    assert set(krakens) <= set(stamped(rest))


def test_snakes_ladders_and_the_numbers_of_squares_lie_over_the_heat():
    board = sample("snakes-and-ladders")
    figures = stamped(heat_map(board, ones(board))[1:])
    assert set(stamped(jumps.climbers(board, theme_of(board)))) <= set(figures)
    assert {shape.text for figure in figures for shape in figure.shapes} >= set(map(str, range(1, 101)))


def test_a_kraken_spot_keeps_its_badge():
    board = line("start red red red:end", kraken=[2])
    items = [item for item in heat_map(board, ones(board)) if isinstance(item, Stamps)]
    (badges,) = [item for item in items if item.figure.shapes[0].fill == KRAKEN]
    assert np.allclose(badges.points, [(board.spaces[2].x, board.spaces[2].y)])


@pytest.mark.parametrize("name", [*NAMES, *TEMPLATES])
def test_the_highest_places_are_listed_and_pinned_inside_the_picture(name):
    board = sample(name)
    found = finished_map(board, {space.id: at for at, space in enumerate(board.spaces)}, "Title", "Unit.")
    assert [int(place.value) for place in found.ranked] == [len(board.spaces) - rank for rank in range(1, 6)]
    assert [pin.label for pin in found.pins if 0 < pin.left < 100 and 0 < pin.top < 100] == list("12345")


def test_a_callers_own_pins_and_items_take_the_place_of_the_ranks():
    board = line("start red red:end")
    on_top = Shape(circle(3, board.spaces[1].x, board.spaces[1].y), "#123456")
    found = finished_map(board, {"s1": 2}, "Title", "Unit.", [on_top], pins={"s2": "A"})
    assert ([pin.label for pin in found.pins], found.ranks_are_pinned, found.has_gaps) == (["A"], False, True)
    assert b"#123456" in base64.b64decode(found.address.partition(",")[2])
    assert finished_map(Board(), {}, "Title", "Unit.").ranked == []


def test_the_name_of_a_place_stays_text():
    board = sample("little-loch")
    board = board.replace(spaces=[space.replace(label=f"<i>{space.id}") for space in board.spaces])
    page = report_html(board, assess(board, ["expert"] * 3, 4000)).decode()
    assert ("<i>" in page, "&lt;i&gt;" in page) == (False, True)


def test_a_board_on_which_no_game_ends_has_a_report():
    board = known("goto-wall")
    assert "No game ended" in report_html(board, assess(board, ["expert"] * 2, 3)).decode()


@pytest.mark.parametrize("name", ["nessies-maze", "snakes-and-ladders", "class-quiz"])
def test_pins_on_neighbors_in_a_corner_all_show_on_a_phone(name):
    board = sample(name)
    start = next(space for space in board.spaces if space.kind == "start")
    near = sorted(board.spaces, key=lambda space: math.dist((space.x, space.y), (start.x, start.y)))[:5]
    pins, drawing = finished_map(board, {space.id: 1 for space in near}, "Title", "Unit.").pins, backdrop_of(board)[1]
    for width in (288, 328, 400):
        height = width * drawing.height / drawing.width
        heads = [
            complex(pin.left * width, pin.top * height) / 100 + cmath.rect(pin.reach, math.radians(pin.degrees))
            for pin in pins
        ]
        assert min(abs(a - b) for a, b in combinations(heads, 2)) >= 20
        assert min(min(each.real, each.imag, width - each.real, height - each.imag) for each in heads) >= 10
