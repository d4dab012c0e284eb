"""The search for one game that a team wins. If it runs out of positions, there is none."""

import heapq
from collections.abc import Iterator
from itertools import count

from runeboard_engine.board.effects import Gain, If, Win
from runeboard_engine.board.graph import NONE, Graph, distances, reverse
from runeboard_engine.games.core.flow import Ending, Now
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.courses import courses_of, has_homes
from runeboard_engine.games.race.analysis.families.hopes import Reason, beaten_by, too_few_rounds
from runeboard_engine.games.race.analysis.families.positions import ENDED, Position, Positions
from runeboard_engine.games.race.rules.between_turns import LAST_ROUND
from runeboard_engine.games.race.rules.cards import DEAL
from runeboard_engine.games.race.rules.endings import ALL_WAIT
from runeboard_engine.games.race.rules.own_effects import CALLED_TIME
from runeboard_engine.games.race.rules.rivals import RIVAL_ARRIVED, RIVAL_CAUGHT
from runeboard_engine.games.race.rules.track import CardColumn
from runeboard_engine.language import tr

_COST_OF_A_TURN = 3
"""In steps of a pawn."""
_DEFEATS = RIVAL_ARRIVED, RIVAL_CAUGHT, LAST_ROUND, CALLED_TIME, ALL_WAIT


class Guide:
    """How far a team seems from its win. It only orders the search."""

    def __init__(self, graph: Graph, game: Game) -> None:
        inventory, courses = graph.inventory, courses_of(graph, game)
        self._size = graph.size
        self._to_end = {start: graph.comparable(each.routes.to_end) for each in courses for start in each.view.starts}
        needs: dict[str, int] = {}
        for test in () if has_homes(graph) else inventory.effects_in_play:
            if isinstance(test, If) and any(isinstance(each, Win) for each in inventory.following_from([test.then])):
                needs = test.needs | needs
        self._needs = [
            (number, needs[id], self._to_givers(graph, id)) for number, id in enumerate(inventory.tokens) if id in needs
        ]

    @staticmethod
    def _to_givers(graph: Graph, token: str) -> list[int]:
        giving = {
            own.id
            for own in graph.inventory.types_in_play
            for effects in [graph.inventory.following_from([own.effects])]
            if own.passing.get(token, 0) > 0
            or any(isinstance(each, Gain) and each.token == token and each.count > 0 for each in effects)
        }
        givers = [space for space, own in enumerate(graph.types) if own and own.id in giving]
        return graph.comparable(distances(reverse(graph.routes), givers)) if givers else [0] * graph.size

    def distance(self, positions: Positions) -> int:
        track, race, spaces = positions.track, positions.race, positions.spaces()
        seats = range(race.flow.now[Now.PLAYERS])
        cards = (race.hands[seat, place] for seat in seats for place in range(track.hand))
        lost = sum(race.flow.owed) + sum(track.cards[card, CardColumn.IS_FORCED] for card in cards if card != NONE)
        ways = [self._to_end[race.flow.starts[race.owner[pawn]]][space] for pawn, space in enumerate(spaces)]
        if not self._needs:
            return int(_COST_OF_A_TURN * lost + sum(ways))
        return int(_COST_OF_A_TURN * lost + min(self._by_tokens(positions, seat, spaces, ways) for seat in seats))

    def _by_tokens(self, positions: Positions, seat: int, spaces: list[int], ways: list[int]) -> int:
        track, lacking, steps = positions.track, 0, self._size
        own = range(seat * track.pawn_stride, seat * track.pawn_stride + track.pawns)
        for token, needed, to_givers in self._needs:
            if (more := needed - positions.race.tokens[seat * track.is_own[token], token]) > 0:
                lacking, steps = lacking + more, min(steps, *(to_givers[spaces[pawn]] for pawn in own))
        return (self._size + 1) * lacking + (steps if lacking else min(ways[pawn] for pawn in own))


def why_never_won(graph: Graph, positions: Positions, guide: Guide, players: int) -> Reason | None:
    """None if some game is won. Raises `OutOfStepsError`."""
    first, order, defeats = positions.first(players), count(0, -1), set[tuple[int, int]]()
    seen, waiting = {first}, [(0, next(order), first)]
    while waiting:
        for after in _next_turns(positions, heapq.heappop(waiting)[-1], seen):
            if after != ENDED:
                heapq.heappush(waiting, (guide.distance(positions), next(order), after))
            elif positions.race.flow.now[Now.ENDING] == Ending.TEAM_WON:
                return None
            else:
                defeats.update(each for each in positions.events() if each[0] in _DEFEATS)
    return _reason(graph, defeats)


def _next_turns(positions: Positions, first: Position, seen: set[Position]) -> Iterator[Position]:
    """The endings, and the new positions at which a turn opens or a card is dealt. Each is set up as it is given."""
    positions.go_to(first)
    waiting = [(first, positions.options())]
    for position, options in waiting:
        for option in options:
            if (after := positions.after(position, option)) == ENDED:
                yield after
            elif after not in seen:
                seen.add(after)
                if positions.race.flow.now[Now.STEP] in (positions.track.draw_step, DEAL):
                    yield after
                else:
                    waiting.append((after, positions.options()))


def _reason(graph: Graph, defeats: set[tuple[int, int]]) -> Reason:
    if not defeats:
        return Reason(tr("whatever the luck, they never get all that it takes. Look for pawns in each other's way."))
    event, value = defeats.pop()
    if defeats or event == CALLED_TIME:
        return Reason(tr("whatever the luck, time is up before they are done. Give them more time, or less to do."))
    if event == ALL_WAIT:
        return Reason(tr("whatever the luck, pawns are left to wait for company. Let a draw free them."))
    if event == LAST_ROUND:
        return too_few_rounds(graph)
    return beaten_by(graph, list(graph.inventory.rivals.values())[value], is_caught=event == RIVAL_CAUGHT)
