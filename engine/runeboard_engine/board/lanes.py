"""The steps that are open to the pawns of one start, or to a rival.

They are between *nodes*. The first nodes are the spaces. A space from which a two-way link leads into one's own lane
has a second node, for a pawn that comes out of that lane: it cannot step straight back in, and so it may go on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from runeboard_engine.board.graph import Adjacency, Graph


class Lanes(NamedTuple):
    spaces: Sequence[int]
    """By node."""
    ahead: Adjacency
    back: Adjacency


def _open_to(graph: Graph, start: int, adjacent: Adjacency) -> Adjacency:
    owners = graph.owners
    return [[other for other in others if owners.get(other, start) == start] for others in adjacent]


def lanes_of(graph: Graph, start: int) -> Lanes:
    """No step enters another's space, and a step forward that can enter one's own does."""
    if not graph.owners:
        return Lanes(range(graph.size), graph.ahead, graph.back if graph.board.has_own_rules else [()] * graph.size)
    ahead, back = _open_to(graph, start, graph.ahead), _open_to(graph, start, graph.back)
    own = [[other for other in others if other in graph.owners] for others in ahead]
    mouths = {
        space: lanes[0]
        for space, lanes in enumerate(own)
        if len(lanes) == 1 < len(ahead[space]) and space in ahead[lanes[0]]
    }
    coming_out = {(lane, mouth): node for node, (mouth, lane) in enumerate(mouths.items(), graph.size)}
    steps = [(space, lanes or ahead[space]) for space, lanes in enumerate(own)]
    steps += [(mouth, [other for other in ahead[mouth] if other != lane]) for mouth, lane in mouths.items()]
    return Lanes(
        [space for space, _ in steps],
        [[coming_out.get((space, other), other) for other in others] for space, others in steps],
        [back[space] for space, _ in steps],
    )


def track_of_rival(graph: Graph, start: int) -> Lanes:
    """A rival plans each step afresh, so only a one-way link can make it turn into its lane."""
    ahead = _open_to(graph, start, graph.ahead)
    steps = [
        [other for other in others if other in graph.owners and space not in graph.ahead[other]] or others
        for space, others in enumerate(ahead)
    ]
    return Lanes(range(graph.size), steps, [()] * graph.size)
