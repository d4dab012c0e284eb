"""Find the spaces on which one tile cuts every start off from every end.

Trying each space with a search of the whole board would be quadratic. But a tile at distance d from the
starts closes spaces only at distances d - 1 to d + 1. So each try searches just that band: all that is
nearer is reachable anyway, and all that is further has been merged into regions beforehand.
"""

from collections import defaultdict

from runeboard_engine.board.graph import NONE, Graph, distances

_EXEMPT_STEPS = 2


class _Regions:
    """Union-find over the spaces beyond the band. The extra last member stands for the ends."""

    def __init__(self, size: int) -> None:
        self._parent = list(range(size + 1))

    def find(self, space: int) -> int:
        while self._parent[space] != space:
            self._parent[space] = self._parent[self._parent[space]]
            space = self._parent[space]
        return space

    def join(self, one: int, other: int) -> None:
        self._parent[self.find(one)] = self.find(other)


def chokepoints(graph: Graph) -> list[int]:
    depth, touching = graph.from_start, graph.routes
    connected = [start for start in graph.starts if graph.to_end[start] != NONE]
    if not connected:
        return []
    route = graph.shortest_route(min(connected, key=graph.to_end.__getitem__))
    near = distances(touching, graph.starts + graph.ends)
    suspects = {other for space in route for other in (space, *touching[space]) if near[other] > _EXEMPT_STEPS}
    layers: dict[int, list[int]] = defaultdict(list)
    for space, steps in enumerate(depth):
        layers[steps].append(space)

    regions, found = _Regions(graph.size), []
    for layer in range(max(depth), _EXEMPT_STEPS, -1):
        for space in layers[layer + 2]:
            if graph.kinds[space] == "end":
                regions.join(space, graph.size)
            for other in touching[space]:
                if depth[other] >= layer + 2:
                    regions.join(space, other)
        if tiles := suspects.intersection(layers[layer]):
            band = _band(graph, regions, layers, layer)
            ends = regions.find(graph.size)
            found += [tile for tile in tiles if not _connects(band, layers[layer - 1], ends, {tile, *touching[tile]})]
    return sorted(found)


def _band(graph: Graph, regions: _Regions, layers: dict[int, list[int]], layer: int) -> dict[int, list[int]]:
    """Who touches whom in three layers, with each region beyond them as one more space."""
    band: dict[int, list[int]] = defaultdict(list)
    for space in layers[layer - 1] + layers[layer] + layers[layer + 1]:
        band[space] = [other for other in graph.routes[space] if abs(graph.from_start[other] - layer) <= 1]
        beyond = {regions.find(other) for other in graph.routes[space] if graph.from_start[other] > layer + 1}
        for region in beyond | ({regions.find(graph.size)} if graph.kinds[space] == "end" else set()):
            band[space].append(region)
            band[region].append(space)
    return band


def _connects(band: dict[int, list[int]], entries: list[int], goal: int, closed: set[int]) -> bool:
    waiting = [space for space in entries if space not in closed]
    seen = closed.union(waiting)
    while waiting:
        for other in band[waiting.pop()]:
            if other == goal:
                return True
            if other not in seen:
                seen.add(other)
                waiting.append(other)
    return False
