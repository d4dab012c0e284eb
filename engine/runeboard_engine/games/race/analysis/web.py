"""All that can happen in a turn on a board with rules of its own, as a graph of moments.

The proof, the exact analysis and the bots read it, each for all holdings of tokens at once. Property tests hold it
to the rules. A moment knows how many effects its turn has run, so the graph has no cycle within a turn. Chains of
effects can be endless, and one that has become very unlikely is cut short. For the proof it goes on *roughly*: with
no count, and in a way that allows all that the rules do.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, assert_never

from runeboard_engine.board import effects as stored
from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.holdings import Holdings
from runeboard_engine.games.race.analysis.moments import ROUGH, Line, Listing, Moment, Stage, Turn
from runeboard_engine.games.race.analysis.ways import Landings, color_moves, walks
from runeboard_engine.games.race.movement import answer_rate, holds_one, movement_of
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Meeting

_UNLIKELY = 1e-8
_ASIDE = 1e-3
"""The weight of what takes a crowd, or is only there to compare with."""
_MOST_EFFECTS = 20_000
"""Beyond one for each space. Further chains are cut short, however likely."""
_MOST_MOMENTS, _MOST_EFFORT = 400_000, 8_000_000
_MOST_OWED = 24
"""Lost turns stay owed through a run of extra turns, which may end in a win. Any beyond these count as served."""


class _TooLargeError(Exception):
    pass


class Web:
    def __init__(self, graph: Graph, game: Game) -> None:
        inventory, movement = graph.inventory, movement_of(game)
        self.graph, self.holdings, self.meeting = graph, Holdings.of(inventory), movement.meeting(graph)
        self._box, self._finish, self._blocks = game.box(graph.board.rules), movement.finish(graph), movement.blocks
        self._outlooks = [meaning.outlook for meaning in game.kinds.meanings(graph)]
        self._holds_one, self._repeats = holds_one(graph, game), inventory.uses(stored.Repeat)
        # With no tokens, a meeting can only move a pawn to where pawns stand anyway.
        self.meetings_matter = self.meeting != Meeting.SHARE and self.holdings.count > 1
        self._has_coins = self._box.coins > 0 and any(outlook.pile != NONE for outlook in self._outlooks)
        self._most_owed = _MOST_OWED + max(
            [0, *(e.turns for e in inventory.effects_in_play if isinstance(e, stored.Lose))]
        )
        self.listing = Listing()
        self._landings: dict[tuple[int, int, int], Landings] = {}
        self._decks: dict[str, dict[tuple[Line | None, Color | None], float]] = {}
        self._known: dict[tuple[Stage, int, Any, Turn], Moment] = {}
        self._waiting: list[tuple[int, int, int]] = []
        self._effort = self._effects = 0
        self.moments: list[Moment] = []
        self.leaps: set[tuple[int, int]] = set()
        """The moves that follow no route: those backward, and those of the effect `goto`."""
        self.win = self._moment(Stage.WINS, NONE, None, Turn())
        self.stands = [self._stand(space, 0) for space in range(graph.size)]
        self.lands = [self._come_to(space, False, Turn()) for space in range(graph.size)]
        self.settles = [self._settle(space, Turn()) for space in range(graph.size)]
        for moment in self.moments:
            moment.weight = 1
        while self._waiting:
            self._expand(self.moments[heapq.heappop(self._waiting)[2]])

    def _moment(self, stage: Stage, space: int, detail: object, turn: Turn) -> Moment:
        key = stage, space, detail, turn
        if (moment := self._known.get(key)) is None:
            moment = self._known[key] = Moment(len(self.moments), stage, space, detail, turn)
            self.moments.append(moment)
            heapq.heappush(self._waiting, (turn.effects_run, stage, moment.number))
        return moment

    def _expand(self, moment: Moment) -> None:
        match moment.stage:
            case Stage.STANDS:
                moment.weight = 1
                self._by_chance(moment, self._openings(moment.space, moment.turn))
            case Stage.SETS_OFF:
                self._offer_moves(moment)
            case Stage.PASSES:
                self._pass_on(moment)
            case Stage.LANDS:
                self._jump(moment)
            case Stage.SETTLES:
                self._take_effect(moment)
            case Stage.OPENS:
                moment.follows = [self._run(moment.detail[1], moment.space, moment.turn)]
                moment.skipped = self._run(None, moment.space, moment.turn)
            case Stage.SWAPS:
                places = (each for each in range(self.graph.size) if self.rank(each) < moment.detail)
                moment.in_a_crowd = [(self._run(None, each, moment.turn), each) for each in places]
            case Stage.RUNS:
                self._run_effect(moment)
            case Stage.RUNS_OUT:
                moment.follows = [self._end_turn(moment.space, moment.turn)]
            case Stage.WAITS:
                moment.follows = [self._stand(moment.space, moment.turn.owed)]
        for index, other in enumerate(moment.follows):
            other.weight = min(1, other.weight + moment.weight * (moment.chances[index] if moment.chances else 1))
        for other in [*(each for each, _ in moment.in_a_crowd), *([moment.skipped] if moment.skipped else [])]:
            other.weight = max(other.weight, moment.weight * _ASIDE)
        self._effort += len(moment.follows) + len(moment.in_a_crowd)
        if len(self.moments) > _MOST_MOMENTS or self._effort > _MOST_EFFORT:
            raise _TooLargeError

    def rank(self, space: int) -> int:
        """Lower for a pawn that leads."""
        return self.graph.size if (steps := self.graph.links_to_end[space]) == NONE else steps

    def _by_chance(self, moment: Moment, outcomes: Iterable[tuple[Moment, float]]) -> None:
        chances: dict[Moment, float] = defaultdict(float)
        for outcome, chance in outcomes:
            chances[outcome] += chance
        moment.follows, moment.chances = list(chances), list(chances.values())

    # A turn

    def _stand(self, space: int, owed: int) -> Moment:
        return self.win if self._outlooks[space].wins else self._moment(Stage.STANDS, space, None, Turn(owed=owed))

    def _end_turn(self, space: int, turn: Turn) -> Moment:
        kept = min(turn.owed, self._most_owed) if turn.again else 0
        if not turn.owed and not turn.again:
            return self._stand(space, 0)
        return self._moment(Stage.WAITS, space, turn.owed - kept, Turn(owed=kept, again=turn.again))

    def cards(self, id: str) -> dict[tuple[Line | None, Color | None], float]:
        """The chance of each sort of card in a deck."""
        if id not in self._decks:
            deck, self._decks[id] = self.graph.inventory.decks[id], defaultdict(float)
            total = deck.total
            for card in (card for card in deck.cards if card.count):
                self._decks[id][self.listing(deck.effects_of(card)), card.color] += card.count / total
        return self._decks[id]

    def _openings(self, space: int, turn: Turn) -> Iterable[tuple[Moment, float]]:
        box, own = self._box, self.graph.types[space]
        frees = own.holds if own and isinstance(own.holds, tuple) else None
        turn = turn._replace(origin=space) if self.meetings_matter and self.meeting != Meeting.BUMP else turn
        held = self._end_turn(space, turn)
        if deck := turn_deck_of(self.graph.board.rules):
            for (line, color), chance in self.cards(deck).items():
                is_free = frees is None or color in frees
                yield self._moment(Stage.OPENS, space, (("decks", deck), line), turn) if is_free else held, chance
        total = sum(box.stones.values()) + sum(fall.weight for fall in box.falls)
        for stone, count in box.stones.items():
            if count:
                is_free = frees is None or stone in frees
                yield self._set_off(space, 1, COLORS.index(stone), False, turn) if is_free else held, count / total
        for fall in box.falls:
            throws = [each for each in fall.throws if each.origin in (None, self.graph.spaces[space].id)]
            if frees is not None and fall.total not in frees:
                yield held, fall.weight / total
            elif throws:
                yield self._run(self.listing(throws[0].effects), space, turn), fall.weight / total
            else:
                yield self._set_off(space, fall.total, NONE, False, turn), fall.weight / total

    # A move

    def _find(self, origin: int, steps: int, color: int) -> Landings:
        if (found := self._landings.get((origin, steps, color))) is None:
            if color == NONE:
                found = walks(self.graph, origin, steps, self._finish)
            else:
                found = color_moves(self.graph, origin, color, steps)
            # The trails are not needed, and would take most of the memory.
            found = Landings(
                dict.fromkeys(found.forward, (0, None)), dict.fromkeys(found.backward, (0, None)), found.effort
            )
            self._landings[origin, steps, color] = found
            self._effort += found.effort
            self.leaps.update((origin, landing) for landing in found.backward)
        return found

    def _arrivals(self, origin: int, steps: int, color: int, is_quiet: bool, turn: Turn) -> list[Moment]:
        found, counts = self._find(origin, steps, color), self._repeats and color == NONE
        arrivals = [
            self._come_to(landing, is_quiet, turn._replace(last_walk=sign * abs(steps)) if counts else turn)
            for sign, landings in ((1, found.forward), (-1, found.backward))
            for landing in landings
        ]
        return list(dict.fromkeys(arrivals)) or [self._run(None, origin, turn)]

    def _set_off(self, origin: int, steps: int, color: int, is_quiet: bool, turn: Turn) -> Moment:
        # A pawn that is passed at the start of a turn can make the same moves, unless it holds other tokens.
        if not self._blocks or not (turn.effects_run or self.holdings.count > 1):
            arrivals = self._arrivals(origin, steps, color, is_quiet, turn)
            if len(arrivals) == 1:
                return arrivals[0]
        return self._moment(Stage.SETS_OFF, origin, (steps, color, is_quiet), turn)

    def _offer_moves(self, moment: Moment) -> None:
        origin, (steps, color, is_quiet), turn = moment.space, moment.detail, moment.turn
        moment.follows = self._arrivals(origin, steps, color, is_quiet, turn)
        if self._blocks and (turn.effects_run or self.holdings.count > 1):
            found = self._find(origin, steps, color)
            landings = [*found.forward, *found.backward]
            if color != NONE:
                moment.in_a_crowd.append((self._moment(Stage.PASSES, origin, moment.detail, turn), NONE))
            if color != NONE and steps > 1:
                moment.in_a_crowd.append((self._run(None, origin, turn), NONE))
            elif landings and all(self._holds_one[each] and each != origin for each in landings):
                moment.in_a_crowd.append((self._run(None, origin, turn), landings[0]))

    def _pass_on(self, moment: Moment) -> None:
        (times, color, is_quiet), turn, graph = moment.detail, moment.turn, self.graph
        for space in self._find(moment.space, 1, color).forward:
            if self._holds_one[space]:
                moment.in_a_crowd.append((self._moment(Stage.PASSES, space, moment.detail, turn), space))
            if times == 1 or graph.stops[space] or graph.kinds[space] == "end":
                moment.in_a_crowd.append((self._come_to(space, is_quiet, turn), NONE))
            else:
                moment.in_a_crowd.append((self._moment(Stage.PASSES, space, (times - 1, color, is_quiet), turn), NONE))

    # An arrival

    def _come_to(self, space: int, is_quiet: bool, turn: Turn) -> Moment:
        outlook = self._outlooks[space]
        if is_quiet and not outlook.wins:
            return self._run(None, space, turn)
        if outlook.sends_to != NONE or outlook.offers_exits:
            return self._moment(Stage.LANDS, space, None, turn)
        return self._settle(space, turn)

    def _jump(self, moment: Moment) -> None:
        space, turn, target = moment.space, moment.turn, self._outlooks[moment.space].sends_to
        moment.follows = [
            self._settle(each, turn) for each in ([space, *self.graph.exits[space]] if target == NONE else [target])
        ]
        if target != NONE and self._holds_one[target]:
            moment.in_a_crowd.append((self._settle(space, turn), target))
        if target != NONE and self._outlooks[target].has_toll and self._has_coins:
            moment.in_a_crowd.append((self._run(None, space, turn), NONE))

    def _settle(self, space: int, turn: Turn) -> Moment:
        graph = self.graph
        is_plain = graph.kinds[space] == "plain" and not (
            graph.types[space] or graph.hazards[space] or graph.exits[space]
        )
        if is_plain and not self.meetings_matter:
            return self._run(None, space, turn)
        return self._moment(Stage.SETTLES, space, None, turn)

    def _take_effect(self, moment: Moment) -> None:
        space, turn, outlook, own = (
            moment.space,
            moment.turn,
            self._outlooks[moment.space],
            self.graph.types[moment.space],
        )
        if outlook.wins:
            moment.follows = [self.win]
            return

        def after(turn: Turn) -> Moment:
            if own and own.effects:
                return self._moment(Stage.OPENS, space, (("types", own.id), self.listing(own.effects)), turn)
            return self._run(None, space, turn)

        risk = 0 if turn.is_delayed else outlook.delay
        delayed = turn if turn.effects_run == ROUGH else turn._replace(owed=turn.owed + 1, is_delayed=True)
        self._by_chance(
            moment, [(after(each), chance) for each, chance in ((turn, 1 - risk), (delayed, risk)) if chance]
        )
        if outlook.has_toll and self._has_coins:
            moment.in_a_crowd.append((self._run(None, space, turn), NONE))

    # An effect

    def _run(self, line: Line | None, space: int, turn: Turn) -> Moment:
        """Run a list; or with none, go on with what has been set aside."""
        if line is None and not turn.suspended:
            return self._end_turn(space, turn)
        if turn.effects_run == limits.EFFECTS_IN_A_TURN:
            return self._moment(Stage.RUNS_OUT, space, None, turn._replace(suspended=()))
        if line is None and turn.effects_run == ROUGH:
            return self._moment(Stage.RUNS, space, _ANY, turn)
        if line is None:
            line, turn = turn.suspended[-1], turn._replace(suspended=turn.suspended[:-1])
        return self._moment(Stage.RUNS, space, line, turn)

    def _run_effect(self, moment: Moment) -> None:
        line, space, turn = moment.detail, moment.space, moment.turn
        self._effects += 1
        if line is _ANY:
            moment.follows = [self._end_turn(space, turn), *(self._run(each, space, turn) for each in turn.suspended)]
        elif turn.effects_run == ROUGH:
            self._follow(moment, turn._replace(suspended=_as_a_set([*turn.suspended, line.rest])))
            moment.skipped = self._end_turn(space, turn)
        elif moment.weight < _UNLIKELY or self._effects > _MOST_EFFECTS + self.graph.size:
            rough = Turn(ROUGH, _as_a_set(turn.suspended), turn.last_walk, origin=turn.origin)
            moment.follows, moment.rough = [self._end_turn(space, turn)], self._run(line, space, rough)
        else:
            suspended = (*turn.suspended, line.rest) if line.rest else turn.suspended
            self._follow(moment, turn._replace(effects_run=turn.effects_run + 1, suspended=suspended))

    def _follow(self, moment: Moment, turn: Turn) -> None:
        """The rest of the effect's list has been set aside."""
        effect: stored.OwnEffect = moment.detail.effect
        space, is_rough = moment.space, turn.effects_run == ROUGH

        def run(effects: stored.EffectList = (), turn: Turn = turn) -> Moment:
            return self._run(self.listing(effects), space, turn)

        match effect:
            case stored.Move():
                moment.follows = [self._set_off(space, effect.by, NONE, effect.quiet, turn)]
            case stored.Repeat():
                moment.follows = [self._set_off(space, turn.last_walk, NONE, effect.quiet, turn)]
            case stored.ToColor():
                color = COLOR_COUNT + COLORS.index(effect.color)
                moment.follows = [self._set_off(space, effect.times, color, effect.quiet, turn)]
            case stored.Goto():
                target = self.graph.index[effect.target]
                self.leaps.add((space, target))
                moment.follows = [self._come_to(target, effect.quiet, turn)]
                moment.in_a_crowd = [(run(), target)] if self._holds_one[target] and target != space else []
            case stored.Lose():
                moment.follows = [run((), turn if is_rough else turn._replace(owed=turn.owed + effect.turns))]
            case stored.Again():
                moment.follows = [run((), turn._replace(again=not is_rough))]
            case stored.Draw() if cards := self.cards(effect.deck):
                label = "decks", effect.deck
                opened = ((self._moment(Stage.OPENS, space, (label, line), turn), p) for (line, _), p in cards.items())
                self._by_chance(moment, opened)
            case stored.Ask():
                rate = answer_rate(self.graph) / 100
                self._by_chance(moment, [(run(effect.right), rate), (run(effect.wrong), 1 - rate)])
            case stored.If():
                moment.follows = [run(effect.then), run(effect.otherwise)]
            case stored.Choose() if effect.options:
                moment.follows = [run(option.effects) for option in effect.options]
            case stored.Swap():
                moment.follows = [run()]
                moment.in_a_crowd = [(self._moment(Stage.SWAPS, NONE, self.swaps_below(effect, space), turn), NONE)]
            case stored.Win():
                moment.follows = [self.win]
            case stored.Gain() | stored.Draw() | stored.Choose():
                moment.follows = [run()]
            case _:
                assert_never(effect)

    def swaps_below(self, effect: stored.Swap, space: int) -> int:
        """A pawn can swap with those whose rank is lower than this."""
        return self.rank(space) if effect.rival == "leader" else self.graph.size + 1


_ANY = Line(stored.Again(), None, NONE)
"""In a rough turn: the turn ends, or any list goes on that has been set aside."""


def _as_a_set(lines: Iterable[Line | None]) -> tuple[Line, ...]:
    return tuple(sorted({line for line in lines if line}, key=lambda line: line.number))


@lru_cache(2)
def web_of(graph: Graph, game: Game) -> Web | None:
    """None if it would be too large."""
    try:
        return Web(graph, game)
    except _TooLargeError:
        return None
