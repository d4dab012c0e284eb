"""A game's state that is set up by hand, on which the rules are run while what they look at is watched."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Phase
from runeboard_engine.games.core.flow import ODDS, OUTCOMES, OVER, TURN_ENDS, Ending, Now, is_chance
from runeboard_engine.games.core.steps import STEPS
from runeboard_engine.games.race.analysis.holdings import Recount
from runeboard_engine.games.race.analysis.outcomes import THERE, Dues, Fork, Leaf, Move, Then, Tree
from runeboard_engine.games.race.rules.moves import SETTING_OFF
from runeboard_engine.games.race.rules.track import CardColumn, Slot, Track, new_race
from runeboard_engine.games.race.rules.turn import begin, decide, run_stage

MOVER, RIVAL = 0, 1
_EARLIER_LIST = -2
"""In place of a row. It stands for whatever was set aside before this stretch."""
_EFFORT_OF_A_RUN = 15
"""In links followed, which is what `spend` counts."""
_Record = TypeVar("_Record", bound=tuple[Any, ...])
_Action = Callable[[], None]
_Counts = tuple[tuple[int, int, int], ...]
"""Each token that was looked at, with its count before and after."""


def viewed(record: _Record) -> _Record:
    """With views in place of its arrays, since Python indexes those much faster."""
    fields = (
        each.data if isinstance(each, np.ndarray) else viewed(each) if isinstance(each, tuple) else each
        for each in record
    )
    return type(record)(*fields)


class _Watched(list[int]):
    def __init__(self, values: Iterable[int]) -> None:
        super().__init__(values)
        self.read: set[int] = set()

    def __getitem__(self, index: Any) -> Any:
        self.read.add(index)
        return list.__getitem__(self, index)


class _Crowd(dict[int, int]):
    """How many pawns are on each space."""

    def __init__(self) -> None:
        self.asked: set[int] = set()

    def __missing__(self, space: int) -> int:
        self.asked.add(space)
        return 0


class _UnknownCountError(Exception):
    pass


class _Tokens(dict[tuple[int, int], int]):
    def __missing__(self, seat_and_token: tuple[int, int]) -> int:
        raise _UnknownCountError(seat_and_token[1])


class _Purse:
    """Coins are no part of the analysis, so whatever is paid or found changes nothing."""

    coins, is_read = 0, False

    def __getitem__(self, _seat: int) -> int:
        self.is_read = True
        return self.coins

    def __setitem__(self, _seat: int, _coins: int) -> None:
        pass


class Stage:
    def __init__(self, graph: Graph, track: Track, sorts: Sequence[int], spend: Callable[[int], None]) -> None:
        self.track, self._sorts, self._spend = viewed(track), sorts, spend
        self._most = [token.most for token in graph.inventory.tokens.values()]
        race = viewed(new_race(track, is_bare=True))
        begin(self.track._replace(starts=np.zeros(1, dtype=np.int64)), race, 2)
        self.slots, self.position = _Watched(race.slots), _Watched(race.position)
        self.pawns_on, self.purse, self._tokens = _Crowd(), _Purse(), _Tokens()
        self._now, self._suspended = list(race.flow.now), dict[tuple[int, int], int]()
        self.race: Any = race._replace(
            flow=race.flow._replace(now=self._now),  # type: ignore[arg-type]
            **dict[str, Any](
                slots=self.slots,
                position=self.position,
                pawns_on=self.pawns_on,
                purse=self.purse,
                tokens=self._tokens,
                suspended=self._suspended,
            ),
        )
        self._now[Now.SEAT] = self.slots[Slot.PAWN] = 0
        self._now[Now.LISTED] = self.slots[Slot.CARD] = NONE
        self.slots[Slot.STACK] = self.slots[Slot.HOARD] = int(track.coins > 0)
        self.slots[Slot.DEPTH], self._suspended[0, 0], self._suspended[0, 1] = 1, _EARLIER_LIST, NONE
        self._blank = self._saved()
        self._names: Mapping[int, int] = {}
        self._rival = NONE
        self.offered: set[int] = set()
        """The spaces that were alternatives of a decision."""

    def set_up(
        self,
        space: int,
        names: Mapping[int, int],
        dues: Dues,
        *,
        last_walk: int = 0,
        rival: int = NONE,
        coins: int = 0,
    ) -> None:
        """`names` has what trees say in place of some spaces."""
        self._restore(self._blank)
        self._names, self._rival, self.purse.coins = names, rival, coins
        self.race.flow.owed[MOVER], self._now[Now.IS_DELAYED], self.slots[Slot.AGAIN] = dues
        self.slots[Slot.LAST_WALK], self._now[Now.PLAYERS] = last_walk, 1 if rival == NONE else 2
        self.position[MOVER], self.position[RIVAL], self.slots[Slot.ORIGIN] = space, rival, space
        self.pawns_on[space] = 1
        if rival != NONE:
            self.pawns_on[rival] = 1 + (rival == space)
        for noted in (self.slots.read, self.position.read, self.pawns_on.asked, self.offered):
            noted.clear()
        self.purse.is_read = False

    def _saved(self) -> tuple[Any, ...]:
        lists = self._now.copy(), self.slots.copy(), self.position.copy()
        return *lists, self.race.flow.owed[MOVER], self._suspended.copy(), self.pawns_on.copy()

    def _restore(self, saved: tuple[Any, ...]) -> None:
        self._now[:], self.slots[:], self.position[:], self.race.flow.owed[MOVER], suspended, pawns_on = saved
        self._suspended.update(suspended)
        self.pawns_on.clear()
        self.pawns_on.update(pawns_on)

    def tree(self, action: _Action) -> Tree:
        """All that can follow an action, up to the next move or effect of the designer's."""
        ways: dict[tuple[Tree, _Counts, int], list[int]] = {}
        saved, space = self._saved(), self._name_of(MOVER)
        for counts, tree in self._with_each_count(action, saved, {}):
            if not counts:
                return tree
            token, before, after = counts[-1]
            if (key := (tree, counts[:-1], token)) not in ways:
                ways[key] = [NONE] * (self._most[token] + 1)
            ways[key][before] = after
        changes = tuple(
            (*(self._only(*each) for each in earlier), Recount(token, tuple(counts)))
            for (_, earlier, token), counts in ways.items()
        )
        return Fork(space, tuple(tree for tree, _, _ in ways), changes=changes)

    def _only(self, token: int, before: int, after: int) -> Recount:
        return Recount(token, tuple(after if count == before else NONE for count in range(self._most[token] + 1)))

    def _with_each_count(
        self, action: _Action, saved: tuple[Any, ...], known: dict[int, int]
    ) -> Iterator[tuple[_Counts, Tree]]:
        """Tokens are unknown until the rules look at one. Then they are run again, for each count of it."""
        self._spend(_EFFORT_OF_A_RUN)
        tokens = self._tokens
        tokens.clear()
        tokens.update({(MOVER, token): count for token, count in known.items()})
        try:
            action()
            self._carry_on()
        except _UnknownCountError as unknown:
            (token,) = unknown.args
        else:
            counts = tuple((token, known.get(token, NONE), after) for (_, token), after in tokens.items())
            if not (unread := [token for token, before, _ in counts if before == NONE]):
                yield counts, self._what_is_next()
                return
            token = unread[0]
        for count in range(self._most[token] + 1):
            self._restore(saved)
            yield from self._with_each_count(action, saved, known | {token: count})

    def _carry_on(self) -> None:
        now = self._now
        while now[Now.STEP] == RUNNING_EFFECTS and (now[Now.NEXT_ROW] == NONE or self.slots[Slot.PHASE] != Phase.LAST):
            run_stage(self.track, self.race)

    def _name_of(self, pawn: int) -> int:
        space = list.__getitem__(self.position, pawn)
        return self._names.get(space, space)

    def _what_is_next(self) -> Tree:
        now, slots, step = self._now, self.slots.copy(), self._now[Now.STEP]
        if step in STEPS:
            return self._fork()
        dues = Dues(self.race.flow.owed[MOVER], now[Now.IS_DELAYED], int(slots[Slot.AGAIN] > 0))
        space, rival = (
            self._name_of(MOVER),
            NONE if self.position.copy()[RIVAL] == self._rival else self._name_of(RIVAL),
        )
        if step == OVER and now[Now.ENDING] != Ending.WON:
            return Leaf(Then.TIME_IS_UP, space, dues, rival=rival)
        if step in (OVER, TURN_ENDS):
            return Leaf(Then.WINS if step == OVER else Then.ENDS, space, dues, rival=rival)
        rows = tuple(row for depth in range(slots[Slot.DEPTH]) if (row := self._suspended[depth, 0]) != _EARLIER_LIST)
        if step == SETTING_OFF:
            move = Move(slots[Slot.STEPS], slots[Slot.COLOR], slots[Slot.IS_QUIET])
            return Leaf(Then.MOVES, space, dues, NONE, move, rows, rival)
        if now[Now.NEXT_ROW] == _EARLIER_LIST:
            return Leaf(Then.RESUMES, space, dues, rival=rival)
        return Leaf(Then.RUNS, space, dues, now[Now.NEXT_ROW], None, rows, rival)

    def _fork(self) -> Tree:
        flow, saved, space = self.race.flow, self._saved(), self._name_of(MOVER)
        offers, count = STEPS[self._now[Now.STEP]].offers, self._now[Now.COUNT]
        if not is_chance(flow):
            options = flow.options[:count].tolist()
            if offers == "space":
                return self._pick_space(saved, space, options)
            ways = tuple(dict.fromkeys(self._take(saved, option) for option in options))
            return ways[0] if len(ways) == 1 else Fork(space, ways)
        totals = [0, *(flow.chances[ODDS, index] for index in range(count))]
        options = [flow.chances[OUTCOMES, index] for index in range(count)]
        weights: dict[Tree, int] = {}
        cards: dict[Tree, list[int]] = {}
        by_card: dict[tuple[int, int], Tree] = {}
        for option, (before, total) in zip(options, pairwise(totals), strict=True):
            way = self._take_card(saved, option, by_card) if offers == "card" else self._take(saved, option)
            weights[way] = weights.get(way, 0) + total - before
            if offers == "card":
                cards.setdefault(way, []).append(option)
        chances = tuple(weight / totals[-1] for weight in weights.values())
        if not cards:
            return next(iter(weights)) if len(weights) == 1 else Fork(space, tuple(weights), chances)
        return Fork(space, tuple(weights), chances, None, tuple(map(tuple, cards.values())))

    def _take(self, saved: tuple[Any, ...], option: int) -> Tree:
        self._restore(saved)
        return self.tree(lambda: decide(self.track, self.race, option))

    def _take_card(self, saved: tuple[Any, ...], card: int, known: dict[tuple[int, int], Tree]) -> Tree:
        """It goes straight back. Cards that differ only in their words are tried once."""
        key = self.track.cards[card, CardColumn.EFFECTS], self.track.cards[card, CardColumn.COLOR]
        if key not in known:
            copies = self.race.cards_left[card]
            known[key] = self._take(saved, card)
            self.race.cards_left[card] = copies
        return known[key]

    def _pick_space(self, saved: tuple[Any, ...], space: int, options: list[int]) -> Tree:
        """One of each sort is tried. Else passages would cost by the square."""
        self.offered.update(options)
        names, ways = self._names, dict[int | None, Tree]()
        for option in options:
            if (sort := None if option in names else self._sorts[option]) not in ways:
                self._names = {option: THERE, **names}
                ways[sort] = self._take(saved, option)
        self._names = names
        return Fork(space, tuple(ways.values()), sorts=tuple(ways))
