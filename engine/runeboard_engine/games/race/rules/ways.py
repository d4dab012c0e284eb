"""The ways by which a move comes to its landing: the spaces that they pass, and what they gain there.

The search takes a note of each step. Notes that agree in their node, their stretch and what they have gained stand for
each other, so it takes time by the size of the board and not by the number of ways.
"""

from collections.abc import Iterator

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import ENTRY_COUNT, ENTRY_TOKEN, argument, row_after
from runeboard_engine.games.core.flow import Now, apart, ask, compiled, offer
from runeboard_engine.games.core.packed_move import is_backward, is_special, landing_of, pawn_in, with_pawn
from runeboard_engine.games.core.steps import Step, new_step
from runeboard_engine.games.race.rules.moves import (
    GOTO,
    MOVE,
    QUEUE,
    REACHED,
    cuts_short,
    ends_color_move,
    is_far_enough,
    is_walled_off,
    longest_walk,
    meets_color,
    new_mark,
    passes_by,
    space_of,
    stands_still,
)
from runeboard_engine.games.race.rules.pawns import is_in_the_way, mover_at, node_of
from runeboard_engine.games.race.rules.picking import steps_of_throw
from runeboard_engine.games.race.rules.tokens import gain
from runeboard_engine.games.race.rules.track import (
    CELLS_OF_A_NOTE,
    SPARE_NOTES,
    Column,
    Finish,
    Node,
    Race,
    Slot,
    Track,
)

WAY = new_step(Step("way", "way"))
GAIN_MODULUS = 2**47 - 115
"""A prime, small enough that the page adds two checksums exactly."""

# The cells of a note. A walk's stretch is twice its length, and 1 more if it goes back. A color move's is its hops.
_NODE, _STRETCH, _GAIN, _BAN, _BEFORE, _SIBLING = 0, 1, 2, 3, 4, 5
# Rows of the scratch space: by node, its latest note; the last note of each way found.
_LATEST, _FOUND = QUEUE, QUEUE + 2
_MOST_WAYS = limits.WAYS


@apart
@compiled
def _find_ways(track: Track, race: Race, move: int) -> int:
    """Return how many there are that gain differently. Where nothing is gained in passing, the shortest will do."""
    ways, mover, color, mark = race.ways, race.slots[Slot.PAWN], race.slots[Slot.COLOR], new_mark(race)
    race.slots[Slot.PAWN] = pawn_in(move)
    origin, steps = mover_at(race), race.slots[Slot.STEPS]
    if race.slots[Slot.FALL] != NONE:
        steps = steps_of_throw(track, race, origin)
    _write(
        race, 0, node_of(track, race, origin), int(color == NONE and steps < 0), origin if color >= 0 else NONE, NONE
    )
    head, tail, found, spare = 0, CELLS_OF_A_NOTE, 0, SPARE_NOTES
    while color != GOTO and head < tail and found < (_MOST_WAYS if track.has_passing else 1):
        node, stretch = ways[head + _NODE], ways[head + _STRETCH]
        space, ban = space_of(track, node), ways[head + _BAN]
        lands, onward = False, 2 + stretch if color == NONE else stretch
        if head > 0:
            lands, onward = _walk_on(track, race, head, steps) if color == NONE else _hop_on(track, race, head, steps)
        goes_back = color == NONE and (stretch if lands else onward) % 2 == 1
        if lands and space == landing_of(move) and goes_back == is_backward(move):
            found = _add_found(race, found, head)
        if onward != NONE:
            column = Node.BACK.value if goes_back else Node.AHEAD.value
            stays, first = goes_back and stands_still(track, node, head == 0), track.nodes[node, column]
            for link in range(first, first + 1 if stays else track.nodes[node + 1, column]):
                other = node if stays else track.links[link]
                if tail + 2 * CELLS_OF_A_NOTE > len(ways) or not _may_step(track, race, head, other, onward):
                    continue
                is_new_hop = color >= 0 and onward != stretch
                _write(
                    race,
                    tail,
                    other,
                    onward,
                    NONE if goes_back else space if color == NONE or is_new_hop else ban,
                    head,
                )
                if not goes_back:
                    gained = ways[head + _GAIN] + track.spaces[space_of(track, other), Column.GAIN]
                    ways[tail + _GAIN] = gained % GAIN_MODULUS
                is_kept, spare = _keep(track, race, tail, mark, spare)
                tail += CELLS_OF_A_NOTE * int(is_kept)
        head += CELLS_OF_A_NOTE
    if found == 0:
        _write(race, tail, node_of(track, race, landing_of(move)), int(color == NONE and is_backward(move)), NONE, 0)
        found = _add_found(race, 0, tail)
    race.slots[Slot.PAWN] = mover
    return found


@compiled
def _write(race: Race, note: int, node: int, stretch: int, ban: int, before: int) -> None:
    """The ban is a space that it cannot enter next: where a walk came from, or where a color move's hop began."""
    race.ways[note + _NODE], race.ways[note + _STRETCH] = node, stretch
    race.ways[note + _BAN], race.ways[note + _BEFORE] = ban, before
    race.ways[note + _GAIN] = 0 if before == NONE else race.ways[before + _GAIN]


@compiled
def _walk_on(track: Track, race: Race, note: int, steps: int) -> tuple[bool, int]:
    """Whether a walk lands at a note, and else the stretch of its next step, or NONE."""
    space, stretch = space_of(track, race.ways[note + _NODE]), race.ways[note + _STRETCH]
    length, goes_back = stretch // 2, stretch % 2 == 1
    if is_far_enough(track, race, space, abs(steps) - length) or (not goes_back and cuts_short(track, space)):
        return True, NONE
    turns_back = not goes_back and track.spaces[space, Column.IS_END] == 1
    if length >= longest_walk(track, race, steps) or (turns_back and track.finish != Finish.BOUNCE):
        return False, NONE
    return False, stretch + 2 + int(turns_back)


@compiled
def _hop_on(track: Track, race: Race, note: int, times: int) -> tuple[bool, int]:
    """The same for a color move."""
    space, hops = space_of(track, race.ways[note + _NODE]), race.ways[note + _STRETCH]
    if not meets_color(track, space, race.slots[Slot.COLOR]):
        return False, hops
    if is_in_the_way(track, race, space):
        return False, hops if passes_by(track, race, space) else NONE
    if ends_color_move(track, space, times - hops - 1):
        return True, NONE
    return False, hops + 1


@compiled
def _may_step(track: Track, race: Race, note: int, node: int, onward: int) -> bool:
    space, ways = space_of(track, node), race.ways
    if race.slots[Slot.COLOR] == NONE:
        return bool(onward % 2 == 1 or space != ways[note + _BAN]) and not is_walled_off(track, race, space)
    if note == 0 or onward != ways[note + _STRETCH]:
        return True
    return bool(space != ways[note + _BAN] and space != space_of(track, ways[ways[note + _BEFORE] + _NODE]))


@compiled
def _keep(track: Track, race: Race, note: int, mark: int, spare: int) -> tuple[bool, int]:
    """Whether a new note tells anything that those of its node do not, and how many spare ones are then left.

    Between them, two with different bans can go on in every direction. Only such are sure to be kept.
    """
    ways, node, is_walk = race.ways, race.ways[note + _NODE], race.slots[Slot.COLOR] == NONE
    other = ways[note + _SIBLING] = race.scratch[_LATEST, node] if race.scratch[REACHED, node] == mark else NONE
    count, alike, ban, has_every_way = 0, 0, ways[note + _BAN], False
    while other != NONE and not (is_walk and ways[other + _STRETCH] // 2 < ways[note + _STRETCH] // 2):
        if ways[other + _STRETCH] == ways[note + _STRETCH]:
            has_same_ban = ways[other + _BAN] == ways[note + _BAN]
            has_every_way = has_every_way or has_same_ban or (count > 0 and ways[other + _BAN] != ban)
            alike += int(ways[other + _GAIN] == ways[note + _GAIN]) * (2 if has_same_ban else 1)
            count, ban = count + 1, ways[other + _BAN]
        other = ways[other + _SIBLING]
    # A color move does not cross its own way, so one that has come by another way may go where these cannot.
    is_worth_a_try = not is_walk and (track.has_passing or track.has_two_way_lanes)
    if alike > 1 and not (is_worth_a_try and count < _MOST_WAYS and spare > SPARE_NOTES // 2):
        return False, spare
    if has_every_way and (spare == 0 or count >= 2 * _MOST_WAYS):
        return False, spare
    if count > 0 and not is_walk and _goes_in_a_circle(track, race, note):
        return False, spare
    race.scratch[_LATEST, node], race.scratch[REACHED, node] = note, mark
    return True, spare - int(has_every_way)


@compiled
def _goes_in_a_circle(track: Track, race: Race, note: int) -> bool:
    """Within one hop of a color move. To come out of a two-way lane again, it may have to cross its way."""
    ways, before = race.ways, race.ways[note + _BEFORE]
    came_from = ways[before + _NODE]
    while before > 0 and ways[before + _STRETCH] == ways[note + _STRETCH]:
        is_same_step = ways[ways[before + _BEFORE] + _NODE] == came_from
        if ways[before + _NODE] == ways[note + _NODE] and (is_same_step or not track.has_two_way_lanes):
            return True
        before = ways[before + _BEFORE]
    return False


@compiled
def _add_found(race: Race, found: int, note: int) -> int:
    for index in range(found):
        if race.ways[race.scratch[_FOUND, index] + _GAIN] == race.ways[note + _GAIN]:
            return found
    race.scratch[_FOUND, found] = note
    return found + 1


@compiled
def _lay_out(race: Race, way: int) -> None:
    """Link the notes of a way that was found from the first onward, by their siblings."""
    note, after = race.scratch[_FOUND, way], NONE
    while note != NONE:
        race.ways[note + _SIBLING] = after
        note, after = race.ways[note + _BEFORE], note


@compiled
def _passing_at(track: Track, race: Race, note: int) -> int:
    """The first entry of what a step gains. Nothing is gained going back, nor beside a goto's target."""
    space, color = space_of(track, race.ways[note + _NODE]), race.slots[Slot.COLOR]
    goes_back = color == NONE and race.ways[note + _STRETCH] % 2 == 1
    if goes_back or (color == GOTO and space != race.slots[Slot.STEPS]):
        return NONE
    return int(track.spaces[space, Column.PASSING])


@apart
@compiled
def pick_way(track: Track, race: Race, option: int) -> int:
    """Given a move, or a way for the move that waits for one: lay out its way and return it, or ask and return NONE."""
    has_picked = race.flow.now[Now.STEP] == WAY
    move = race.slots[Slot.MOVE] if has_picked else with_pawn(option, pawn_in(option))
    found, race.slots[Slot.MOVE] = _find_ways(track, race, move), 0
    if has_picked or found == 1:
        _lay_out(race, option if has_picked else 0)
        return int(move)
    race.slots[Slot.MOVE] = move
    ask(race.flow, WAY)
    for way in range(found):
        offer(race.flow, way)
    return NONE


@apart
@compiled
def gain_in_passing(track: Track, race: Race) -> None:
    """Along the way that is laid out."""
    note = race.ways[_SIBLING]
    while note != NONE:
        entry = _passing_at(track, race, note)
        while entry != NONE:
            gain(track, race, argument(track.effects, entry, ENTRY_TOKEN), argument(track.effects, entry, ENTRY_COUNT))
            entry = row_after(track.effects, entry)
        note = race.ways[note + _SIBLING]


def each_way(track: Track, race: Race, move: int) -> Iterator[int]:
    """Lay out one after the other of those that `pick_way` would offer, from one search."""
    for way in range(_find_ways(track, race, move)):
        _lay_out(race, way)
        yield way


def entries_passed(track: Track, race: Race) -> tuple[int, ...]:
    """The first of each list that `gain_in_passing` would run."""
    entries, note = [], race.ways[_SIBLING]
    while note != NONE:
        entries.append(_passing_at(track, race, note))
        note = race.ways[note + _SIBLING]
    return tuple(entry for entry in entries if entry != NONE)


@compiled
def gain_by_way(track: Track, race: Race, way: int, token: int) -> int:
    """How many of a token a way that is on offer gains in all, however many the player has."""
    _find_ways(track, race, race.slots[Slot.MOVE])
    total, note = 0, race.scratch[_FOUND, way]
    while note > 0:
        entry = _passing_at(track, race, note)
        while entry != NONE:
            if argument(track.effects, entry, ENTRY_TOKEN) == token:
                total += argument(track.effects, entry, ENTRY_COUNT)
            entry = row_after(track.effects, entry)
        note = race.ways[note + _BEFORE]
    return total


@compiled
def trail(track: Track, race: Race, option: int) -> int:
    """Put into `race.trail` the spaces of an alternative, from the pawn's own to the last, and return how many.

    Only a move or a way has any. The game stays as it is. A trail with no room left leaps to its landing.
    """
    is_way = race.flow.now[Now.STEP] == WAY
    if not is_way and (race.flow.now[Now.STEP] != MOVE or is_special(option)):
        return 0
    _find_ways(track, race, race.slots[Slot.MOVE] if is_way else option)
    _lay_out(race, option if is_way else 0)
    note = count = 0
    while note != NONE:
        space = space_of(track, race.ways[note + _NODE])
        if count == 0 or space != race.trail[count - 1] or race.slots[Slot.COLOR] == GOTO:
            count = min(count, len(race.trail) - 1)
            race.trail[count] = space
            count += 1
        note = race.ways[note + _SIBLING]
    return count
