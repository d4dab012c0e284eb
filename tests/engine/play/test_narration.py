"""The log says more than the rules know: snakes, ladders, and what a roll should have been."""

import pytest

from runeboard_engine import Choice, Match
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.play import prompts
from tests.random_boards import row

START, END = {"kind": "start"}, {"kind": "end"}


def race(*spaces, **rules):
    numbered = [{"label": str(number)} | space for number, space in enumerate(spaces)]
    return row({"game": "dice"} | rules, *numbered, one_way=True)


def last_line(board, *rolls):
    match = Match(board, 1, names=["Ada"], auto_draw=False)
    for roll in rolls:
        match.play(Choice(step="roll", number=roll))
        while not match.awaits_chance:
            match.play(match.choices[0])
    return match.log[-1].text


CLIMBING = race(START, {"kind": "goto", "target": "s4"}, {}, {"kind": "goto", "target": "s2"}, {}, END)


@pytest.mark.parametrize(
    ("theme", "roll", "line"),
    [
        (None, 1, "Ada climbs a ladder to 4."),
        (None, 3, "Ada slides down a snake to 2."),
        ("space", 1, "Ada is sent ahead to 4."),
        ("space", 3, "Ada is sent back to 2."),
    ],
)
def test_a_jump_is_told_as_it_is_drawn(theme, roll, line):
    assert last_line(CLIMBING.replace(theme=theme), roll) == line


@pytest.mark.parametrize(
    ("finish", "line"),
    [
        ("exact", "Ada needs exactly 3 to reach the finish, and stays."),
        ("bounce", "Ada rolled too high for the finish, and bounces back to 2."),
    ],
)
def test_a_roll_that_is_too_high_says_so(finish, line):
    assert last_line(race(START, {}, {}, {}, END, finish=finish), 1, 5) == line


@pytest.mark.parametrize(
    ("rules", "rolls"),
    [({"die": 2}, {2: 2, 3: 1}), ({"die": 2, "dice": 2}, {0: 4, 1: 3, 2: 2}), ({"finish": "any"}, {})],
)
def test_an_exact_roll_is_one_that_the_dice_can_show(rules, rolls):
    board = race(START, {}, {}, {}, END, **rules)
    assert game_of(board).exact_rolls(graph_of(board)) == rolls


def test_the_lair_names_its_price_and_what_it_spares():
    kinds = "start", "coin", "lair", "end"
    board = row(
        {"game": "nessie", "bag": {"red": 1}}, *({"kind": kind, "color": "red"} for kind in kinds), one_way=True
    )
    match = Match(board, 1)
    while match.step != "pay":
        match.play(match.choices[0])
    assert prompts.prompt(match) == "Will you pay the Vikings a coin, or lose a turn?"
    assert [prompts.title(match, each) for each in match.choices] == ["Lose a turn", "Pay a coin"]
