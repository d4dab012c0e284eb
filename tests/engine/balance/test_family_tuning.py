"""Tuning teams, scores and games of several pawns."""

import random

import pytest

from runeboard_engine import OutOfReachError, RuneboardError, simulate, tune
from runeboard_engine.balance.generation.changes import Proposals
from runeboard_engine.balance.generation.knobs import knobs_of
from runeboard_engine.balance.tracks import track_of, with_steps
from runeboard_engine.board.paths import paths_of, through
from runeboard_engine.checks import check_first
from runeboard_engine.edits.basic import put
from tests.builders import known, line

HARVEST, CHASE, DAWN = (known(f"families/{name}") for name in ("harvest", "chase", "before-dawn"))


def track(board):
    return [board.space(id) for id in track_of(board, board.rivals[0])]


@pytest.mark.parametrize(
    ("board", "wanted", "bot"),
    [(HARVEST, 0.75, "expert"), (DAWN, 0.75, "random"), (CHASE, 0.5, "random")],
)
def test_a_team_comes_to_win_as_often_as_was_asked(board, wanted, bot):
    tuned = tune(board, 2, win_rate=wanted, bot=bot)
    assert simulate(tuned.board, [bot] * 2, 10_000, seed=99).win_rate.value == pytest.approx(wanted, abs=0.03)
    assert 1 <= len(tuned.steps) <= 2
    assert {issue.code for issue in check_first(tuned.board)} <= {issue.code for issue in check_first(board)}


def test_tuning_says_what_it_changed_and_a_seed_gives_the_same_board():
    tuned = tune(HARVEST, 2, win_rate=0.75, bot="random")
    assert [step.text for step in tuned.steps] == ["Make the track of 'Crow' 7 steps long, in place of 5"]
    assert len(track(tuned.board)) == 8
    assert tuned == tune(HARVEST, 2, win_rate=0.75, bot="random")


def test_a_shorter_game_for_a_team_stays_about_as_hard():
    tuned = tune(HARVEST, 2, 16, bot="random")
    assert tuned.after.turns == pytest.approx(16, rel=0.051)
    assert tuned.after.win_rate == pytest.approx(tuned.before.win_rate, abs=0.11)


@pytest.mark.parametrize(
    ("name", "turns", "text"),
    [("market", 30, "Play 15 rounds, in place of 10"), ("ur-two-pawns", 58, "Play with 3 pawns, in place of 2")],
)
def test_length_is_tuned_by_rounds_or_pawns_before_any_space(name, turns, text):
    tuned = tune(board := known(f"families/{name}"), 2, turns, bot="random")
    assert ([step.text for step in tuned.steps], tuned.board.spaces) == ([text], board.spaces)


@pytest.mark.parametrize("name", ["chase", "ur", "cross-and-circle", "before-dawn"])
def test_no_change_of_spaces_touches_a_lane_a_home_a_start_or_a_rivals_track(name):
    board = known(f"families/{name}")
    frame = [space for space in board.spaces if space.owner or space.kind in ("start", "end")]
    for change in Proposals(board, board, {}, random.Random(1)).draw(30, moves_termini=True):
        assert set(frame) <= set(change.apply(board).spaces)


@pytest.mark.parametrize("is_live", [False, True])
@pytest.mark.parametrize("steps", [3, 7])
def test_a_track_keeps_its_ends_its_look_and_its_count(steps, is_live):
    old = track(CHASE)
    board = put(CHASE, *(spot.replace(type="hut", color="blue", label=str(at)) for at, spot in enumerate(old[1:-1], 1)))
    board = board.replace(paths=[through(board, "den", [spot.id for spot in old])] * is_live)
    new = track(changed := with_steps(board, board.rivals[0], steps))
    assert [(spot.type, spot.color, spot.owner, spot.label) for spot in new[1:-1]] == [
        ("hut", "blue", "d0", str(at)) for at in range(1, steps)
    ]
    assert (new[0].x, new[-1], {spot.y for spot in new}) == (old[0].x, old[-1], {24})
    assert [len(path.spaces) for path in paths_of(changed)] == [steps + 1] * is_live
    assert {issue.code for issue in check_first(changed)} <= {issue.code for issue in check_first(board)}


def test_a_number_that_a_card_may_spell_out_is_left_alone():
    def has_stride(words):
        (deck,) = HARVEST.decks
        board = HARVEST.replace(decks=[deck.replace(cards=[*deck.cards[:5], deck.cards[5].replace(text=words)])])
        return any("at a time" in knob.text(2) for knob in knobs_of(board))

    assert [has_stride(words) for words in ("", "Crow", "The crow hops once")] == [True, True, False]


def test_a_locked_track_stays():
    assert track(tune(HARVEST, 2, win_rate=0.8, bot="random", locked=["nest2"]).board) == track(HARVEST)


def test_it_says_plainly_when_it_cannot():
    with pytest.raises(RuneboardError, match="Only a team"):
        tune(known("families/market"), 2, win_rate=0.75)
    with pytest.raises(OutOfReachError, match="cannot lose"):
        tune(CHASE.replace(rules=CHASE.rules.replace(after_round=())), 2, win_rate=0.75)
    # One round is won in half of the games, and two in eleven of twelve.
    short = line("start . . . end", "dice", one_way=True, team=True, rounds=1, finish="any")
    with pytest.raises(OutOfReachError, match=r"team win 65% of its games. Now: the team wins (49|50).* nearest found"):
        tune(short, 1, win_rate=0.65, locked=[space.id for space in short.spaces])
