"""The kit of a game with several pawns, a rival, a score or a hand."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from runeboard_engine.appearance.pieces import boxed_pieces, seat_pieces
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.table import in_the_box
from runeboard_engine.games.wording.denominations import counters_for
from runeboard_exporters import ExportError, ExportOptions, preflight
from runeboard_exporters.drawing.themes import DANGER, theme_of
from runeboard_exporters.print.kit import kit_pages
from runeboard_exporters.print.kit.contents import contents, contents_in_words
from runeboard_exporters.print.kit.ornaments import mascots
from runeboard_exporters.print.kit.spinner import around, numbered
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.scene.components import card_front
from runeboard_samples import sample
from tests.builders import do, known, line, typed
from tests.random_families import random_family


def family(name):
    return known(f"families/{name}")


def listed(board, **kit):
    return contents_in_words(board, contents(board, **kit)).removeprefix("In the box: the board")


def texts(figure):
    return [shape.text for shape in figure.shapes if shape.text]


@pytest.mark.parametrize(
    ("name", "things"),
    [
        ("cross-and-circle", " and 16 pawns\nYou also need 1 ordinary die"),
        ("ur", ", 14 pawns and 4 dice"),
        ("before-dawn", ", 3 pawns, the Sun figure and 38 Colors cards"),
        (
            "market",
            ", 6 pawns, 60 Coin banknotes, a round track with its marker "
            "and 7 Luck cards\nYou also need 1 ordinary die",
        ),
        (
            "harvest",
            ", the Crow figure, 4 Apple tokens, 4 Pear tokens, 4 Plum tokens, 4 Cherry tokens and a picture die",
        ),
    ],
)
def test_the_contents(name, things):
    assert listed(family(name)) == things


def test_the_label_shows_the_games_own_cast():
    assert mascots(sample("bats-to-bed")) == ["sun", "bat"]


def test_every_seat_finds_its_pawns_in_the_box():
    for seed in range(40):
        board = random_family(seed)[0]
        for players in range(2, 5):
            assert set(seat_pieces(board, players)) <= set(boxed_pieces(board)), seed


def test_a_score_that_only_grows_has_a_track():
    board = typed("start @s .", most=25, rounds=5, score="k", players=[2, 3], s=[do("gain", token="k")])
    group = contents(board)[1]
    assert (group.title, texts(group.counts[0][0].figure)[1:]) == (
        "the Key track with 3 markers",
        [str(number) for number in range(26)],
    )


def test_banknotes_can_pay_what_is_taken_or_gained_in_passing():
    board = family("market")
    types = [each for each in board.types if each.id in ("gate", "thief")]
    spaces = [each.replace(type=each.type if each.type in ("gate", "thief") else None) for each in board.spaces]
    board = board.replace(tokens=[board.tokens[0].replace(start=50, most=500)], types=types, spaces=spaces)
    assert min(counters_for(board.tokens[0], inventory_of(board), 4)) == 1


@pytest.mark.parametrize(("dice", "faces"), [(4, [0, 1]), (1, [1, 2, 2, 3, -1]), (2, [1, 2, 3, 4, 5, 6])])
def test_a_spinner_has_the_odds_of_the_dice(dice, faces):
    board = line("start . end", "dice", dice=dice, faces=faces)
    fields, shares = around(numbered(in_the_box(board).spinner, theme_of(board))), Counter()
    for field in fields:
        total = int(texts(field.face)[0].replace("−", "-").rstrip("."))
        shares[total] += Fraction(field.weight, sum(each.weight for each in fields))
    falls = Counter(map(sum, product(faces, repeat=dice)))
    assert shares == {total: Fraction(count, falls.total()) for total, count in falls.items()}
    assert listed(board, spinner=True).endswith("a spinner\nYou also need a pencil and a paper clip")


def test_a_special_throw_has_a_field_of_its_own():
    board = line("start . end", "dice", dice=2, die=3, throws=[{"faces": [2, 2], "effects": [do("again")]}])
    assert dict(in_the_box(board).spinner) == {"2": 1, "3": 2, "4": 2, "2+2": 1, "5": 2, "6": 1}


def test_faces_that_fill_no_cube_evenly_get_a_spinner():
    board = family("harvest")
    board = board.replace(decks=[board.decks[0].replace(cards=board.decks[0].cards[1:])])
    assert "a spinner" in listed(board)


def test_only_a_forced_card_is_marked():
    board = family("before-dawn")
    marked = [
        any(shape.fill == DANGER for shape in card_front(board, each).shapes[:9]) for each in inventory_of(board).cards
    ]
    assert marked == [False] * 6 + [True]


def test_preflight_tells_of_a_missing_yard_or_spinner():
    def codes(board, **options):
        return {issue.code for issue in preflight(board, ExportOptions(kit=True, **options))} & {
            "no-yard",
            "no-spinner",
        }

    assert (codes(family("ur"), spinner=True), codes(family("cross-and-circle"))) == ({"no-yard"}, set())
    assert codes(line("start . end", "dice", dice=4), spinner=True) == {"no-spinner"}
    with pytest.raises(ExportError, match="part of the kit"):
        ExportOptions(spinner=True)


@pytest.mark.parametrize("name", ["harvest", "market"])
def test_the_kit_fits_letter_paper(name):
    pages = kit_pages(family(name).replace(language="de"), PAPERS["letter"], spinner=True)
    assert pages[-1].name == "Spielregeln"
