"""The search for two pawns that block each other, held to a plain one that plays the rules."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from runeboard_engine import CancelledError, check
from runeboard_engine.board import limits
from runeboard_engine.checks import check_first, check_later, verdict
from runeboard_engine.games.core.flow import OVER, Now, alternatives
from runeboard_engine.games.race.analysis.proof import wins_alone
from runeboard_engine.games.race.rules.opening import STONE
from runeboard_engine.games.table import NESSIE, graph_of
from tests.builders import boards, issues, known, line

JAM = known("faults/jam")


def copied(arrays):
    return arrays._make(copied(each) if isinstance(each, tuple) else each.copy() for each in arrays)


def stuck_spaces(board):
    """Play every alternative from every position. Return the spaces of those from which nobody can win."""
    graph, machine = graph_of(board), NESSIE.machine
    track = machine.prepare(graph, NESSIE)._replace(coins=0)

    def next_turns(race):
        for option in alternatives(race.flow):
            after = copied(race)
            after.flow.now[Now.EVENTS] = 0
            machine.advance(track, after, option)
            yield from [after] if after.flow.now[Now.STEP] in (STONE, OVER) else next_turns(after)

    def position(race):
        if race.flow.now[Now.STEP] == OVER:
            return "won"
        return tuple(race.position[:2].tolist()), tuple(race.flow.owed[:2].tolist()), int(race.flow.now[Now.SEAT])

    machine.begin(track, first := machine.new_state(track), 2)
    follows, waiting = {"won": set()}, [first]
    for race in waiting:
        if position(race) not in follows:
            waiting += (afters := list(next_turns(race)))
            follows[position(race)] = set(map(position, afters))
    winnable = {"won"}
    while more := {each for each, afters in follows.items() if afters & winnable} - winnable:
        winnable |= more
    return graph.names(sorted({space for each in set(follows) - winnable for space in each[0]}))


@st.composite
def narrow_ways(draw):
    """Rows of few colors with gotos that lead back, where pawns often do block each other."""
    size = draw(st.integers(2, 6))
    kinds = st.sampled_from(["", "", "", ":rest", *(f":>{at}" for at in range(size + 1))])
    words = [draw(st.sampled_from(["red", "blue"])) + draw(kinds) for _ in range(size)]
    some = st.integers(1, size)
    return line(
        f"start {' '.join(words)} red:end",
        one_way=draw(st.booleans()),
        passages=draw(st.lists(st.sets(some, min_size=2, max_size=2), max_size=1)),
        danger=draw(st.sets(some, max_size=1)),
        bag={"red": 1, "blue": draw(st.integers(0, 1))},
    )


@st.composite
def jams(draw):
    """The known jam with one space changed, so that many boards lie just on either side of the line."""
    space = draw(st.sampled_from([space for space in JAM.spaces if space.kind not in ("start", "end")]))
    kind = draw(st.sampled_from([space.kind, "plain", "rest", "goto"]))
    target = draw(st.sampled_from(JAM.spaces)).id if kind == "goto" else None
    changed = space.replace(kind=kind, target=target, color=draw(st.sampled_from([each.color for each in JAM.spaces])))
    return JAM.replace(spaces=[changed if each is space else each for each in JAM.spaces])


@given(boards(("nessie",), most=6) | narrow_ways() | jams())
@settings(max_examples=70)
def test_deadlocks_are_those_of_a_plain_search(board):
    assume(wins_alone(graph_of(board), NESSIE))
    assert tuple(id for issue in check_later(board) for id in issue.spaces) == stuck_spaces(board)


def test_the_jam_is_found_by_the_later_pass_alone():
    (issue,) = issues(JAM, "deadlock")
    assert (issue.severity, issue.spaces, stuck_spaces(JAM)) == ("warning", ("s1", "s2"), ("s1", "s2"))
    assert issue not in check_first(JAM)
    assert "All paths" not in verdict(JAM, check(JAM)).headline


@pytest.mark.parametrize(("size", "pawns"), [(limits.DEADLOCK_SPACES, 2), (limits.DEADLOCK_SPACES + 1, 1)])
def test_the_verdict_says_how_many_pawns_it_holds_for(size, pawns, monkeypatch):
    monkeypatch.setattr("tests.builders.PITCH", 19.5)
    board = line(f"start {'red ' * (size - 2)} red:end", bag={"red": 1})
    assert check(board) == []
    assert (verdict(board, []).pawns, verdict(board, None).pawns) == (pawns, 1)


def test_the_search_can_be_stopped():
    def stop(_share):
        raise CancelledError

    with pytest.raises(CancelledError):
        check_later(JAM, stop)
