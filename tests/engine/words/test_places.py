"""A space is called by its label, its number or a landmark, and no two are called alike."""

import random
import re
from typing import get_args

import pytest

from runeboard_engine import Board, Link, Space, Zone, check
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.board.wording import Language
from runeboard_engine.words.places import designers_places, name_of, places_of
from runeboard_samples import NAMES, sample
from tests.builders import known, line
from tests.random_families import random_family


def names(board):
    return [places_of(board).space(space) for space in board.spaces]


def labeled(board, **labels):
    return board.replace(spaces=[space.replace(label=labels.get(space.id, "")) for space in board.spaces])


PATH = line("start red black:lair blue red blue green green green green red:end")


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("en", "the second blue spot after the Lair"),
        ("es", "la segunda casilla azul después de la Guarida"),
        ("fr", "la deuxième case bleue après le Repaire"),
        ("de", "das zweite blaue Feld nach dem Lager"),
    ],
)
def test_a_spot_is_counted_from_a_landmark(language, name):
    assert names(PATH.replace(language=language))[5] == name
    assert name_of(PATH.replace(language=language), PATH.spaces[5]) == "the second blue spot after the Lair"


def test_the_nearer_landmark_is_taken_and_a_label_or_a_number_is_one():
    assert names(PATH)[8] == "the second green spot before the Grotto"
    board = labeled(PATH, s4="Old Mill", s7="17")
    assert names(board)[4:9] == [
        "“Old Mill”",
        "the first blue spot after “Old Mill”",
        "the first green spot before space 17",
        "17",
        "the first green spot after space 17",
    ]
    assert [name_of(board, board.spaces[at]) for at in (4, 7)] == ["'Old Mill'", "space 17"]


def test_a_label_that_repeats_says_where_it_is():
    found = names(labeled(PATH, s3="Mud", s8="Mud"))
    assert (found[3], found[8]) == ("“Mud” (1 step after the Lair)", "“Mud” (2 steps before the Grotto)")


def test_far_from_any_landmark_the_count_is_a_number():
    assert names(line("start" + " red" * 30))[23] == "red spot no. 23 after the start"


def test_the_ways_from_a_fork_are_told_apart():
    ways = [Space(id=id, x=60, y=y, color="red") for id, y in (("a", 90), ("b", 30), ("c", 60))]
    start = Space(id="s", x=30, y=60, kind="start")
    board = Board(spaces=(*ways, start), links=tuple(Link(source="s", target=way.id) for way in ways))
    sides = [name.removeprefix("the first red spot after the start ") for name in names(board)[:3]]
    assert sides == ["(the bottom one)", "(the top one)", "(the middle one)"]


@pytest.mark.parametrize("name", ["valhalla-quest", "valhalla-hex"])
def test_cells_go_by_row_and_column(name):
    board = sample(name)
    cells = [space for space in board.spaces if space.kind == "plain"]
    rows = sorted({round(space.y) for space in board.spaces})
    found = [re.fullmatch(r"the space in row (\d+), column (\d+)", places_of(board).space(each)) for each in cells]
    assert [int(each[1]) for each in found] == [rows.index(round(each.y)) + 1 for each in cells]
    columns = [
        int(each[2]) for _, each in sorted(zip([each.x for each in cells], found, strict=True), key=lambda e: e[0])
    ]
    assert columns == sorted(columns)
    assert columns[0] == 1


def test_a_space_with_no_link_to_a_landmark_and_a_zone_go_by_the_boards_corners():
    corner = (10, 10), (20, 10), (20, 20)
    zones = [Zone(id=str(by), polygon=[(x + by, y) for x, y in corner]) for by in (0, 30, 260)]
    board = Board(spaces=(Space(id="a", x=280, y=190, color="red"),), zones=tuple(zones))
    assert names(board) == ["the red spot at the bottom right"]
    assert list(map(designers_places(board).zone, zones)) == [
        "the Kraken at the top left (the left one)",
        "the Kraken at the top left (the right one)",
        "the Kraken at the top right",
    ]


def heap(seed):
    luck = random.Random(seed)
    spaces = [
        Space(
            id=str(at),
            x=20 * luck.randrange(8),
            y=20 * luck.randrange(8),
            color=luck.choice([None, *COLORS[:2]]),
            kind=luck.choice(["plain"] * 12 + [*get_args(SpaceKind)]),
            label=luck.choice([""] * 9 + ["7", "Mud", "Start", "long " * 9 + str(at)]),
        )
        for at in range(luck.randrange(2, 50))
    ]
    pairs = [luck.sample(spaces, 2) for _ in range(luck.randrange(2 * len(spaces)))]
    links = [Link(source=one.id, target=other.id, one_way=luck.random() < 0.3) for one, other in pairs]
    return Board(spaces=tuple(spaces), links=tuple(links), rules={"game": luck.choice(["nessie", "dice", "valhalla"])})


@pytest.mark.parametrize("language", get_args(Language))
def test_no_two_are_called_alike_whatever_the_order_of_the_file(language):
    for board in (*map(sample, NAMES), *map(heap, range(40))):
        board = board.replace(language=language)
        assert len(set(names(board))) == len(board.spaces)
        assert names(board.replace(spaces=board.spaces[::-1], links=board.links[::-1])) == names(board)[::-1]


def test_no_check_gives_coordinates_or_the_files_word_for_a_kind():
    zone = Zone(id="z", polygon=[(250, 10), (260, 10), (260, 20)])
    issues = [issue for seed in range(25) for issue in check(heap(seed).replace(zones=[zone]))]
    assert len({issue.code for issue in issues}) >= 12
    assert [each.message for each in issues if re.search(r"\(\d+, \d+\)|\b(goto|rest)\b", each.message)] == []


def test_a_side_and_a_lane_go_by_their_color_and_a_rivals_track_by_its_ends():
    def name(board, id):
        return places_of(board := known(f"families/{board}")).space(board.space(id))

    assert name("cross-and-circle", "red") == "the start (red side)"
    assert name("cross-and-circle", "r0") == "the first space after the start (red side)"
    assert "the finish (in the blue lane)" in names(known("families/ur"))
    assert name("harvest", "nest1") == "the first space after the head of the track"
    bats = sample("bats-to-bed")
    assert [places_of(bats).space(bats.space(id)) for id in ("sun1", "sun6", "sun7", "s36")] == [
        "the first space after the head of the track",
        "the first space before the alarm clock",
        "the alarm clock",
        "the Hollow Tree",
    ]
    for board, _ in map(random_family, range(40)):
        assert len(set(names(board))) == len(board.spaces)
