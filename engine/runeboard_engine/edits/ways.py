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
    found = list(firsts)
    seen = set(found)
    for here in found:
        found += (fresh := [other for other in onward(board, here) if other not in seen and is_open(other)])
        seen.update(fresh)
    return found


def is_loose(board: Board, id: str) -> bool:
    """Whether a run stops here."""
    return len(neighbors_of(board.links).get(id, ())) < 2
