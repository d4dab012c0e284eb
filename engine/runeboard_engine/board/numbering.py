"""The numbers that spaces get from their order along the route."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space, is_bare
from runeboard_engine.common.caching import by_identity

Ahead = Mapping[str, Sequence[str]]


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


def _in_order(board: Board) -> Iterator[str]:
    """A side road comes right after its fork, so the numbers rise whichever way a pawn takes.

    Ties go by place, and never by id or by the order of the file.
    """
    spaces = sorted(board.spaces, key=lambda space: (-space.y, space.x, space.id))
    rank = {space.id: at for at, space in enumerate(spaces)}
    ahead: dict[str, list[str]] = defaultdict(list)
    for link in sorted(board.links, key=lambda link: rank[link.target]):
        ahead[link.source].append(link.target)
    for link in sorted(board.links, key=lambda link: rank[link.source]):
        ahead[link.target] += [] if link.one_way else [link.source]
    ends, entered = {space.id for space in spaces if space.kind == "end"}, {link.target for link in board.links}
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
    """By the space's id. Empty unless the board is numbered."""
    if board.numbered_from is None:
        return {}
    return {id: number for number, id in enumerate(_in_order(board), board.numbered_from)}


def inscription(space: Space, numbers: Mapping[str, int]) -> str:
    """What is printed inside a space: a short label that was typed, or else its number."""
    return (space.label.strip() if is_bare(space) else "") or str(numbers.get(space.id, ""))


def called(board: Board, space: Space) -> str:
    """Its label, or else its number."""
    return space.label if space.label.strip() else str(numbers_of(board).get(space.id, ""))
