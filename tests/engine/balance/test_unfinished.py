"""Games that never end: the bots do not cause them, and Balance says what does."""

import numpy as np
import pytest

from runeboard_engine import simulate
from runeboard_engine.balance.assessment import assess
from runeboard_engine.games.core.game import Sitting
from runeboard_engine.games.core.tabletop import Stall
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import sample
from tests.builders import act, do, forced, grid, known, line, typed

QUESTION = [do("ask", wrong=[do("goto", target="s0")])]


@pytest.mark.parametrize("board", [known("faults/tiny-hand"), sample("valhalla-hex")], ids=["small", "hex"])
@pytest.mark.parametrize("growth", ["any", "tip"])
@pytest.mark.parametrize("limit", [1, 2, 3])
def test_experts_finish_with_a_small_hand(board, growth, limit):
    board = board.replace(rules=board.rules.replace(hand_limit=limit, growth=growth))
    assert simulate(board, ["expert"] * 2, 300).unfinished == 0


@pytest.mark.parametrize(
    ("board", "cause", "spaces"),
    [
        (known("faults/jam"), "Pawns can block each other for good", ("s1", "s2")),
        (known("faults/ferry-swap"), "Pawns that meet can swap places for ever", ("s11", "s7")),
        (known("faults/snake-swap"), "Pawns that meet can swap places for ever", ("s4", "s5")),
        (line("start red:>0 red:end", bag={"red": 1}), "Pawns get stuck", ("s0",)),
        (line(f"start {'. >0 >0 >0 >0 >0 ' * 9} end", "dice"), "Even alone, these players are very slow", ()),
        (typed("start . @q . end", die=1, answer_rate=0, q=QUESTION), "Bots answer 0% of the questions rightly", ()),
        (
            grid("S..E .... S..E", tiles={"red": 90_000, "blue": 1}, follows={"red": ["blue"]}),
            "no tile in the hand",
            (),
        ),
    ],
)
def test_unfinished_games_are_the_first_finding_with_their_cause(board, cause, spaces):
    first = assess(board, ["random"] * 2, 40).findings[0]
    assert " of 40 games never finished. " in first.text
    assert (cause in first.text, first.spaces) == (True, spaces)


def test_no_cause_is_named_where_a_win_is_still_possible_and_a_lone_player_is_quick():
    board = known("faults/expert-stalemate")
    graph, game = graph_of(board), game_of(board)
    track = game.machine.prepare(graph, game)
    game.machine.begin(track, race := game.machine.new_state(track), 2)
    stall = Stall(game.machine.position(Sitting(graph, game, track, race)), race, np.zeros(0), ends_alone=True)
    assert game.measures.explain_stall(graph, game, stall).text.startswith("No cause was found.")


def test_draws_are_put_down_to_the_space_that_holds_every_pawn():
    (drawn,) = (each for each in assess(known("faults/one-well"), ["expert"], 2000).findings if "drawn" in each.text)
    assert ("every pawn is left waiting for company on" in drawn.text, drawn.spaces) == (True, ("s9",))


@pytest.mark.parametrize(("finish", "words"), [("exact", "needs exactly 3"), ("no-overshoot", "needs at most 3")])
def test_the_log_says_what_roll_is_needed(finish, words):
    match = act(forced(grid("S..E", finish=finish, opening_hand=1), 1), "red", ("a0", "red"), "red", 1, "red", 5)
    assert words in match.log[-1].text


def test_a_refusal_knows_that_any_roll_may_finish():
    match = act(forced(line("start . . . end", "dice", finish="any")), 2)
    assert match.why_not("s4") == "No walk of at most 2 ends there."
