"""Where a walk, a color move or a goto can end. What it finds on an empty board is remembered: games ask again."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Now, apart, as_usual, ask, compiled, fill, go, is_usual, offer, offer_if
from runeboard_engine.games.core.packed_move import BACKWARD, WENT_ON, is_backward, landing_of, with_pawn
from runeboard_engine.games.core.steps import Step, new_stage, new_step
from runeboard_engine.games.race.rules.pawns import (
    faces_a_blockade,
    is_blockade,
    is_in_the_way,
    may_enter,
    mover_at,
    node_of,
    pawn_count,
)
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Column, Finish, Node, Race, Slot, Track

MOVE = new_step(Step("move", "move", is_on_board=True))
SETTING_OFF = new_stage()

GOTO = -2
"""In place of a color, for a move that is given its target in place of steps."""

# Rows of the scratch space. The first four hold marks, and the others lists or nodes; a pair takes turns.
_LISTED, REACHED, _CROSSED, _NEXT_HOP = 0, 1, 2, 3
_HEADS, _CAME_FROM, _BACK = 4, 6, 8
_SOURCES, _WAITING, QUEUE, NEARER = 4, 6, 7, 8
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
    if (track.waits_for_all or track.pawns > 1) and track.spaces[origin, Column.IS_END]:
        return
    if color >= 0:
        if steps > 1 or track.has_lanes or not _offer_if_vacant(track, race, color * track.pawn_nodes + origin):
            _offer_color_moves(track, race, color, steps)
    elif color == NONE:
        offer_walks(track, race, origin, steps)
    else:
        _offer_goto(track, race, steps)


@apart
@compiled
def _offer_goto(track: Track, race: Race, target: int) -> None:
    if not may_enter(track, race, race.flow.now[Now.SEAT], target):
        return
    if not is_in_the_way(track, race, target):
        _offer_move(race, target)
    elif track.goes_on_if_taken:
        # The first vacant space backward from a target is where a step back from it would end.
        offer_walks(track, race, target, -1)


@compiled
def space_of(track: Track, node: int) -> int:
    return int(track.nodes[node, Node.SPACE]) if track.has_lanes else node


@compiled
def walked(race: Race, move: int) -> int:
    """What `repeat` would walk after a move that is on offer."""
    if race.slots[Slot.COLOR] != NONE:
        return int(race.slots[Slot.LAST_WALK])
    return int(abs(race.slots[Slot.STEPS]) * (-1 if is_backward(move) else 1))


@compiled
def _open_memo(race: Race, key: int) -> int:
    """Start an empty run. If the longest would not fit, all that the memo has is forgotten."""
    if race.slots[Slot.MEMO_USED] + _HEADER + 2 * len(race.pawns_on) > len(race.memo):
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
def new_mark(race: Race) -> int:
    """A number that no row of marks holds yet, which saves clearing them."""
    race.slots[Slot.SEARCH] += 1
    return int(race.slots[Slot.SEARCH])


@compiled
def _goes_on(track: Track, race: Race) -> bool:
    """Whether this move goes further if it would end on a taken space. Otherwise that is no alternative."""
    color = race.slots[Slot.COLOR]
    return bool(color >= 0 or (track.goes_on_if_taken and (track.walks_go_on or color == GOTO)))


@compiled
def _offer_if_vacant(track: Track, race: Race, key: int) -> bool:
    """The usual move needs no search: its landings are remembered, and none leads further by being taken."""
    run, listed = race.memo_at[key], race.flow.now[Now.COUNT]
    if run == NONE:
        return False
    for index in range(run + _HEADER, run + _HEADER + race.memo[run]):
        if not is_in_the_way(track, race, landing_of(race.memo[index])):
            _offer_move(race, race.memo[index])
        elif _goes_on(track, race):
            race.flow.now[Now.COUNT] = listed
            return False
    return True


@compiled
def offer_walks(track: Track, race: Race, origin: int, steps: int) -> None:
    """After those that are on offer already."""
    node = node_of(track, race, origin)
    key = (2 * COLOR_COUNT + steps - track.shortest_walk) * track.pawn_nodes + node
    if track.has_blockades and faces_a_blockade(track, race):
        key = NONE
    if (track.has_blockades and key == NONE) or not _offer_if_vacant(track, race, key):
        _search_walks(track, race, node, steps, key)


@apart
@compiled
def _search_walks(track: Track, race: Race, node: int, steps: int, key: int) -> None:
    flow, origin, first = race.flow, space_of(track, node), race.flow.now[Now.COUNT]
    race.scratch[_HEADS, 0] = race.scratch[_BACK, 0] = node
    race.scratch[_CAME_FROM, node] = NONE
    ahead = int(steps > 0 and track.spaces[origin, Column.IS_END] == 0)
    back = int(steps < 0 and not stands_still(track, node, True))
    listing, length = new_mark(race), 0
    while ahead + back > 0 and length < longest_walk(track, race, steps):
        length += 1
        ahead, back = _stride(track, race, abs(steps), length, ahead, back, listing)
    found = flow.now[Now.COUNT]
    if ahead + back == 0 and length <= abs(steps) and key != NONE and race.memo_at[key] == NONE:
        run = _open_memo(race, key)
        for index in range(first, found):
            _remember(race, run, flow.options[index])
    flow.now[Now.COUNT] = first
    for index in range(first, found):
        offer_if(flow, flow.options[index], not is_in_the_way(track, race, landing_of(flow.options[index])))


@compiled
def longest_walk(track: Track, race: Race, steps: int) -> int:
    """A walk that goes on past pawns need pass none of them more than twice, once each way."""
    return abs(steps) + (2 * pawn_count(track, race) if _goes_on(track, race) else 0)


@compiled
def is_walled_off(track: Track, race: Race, space: int) -> bool:
    return track.has_blockades and is_blockade(track, race, space)


@compiled
def is_far_enough(track: Track, race: Race, space: int, steps_left: int) -> bool:
    """Whether a walk has used up its steps here, and need not go on."""
    return steps_left <= 0 and not (_goes_on(track, race) and is_in_the_way(track, race, space))


@compiled
def cuts_short(track: Track, space: int) -> bool:
    """Whether a walk forward may end here with steps left, and goes no further."""
    is_end = track.spaces[space, Column.IS_END] == 1
    return bool(track.spaces[space, Column.STOPS] == 1 or (is_end and track.finish == Finish.ANY))


@compiled
def _stride(track: Track, race: Race, steps: int, length: int, ahead: int, back: int, listing: int) -> tuple[int, int]:
    """Take all walks one link further, to this length. Offer those that end, and count those that go on."""
    scratch, side, further = race.scratch, length % 2, WENT_ON if length > steps else 0
    back = _step_back(track, race, 1 - side, back, length == 1)
    reached, ahead = _step_ahead(track, race, 1 - side, ahead), 0
    for index in range(reached):
        node = scratch[_HEADS + side, index]
        space = space_of(track, node)
        if is_walled_off(track, race, space):
            continue
        if is_far_enough(track, race, space, steps - length) or cuts_short(track, space):
            _offer_once(race, space + further, listing)
        elif not track.spaces[space, Column.IS_END]:
            scratch[_HEADS + side, ahead] = node
            ahead += 1
        elif track.finish == Finish.BOUNCE:
            scratch[_BACK + side, back] = node
            back += 1
    reached, back = back, 0
    for index in range(reached):
        node = scratch[_BACK + side, index]
        if is_far_enough(track, race, space_of(track, node), steps - length):
            _offer_once(race, space_of(track, node) + BACKWARD + further, listing)
        else:
            scratch[_BACK + side, back] = node
            back += 1
    return ahead, back


@compiled
def _offer_once(race: Race, move: int, listing: int) -> None:
    if race.scratch[_LISTED, landing_of(move)] != listing:
        race.scratch[_LISTED, landing_of(move)] = listing
        _offer_move(race, move)


@compiled
def stands_still(track: Track, node: int, is_first: bool) -> bool:
    """Whether a walk backward gets no further."""
    has_no_link = track.nodes[node, Node.BACK] == track.nodes[node + 1, Node.BACK]
    return bool(has_no_link or (track.spaces[space_of(track, node), Column.STOPS] == 1 and not is_first))


@compiled
def _step_ahead(track: Track, race: Race, side: int, count: int) -> int:
    """Take every walk one link further, never straight back, and return how many nodes they are now on."""
    scratch, mark, new_count, other_side = race.scratch, new_mark(race), 0, 1 - side
    for index in range(count):
        node = scratch[_HEADS + side, index]
        for link in range(track.nodes[node, Node.AHEAD], track.nodes[node + 1, Node.AHEAD]):
            other = track.links[link]
            if space_of(track, other) == scratch[_CAME_FROM + side, node]:
                continue
            if scratch[REACHED, other] == mark:
                # Between them, two walks from different sides may go on in every direction.
                scratch[_CAME_FROM + other_side, other] = NONE
            else:
                scratch[REACHED, other] = mark
                scratch[_CAME_FROM + other_side, other] = space_of(track, node)
                scratch[_HEADS + other_side, new_count] = other
                new_count += 1
    return new_count


@compiled
def _step_back(track: Track, race: Race, side: int, count: int, is_first: bool) -> int:
    """The same for the walks that go backward. One that has stopped stays among them."""
    scratch, mark, new_count = race.scratch, new_mark(race), 0
    for index in range(count):
        node = scratch[_BACK + side, index]
        first, last = track.nodes[node, Node.BACK], track.nodes[node + 1, Node.BACK]
        stays = stands_still(track, node, is_first)
        for link in range(first, first + 1 if stays else last):
            other = node if stays else track.links[link]
            if scratch[REACHED, other] != mark and not is_walled_off(track, race, space_of(track, other)):
                scratch[REACHED, other] = mark
                scratch[_BACK + 1 - side, new_count] = other
                new_count += 1
    return new_count


@compiled
def meets_color(track: Track, space: int, color: int) -> bool:
    """Whether a move to a color looks no further than this space, unless it is taken."""
    own = track.spaces[space, Column.COLOR]
    is_wild = color >= COLOR_COUNT and own == NONE and track.spaces[space, Column.IS_END] == 1
    return bool(own == color % COLOR_COUNT or is_wild or track.spaces[space, Column.STOPS] == 1)


@compiled
def passes_by(track: Track, race: Race, space: int) -> bool:
    """Whether a color move skips a space for being taken. None gets past one that stops."""
    return is_in_the_way(track, race, space) and bool(track.spaces[space, Column.STOPS] == 0)


@compiled
def ends_color_move(track: Track, space: int, hops_left: int) -> bool:
    return bool(hops_left == 0 or track.spaces[space, Column.IS_END] + track.spaces[space, Column.STOPS] > 0)


@apart
@compiled
def _offer_color_moves(track: Track, race: Race, color: int, times: int) -> None:
    """The first vacant space of a color along every way, and from each of those the next, so many times over."""
    if is_usual(track):
        _search_colors(as_usual(track), race, color, times)
    else:
        _search_colors(track, race, color, times)


@compiled
def _search_colors(track: Track, race: Race, color: int, times: int) -> None:
    scratch, listing, count, side = race.scratch, new_mark(race), 1, 0
    scratch[_SOURCES, 0] = node_of(track, race, mover_at(race))
    for hop in range(1, times + 1):
        this_hop, new_count = new_mark(race), 0
        for index in range(count):
            crossing, waiting, source = new_mark(race), 1, scratch[_SOURCES + side, index]
            scratch[_WAITING, 0] = source
            while waiting:
                waiting -= 1
                run = race.memo_at[color * track.pawn_nodes + scratch[_WAITING, waiting]]
                if run == NONE or track.has_two_way_lanes:
                    run = _find_nearest(track, race, scratch[_WAITING, waiting], color)
                for place in range(run + _HEADER, run + _HEADER + race.memo[run]):
                    node = race.memo[place]
                    space = space_of(track, node)
                    if scratch[_CROSSED, node] == crossing or space == space_of(track, source):
                        continue
                    scratch[_CROSSED, node] = crossing
                    if is_in_the_way(track, race, space):
                        scratch[_WAITING, waiting] = node
                        waiting += int(passes_by(track, race, space))
                    elif ends_color_move(track, space, times - hop):
                        _offer_once(race, space, listing)
                    elif scratch[_NEXT_HOP, node] != this_hop:
                        scratch[_NEXT_HOP, node] = this_hop
                        scratch[_SOURCES + 1 - side, new_count] = node
                        new_count += 1
        count, side = new_count, 1 - side


@compiled
def _find_nearest(track: Track, race: Race, origin: int, color: int) -> int:
    """A new run of the memo: the first node of a color along every way, vacant or not.

    With two-way lanes the search passes taken spaces itself, as it has to know where it came from.
    """
    scratch, run, mark = race.scratch, _open_memo(race, color * track.pawn_nodes + origin), new_mark(race)
    scratch[QUEUE, 0] = origin
    scratch[NEARER, origin] = NONE
    head, tail = 0, 1
    while head < tail:
        node = scratch[QUEUE, head]
        head += 1
        for link in range(track.nodes[node, Node.AHEAD], track.nodes[node + 1, Node.AHEAD]):
            other = track.links[link]
            space, is_new = space_of(track, other), scratch[REACHED, other] != mark
            if not (is_new or track.has_two_way_lanes) or space == scratch[NEARER, node]:
                continue
            if space == space_of(track, origin):
                continue
            # Between them, two ways from different sides may go on in every direction.
            opens_more = is_new or NONE != scratch[NEARER, other] != space_of(track, node)
            if opens_more:
                scratch[REACHED, other] = mark
                scratch[NEARER, other] = space_of(track, node) if is_new else NONE
            is_passed = track.has_two_way_lanes and passes_by(track, race, space)
            if opens_more and (is_passed or not meets_color(track, space, color)):
                scratch[QUEUE, tail] = other
                tail += 1
            elif is_new:
                _remember(race, run, other)
    return run
