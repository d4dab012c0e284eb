"""Walks and color moves with the spaces that they pass, for the proof and the screen. They agree with `moves`."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Finish

Trail: TypeAlias = "tuple[int, Trail | None]"
"""A space, and the trail that led to it."""


class Landings(NamedTuple):
    forward: dict[int, Trail]
    backward: dict[int, Trail]
    effort: int
    """How many links were followed to find them."""


def spaces_of(trail: "Trail | None") -> list[int]:
    spaces = []
    while trail:
        space, trail = trail
        spaces.append(space)
    return spaces[::-1]


def walks(graph: Graph, origin: int, steps: int, finish: Finish) -> Landings:
    kinds, stops, effort = graph.kinds, graph.stops, 0
    forward: dict[int, Trail] = {}
    front: dict[int, list[Trail]] = {origin: [(origin, None)]} if steps > 0 and kinds[origin] != "end" else {}
    back: dict[int, Trail] = {origin: (origin, None)} if steps < 0 and graph.back[origin] else {}
    for length in range(1, abs(steps) + 1):
        if back:
            back = _step_back(graph, back, length == 1)
        reached: dict[int, list[Trail]] = {}
        for space, trails in front.items():
            came_from = trails[0][1]
            for other in graph.ahead[space]:
                effort += 1
                # Between them, two walks from different sides may go on in every direction.
                if came_from is None or other != came_from[0]:
                    reached.setdefault(other, []).append((other, trails[0]))
                elif len(trails) > 1:
                    reached.setdefault(other, []).append((other, trails[1]))
        front = {}
        for space, trails in reached.items():
            is_end = kinds[space] == "end"
            if length == steps or stops[space] or (is_end and finish == Finish.ANY):
                forward.setdefault(space, trails[0])
            elif not is_end:
                front[space] = trails
            elif finish == Finish.BOUNCE:
                back[space] = trails[0]
        effort += len(back)
    return Landings(forward, {space: trail for space, trail in back.items() if space not in forward}, effort)


def _step_back(graph: Graph, walks: dict[int, Trail], is_first: bool) -> dict[int, Trail]:
    further: dict[int, Trail] = {}
    for space, trail in walks.items():
        if not graph.back[space] or (graph.stops[space] and not is_first):
            further.setdefault(space, trail)
        else:
            for other in graph.back[space]:
                further.setdefault(other, (other, trail))
    return further


def color_moves(
    graph: Graph, origin: int, color: int, times: int = 1, is_taken: Callable[[int], bool] | None = None
) -> Landings:
    """The color is as `Slot.COLOR` has it."""
    kinds, stops, colors, effort = graph.kinds, graph.stops, graph.colors, 0
    wild, color = (NONE if color >= COLOR_COUNT else color), color % COLOR_COUNT
    landings: dict[int, Trail] = {}
    sources: dict[int, Trail] = {origin: (origin, None)}
    for hop in range(1, times + 1):
        further: dict[int, Trail] = {}
        for source, first in sources.items():
            seen, queue = {source}, [first]
            for trail in queue:
                for other in graph.ahead[trail[0]]:
                    effort += 1
                    if other in seen:
                        continue
                    seen.add(other)
                    is_end = kinds[other] == "end"
                    fits = colors[other] == color or stops[other] or (is_end and colors[other] == wild)
                    if not fits or (is_taken and other != origin and is_taken(other)):
                        queue.append((other, trail))
                    else:
                        (landings if hop == times or is_end or stops[other] else further).setdefault(
                            other, (other, trail)
                        )
        sources = further
    return Landings(landings, {}, effort)
