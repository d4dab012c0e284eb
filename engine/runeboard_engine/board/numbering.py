"""The numbers that spaces get from their order along the route."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from runeboard_engine.board.board import Board, owned_spaces
from runeboard_engine.board.parts import Space, is_bare
from runeboard_engine.common.caching import by_identity

Ahead = Mapping[str, Sequence[str]]
_MOST_ROUTES = 8


def _shortest_way(ahead: Ahead, start: str, ends: set[str], done: Mapping[str, object]) -> list[str]:
    """To an end, or to a way that has been numbered. Failing those, to the farthest place with no way on."""
    came_from, queue, goal = {start: ""}, [start], start
    for id in queue:
        if id in ends or id in done:
            goal = id
            break
        goal = goal if set(ahead[id]) - {came_from[id]} else id
        fresh = [other for other in ahead[id] if other not in came_from]
        came_from |= dict.fromkeys(fresh, id)
        queue += fresh
    way = [goal]
    while came_from[way[-1]]:
        way.append(came_from[way[-1]])
    return way[::-1]


def _in_order(board: Board, left_out: Container[str] = ()) -> Iterator[str]:
    """A side road comes right after its fork, so the numbers rise whichever way a pawn takes.

    Ties go by place, and never by id or by the order of the file.
    """
    spaces = sorted(
        (each for each in board.spaces if each.id not in left_out), key=lambda each: (-each.y, each.x, each.id)
    )
    links = [link for link in board.links if link.source not in left_out and link.target not in left_out]
    rank = {space.id: at for at, space in enumerate(spaces)}
    ahead: dict[str, list[str]] = defaultdict(list)
    for link in sorted(links, key=lambda link: rank[link.target]):
        ahead[link.source].append(link.target)
    for link in sorted(links, key=lambda link: rank[link.source]):
        ahead[link.target] += [] if link.one_way else [link.source]
    ends, entered = {space.id for space in spaces if space.kind == "end"}, {link.target for link in links}
    starts = sorted((s for s in spaces if s.kind == "start"), key=lambda s: (s.number is None, s.number))
    heads = [path.spaces[0] for path in board.paths if path.spaces[0] in rank and path.is_loop]
    done: dict[str, None] = {}
    for first in (*(space.id for space in starts), *(id for id in rank if id not in entered), *heads, *rank):
        way = [] if first in done else _shortest_way(ahead, first, ends, done)
        on_the_way = set(way)
        for fork in way:
            waiting = [] if fork in done else [fork]
            while waiting:
                if (id := waiting.pop()) not in done:
                    done[id] = None
                    waiting += [other for other in ahead[id][::-1] if other not in on_the_way]
    yield from (id for id in done if id not in ends)
    yield from (id for id in done if id in ends)


@by_identity(4)
def numbers_of(board: Board) -> dict[str, int]:
    """By the space's id. Empty unless the board is numbered. A rival's start and track have none."""
    if board.numbered_from is None:
        return {}
    first, owners = board.numbered_from, {space.id: space.owner for space in owned_spaces(board.spaces)}
    rivals = {rival.start for rival in board.rivals}
    starts = sorted((each for each in board.spaces if each.kind == "start" and each.id not in rivals), key=_seat_order)
    if all(start.id not in owners.values() for start in starts[:_MOST_ROUTES]):
        return _counted(_in_order(board, {*owners, *rivals}), first)
    aside = {start.id for start in starts} - {link.target for link in board.links}
    routes = [
        list(_in_order(board, {id for id in owners if owners[id] != start.id} | rivals | (aside - {start.id})))
        for start in starts[:_MOST_ROUTES]
    ]
    # Lanes have numbers only if all players count alike along the spaces that they share.
    numbers: dict[str, int] = {}
    if all(numbers.setdefault(id, number) == number for route in routes for number, id in enumerate(route, first)):
        return numbers
    return _counted((id for id in routes[0] if id not in owners and id not in aside), first)


def _seat_order(start: Space) -> tuple[bool, int, str]:
    return start.number is None, start.number or 0, start.id


def _counted(ids: Iterable[str], first: int) -> dict[str, int]:
    return {id: number for number, id in enumerate(ids, first)}


def inscription(space: Space, numbers: Mapping[str, int]) -> str:
    """What is printed inside a space: a short label that was typed, or else its number."""
    return (space.label.strip() if is_bare(space) else "") or str(numbers.get(space.id, ""))


def called(board: Board, space: Space) -> str:
    """Its label, or else its number."""
    return space.label if space.label.strip() else str(numbers_of(board).get(space.id, ""))
