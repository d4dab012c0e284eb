import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runeboard_engine import (
    Brief,
    CancelledError,
    OutOfReachError,
    RuneboardError,
    check,
    dumps,
    generate,
    loads,
    simulate,
    tune,
)
from runeboard_engine.balance.generation.changes import Proposals, followed_by
from runeboard_engine.balance.generation.seas import forces_a_choice
from runeboard_engine.balance.generation.target import Target
from runeboard_engine.balance.generation.tuning import _Tuner
from runeboard_engine.checks import prove
from runeboard_engine.common.progress import ignore
from runeboard_engine.edits.basic import space_refs, update
from runeboard_samples import sample
from tests.builders import known


def mean_turns(board, players):
    return simulate(board, ["expert"] * players, 4000, seed=20261).mean_turns


@st.composite
def briefs(draw):
    game = draw(st.sampled_from(["nessie", "dice", "valhalla"]))
    players = 2 if game == "valhalla" else draw(st.integers(2, 4))
    turns = draw(st.integers(15, 24)) if game == "valhalla" else players * draw(st.integers(13, 22))
    few = st.none() | st.integers(0, 2)
    return Brief(
        game=game,
        players=players,
        turns=turns,
        passages=draw(few),
        delays=draw(few),
        krakens=draw(st.integers(0, 1)),
        seed=draw(st.integers(0, 10**6)),
    )


@given(briefs())
@settings(max_examples=15)
def test_a_generated_board_meets_its_brief(brief):
    board = generate(brief).board
    assert (check(board), prove(board).is_complete) == ([], True)
    assert loads(dumps(board)) == board
    assert mean_turns(board, brief.players) == pytest.approx(brief.turns, rel=0.1)
    assert len(board.zones) == brief.krakens
    assert brief.passages in (None, len(board.passages))
    assert brief.delays in (None, sum(space.kind == "rest" for space in board.spaces))
    assert brief.game != "valhalla" or not brief.krakens or forces_a_choice(board)


def test_a_fifteen_minute_maze_for_three_on_a3_with_two_passages():
    brief = Brief(players=3, minutes=15, page=(420, 297), passages=2, loops=3, branches=2, coins=5, theme="ink-saver")
    board = generate(brief).board
    assert (board.width, board.height, board.theme, len(board.passages)) == (420, 297, "ink-saver", 2)
    assert (len(board.links) - len(board.spaces) + 1, sum(space.kind == "coin" for space in board.spaces)) == (3, 5)
    assert mean_turns(board, 3) == pytest.approx(60, rel=0.1)
    xs, ys = zip(*((space.x, space.y) for space in board.spaces), strict=True)
    assert (max(xs) - min(xs)) * (max(ys) - min(ys)) > 0.75 * 420 * 297


@pytest.mark.parametrize("game", ["nessie", "valhalla", "dice"])
def test_the_seed_decides_the_board(game):
    one, same, other = (dumps(generate(Brief(game=game, minutes=10, seed=seed)).board) for seed in (1, 1, 2))
    assert one == same != other


@pytest.mark.parametrize("game", ["nessie", "valhalla", "dice"])
@pytest.mark.parametrize("turns", [1, 900])
def test_an_impossible_brief_says_what_can_be_reached(game, turns):
    with pytest.raises(OutOfReachError, match=r"last about \d+ to \d+ turns"):
        generate(Brief(game=game, turns=turns, page=(297, 297)))


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "dice", "coins": 2},
        {"game": "valhalla", "players": 3},
        {"turns": 9, "minutes": 9},
        {"page": (100, 100), "loops": 12},
    ],
)
def test_a_senseless_brief_is_refused(fields):
    with pytest.raises(RuneboardError):
        generate(Brief(**fields))


@pytest.mark.parametrize(
    ("name", "players", "turns"),
    [("nessies-maze", 3, 44), ("little-loch", 2, 17), ("snakes-and-ladders", 2, 40), ("valhalla-quest", 2, 14.5)],
)
def test_tuning_reaches_the_length_and_keeps_the_layout(name, players, turns):
    board = sample(name)
    tuned = tune(board, players, turns)
    assert mean_turns(tuned.board, players) == pytest.approx(turns, rel=0.08)
    assert (check(tuned.board), prove(tuned.board).is_complete) == ([], True)
    assert tuned.board.links == board.links
    assert [(s.id, s.x, s.y) for s in tuned.board.spaces] == [(s.id, s.x, s.y) for s in board.spaces]
    assert 1 <= len(tuned.steps) <= 5
    assert all(step.spaces for step in tuned.steps)
    assert all(not 1 / 1.05 <= step.before.turns / turns <= 1.05 or step.before.lead > 0.1 for step in tuned.steps)
    assert [step.before for step in tuned.steps] == [tuned.before, *(step.after for step in tuned.steps[:-1])]


def test_a_board_that_is_on_target_is_left_alone():
    board = known("toll-road")
    assert tune(board, 2, mean_turns(board, 2)).board == board


def test_tuning_can_make_the_seats_fairer():
    board = known("toll-road")
    tuned = tune(board, 2, 13.5, lead=0.03)
    assert tuned.after.lead <= 0.03 < tuned.before.lead


@pytest.mark.parametrize("seed", [0, 1])
def test_tuning_goes_on_after_a_near_miss_or_a_dead_end(seed):
    assert tune(sample("valhalla-quest"), 2, 17, seed=seed).after.turns == pytest.approx(17, rel=0.05)


def test_a_second_change_to_one_thing_takes_the_place_of_the_first():
    drawn = board = sample("nessies-maze")
    made, luck = [], random.Random(1)
    for _ in range(4):
        shift = next(each for each in Proposals(drawn, board, {}, luck).draw(200, False) if "Kraken" in each.text)
        made = followed_by(made, shift)
        board = shift.apply(drawn)
    (x, y), (old_x, old_y) = board.zones[0].polygon[0], drawn.zones[0].polygon[0]
    assert made == [shift]
    assert [int(mm) for mm in re.findall(r"(\d+) mm", shift.text)] == [
        abs(round(d)) for d in (x - old_x, y - old_y) if d
    ]


def test_locked_spaces_are_left_alone():
    board = known("maze")
    board = update(board, space_refs(space.id for space in board.spaces[:21]), locked=True)
    tuned = tune(board, 2, 28, locked=[space.id for space in board.spaces[21:28]])
    assert tuned.board.spaces[:28] == board.spaces[:28]
    assert tuned.board != board


def test_a_target_out_of_reach_is_not_a_success():
    board = known("toll-road")
    with pytest.raises(OutOfReachError, match="the nearest found"):
        tune(board, 2, 40, locked=[space.id for space in board.spaces])


def test_a_board_that_cannot_be_proved_is_not_generated(monkeypatch):
    monkeypatch.setattr("runeboard_engine.balance.generation.search._MOST_UNPROVED", 1)
    well = sample("game-of-the-goose").types[3]
    with pytest.raises(OutOfReachError, match=r"proved for every number of players.*left with no winner"):
        generate(Brief(game="dice", turns=30, page=(297, 210), types=[well]))


def test_tuning_takes_no_board_that_has_lost_its_proof(monkeypatch):
    monkeypatch.setattr("runeboard_engine.board.limits.SEARCHED_STEPS", 500)
    ferry = known("faults/ferry-swap")
    proved, undecided = (
        ferry.replace(rules=ferry.rules.replace(players=[6, 6], meeting=meeting)) for meeting in ("share", "swap")
    )
    assert check(undecided) == []
    assert _Tuner(proved, 6, "expert", Target(20, None, 0.1), 0, ignore)._is_less_sound(undecided)
    assert not _Tuner(undecided, 6, "expert", Target(20, None, 0.1), 0, ignore)._is_less_sound(proved)


def test_both_can_be_cancelled():
    def stop(_share):
        raise CancelledError

    with pytest.raises(CancelledError):
        generate(Brief(), stop)
    with pytest.raises(CancelledError):
        tune(known("maze"), 2, 40, progress=stop)
