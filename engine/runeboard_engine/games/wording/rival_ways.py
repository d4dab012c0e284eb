"""What players must be shown of a rival's ways, to move it as the rules do."""

from collections import defaultdict
from collections.abc import Iterator

from runeboard_engine.board.components import Rival
from runeboard_engine.board.effects import Advance
from runeboard_engine.board.graph import NONE, Adjacency, Graph, distances, reverse
from runeboard_engine.board.lanes import track_of_rival


def moving_rivals(graph: Graph) -> list[Rival]:
    moved = {each.rival for each in graph.inventory.effects_in_play if isinstance(each, Advance) and each.by}
    return [rival for rival in graph.inventory.rivals.values() if rival.id in moved]


def _steps(graph: Graph, rival: Rival) -> Adjacency:
    """From each space that it can come to."""
    start = graph.index[rival.start]
    ahead = track_of_rival(graph, start).ahead
    return [() if far == NONE else others for others, far in zip(ahead, distances(ahead, [start]), strict=True)]


def ends_in_reach(graph: Graph, rival: Rival) -> list[int]:
    """One that hunts steps on an end only where the way leads on from it."""
    steps = _steps(graph, rival)
    behind = reverse(steps)
    return [end for end in graph.ends if any(rival.seeks == "end" or set(steps[end]) - {each} for each in behind[end])]


def keeps_apart(graph: Graph, rival: Rival) -> bool:
    """Whether it never leaves its own track."""
    return all(other in graph.owners for others in _steps(graph, rival) for other in others)


def must_turn_in(graph: Graph, rival: Rival) -> bool:
    """Whether its own track anywhere keeps it from a space that is open to all."""
    pairs = zip(_steps(graph, rival), graph.ahead, strict=True)
    return any(other not in own and other not in graph.owners for own, every in pairs if own for other in every)


def _ties(graph: Graph, rival: Rival) -> Iterator[tuple[int, list[int]]]:
    steps = _steps(graph, rival)
    if rival.seeks == "pawn":
        yield from ((space, list(others)) for space, others in enumerate(steps) if graph.kinds[space] != "end")
        return
    left, space = distances(reverse(steps), graph.ends), graph.index[rival.start]
    while left[space] > 0:
        nearer = [other for other in steps[space] if left[other] == left[space] - 1]
        yield space, nearer
        space = min(nearer)


def dots_of(graph: Graph) -> dict[tuple[int, int], int]:
    """For each step from one space to another that has any. Of steps that are equally good, a rival takes the one to
    the lowest id, which players cannot see. So that one has the most dots.
    """
    tied: dict[int, set[int]] = defaultdict(set)
    for rival in moving_rivals(graph):
        for space, others in _ties(graph, rival):
            tied[space].update(others if len(others) > 1 else ())
    ranked = ((space, sorted(others, reverse=True)) for space, others in tied.items())
    return {(space, other): dots for space, others in ranked for dots, other in enumerate(others) if dots}
