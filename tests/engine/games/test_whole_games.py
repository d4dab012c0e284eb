"""The proof of whole games. The argument is held to the search, and that to a plain one that plays a real state."""

from collections import Counter

import pytest

from runeboard_engine import CancelledError, check
from runeboard_engine.board import limits
from runeboard_engine.checks import check_first, check_later, prove, verdict
from runeboard_engine.common.progress import ignore
from runeboard_engine.games.core.flow import OVER, Ending, Now, alternatives
from runeboard_engine.games.race.analysis.whole_games import survey
from runeboard_engine.games.race.analysis.whole_games.effort import Effort, OutOfStepsError
from runeboard_engine.games.race.analysis.whole_games.lucky_turns import Plight
from runeboard_engine.games.race.analysis.whole_games.rehearsal import Rehearsal
from runeboard_engine.games.race.analysis.whole_games.search import Search
from runeboard_engine.games.race.rules.track import Slot
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import NAMES, TEMPLATES, sample
from tests.builders import do, issues, known, line, typed
from tests.narrow_boards import narrow_board

PAWN_SAMPLES = [name for name in NAMES + TEMPLATES if sample(name).rules.game != "valhalla"]
SCRATCH = "events", "memo", "memo_at", "scratch", "trail"


def sound_boards(seeds):
    for seed in seeds:
        board = narrow_board(seed)
        if survey.is_sound(graph := graph_of(board), game := game_of(board)):
            yield seed, graph, game


def copied(arrays):
    """The memo is shared, so every copy goes on where the last has left it."""
    return arrays._make(
        copied(each) if isinstance(each, tuple) else each if name in SCRATCH else each.copy()
        for name, each in arrays._asdict().items()
    )


def plainly_stuck(graph, game, players, most_steps):
    """Whether a game can come to where nobody can win, with nothing merged or left out. None if that takes long."""
    track, steps = game.machine.prepare(graph, game), 0
    game.machine.begin(track, last := game.machine.new_state(track), players)

    def position(race):
        now = race.flow.now
        if now[Now.STEP] == OVER:
            return Ending(now[Now.ENDING])
        parts = race.position, race.purse, race.tokens, race.cards_left, race.flow.owed, race.suspended
        is_midway = now[Now.STEP] != track.draw_step
        slots = race.slots[: Slot.SEARCH] if is_midway else race.slots[[Slot.STACK, Slot.HOARD]]
        return now.tobytes() if is_midway else now[Now.SEAT], *(each.tobytes() for each in (*parts, slots))

    follows, waiting = {Ending.WON: set()}, [copied(last)]
    for race in waiting:
        if (here := position(race)) not in follows:
            follows[here] = set()
            for option in alternatives(race.flow):
                if (steps := steps + 1) > most_steps:
                    return None
                after = copied(race)
                after.slots[Slot.SEARCH :] = last.slots[Slot.SEARCH :]
                game.machine.advance(track, last := after, option)
                after.flow.now[[Now.EVENTS, Now.TURNS]] = 0
                follows[here].add(position(after))
                waiting.append(after)
    winnable = {Ending.WON}
    while more := {each for each, afters in follows.items() if afters & winnable} - winnable:
        winnable |= more
    return len(winnable) < len(follows)


def searched(graph, game, players, steps, look=lambda _table: None):
    """The stuck positions that the search finds with no help from the argument. None if it takes long."""
    effort = Effort(steps, ignore)
    rehearsal = Rehearsal(graph, game, effort)
    try:
        search = Search(rehearsal, effort, [0] * graph.size, look)
        return search.stuck_after(rehearsal.first_table(players), [0] * graph.size)
    except OutOfStepsError:
        return None


def test_the_search_finds_what_a_plain_one_does():
    seen = Counter()
    for seed, graph, game in sound_boards(range(45)):
        if (stuck := searched(graph, game, 2, 300)) is not None:
            plainly = plainly_stuck(graph, game, 2, 1000)
            assert plainly in (bool(stuck), None), seed
            seen[plainly] += 1
    assert seen[True] >= 2
    assert seen[False] >= 15


def test_the_argument_claims_nothing_that_the_search_refutes():
    seen = Counter()
    # On the last three, only a walk past a taken space leads to some space.
    for seed, graph, game in sound_boards([*range(100, 160), 196, 278, 579]):
        argument = survey.new_argument(graph, game, Effort(limits.ARGUED_STEPS, ignore))
        argued = survey.argued(graph, argument, range(1, 4))
        for players in range(1, 4):
            tables = []
            stuck = searched(graph, game, players, 500, tables.append)
            is_claimed = players in argued or survey.plays_as_if_alone(graph, game, players)
            assert not (stuck and (is_claimed or any(map(argument.is_won, stuck)))), seed
            plights = {Plight(pawn.space, pawn.tokens) for table in tables for pawn in table.pawns}
            assert plights <= set(argument.plights), seed
            seen["stuck" if stuck else "open" if stuck is None else is_claimed] += 1
    assert seen["stuck"] >= 5
    assert seen[True] >= 60


@pytest.mark.parametrize("name", PAWN_SAMPLES)
def test_every_sample_is_proved_for_all_its_numbers(name):
    fewest, most = game_of(board := sample(name)).players(board)
    proved = prove(board)
    assert (proved.players, proved.pawns, proved.is_complete) == (tuple(range(fewest, most + 1)), most, True)
    assert (f" {fewest} to {most} players" if fewest < most else f" {most} players") in proved.headline


@pytest.mark.parametrize(
    ("name", "players", "proved", "cause", "spaces"),
    [
        ("jam", [2, 4], (), "With 2 players, pawns can block each other for good", {"s1", "s2"}),
        ("ferry-swap", [1, 2], (1,), "With 2 players, pawns that meet can swap places for ever", {"s7", "s11"}),
        ("snake-swap", [1, 3], (1, 3), "With 2 players, pawns that meet can swap places for ever", {"s4", "s5"}),
        ("one-well", [1, 3], (2, 3), "With 1 player, the pawn can be held on 'Well'", {"s9"}),
        ("solo-deck", [1, 1], (), "the cards of 'Chest' never give what it takes", {f"s{at}" for at in range(8)}),
    ],
)
def test_a_deadlock_names_its_number_and_its_cause(name, players, proved, cause, spaces):
    board = known(f"faults/{name}")
    board = board.replace(rules=board.rules.replace(players=players))
    (issue,) = issues(board, "deadlock")
    assert (issue.severity, cause in issue.message, set(issue.spaces)) == ("warning", True, spaces)
    assert issue not in check_first(board)
    assert (prove(board).players, prove(board).is_complete) == (proved, False)
    assert "All paths" not in prove(board).headline


def test_the_turns_deck_may_serve_three_players_and_not_two():
    """It takes four steps in a row. Only with three can the others draw both of the cards that send a pawn back."""
    cards = [{"effects": [do("move", by=1)]}, {"count": 2, "effects": [do("goto", target="s0")]}]
    board = typed("start . . . end", decks=[{"id": "d", "cards": cards}], deck="d", players=[1, 3])
    (issue,) = check_later(board)
    assert "never give what it takes to win. The like can happen with 2 players." in issue.message
    assert prove(board).players == (3,)


def test_two_can_both_be_held_in_the_game_of_the_goose():
    goose = sample("game-of-the-goose")
    (issue,) = check(goose := goose.replace(rules=goose.rules.replace(players=[2, 6])))
    assert ("all can be held at once" in issue.message, issue.spaces) == (True, ("s31", "s52"))
    assert prove(goose).players == (3, 4, 5, 6)


@pytest.mark.parametrize("name", ["false-deadlock", "expert-stalemate"])
def test_no_position_is_stuck_on(name):
    assert (check_later(board := known(f"faults/{name}")), prove(board).players) == ([], (2, 3, 4))


def test_a_deadlock_far_down_a_long_board_is_found(monkeypatch):
    monkeypatch.setattr("tests.builders.PITCH", 19.5)
    ferry = {"stops": True, "effects": [do("move", by=3)]}
    board = typed(f"start {'. ' * 400} @f {'. ' * 90} end", f=ferry, meeting="swap", finish="any", players=[2, 2])
    assert set(check_later(board)[0].spaces) == {"s400", "s404"}


def test_what_stays_open_is_not_called_proved(monkeypatch):
    monkeypatch.setattr(limits, "ARGUED_STEPS", 30)
    monkeypatch.setattr(limits, "SEARCHED_STEPS", 30)
    board = line(f"start {'red blue ' * 20} red:end", bag={"red": 1, "blue": 1})
    assert (check_later(board), prove(board).players, prove(board).pawns) == ([], (), 0)
    assert prove(board).headline.endswith("for a lone pawn, but that is not proved for 2 to 4 players")


def test_a_step_that_searches_the_whole_board_costs_as_much(monkeypatch):
    monkeypatch.setattr(limits, "ARGUED_STEPS", 2000)
    monkeypatch.setattr(limits, "SEARCHED_STEPS", 30)
    text = f"start {'blue ' * 300} blue:end"
    # No space is red, which the rules find out anew from each.
    assert [prove(line(text, bag={"red": reds, "blue": 1})).is_complete for reds in (0, 1)] == [True, False]


def test_before_the_search_only_pawns_that_never_meet_are_proved():
    early = [verdict(sample(name), None) for name in ("snakes-and-ladders", "little-loch", "game-of-the-goose")]
    assert [each.players for each in early] == [(1, 2, 3, 4, 5, 6), (), ()]
    assert early[2].headline.startswith("Not yet proved")


@pytest.mark.parametrize(("name", "cause"), [("snake-swap", "swap places for ever"), ("expert-stalemate", None)])
def test_a_game_under_way_is_called_stuck_only_if_it_is(name, cause):
    graph, game = graph_of(board := known(f"faults/{name}")), game_of(board)
    track = game.machine.prepare(graph, game)
    game.machine.begin(track, race := game.machine.new_state(track), 2)
    assert survey.stuck_at(graph, game, race) is None
    race.position[:2] = graph.index["s4"], graph.index["s5"]
    found = survey.stuck_at(graph, game, race)
    assert cause in found.text if cause else found is None


def test_the_search_can_be_stopped_and_begun_again():
    def stop(_share):
        raise CancelledError

    with pytest.raises(CancelledError):
        check_later(jam := known("faults/jam"), stop)
    assert [issue.code for issue in check_later(jam)] == ["deadlock"]
