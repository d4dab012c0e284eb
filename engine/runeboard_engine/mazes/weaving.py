"""Where one corridor passes under another."""

from dataclasses import replace
from itertools import combinations

from runeboard_engine.common.errors import OutOfReachError
from runeboard_engine.language import tr, trn
from runeboard_engine.mazes.algorithms import Chance, Pair, Parts, in_order, shuffled
from runeboard_engine.mazes.trees import Ground

_STRAIGHT = 0.93
"""The cosine of the most that a corridor bends on a bridge, as it follows a ring."""


def _straight_ways(ground: Ground, cell: int) -> list[tuple[Pair, bool]]:
    """The neighbors that face each other across a cell, and whether they do so exactly."""
    x, y = ground.points[cell]
    found = []
    for one, other in combinations(ground.around[cell], 2):
        (a, b), (c, d) = ((ground.points[each][0] - x, ground.points[each][1] - y) for each in (one, other))
        along, lengths = a * c + b * d, (a * a + b * b) * (c * c + d * d)
        if along < 0 and along * along > _STRAIGHT * _STRAIGHT * lengths:
            found.append((in_order(one, other), along * along > 0.9999 * lengths))
    return found if len(found) > 1 and 2 * len(found) == len(ground.around[cell]) else []


def _ring_around(ground: Ground, cell: int) -> set[int]:
    """Its neighbors, and the cells that touch two of them. It is empty if one cannot walk right around."""
    near = set(ground.around[cell])
    corners = {far for each in near for far in ground.around[each] if len(near.intersection(ground.around[far])) > 1}
    ring = (near | corners) - {cell}
    return ring if all(len(ring.intersection(ground.around[each])) > 1 for each in ring) else set()


def woven(ground: Ground, bridges: int, chance: Chance) -> Ground:
    """A crossing has only its own four links. The cells around it have none, so that all stay joined."""
    if not bridges:
        return ground
    parts, taken = Parts(ground.count), {ground.start, ground.end}
    overs: list[Pair] = []
    unders: dict[int, Pair] = {}
    for cell in shuffled(range(ground.count), chance):
        if cell in taken or not (ways := _straight_ways(ground, cell)) or not (ring := _ring_around(ground, cell)):
            continue
        # A link is straight, so the one that passes under cannot follow a ring.
        (under, is_exact), (over, _) = sorted(shuffled(ways, chance), key=lambda way: not way[1])[:2]
        if is_exact and ring.isdisjoint(unders) and len(set(map(parts.of, (*over, *under)))) == 4:
            overs += [in_order(cell, other) for other in over]
            unders[cell] = under
            for pair in (*overs[-2:], under):
                parts.join(*pair)
            taken |= ring
            if len(unders) == bridges:
                sides = [pair for pair in ground.sides if pair[0] not in unders and pair[1] not in unders]
                return replace(
                    ground, sides=sides, overs=tuple(overs), unders=tuple(unders.values()), crossings=frozenset(unders)
                )
    if not unders:
        raise OutOfReachError(tr("This maze has no room for a bridge. Ask for more cells, or for none."))
    raise OutOfReachError(
        trn(
            "This maze has room for only {count} bridge. Ask for fewer, or for more cells.",
            "This maze has room for only {count} bridges. Ask for fewer, or for more cells.",
            len(unders),
        )
    )
