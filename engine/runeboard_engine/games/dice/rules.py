"""How a roll moves a pawn. The rest of the turn is in `pawns.rules`."""

from typing import NamedTuple

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.dice.search import dice_rules
from runeboard_engine.games.flow import ROLLED, Now, ask, compiled, die, offer
from runeboard_engine.games.game import Game, words_of
from runeboard_engine.games.pawns.memo import new_search, open_memo, remember
from runeboard_engine.games.pawns.rules import MOVE, carry_on, decide, keep_draw, make_track, stay_if_stuck
from runeboard_engine.games.pawns.track import Race, Track
from runeboard_engine.games.steps import Step, new_step

ROLL = new_step(Step("roll", "number", mark="die", opens_turn=True))


class _Walks(NamedTuple):
    """Where walks of one length have come to."""

    heads: Ints
    """The spaces, each once."""
    came_from: Ints
    """By space, the one to which no walk there may step next, or NONE."""


def prepare(graph: Graph, game: Game) -> Track:
    rules = dice_rules(graph)
    return make_track(graph, game, ROLL, die(rules.die), may_stop_early=rules.finish == "any")


def refusal(graph: Graph, roll: int, space: int) -> str:
    may_stop_early = dice_rules(graph).finish == "any" and graph.kinds[space] == "end"
    return words_of(graph.board)("refusal.at-most" if may_stop_early else "refusal.exactly", number=roll)


@compiled
def advance(track: Track, race: Race, option: int) -> None:
    if race.flow.now[Now.STEP] == ROLL:
        keep_draw(race, ROLLED, option)
        list_moves(track, race, race.position[race.flow.now[Now.SEAT]], option)
        stay_if_stuck(race)
    else:
        decide(track, race, option)
    carry_on(track, race)


@compiled
def list_moves(track: Track, race: Race, origin: int, roll: int) -> None:
    """Offer the last space of every walk of `roll` links that never steps straight back."""
    key = origin * len(track.draws) + roll
    if race.memo_at[key] == NONE:
        _walk(track, race, origin, roll, open_memo(track, race, key))
    run = race.memo_at[key]
    ask(race.flow, MOVE)
    for index in range(run + 1, run + 1 + race.memo[run]):
        offer(race.flow, race.memo[index])


@compiled
def _walk(track: Track, race: Race, origin: int, roll: int, run: int) -> None:
    walks, longer = _Walks(race.scratch[0], race.scratch[1]), _Walks(race.scratch[2], race.scratch[3])
    listed, listing = race.seen[0], new_search(race)
    walks.heads[0], walks.came_from[origin], count = origin, NONE, 1
    for length in range(1, roll + 1):
        count = _lengthen(track, race, walks, count, longer)
        walks, longer = longer, walks
        for space in walks.heads[:count]:
            may_stop = length == roll or (track.may_stop_early and track.is_end[space] == 1)
            if may_stop and listed[space] != listing:
                listed[space] = listing
                remember(race, run, space)


@compiled
def _lengthen(track: Track, race: Race, walks: _Walks, count: int, longer: _Walks) -> int:
    """Take every walk one link further, and return how many spaces they are now on."""
    reached, search, new_count = race.seen[1], new_search(race), 0
    for space in walks.heads[:count]:
        if track.is_end[space]:
            continue
        for other in track.ahead[track.first_ahead[space] : track.first_ahead[space + 1]]:
            if other == walks.came_from[space]:
                continue
            if reached[other] == search:
                # Between them, two walks from different sides may go on in every direction.
                longer.came_from[other] = NONE
            else:
                reached[other] = search
                longer.came_from[other] = space
                longer.heads[new_count] = other
                new_count += 1
    return new_count
