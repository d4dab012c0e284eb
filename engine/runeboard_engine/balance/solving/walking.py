"""The loop that plays a game's own rules from position to position. It is compiled where there is numba."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from runeboard_engine.balance.simulation.loop import by_reference
from runeboard_engine.balance.solving.census import STEPS_OF_A_GAME, TRAITS, sighting
from runeboard_engine.balance.solving.ledger import Count, Ledger, add_way, below, list_next, mixed, number_of, unpack
from runeboard_engine.balance.solving.web import START, End
from runeboard_engine.board.geometry import Ints
from runeboard_engine.games.core.flow import (
    ODDS,
    OVER,
    Ending,
    Flow,
    Now,
    Result,
    apart,
    compiled,
    is_chance,
    take,
)
from runeboard_engine.games.core.positions import Notation

_HALVINGS = 16
_MOST_FORCED_STEPS = 32
"""Steps with one alternative are no positions, unless there are so many in a row: they may go round for ever."""


class Task(IntEnum):
    FOLLOW = 0
    """Find the ways of some more positions."""
    SAMPLE = 1
    """Play some games at random, and put the `sighting` of each position in a row of `Walk.sample`."""
    SCOUT = 2
    """Stray from some positions for as long as each step finds a new one, and note no ways."""


class Role(IntEnum):
    """How a seat takes its decisions."""

    FOR = 0
    """For the first seat's win."""
    AGAINST = 1
    AT_RANDOM = 2


class Walk(NamedTuple):
    roles: Ints
    kept: Ints
    here: Ints
    """This and the next two are cells: of the position, of the decision after it, and of where that leads."""
    fork: Ints
    there: Ints
    sample: Ints
    times_seen: Ints
    """This and the next are by trait."""
    rarities: Ints


Walker = Callable[[tuple[Any, Any, Walk, Ledger], int, int], None]
"""It takes the course, the state, the walk and the ledger; a `Task`, and how many positions or games."""


@compiled
def _end_of(flow: Flow) -> int:
    ending = flow.now[Now.ENDING]
    if ending == Ending.UNFINISHED:
        return End.NEVER.value
    if ending == Ending.TEAM_WON or ending == Ending.DEFEAT:
        return End.TEAM_WINS.value if ending == Ending.TEAM_WON else End.DEFEAT.value
    for seat in range(flow.now[Now.PLAYERS]):
        if flow.results[seat] == Result.WON:
            return End.FIRST_SEAT_WINS.value + seat
    return End.DRAW.value


@compiled
def _awaits_choice(walk: Walk, flow: Flow) -> bool:
    if flow.now[Now.STEP] == OVER or is_chance(flow):
        return False
    return bool(flow.now[Now.COUNT] > 1 and walk.roles[flow.now[Now.SEAT]] != Role.AT_RANDOM)


@compiled
def _weight(flow: Flow, index: int) -> int:
    if not is_chance(flow):
        return 1
    return int(flow.chances[ODDS, index] - (flow.chances[ODDS, index - 1] if index > 0 else 0))


@compiled
def _luck(ledger: Ledger) -> int:
    ledger.counts[Count.LUCK] = mixed(int(ledger.counts[Count.LUCK]), 0)
    return int(ledger.counts[Count.LUCK])


@compiled
def _on_a_whim(flow: Flow, ledger: Ledger) -> int:
    """An alternative for a sampled game. Rare throws come as often as others there, so that it strays further."""
    index = below(_luck(ledger), int(flow.now[Now.COUNT]))
    while _weight(flow, index) == 0:
        index = (index + 1) % flow.now[Now.COUNT]
    return index


@compiled
def _sight(walk: Walk, count: int) -> int:
    """Of the position in so many cells."""
    bits = rarity = 0
    for cell in range(count):
        bits, trait = mixed(bits, int(walk.there[cell])), below(mixed(int(walk.there[cell]) << 8, cell), TRAITS)
        rarity += int(walk.rarities[trait])
        walk.times_seen[trait] += 1
    return sighting(rarity, bits)


@cache
def walker_of(
    begin: Callable[[Any, Any, int], None], advance: Callable[[Any, Any, int], None], notation: Notation
) -> Walker:
    write, read = notation.write, notation.read

    @apart
    @compiled
    def step(course: Any, state: Any, index: int) -> None:
        for _ in range(_MOST_FORCED_STEPS):
            advance(course, state, take(state.flow, index))
            if state.flow.now[Now.STEP] == OVER or state.flow.now[Now.COUNT] > 1:
                return
            index = 0

    @apart
    @compiled
    def arrive(course: Any, state: Any, walk: Walk, ledger: Ledger) -> int:
        if state.flow.now[Now.STEP] == OVER:
            return _end_of(state.flow)
        return number_of(ledger, walk.there, write(course, walk.kept, state, walk.there))

    @compiled
    def add_fork(course: Any, state: Any, walk: Walk, ledger: Ledger, weight: int) -> None:
        now, role = state.flow.now, Role.FOR.value
        if _awaits_choice(walk, state.flow):
            ledger.counts[Count.CHOICES], role = 1, int(walk.roles[now[Now.SEAT]])
            write(course, walk.kept, state, walk.fork)
            for index in range(now[Now.COUNT]):
                if index > 0:
                    read(course, walk.kept, state, walk.fork)
                step(course, state, index)
                add_way(ledger, arrive(course, state, walk, ledger))
        else:
            add_way(ledger, arrive(course, state, walk, ledger))
        add_way(ledger, -2 * weight - role)

    @compiled
    def follow_next(course: Any, state: Any, walk: Walk, ledger: Ledger) -> None:
        """If the ledger fills up meanwhile, the position is left to be followed again."""
        position = int(ledger.counts[Count.FOLLOWED])
        ledger.counts[Count.WAYS] = ledger.firsts[position]
        unpack(ledger, position, walk.here)
        read(course, walk.kept, state, walk.here)
        is_choice = _awaits_choice(walk, state.flow)
        for index in range(1 if is_choice else state.flow.now[Now.COUNT]):
            if index > 0:
                read(course, walk.kept, state, walk.here)
            # An answer that bots never give is listed all the same.
            weight = _weight(state.flow, index)
            if weight > 0 and not ledger.counts[Count.IS_FULL]:
                if not is_choice:
                    step(course, state, index)
                add_fork(course, state, walk, ledger, weight)
        if not ledger.counts[Count.IS_FULL]:
            ledger.firsts[position + 1] = ledger.counts[Count.WAYS]
            ledger.counts[Count.FOLLOWED] += 1

    @compiled
    def stray(course: Any, state: Any, walk: Walk, ledger: Ledger) -> None:
        """To any of the next positions."""
        is_choice = _awaits_choice(walk, state.flow)
        step(course, state, _on_a_whim(state.flow, ledger))
        if not is_choice and _awaits_choice(walk, state.flow):
            step(course, state, _on_a_whim(state.flow, ledger))

    @compiled
    def sample_game(course: Any, state: Any, walk: Walk, ledger: Ledger, game: int) -> None:
        """From any position that has been found, since fair games seldom come to most of those."""
        flow, seen = state.flow, 0
        unpack(ledger, START + below(_luck(ledger), int(ledger.counts[Count.FOUND]) - START), walk.here)
        read(course, walk.kept, state, walk.here)
        while seen < len(walk.sample[game]) and flow.now[Now.STEP] != OVER:
            walk.sample[game, seen] = _sight(walk, write(course, walk.kept, state, walk.there))
            seen += 1
            stray(course, state, walk, ledger)

    @compiled
    def scout(course: Any, state: Any, walk: Walk, ledger: Ledger) -> None:
        """Mostly from one that was found lately, since those border on the unknown."""
        found = int(ledger.counts[Count.FOUND])
        lately = ((found - START) >> below(_luck(ledger), _HALVINGS)) + 1
        unpack(ledger, max(found - 1 - below(_luck(ledger), lately), START), walk.here)
        read(course, walk.kept, state, walk.here)
        for new in range(found, found + STEPS_OF_A_GAME):
            stray(course, state, walk, ledger)
            if arrive(course, state, walk, ledger) != new:
                return

    def walk_positions(given: tuple[Any, Any, Walk, Ledger], task: int, count: int) -> None:
        course, state = by_reference(given[0]), by_reference(given[1])
        walk, ledger = by_reference(given[2]), by_reference(given[3])
        counts = ledger.counts
        if counts[Count.FOUND] == START:
            begin(course, state, len(walk.roles))
            first = arrive(course, state, walk, ledger)
            if first != START:
                # It is over before anybody has thrown.
                add_way(ledger, first)
                add_way(ledger, -2)
                counts[Count.FOUND] = counts[Count.LISTED] = counts[Count.FOLLOWED] = START + 1
                ledger.firsts[START + 1] = counts[Count.WAYS]
        for number in range(count):
            if task == Task.SAMPLE:
                sample_game(course, state, walk, ledger, number)
            elif counts[Count.LISTED] < counts[Count.FOUND]:
                list_next(ledger)
            elif counts[Count.IS_FULL]:
                return
            elif task == Task.SCOUT:
                counts[Count.SCOUTS] += 1
                scout(course, state, walk, ledger)
            elif counts[Count.FOLLOWED] < counts[Count.FOUND]:
                follow_next(course, state, walk, ledger)

    # It names the files of the cache.
    walk_positions.__qualname__ = "walk_positions"
    return walk_positions
