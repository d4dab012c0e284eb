"""Where a walk or a color move can end. What it finds on an empty board is remembered, since games ask again."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import ask, compiled, fill, go, offer
from runeboard_engine.games.core.steps import Step, new_stage, new_step
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Column, Finish, Race, Slot, Track, is_taken, mover_at

MOVE = new_step(Step("move", "move", is_on_board=True))
SETTING_OFF = new_stage()

# Rows of the scratch space. The first four hold marks, and the others lists; a pair takes turns.
_LISTED, _REACHED, _CROSSED, _NEXT_HOP = 0, 1, 2, 3
_HEADS, _CAME_FROM, _BACK = 4, 6, 8
_SOURCES, _WAITING, _QUEUE = 4, 6, 7
_HEADER = 1

# A move is one number: its landing, then a bit that says whether it ends backward, then its pawn.
_LANDING_BITS = 20
_BACKWARD = 1 << _LANDING_BITS


@compiled
def landing_of(move: int) -> int:
    return move & (_BACKWARD - 1)


@compiled
def is_backward(move: int) -> bool:
    return move & _BACKWARD != 0


@compiled
def pawn_in(move: int) -> int:
    return move >> (_LANDING_BITS + 1)


@compiled
def _offer_move(race: Race, move: int) -> None:
    offer(race.flow, move + (race.slots[Slot.PAWN] << (_LANDING_BITS + 1)))


@compiled
def set_off(race: Race, steps: int, color: int, is_quiet: int) -> None:
    """Begin a walk, or with a color a move to it. The searches are large, so they are inlined in only one place."""
    race.slots[Slot.STEPS] = steps
    race.slots[Slot.COLOR] = color
    race.slots[Slot.IS_QUIET] = is_quiet
    go(race.flow, SETTING_OFF)


@compiled
def offer_moves(track: Track, race: Race) -> None:
    origin = mover_at(race)
    ask(race.flow, MOVE)
    if race.slots[Slot.COLOR] == NONE:
        _offer_walks(track, race, origin, race.slots[Slot.STEPS])
    elif race.slots[Slot.STEPS] > 1 or not _offer_if_vacant(track, race, origin, race.slots[Slot.COLOR]):
        _offer_color_moves(track, race, origin, race.slots[Slot.COLOR], race.slots[Slot.STEPS])


@compiled
def walked(race: Race, move: int) -> int:
    """What `repeat` would walk after a move that is on offer."""
    if race.slots[Slot.COLOR] != NONE:
        return int(race.slots[Slot.LAST_WALK])
    return int(abs(race.slots[Slot.STEPS]) * (-1 if is_backward(move) else 1))


@compiled
def _open_memo(race: Race, key: int) -> int:
    """Start an empty run, forgetting everything else if it might not fit."""
    if race.slots[Slot.MEMO_USED] + _HEADER + len(race.pawns_on) > len(race.memo):
        fill(race.memo_at, NONE)
        race.slots[Slot.MEMO_USED] = 0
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
def _new_mark(race: Race) -> int:
    """A number that no row of marks holds yet, which saves clearing them."""
    race.slots[Slot.SEARCH] += 1
    return int(race.slots[Slot.SEARCH])


@compiled
def _offer_walks(track: Track, race: Race, origin: int, steps: int) -> None:
    key = (2 * COLOR_COUNT + steps - track.shortest_walk) * len(race.pawns_on) + origin
    if race.memo_at[key] == NONE:
        _walk(track, race, origin, steps, _open_memo(race, key))
    run = race.memo_at[key]
    for index in range(run + _HEADER, run + _HEADER + race.memo[run]):
        space = landing_of(race.memo[index])
        if space == origin or not is_taken(track, race, space):
            _offer_move(race, race.memo[index])


@compiled
def _walk(track: Track, race: Race, origin: int, steps: int, run: int) -> None:
    """All walks advance together, a link at a time: those that go forward, and those that have turned back."""
    scratch, listing = race.scratch, _new_mark(race)
    scratch[_HEADS, 0] = scratch[_BACK, 0] = origin
    scratch[_CAME_FROM, origin] = NONE
    ahead, side = int(steps > 0), 0
    back = int(steps < 0 and track.spaces[origin, Column.BACK] < track.spaces[origin + 1, Column.BACK])
    for length in range(1, abs(steps) + 1):
        back = _step_back(track, race, side, back, length == 1)
        ahead = _step_ahead(track, race, side, ahead, length == 1)
        side = 1 - side
        for index in range(ahead):
            space = scratch[_HEADS + side, index]
            is_end = track.spaces[space, Column.IS_END] == 1
            if length == steps or track.spaces[space, Column.STOPS] or (is_end and track.finish == Finish.ANY):
                if scratch[_LISTED, space] != listing:
                    scratch[_LISTED, space] = listing
                    _remember(race, run, space)
            elif is_end and track.finish == Finish.BOUNCE:
                scratch[_BACK + side, back] = space
                back += 1
    for index in range(back):
        if scratch[_LISTED, scratch[_BACK + side, index]] != listing:
            _remember(race, run, scratch[_BACK + side, index] + _BACKWARD)


@compiled
def _step_ahead(track: Track, race: Race, side: int, count: int, is_first: bool) -> int:
    """Take every walk one link further, never straight back, and return how many spaces they are now on."""
    scratch, mark, new_count, other_side = race.scratch, _new_mark(race), 0, 1 - side
    for index in range(count):
        space = scratch[_HEADS + side, index]
        if track.spaces[space, Column.IS_END] or (track.spaces[space, Column.STOPS] and not is_first):
            continue
        for link in range(track.spaces[space, Column.AHEAD], track.spaces[space + 1, Column.AHEAD]):
            other = track.links[link]
            if other == scratch[_CAME_FROM + side, space]:
                continue
            if scratch[_REACHED, other] == mark:
                # Between them, two walks from different sides may go on in every direction.
                scratch[_CAME_FROM + other_side, other] = NONE
            else:
                scratch[_REACHED, other] = mark
                scratch[_CAME_FROM + other_side, other] = space
                scratch[_HEADS + other_side, new_count] = other
                new_count += 1
    return new_count


@compiled
def _step_back(track: Track, race: Race, side: int, count: int, is_first: bool) -> int:
    """The same for the walks that go backward. One that has stopped stays among them."""
    scratch, mark, new_count = race.scratch, _new_mark(race), 0
    for index in range(count):
        space = scratch[_BACK + side, index]
        first, last = track.spaces[space, Column.BACK], track.spaces[space + 1, Column.BACK]
        stays = first == last or (track.spaces[space, Column.STOPS] == 1 and not is_first)
        for link in range(first, first + 1 if stays else last):
            other = space if stays else track.links[link]
            if scratch[_REACHED, other] != mark:
                scratch[_REACHED, other] = mark
                scratch[_BACK + 1 - side, new_count] = other
                new_count += 1
    return new_count


@compiled
def _offer_if_vacant(track: Track, race: Race, origin: int, color: int) -> bool:
    """The usual color move needs no search: its nearest spaces are remembered, and none is taken."""
    run = race.memo_at[color * len(race.pawns_on) + origin]
    if run == NONE:
        return False
    for index in range(run + _HEADER, run + _HEADER + race.memo[run]):
        if is_taken(track, race, race.memo[index]):
            ask(race.flow, MOVE)
            return False
        _offer_move(race, race.memo[index])
    return True


@compiled
def _offer_color_moves(track: Track, race: Race, origin: int, color: int, times: int) -> None:
    """The first vacant space of a color along every way, and from each of those the next, so many times over."""
    scratch, listing, count, side = race.scratch, _new_mark(race), 1, 0
    scratch[_SOURCES, 0] = origin
    for hop in range(1, times + 1):
        this_hop, new_count = _new_mark(race), 0
        for source in range(count):
            crossing, waiting = _new_mark(race), 1
            scratch[_WAITING, 0] = scratch[_SOURCES + side, source]
            scratch[_CROSSED, scratch[_WAITING, 0]] = crossing
            while waiting:
                waiting -= 1
                run = _nearest(track, race, scratch[_WAITING, waiting], color)
                for index in range(run + _HEADER, run + _HEADER + race.memo[run]):
                    space = race.memo[index]
                    if scratch[_CROSSED, space] == crossing:
                        continue
                    scratch[_CROSSED, space] = crossing
                    if is_taken(track, race, space) and space != origin:
                        scratch[_WAITING, waiting] = space
                        waiting += 1
                    elif hop == times or track.spaces[space, Column.IS_END] or track.spaces[space, Column.STOPS]:
                        if scratch[_LISTED, space] != listing:
                            scratch[_LISTED, space] = listing
                            _offer_move(race, space)
                    elif scratch[_NEXT_HOP, space] != this_hop:
                        scratch[_NEXT_HOP, space] = this_hop
                        scratch[_SOURCES + 1 - side, new_count] = space
                        new_count += 1
        count, side = new_count, 1 - side


@compiled
def _nearest(track: Track, race: Race, origin: int, color: int) -> int:
    """The memo's run of the first space of a color along every way from `origin`, vacant or not."""
    key = color * len(race.pawns_on) + origin
    if race.memo_at[key] != NONE:
        return int(race.memo_at[key])
    scratch, run, mark = race.scratch, _open_memo(race, key), _new_mark(race)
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
                own = track.spaces[other, Column.COLOR]
                is_wild = color >= COLOR_COUNT and own == NONE and track.spaces[other, Column.IS_END] == 1
                if own == color % COLOR_COUNT or is_wild or track.spaces[other, Column.STOPS]:
                    _remember(race, run, other)
                else:
                    scratch[_QUEUE, tail] = other
                    tail += 1
    return run
