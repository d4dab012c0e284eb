"""Starts, lanes, yards and rivals' tracks, as they are drawn, numbered and listed in the legend."""

from itertools import pairwise

import pytest
import shapely

from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.appearance.looks import looks
from runeboard_engine.appearance.yards import yards_of
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import draw, spots
from tests.builders import known
from tests.random_boards import make_board
from tests.random_families import random_family


def family(name):
    return known(f"families/{name}")


def looks_by_id(board):
    return {space.id: look for space, look in zip(board.spaces, looks(board), strict=True)}


def test_a_lane_and_its_start_wear_their_owners_color():
    worn = looks_by_id(family("ur"))
    assert {look.owner for id, look in worn.items() if id.startswith("light")} == {"red"}
    assert {look.owner for id, look in worn.items() if id.startswith("dark")} == {"blue"}
    assert sum(look.owner is None for look in worn.values()) == 8


@pytest.mark.parametrize("id", ["red", "red1"])
def test_owners_differ_in_shape_and_not_only_in_ink(id):
    board = family("cross-and-circle")
    figures = [spots.figure(looks_by_id(board)[id]._replace(owner=color), theme_of(board)) for color in COLORS]
    assert len({str([list(shape.outline.commands()) for shape in each.shapes]) for each in figures}) == len(COLORS)


def test_where_colors_are_rules_a_space_of_a_lane_keeps_its_own():
    board = family("before-dawn")
    board = board.replace(spaces=[each.replace(owner="s0") if each.id == "s2" else each for each in board.spaces])
    look = looks_by_id(board)["s2"]
    assert (look.color, look.owner, look.is_dyed) == ("yellow", "red", False)


def test_a_rivals_start_shows_its_face_even_if_it_wears_something_else():
    board = family("harvest")
    look = looks_by_id(board)["nest"]._replace(icon="star")
    drawn = [spots.figure(look._replace(rival=face), theme_of(board)).shapes[-1].outline for face in ("bird", "paw")]
    assert list(drawn[0].commands()) != list(drawn[1].commands())


def test_each_waiting_pawn_has_a_place_that_covers_no_space():
    board = family("cross-and-circle")
    yards = yards_of(board)
    assert {id: len(yard.places) for id, yard in yards.items()} == dict.fromkeys(["red", "blue", "green", "yellow"], 4)
    for yard in yards.values():
        assert all(shapely.box(*yard.box).distance(shapely.Point(s.x, s.y)) > s.radius for s in board.spaces)
    middles = [shapely.box(*yard.box).centroid for yard in yards.values()]
    assert len({round(each.distance(shapely.Point(144, 144)), 1) for each in middles}) == 1


def test_a_yard_moves_over_for_a_lane_beside_its_start():
    ring = [(300, 255), (270, 263), (240, 268), (210, 269), (180, 267.4), (150, 262.7), (120, 255)]
    lane = [(236.5 - 2.5 * step, 246.7 - 15.3 * step) for step in range(5)]
    spaces = [{"id": f"r{at}", "x": x, "y": y, "radius": 12.2} for at, (x, y) in enumerate(ring)]
    spaces += [{"id": f"l{at}", "x": x, "y": y, "radius": 6.5} for at, (x, y) in enumerate(lane)]
    spaces[3]["kind"] = "start"
    links = [{"from": one["id"], "to": other["id"]} for run in (spaces[:7], spaces[7:]) for one, other in pairwise(run)]
    board = make_board({"game": "dice", "pawns": 4, "players": [1, 1]}, spaces, links).replace(width=420, height=297)
    box = shapely.box(*yards_of(board)["r3"].box)
    assert all(box.distance(shapely.Point(each.x, each.y)) > each.radius for each in board.spaces)


def test_a_large_start_is_its_own_yard():
    board = family("cross-and-circle")
    board = board.replace(spaces=[each.replace(radius=24) if each.id == "red" else each for each in board.spaces])
    yard, start = yards_of(board)["red"], board.space("red")
    assert yard.box is None
    assert all(shapely.Point(at).distance(shapely.Point(start.x, start.y)) + yard.radius < 24 for at in yard.places)


def test_numbers_run_over_lanes_only_where_all_count_alike():
    ur, cross = (numbers_of(family(name).replace(numbered_from=0)) for name in ("ur", "cross-and-circle"))
    assert [ur[id] for id in ("light", "dark", "light0", "dark0", "light6", "dark6")] == [0, 0, 4, 4, 14, 14]
    assert (sorted(cross.values()), {id[0] for id in cross}, "red" in cross) == (list(range(40)), {"r"}, False)


def test_a_rivals_track_has_no_numbers():
    numbers = numbers_of(family("chase").replace(numbered_from=0))
    assert (numbers["s0"], [id for id in numbers if id.startswith("d")]) == (0, [])


def test_the_legend_does_not_take_a_rivals_end_for_the_players():
    assert [line for _, line, _ in legend_of(family("harvest")).signs] == [
        "Crow begins here",
        "Only for Crow",
        "If Crow gets here, time is up, and you all lose",
    ]
    assert not any("to win" in line for _, line, _ in legend_of(family("ur")).signs)


def test_captions_tell_spaces_of_one_token_apart():
    board = family("market")
    captions = [phrases_of(board).caption(each) for each in board.types]
    assert captions == ["Passing: +2", "Stall +3", "Tax −2", "Luck", "Take 3", "Back 4", "1 from each"]


@pytest.mark.parametrize("seed", range(12))
def test_every_family_is_drawn(seed):
    board = random_family(seed)[0].replace(numbered_from=1)
    assert legend_of(board).signs
    assert draw(board).items
