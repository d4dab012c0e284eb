"""The rules, played from any position, with a state that is quick to save and to bring back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from runeboard_engine.board.components import Deck
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.flow import OVER, Ending, Now, alternatives
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.proof import holdings_of
from runeboard_engine.games.race.analysis.stage import viewed
from runeboard_engine.games.race.analysis.whole_games.effort import (
    READS_IN_A_STEP,
    CountedLinks,
    Effort,
    OutOfStepsError,
)
from runeboard_engine.games.race.rules.opening import ask_opening
from runeboard_engine.games.race.rules.track import CardColumn, DeckColumn, Race, Slot, Track, new_race
from runeboard_engine.games.race.rules.turn import advance, begin

_SAVED_OF_FLOW = "now", "owed", "starts", "results"
_SAVED_OF_RACE = "slots", "position", "owner", "purse", "tokens", "cards_left", "suspended"
"""The rest is scratch space, or follows from these. The last is saved only as far as it is used."""
_CELL = np.dtype(np.int32)


class Pawn(NamedTuple):
    """With all that its player has."""

    space: int
    tokens: tuple[int, ...]
    """As far as they can decide anything."""
    owed: int = 0
    coins: int = 0
    start: int = 0


class Table(NamedTuple):
    """A position at a turn's opening draw, or at the end of a game that is drawn."""

    pawns: tuple[Pawn, ...]
    """In order of play, from the one that is about to draw. Which seat that is makes no difference."""
    cards_left: tuple[int, ...]
    stack: int = 0
    hoard: int = 0
    is_drawn: bool = False


@lru_cache(2)
def _sorts_of_card(graph: Graph) -> Sequence[Sequence[int]]:
    """The numbers of the cards in play, with those of a deck that act alike taken together."""
    inventory, sorts = graph.inventory, dict[object, list[int]]()
    colors_count = any(isinstance(each.holds, tuple) for each in inventory.types_in_play)
    in_play = {deck.id for deck in inventory.decks_in_play}
    for number, each in enumerate(inventory.cards):
        if each.card.count and each.deck.id in in_play:
            sorts.setdefault((each.deck.id, each.effects, colors_count and each.card.color), []).append(number)
    return list(sorts.values())


def dwindling_decks(graph: Graph) -> list[Deck]:
    """Those in which it matters what has been drawn: cards stay out, and not all act alike."""
    sorts = Counter(graph.inventory.cards[sort[0]].deck.id for sort in _sorts_of_card(graph))
    return [deck for deck in graph.inventory.decks_in_play if not deck.returns and sorts[deck.id] > 1]


def _with_one_card_of_each(track: Track, sorts: Sequence[Sequence[int]]) -> Track:
    firsts, bounds = [sort[0] for sort in sorts], [DeckColumn.FIRST_CARD, DeckColumn.END]
    cards, decks = track.cards[firsts], track.decks.copy()
    cards[:, CardColumn.COUNT] = [track.cards[sort, CardColumn.COUNT].sum() for sort in sorts]
    decks[:, bounds] = np.searchsorted(firsts, decks[:, bounds])
    return track._replace(cards=cards, decks=decks)


class Rehearsal:
    """With `any_card`, every deck is whole again after each draw. `pawns_on` may be a list that watches its readers."""

    def __init__(
        self, graph: Graph, game: Game, effort: Effort, *, any_card: bool = False, pawns_on: list[int] | None = None
    ) -> None:
        self._sorts, self._effort = _sorts_of_card(graph), effort
        track = _with_one_card_of_each(game.machine.prepare(graph, game), self._sorts)
        self.deck_of = [graph.inventory.cards[sort[0]].deck for sort in self._sorts]
        """By card. Here, all cards that act alike have one number."""
        self.copies: list[int] = track.cards[:, CardColumn.COUNT].tolist()
        dwindling = set() if any_card else {deck.id for deck in dwindling_decks(graph)}
        self._refilled = [each for each in enumerate(self.copies) if self.deck_of[each[0]].id not in dwindling]
        self._lowest_alike = [
            [each.counts[digit] for digit in each.of_count] for each in holdings_of(graph, game).digits
        ]
        self._links = CountedLinks(track.links.tolist())
        self.track = viewed(track)._replace(links=self._links)  # type: ignore[arg-type]
        self.race = self._in_one_block(new_race(track), [0] * graph.size if pawns_on is None else pawns_on)
        begin(self.track, self.race, 1)
        self._blank = self.save()

    def _in_one_block(self, race: Race, pawns_on: list[int]) -> Race:
        saved = [getattr(race.flow, name) for name in _SAVED_OF_FLOW] + [getattr(race, name) for name in _SAVED_OF_RACE]
        ends = np.cumsum([each.size for each in saved])
        block = np.zeros(ends[-1], dtype=_CELL)
        parts = (part.reshape(each.shape) for part, each in zip(np.split(block, ends[:-1]), saved, strict=True))
        self._bytes = block.data.cast("B")
        self._fixed_size, self._row_size = int(ends[-2]) * _CELL.itemsize, race.suspended.shape[1] * _CELL.itemsize
        flow = race.flow._replace(**{name: next(parts) for name in _SAVED_OF_FLOW})
        changes: dict[str, Any] = {name: next(parts) for name in _SAVED_OF_RACE} | {"pawns_on": pawns_on}
        return viewed(race._replace(flow=flow, **changes))

    def save(self) -> bytes:
        """Equal for states that play alike, whatever the caches and counters hold."""
        now, slots = self.race.flow.now, self.race.slots
        caches = now[Now.LISTED], now[Now.LISTED_COUNT], slots[Slot.SEARCH], slots[Slot.MEMO_USED]
        now[Now.LISTED] = now[Now.LISTED_COUNT] = slots[Slot.SEARCH] = slots[Slot.MEMO_USED] = 0
        now[Now.TURNS] = now[Now.EVENTS] = 0
        saved = bytes(self._bytes[: self._fixed_size + self._row_size * slots[Slot.DEPTH]])
        now[Now.LISTED], now[Now.LISTED_COUNT], slots[Slot.SEARCH], slots[Slot.MEMO_USED] = caches
        return saved

    def _restore(self, saved: bytes) -> None:
        now, slots = self.race.flow.now, self.race.slots
        caches = now[Now.LISTED], now[Now.LISTED_COUNT], slots[Slot.SEARCH], slots[Slot.MEMO_USED]
        self._count_pawns(-1)
        self._bytes[: len(saved)] = saved
        self._count_pawns(1)
        now[Now.LISTED], now[Now.LISTED_COUNT], slots[Slot.SEARCH], slots[Slot.MEMO_USED] = caches

    def _count_pawns(self, change: int) -> None:
        race = self.race
        for space in race.position[: race.flow.now[Now.PLAYERS]]:
            race.pawns_on[space] += change

    def go_back(self, saved: bytes) -> None:
        """To a saved state, in order to play one step from there."""
        reads, self._links.reads = self._links.reads + len(self.copies) + self.race.flow.now[Now.COUNT], 0
        self._effort.spend(1 + reads / READS_IN_A_STEP)
        self._restore(saved)

    def refill(self) -> None:
        """The decks in which it is not to matter what has been drawn."""
        for card, count in self._refilled:
            self.race.cards_left[card] = count

    def events(self) -> list[tuple[int, int]]:
        """Those of the last step, with their subjects."""
        flow = self.race.flow
        return [(flow.events[row, 0], flow.events[row, 2]) for row in range(flow.now[Now.EVENTS])]

    def alternatives(self) -> list[int]:
        flow: Any = self.race.flow
        return alternatives(flow._replace(chances=flow.chances.obj))

    def set_up(self, table: Table) -> None:
        """Wait for the opening draw."""
        race = self.race
        self.go_back(self._blank)
        self._count_pawns(-1)
        race.flow.now[Now.PLAYERS] = len(table.pawns)
        for seat, pawn in enumerate(table.pawns):
            race.position[seat], race.owner[seat], race.purse[seat] = pawn.space, seat, pawn.coins
            race.flow.owed[seat], race.flow.starts[seat] = pawn.owed, pawn.start
            for token, count in enumerate(pawn.tokens):
                race.tokens[seat, token] = count
        self._count_pawns(1)
        for card, count in enumerate(table.cards_left):
            race.cards_left[card] = count
        race.slots[Slot.STACK], race.slots[Slot.HOARD] = table.stack, table.hoard
        race.flow.now[Now.SEAT] = race.slots[Slot.PAWN] = 0
        self.refill()
        ask_opening(self.track, race)

    def pawn(self, race: Race, seat: int) -> Pawn:
        tokens = tuple([lowest[race.tokens[seat, token]] for token, lowest in enumerate(self._lowest_alike)])
        return Pawn(race.position[seat], tokens, race.flow.owed[seat], race.purse[seat], race.flow.starts[seat])

    def _table(self, race: Race) -> Table:
        now = race.flow.now
        seats = *range(now[Now.SEAT], now[Now.PLAYERS]), *range(now[Now.SEAT])
        pawns = tuple([self.pawn(race, seat) for seat in seats])
        is_drawn = now[Now.STEP] == OVER and now[Now.ENDING] == Ending.ALL_HELD
        return Table(pawns, tuple(race.cards_left), race.slots[Slot.STACK], race.slots[Slot.HOARD], is_drawn)

    def first_table(self, players: int) -> Table:
        begin(self.track, self.race, players)
        return self._table(self.race)

    def table_of(self, race: Race) -> Table:
        """Of a game that was played elsewhere, and is between two turns."""
        table = self._table(viewed(race))
        return table._replace(cards_left=tuple(sum(table.cards_left[card] for card in sort) for sort in self._sorts))

    def next_tables(self, table: Table, heard: set[tuple[int, int]] | None = None) -> Iterator[Table | None]:
        """All that one turn can lead to; None for a win. `heard` gathers the events on the way."""
        if table.is_drawn:
            return
        self.set_up(table)
        now, waiting, seen = self.race.flow.now, [(self.save(), self.alternatives())], set[bytes]()
        for saved, options in waiting:
            for option in options:
                self.go_back(saved)
                advance(self.track, self.race, option)
                self.refill()
                if heard is not None:
                    heard.update(self.events())
                if now[Now.STEP] == OVER and now[Now.ENDING] == Ending.UNFINISHED:
                    # More lost turns in a row than a game may last.
                    raise OutOfStepsError
                if now[Now.STEP] == OVER and now[Now.ENDING] == Ending.WON:
                    yield None
                elif now[Now.STEP] in (OVER, self.track.draw_step):
                    yield self._table(self.race)
                elif (midway := self.save()) not in seen:
                    seen.add(midway)
                    waiting.append((midway, self.alternatives()))
