"""The log says why things happen."""

import random
from typing import get_args

import pytest

from runeboard_engine import Choice, Match
from runeboard_engine.board.wording import Language
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.play import prompts
from tests.builders import act, do, forced, line, player, typed
from tests.random_boards import row
from tests.random_rules import random_rules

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
    ("theme", "roll", "told"),
    [
        (None, 1, "Ada climbs a ladder to 4."),
        (None, 3, "Ada slides down a snake to 2."),
        ("space", 1, "Ada is sent ahead to 4."),
        ("space", 3, "Ada is sent back to 2."),
    ],
)
def test_a_jump_is_told_as_it_is_drawn(theme, roll, told):
    assert last_line(CLIMBING.replace(theme=theme), roll) == told


@pytest.mark.parametrize(
    ("finish", "told"),
    [
        ("exact", "Ada needs exactly 3 to reach the finish, and stays."),
        ("bounce", "Ada rolled too high for the finish, and bounces back to 2."),
    ],
)
def test_a_roll_that_is_too_high_says_so(finish, told):
    assert last_line(race(START, {}, {}, {}, END, finish=finish), 1, 5) == told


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


def test_the_lair_names_the_whole_price_to_a_pawn_that_is_sent_there():
    board = line("start red:coin blue:>3 black:lair orange:end")
    match = act(forced(board, 1), "red", "s1", False, "blue", "s2")
    question = "Will you pay the Vikings a coin and stay here, or be sent to the Lair and lose a turn?"
    assert prompts.prompt(match) == question
    assert [prompts.title(match, each) for each in match.choices] == ["Go there and lose a turn", "Pay a coin"]
    assert (player(act(match, False)).space, player(match).lost_turns) == ("s3", 1)
    match.undo()
    assert (player(act(match, True)).space, player(match).lost_turns) == ("s2", 0)


def story(board, *moves, players=1):
    """The log from the last draw on, with spaces called by their numbers."""
    board = board.replace(spaces=[space.replace(label=space.id[1:]) for space in board.spaces])
    match = act(Match(board, players, names=["Ada", "Bo"][:players], auto_draw=False), *moves)
    drawn = max(at for at, each in enumerate(match.actions) if each.step in ("roll", "stone"))
    return " ".join(each.text for each in match.log if each.actions > drawn)


def test_a_goose_and_a_bounce_after_it():
    board = typed("start . . @g . end", finish="bounce", g={"name": "Goose", "effects": [do("repeat")]})
    assert story(board, 3, "s3", "s4") == (
        "Ada rolls 3. Ada moves to 3 (Goose). Ada moves 3 again. "
        "Ada has too many steps for the finish, and bounces back to 4."
    )
    assert story(board, 4, "s4", 3, "s3", "s0").endswith("Ada moves 3 again, backward. Ada moves back to 0.")


def test_falling_into_the_well_and_being_freed():
    board = typed("start @w . . end", w={"name": "Well", "holds": "company"})
    assert story(board, 1, "s1", players=2).endswith("Ada is stuck on 1 (Well) until another player comes.")
    assert story(board, 1, "s1", 1, "s1", players=2).endswith("Bo frees Ada by coming to 1 (Well).")
    assert story(board, 1, "s1", 1, "s1", 6, players=2).count("frees") == 0


def test_a_hold_says_what_it_takes_to_leave():
    board = typed("start @j . . end", j={"name": "Jail", "holds": [1, 2]})
    assert story(board, 1, "s1").endswith("Ada is caught on 1 (Jail). It takes 1 or 2 to leave.")
    assert story(board, 1, "s1", 3) == "Ada rolls 3. Ada is held on 1 (Jail). It takes 1 or 2 to leave."
    assert story(board, 1, "s1", 2, "s3") == "Ada rolls 2. That frees Ada. Ada moves to 3."


def test_a_gate_says_that_it_stops_every_move_and_what_it_needs():
    board = typed("start @g . . end", g={"name": "Gate", "stops": True, "effects": [do("if", token="k", at_least=2)]})
    assert story(board, 3, "s1") == (
        "Ada rolls 3. Ada moves to 1 (Gate). Every move stops there. Ada needs 2 × Key, but has 0."
    )


def test_a_special_throw_says_which_it_was():
    throws = [{"faces": [1, 1], "effects": []}, {"faces": [2, 1], "from": "s0", "effects": []}]
    board = typed("start . . . end", dice=2, throws=throws)
    assert story(board, {"number": 2, "faces": (1, 1)}).endswith("That is a special throw: 1 and 1.")
    assert story(board, {"number": 3, "faces": (1, 2)}).endswith("That is a special throw from 0: 2 and 1.")


def test_a_goto_says_why_it_ends_elsewhere():
    board = typed("start red:@e . blue end", "nessie", one_way=True, e=[do("goto", target="s3")])
    told = story(board, "blue", "s3", "red", "s1", players=2)
    assert told.endswith("Bo should go to 3, but it is taken. Bo is sent ahead to 2.")


def test_a_walk_says_why_it_goes_further():
    board = typed("start red:@e blue . end", "nessie", one_way=True, e=[do("move", by=1)])
    told = story(board, "blue", "s2", "red", "s1", "s3", players=2)
    assert told.endswith("The steps end on a space that is taken, so Bo goes on to the next free one. Bo moves to 3.")


def test_a_chain_says_why_it_stops():
    board = typed("start @e . end", die=1, e=[do("goto", target="s1")])
    assert story(board, 1, "s1").endswith("A turn has at most 100 effects, so the rest are skipped.")


@pytest.mark.parametrize("language", get_args(Language))
def test_any_game_is_told_in_every_language(language):
    for seed in range(12):
        match = Match(random_rules(["dice", "nessie"][seed % 2], seed).replace(language=language), 3, seed)
        luck = random.Random(seed)
        while match.outcome is None and len(match.actions) < 40:
            match.play(luck.choice(match.choices))
        assert all(each.text for each in match.log)
