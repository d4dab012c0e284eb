"""Where a walk, a color move or a goto can end. What it finds on an empty board is remembered: games ask again."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Now, apart, ask, compiled, fill, go, offer
from runeboard_engine.games.core.packed_move import BACKWARD, WENT_ON, is_backward, landing_of, with_pawn
from runeboard_engine.games.core.steps import Step, new_stage, new_step
from runeboard_engine.games.race.rules.track import (
    COLOR_COUNT,
    Column,
    Finish,
    Race,
    Slot,
    Track,
    is_taken,
    mover_at,
    pawn_count,
)

MOVE = new_step(Step("move", "move", is_on_board=True))
SETTING_OFF = new_stage()

GOTO = -2
"""In place of a color, for a move that is given its target in place of steps."""

# Rows of the scratch space. The first four hold marks, and the others lists or spaces; a pair takes turns.
LISTED, _REACHED, _CROSSED, _NEXT_HOP = 0, 1, 2, 3
HEADS, CAME_FROM, BACK = 4, 6, 8
_SOURCES, _WAITING, _QUEUE, NEARER, PASSED = 4, 6, 7, 8, 9
_HEADER = 1


@compiled
def _offer_move(race: Race, move: int) -> None:
    offer(race.flow, with_pawn(move, race.slots[Slot.PAWN]))


@compiled
def set_off(race: Race, steps: int, color: int, is_quiet: int) -> None:
    """Begin a walk, a move to a color, or a GOTO. The searches are large, so they are inlined in only one place."""
    race.slots[Slot.STEPS] = steps
    race.slots[Slot.COLOR] = color
    race.slots[Slot.IS_QUIET] = is_quiet
    go(race.flow, SETTING_OFF)


@compiled
def offer_moves(track: Track, race: Race) -> None:
    origin, steps, color = mover_at(race), race.slots[Slot.STEPS], race.slots[Slot.COLOR]
    ask(race.flow, MOVE)
    if color >= 0:
        if steps > 1 or not _offer_if_vacant(track, race, color * len(race.pawns_on) + origin):
            offer_color_moves(track, race, color, steps, NONE)
    elif color == GOTO and not _is_in_the_way(track, race, steps):
        _offer_move(race, steps)
    elif color == NONE or track.goes_on_if_taken:
        # The first vacant space backward from a target is where a step back from it would end.
        _offer_walks(track, race, origin if color == NONE else steps, steps if color == NONE else -1)


@compiled
def _is_in_the_way(track: Track, race: Race, space: int) -> bool:
    return is_taken(track, race, space) and space != mover_at(race)


@compiled
def walked(race: Race, move: int) -> int:
    """What `repeat` would walk after a move that is on offer."""
    if race.slots[Slot.COLOR] != NONE:
        return int(race.slots[Slot.LAST_WALK])
    return int(abs(race.slots[Slot.STEPS]) * (-1 if is_backward(move) else 1))


@compiled
def make_room(race: Race, cells: int) -> None:
    """Forget all that the memo has, if so much more would not fit."""
    if race.slots[Slot.MEMO_USED] + cells > len(race.memo):
        fill(race.memo_at, NONE)
        race.slots[Slot.MEMO_USED] = 0


@compiled
def _open_memo(race: Race, key: int) -> int:
    """Start an empty run."""
    make_room(race, _HEADER + len(race.pawns_on))
    run = int(race.slots[Slot.MEMO_USED])
    race.memo_at[key] = run
    race.memo[run] = 0
    race.slots[Slot.MEMO_USED] += _HEADER
    return run


@compiled
def _remember(race: Race, run: int, move: int) -> None:
    race.memo[run + _HEADER + race.memo[run]] = move
    race.memo[run] += 1
    race.slots[Slot.MEMO_USED] += 1


@compiled
def new_mark(race: Race) -> int:
    """A number that no row of marks holds yet, which saves clearing them."""
    race.slots[Slot.SEARCH] += 1
    return int(race.slots[Slot.SEARCH])


@compiled
def _offer_if_vacant(track: Track, race: Race, key: int) -> bool:
    """The usual move needs no search: its landings are remembered, and none is taken."""
    run = race.memo_at[key]
    if run == NONE:
        return False
    for index in range(run + _HEADER, run + _HEADER + race.memo[run]):
        if is_taken(track, race, landing_of(race.memo[index])):
            ask(race.flow, MOVE)
            return False
        _offer_move(race, race.memo[index])
    return True


@compiled
def _offer_walks(track: Track, race: Race, origin: int, steps: int) -> None:
    key = (2 * COLOR_COUNT + steps - track.shortest_walk) * len(race.pawns_on) + origin
    if _offer_if_vacant(track, race, key):
        return
    ahead, back = line_up(track, race, origin, steps)
    listing, length = new_mark(race), 0
    while ahead + back > 0 and length < longest_walk(track, race, steps):
        length += 1
        ahead, back = stride(track, race, abs(steps), length, ahead, back, listing)
    if ahead + back == 0 and length <= abs(steps) and race.memo_at[key] == NONE:
        run = _open_memo(race, key)
        for index in range(race.flow.now[Now.COUNT]):
            _remember(race, run, race.flow.options[index])


@compiled
def longest_walk(track: Track, race: Race, steps: int) -> int:
    """A walk that goes on past pawns need pass none of them more than twice, once each way."""
    return abs(steps) + (2 * pawn_count(race) if track.goes_on_if_taken else 0)


@compiled
def line_up(track: Track, race: Race, origin: int, steps: int) -> tuple[int, int]:
    """Begin a walk's search, and return how many walks go ahead, and how many backward."""
    race.scratch[HEADS, 0] = race.scratch[BACK, 0] = origin
    race.scratch[CAME_FROM, origin] = NONE
    may_go_ahead, may_go_back = track.spaces[origin, Column.IS_END] == 0, not stands_still(track, origin, True)
    return int(steps > 0 and may_go_ahead), int(steps < 0 and may_go_back)


@apart
@compiled
def stride(track: Track, race: Race, steps: int, length: int, ahead: int, back: int, listing: int) -> tuple[int, int]:
    """Take all walks one link further, to this length. Offer those that end, and count those that go on."""
    scratch, side, further = race.scratch, length % 2, WENT_ON if length > steps else 0
    back = _step_back(track, race, 1 - side, back, length == 1)
    reached, ahead = _step_ahead(track, race, 1 - side, ahead), 0
    for index in range(reached):
        space = scratch[HEADS + side, index]
        is_end = track.spaces[space, Column.IS_END] == 1
        is_far_enough = length >= steps and not _is_in_the_way(track, race, space)
        if is_far_enough or track.spaces[space, Column.STOPS] or (is_end and track.finish == Finish.ANY):
            _offer_once(race, space + further, listing)
        elif not is_end:
            scratch[HEADS + side, ahead] = space
            ahead += 1
        elif track.finish == Finish.BOUNCE:
            scratch[BACK + side, back] = space
            back += 1
    if length >= steps:
        reached, back = back, 0
        for index in range(reached):
            space = scratch[BACK + side, index]
            if _is_in_the_way(track, race, space):
                scratch[BACK + side, back] = space
                back += 1
            else:
                _offer_once(race, space + BACKWARD + further, listing)
    return ahead, back


@compiled
def _offer_once(race: Race, move: int, listing: int) -> None:
    if race.scratch[LISTED, landing_of(move)] != listing:
        race.scratch[LISTED, landing_of(move)] = listing
        _offer_move(race, move)


@compiled
def stands_still(track: Track, space: int, is_first: bool) -> bool:
    """Whether a walk backward gets no further."""
    has_no_link = track.spaces[space, Column.BACK] == track.spaces[space + 1, Column.BACK]
    return bool(has_no_link or (track.spaces[space, Column.STOPS] == 1 and not is_first))


@compiled
def _step_ahead(track: Track, race: Race, side: int, count: int) -> int:
    """Take every walk one link further, never straight back, and return how many spaces they are now on."""
    scratch, mark, new_count, other_side = race.scratch, new_mark(race), 0, 1 - side
    for index in range(count):
        space = scratch[HEADS + side, index]
        for link in range(track.spaces[space, Column.AHEAD], track.spaces[space + 1, Column.AHEAD]):
            other = track.links[link]
            if other == scratch[CAME_FROM + side, space]:
                continue
            if scratch[_REACHED, other] == mark:
                # Between them, two walks from different sides may go on in every direction.
                scratch[CAME_FROM + other_side, other] = NONE
            else:
                scratch[_REACHED, other] = mark
                scratch[CAME_FROM + other_side, other] = space
                scratch[HEADS + other_side, new_count] = other
                new_count += 1
    return new_count


@compiled
def _step_back(track: Track, race: Race, side: int, count: int, is_first: bool) -> int:
    """The same for the walks that go backward. One that has stopped stays among them."""
    scratch, mark, new_count = race.scratch, new_mark(race), 0
    for index in range(count):
        space = scratch[BACK + side, index]
        first, last = track.spaces[space, Column.BACK], track.spaces[space + 1, Column.BACK]
        stays = stands_still(track, space, is_first)
        for link in range(first, first + 1 if stays else last):
            other = space if stays else track.links[link]
            if scratch[_REACHED, other] != mark:
                scratch[_REACHED, other] = mark
                scratch[BACK + 1 - side, new_count] = other
                new_count += 1
    return new_count


@apart
@compiled
def offer_color_moves(track: Track, race: Race, color: int, times: int, goal: int) -> int:
    """The first vacant space of a color along every way, and from each of those the next, so many times over.

    If it comes to offer `goal`, it stops, and returns after how many times. PASSED then leads back over the last.
    """
    scratch, listing, count, side = race.scratch, new_mark(race), 1, 0
    scratch[_SOURCES, 0] = mover_at(race)
    for hop in range(1, times + 1):
        this_hop, new_count = new_mark(race), 0
        for source in range(count):
            crossing, waiting = new_mark(race), 1
            scratch[_WAITING, 0] = scratch[_SOURCES + side, source]
            scratch[_CROSSED, scratch[_WAITING, 0]] = crossing
            scratch[PASSED, scratch[_WAITING, 0]] = NONE
            while waiting:
                waiting -= 1
                passed = scratch[_WAITING, waiting]
                run = race.memo_at[color * len(race.pawns_on) + passed]
                if run == NONE:
                    run = find_nearest(track, race, passed, color)
                for index in range(run + _HEADER, run + _HEADER + race.memo[run]):
                    space = race.memo[index]
                    if scratch[_CROSSED, space] == crossing:
                        continue
                    scratch[_CROSSED, space] = crossing
                    scratch[PASSED, space] = passed
                    if _is_in_the_way(track, race, space):
                        scratch[_WAITING, waiting] = space
                        waiting += 1
                    elif hop == times or track.spaces[space, Column.IS_END] or track.spaces[space, Column.STOPS]:
                        if space == goal:
                            return hop
                        _offer_once(race, space, listing)
                    elif scratch[_NEXT_HOP, space] != this_hop:
                        scratch[_NEXT_HOP, space] = this_hop
                        scratch[_SOURCES + 1 - side, new_count] = space
                        new_count += 1
        count, side = new_count, 1 - side
    return 0


@compiled
def find_nearest(track: Track, race: Race, origin: int, color: int) -> int:
    """A new run of the memo: the first space of a color along every way, vacant or not. NEARER leads back from each."""
    scratch, run, mark = race.scratch, _open_memo(race, color * len(race.pawns_on) + origin), new_mark(race)
    scratch[_REACHED, origin] = mark
    scratch[_QUEUE, 0] = origin
    head, tail = 0, 1
    while head < tail:
        space = scratch[_QUEUE, head]
        head += 1
        for link in range(track.spaces[space, Column.AHEAD], track.spaces[space + 1, Column.AHEAD]):
            other = track.links[link]
            if scratch[_REACHED, other] != mark:
                scratch[_REACHED, other] = mark
                scratch[NEARER, other] = space
                own = track.spaces[other, Column.COLOR]
                is_wild = color >= COLOR_COUNT and own == NONE and track.spaces[other, Column.IS_END] == 1
                if own == color % COLOR_COUNT or is_wild or track.spaces[other, Column.STOPS]:
                    _remember(race, run, other)
                else:
                    scratch[_QUEUE, tail] = other
                    tail += 1
    return run
