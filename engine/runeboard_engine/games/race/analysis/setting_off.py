"""The nodes of a move, from setting off to each landing, alone and past other pawns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.holdings import Change
from runeboard_engine.games.race.analysis.landings import BOUNCES, NOWHERE, Landings
from runeboard_engine.games.race.analysis.nodes import Nodes, Table, Turn
from runeboard_engine.games.race.analysis.outcomes import (
    Move,
)
from runeboard_engine.games.race.analysis.trials import Landing, Trials
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.track import COLOR_COUNT


class Moves:
    """`come_to` gives the node of a landing, and `stay` that of a move which has none."""

    def __init__(
        self,
        game: Game,
        nodes: Nodes,
        trials: Trials,
        landings: Landings,
        come_to: Callable[..., int],
        stay: Callable[[int, Turn], int],
        *,
        keeps_walk: bool,
    ) -> None:
        graph = self._graph = nodes.turns.graph
        self._nodes, self._trials, self._landings, self._come_to, self._stay = nodes, trials, landings, come_to, stay
        self._keeps_walk, self._has_tokens = keeps_walk, bool(graph.inventory.tokens_in_play)
        self._blocks, self._others = movement_of(game).blocks and trials.others > 0, trials.others
        self._tables: dict[tuple[Any, ...], Table[int]] = {}

    def from_all(self, origins: Sequence[int], moves: Sequence[Move]) -> list[list[int]]:
        """For each move that opens a turn, its node from each origin."""
        self._landings.spend(len(origins) * len(moves))
        turn, columns = Turn(), []
        every_way = [self._ways(move) for move in moves]
        if not self._keeps_walk:
            self._nodes.fill(self._table(moves[0], turn), self._nodes.turns.lands)
        for move, ways in zip(moves, every_way, strict=True):
            table = self._table(move, turn)
            columns.append(
                [
                    table[way] if (way := ways[at]) >= 0 else at if way == NOWHERE else self.set_off(at, move, turn)
                    for at in origins
                ]
            )
        return columns

    def _ways(self, move: Move) -> Sequence[int]:
        return self._landings.of_walk(move.steps) if move.color == NONE else self._landings.of_color(move.color)

    def _table(self, move: Move, turn: Turn) -> Table[int]:
        """The node of each way."""
        if self._keeps_walk and move.color == NONE:
            turn = turn._replace(last_walk=move.steps)
        if (key := (move.is_quiet, turn)) not in self._tables:
            self._tables[key] = self._nodes.table(partial(self._come_to, is_quiet=move.is_quiet, turn=turn))
        return self._tables[key]

    def set_off(self, origin: int, move: Move, turn: Turn) -> int:
        # A pawn that is passed as a turn opens can make the same moves, unless it holds other tokens.
        is_crowded = self._blocks and (turn.effects_run or self._has_tokens)
        if is_mapped(move) and not (is_crowded or self._trials.moves_by_the_rules):
            way = self._ways(move)[origin]
            if way != BOUNCES:
                return self._stay(origin, turn) if way == NOWHERE else self._table(move, turn)[way]
        return self._nodes.node(self._offer_moves, origin, move, turn)

    def _offer_moves(self, node: int, origin: int, move: Move, turn: Turn) -> None:
        if move.color >= 0 and not self._trials.moves_by_the_rules:
            self._offer_color_moves(node, origin, move, turn)
            return

        def come_to(landing: Landing) -> int:
            walk = landing.last_walk if self._keeps_walk and landing.last_walk else turn.last_walk
            arrival = self._come_to(landing.space, move.is_quiet, turn._replace(last_walk=walk))
            return self._nodes.node(self._gain, landing.space, landing.gains, arrival) if landing.gains else arrival

        landings = self._trials.landings(origin, move)
        self._nodes.turns.leaps.update(
            (origin, each.space) for each in landings if each.is_backward or move.color != NONE
        )
        self._nodes.turns.follows[node] = [*dict.fromkeys(map(come_to, landings))] or [self._stay(origin, turn)]
        # With all its landings taken, a move shows the next ones. There are only so many pawns to take them.
        taken, crowd, listed = set[int](), list[tuple[int, int]](), set(landings)
        for _ in range(self._others):
            if not (more := [each for each, *_ in landings if self._trials.holds_one[each] and each != origin]):
                break
            taken.update(more)
            landings = self._trials.landings(origin, move, taken)
            further = [come_to(each) for each in landings if each not in listed]
            listed.update(landings)
            further += [] if landings else [self._stay(origin, turn)]
            crowd += [(other, more[0] if len(more) == 1 else NONE) for other in further]
        if crowd:
            self._nodes.turns.crowd[node] = crowd

    def _gain(self, node: int, _space: int, gains: Change, arrival: int) -> None:
        self._nodes.turns.follows[node], self._nodes.turns.changes[node] = (arrival,), (gains,)

    def _offer_color_moves(self, node: int, origin: int, move: Move, turn: Turn) -> None:
        ways, table, spaces_of = self._ways(move), self._table(move, turn), self._landings.spaces_of
        found, sources = [], [origin]
        for _ in range(move.steps - 1):
            reached = dict.fromkeys(space for source in sources for space in spaces_of(ways[source]))
            found += [space for space in reached if self._ends_a_move(space)]
            sources = [space for space in reached if not self._ends_a_move(space)]
        found += [way for source in sources if (way := ways[source]) != NOWHERE]
        self._nodes.turns.follows[node] = [table[way] for way in dict.fromkeys(found)] or [self._stay(origin, turn)]
        if self._blocks and ways[origin] != NOWHERE:
            crowd = self._nodes.turns.crowd[node] = [(self._passing(move, turn)[ways[origin]], NONE)]
            if move.steps > 1 or (
                turn.effects_run and all(self._trials.holds_one[each] for each in spaces_of(ways[origin]))
            ):
                crowd.append((self._stay(origin, turn), NONE))

    def _ends_a_move(self, space: int) -> bool:
        return self._graph.stops[space] or self._graph.kinds[space] == "end"

    def _passing(self, move: Move, turn: Turn) -> Table[int]:
        """The node of each way of a color move that may pass taken spaces."""
        if (key := (move, turn)) not in self._tables:
            self._tables[key] = self._nodes.table(lambda space: self._nodes.node(self._pass, NONE, space, move, turn))
        return self._tables[key]

    def _pass(self, node: int, _nowhere: int, space: int, move: Move, turn: Turn) -> None:
        onward = self._ways(move)[space]
        crowd = self._nodes.turns.crowd[node] = []
        if move.steps == 1 or self._ends_a_move(space):
            crowd.append((self._table(move, turn)[space], NONE))
        elif onward != NOWHERE:
            crowd.append((self._passing(move._replace(steps=move.steps - 1), turn)[onward], NONE))
        if self._trials.holds_one[space] and onward != NOWHERE:
            crowd.append((self._passing(move, turn)[onward], space))


def is_mapped(move: Move) -> bool:
    """Whether `Landings` has it."""
    return move.steps > 0 if move.color == NONE else move.steps == 1 and 0 <= move.color < 2 * COLOR_COUNT
