"""The spaces that a move passes, read back from the searches that found it. Only people need them."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Now, ask, compiled
from runeboard_engine.games.core.packed_move import is_backward, landing_of
from runeboard_engine.games.race.rules.moves import (
    BACK,
    CAME_FROM,
    GOTO,
    HEADS,
    LISTED,
    MOVE,
    NEARER,
    PASSED,
    find_nearest,
    line_up,
    longest_walk,
    make_room,
    new_mark,
    offer_color_moves,
    offer_moves,
    stands_still,
    stride,
)
from runeboard_engine.games.race.rules.track import Column, Race, Slot, Track, mover_at

_GOES_BACK = -2
"""Where a walk's note has the space that it came from."""


@compiled
def trail(track: Track, race: Race, option: int) -> int:
    """Put into `race.trail` the spaces of an alternative, from the pawn's own to the last, and return how many.

    Only a move has any. The game stays as it is.
    """
    if race.flow.now[Now.STEP] != MOVE:
        return 0
    race.trail[0], count = landing_of(option), 1
    if race.slots[Slot.COLOR] == GOTO:
        count = _add(race, count, mover_at(race))
    elif race.slots[Slot.COLOR] == NONE:
        count = _retrace_walk(track, race, is_backward(option), _note_walks(track, race, landing_of(option)))
    else:
        count = _retrace_color_move(track, race)
    for index in range(count // 2):
        race.trail[index], race.trail[count - 1 - index] = race.trail[count - 1 - index], race.trail[index]
    offer_moves(track, race)
    return count


@compiled
def _add(race: Race, count: int, space: int) -> int:
    """One space more, toward the origin. A trail with no room left leaps from there."""
    count = min(count, len(race.trail) - 1)
    race.trail[count] = space
    return count + 1


@compiled
def _retrace_color_move(track: Track, race: Race) -> int:
    color, times, space, count = race.slots[Slot.COLOR], race.slots[Slot.STEPS], race.trail[0], 1
    while times > 0:
        ask(race.flow, MOVE)
        times = offer_color_moves(track, race, color, times, space) - 1
        while race.scratch[PASSED, space] != NONE:
            passed = race.scratch[PASSED, space]
            find_nearest(track, race, passed, color)
            while space != passed:
                space = race.scratch[NEARER, space]
                count = _add(race, count, space)
    return count


@compiled
def _note_walks(track: Track, race: Race, landing: int) -> int:
    """Search until the landing is offered, with notes in the memo's free room. Return where they end.

    For each length they have every walk's space and the one that it came from, and then where that length's began.
    """
    scratch, steps, length = race.scratch, race.slots[Slot.STEPS], 0
    make_room(race, longest_walk(track, race, steps) * (4 * len(race.pawns_on) + 1))
    ask(race.flow, MOVE)
    ahead, back = line_up(track, race, mover_at(race), steps)
    listing, end = new_mark(race), int(race.slots[Slot.MEMO_USED])
    while scratch[LISTED, landing] != listing:
        first, side = end, length % 2
        for index in range(ahead + back):
            space = scratch[HEADS + side, index] if index < ahead else scratch[BACK + side, index - ahead]
            race.memo[end] = space
            race.memo[end + 1] = scratch[CAME_FROM + side, space] if index < ahead else _GOES_BACK
            end += 2
        race.memo[end] = first
        end, length = end + 1, length + 1
        ahead, back = stride(track, race, abs(steps), length, ahead, back, listing)
    return end


@compiled
def _retrace_walk(track: Track, race: Race, goes_back: bool, end: int) -> int:
    space, after, count = race.trail[0], NONE, 1
    while end > race.slots[Slot.MEMO_USED]:
        first = race.memo[end - 1]
        before = _back_from(track, race, space, first, end - 1) if goes_back else NONE
        if before == NONE:
            # Before its bounce, if it had one, the walk went ahead.
            before = _ahead_from(track, race, space, after, first, end - 1)
            goes_back, after = False, space
        if before != space:
            count = _add(race, count, before)
        space, end = before, first
    return count


@compiled
def _back_from(track: Track, race: Race, space: int, first: int, end: int) -> int:
    for note in range(first, end, 2):
        before = race.memo[note]
        stays = stands_still(track, before, first == race.slots[Slot.MEMO_USED])
        leads_here = before == space if stays else _is_linked(track, before, space, Column.BACK.value)
        if leads_here and race.memo[note + 1] == _GOES_BACK:
            return int(before)
    return NONE


@compiled
def _ahead_from(track: Track, race: Race, space: int, after: int, first: int, end: int) -> int:
    for note in range(first, end, 2):
        before, came_from = race.memo[note], race.memo[note + 1]
        turns_back = came_from == space or before == after
        if came_from != _GOES_BACK and not turns_back and _is_linked(track, before, space, Column.AHEAD.value):
            return int(before)
    raise LookupError("A walk has come from nowhere.")


@compiled
def _is_linked(track: Track, space: int, other: int, column: int) -> bool:
    link, end = track.spaces[space, column], track.spaces[space + 1, column]
    while link < end and track.links[link] != other:
        link += 1
    return bool(link < end)
