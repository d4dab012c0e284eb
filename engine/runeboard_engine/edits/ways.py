"""Where one can get to along a board's links."""

from collections.abc import Callable, Iterable

from runeboard_engine.board.board import Board
from runeboard_engine.board.paths import links_by_pair, neighbors_of


def onward(board: Board, id: str) -> list[str]:
    """One step on, and never against an arrow."""
    links = links_by_pair(board.links)
    beside = neighbors_of(board.links).get(id, ())
    return [other for other in beside if not (links[id, other].one_way and links[id, other].target == id)]


def reached(board: Board, firsts: Iterable[str], is_open: Callable[[str], bool] = lambda _id: True) -> list[str]:
    """Nearest first, beginning with those."""
    return list(steps_from(board, firsts, is_open))


def steps_from(
    board: Board, firsts: Iterable[str], is_open: Callable[[str], bool] = lambda _id: True
) -> dict[str, int]:
    found = list(steps := dict.fromkeys(firsts, 0))
    for here in found:
        found += (fresh := [other for other in onward(board, here) if other not in steps and is_open(other)])
        steps |= dict.fromkeys(fresh, steps[here] + 1)
    return steps


def is_on_a_ring(board: Board, id: str) -> bool:
    """Whether an arrow leaves it, by which one can come round to it again."""
    links = links_by_pair(board.links)
    return id in steps_from(board, [other for other in onward(board, id) if links[id, other].one_way])


def is_loose(board: Board, id: str) -> bool:
    """Whether a run stops here."""
    return len(neighbors_of(board.links).get(id, ())) < 2
