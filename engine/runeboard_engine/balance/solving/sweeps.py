"""The loop over a web, which knows nothing of its game. It is compiled where there is numba."""

from enum import IntEnum
from typing import NamedTuple

from runeboard_engine.balance.simulation.loop import by_reference
from runeboard_engine.balance.solving.web import End, Indexes, Web
from runeboard_engine.board.geometry import Floats
from runeboard_engine.games.core.flow import compiled

AS_GOOD = 1e-9
"""Ways whose values differ by less are equally good."""
_IMPATIENCE = 0.999
NEGLIGIBLE = 1e-9
"""So much of the chance may be left on the way, over all positions."""
_BEYOND = 2.0
"""No value lies so far from 0."""


class Sweep(IntEnum):
    VALUE = 0
    VALUE_UP_TO_0 = 1
    CHOOSE = 2
    FLOW = 3


class Figures(NamedTuple):
    """By position."""

    values: Floats
    """The first seat's chance less an opponent's, under best play."""
    nearness: Floats
    """To an end, under best play: 0 where none can be reached."""
    chances: Floats
    """That a game stands here, as it flows from the start to the ends."""


@compiled
def _value(web: Web, figures: Figures, position: int) -> float:
    total, weights, highest, lowest = 0.0, 0, -_BEYOND, _BEYOND
    for at in range(web.firsts[position], web.firsts[position + 1]):
        entry = int(web.ways[at])
        if entry >= 0:
            highest, lowest = max(highest, figures.values[entry]), min(lowest, figures.values[entry])
        else:
            total += (-entry >> 1) * (lowest if entry & 1 else highest)
            weights, highest, lowest = weights + (-entry >> 1), -_BEYOND, _BEYOND
    return total / weights


@compiled
def _choose(web: Web, figures: Figures, first: int, end: int) -> None:
    """Put a fork's best way last. Of equally good ones it takes the nearest to an end, or play might go in circles."""
    sign, best, chosen, nearest = -1.0 if web.ways[end] & 1 else 1.0, -_BEYOND, first, -1.0
    for at in range(first, end):
        best = max(best, sign * figures.values[web.ways[at]])
    for at in range(first, end):
        if sign * figures.values[web.ways[at]] > best - AS_GOOD and figures.nearness[web.ways[at]] >= nearest:
            chosen, nearest = at, figures.nearness[web.ways[at]]
    web.ways[chosen], web.ways[end - 1] = web.ways[end - 1], web.ways[chosen]


@compiled
def _nearness(web: Web, figures: Figures, position: int) -> float:
    total, weights, first = 0.0, 0, int(web.firsts[position])
    for at in range(web.firsts[position], web.firsts[position + 1]):
        entry = int(web.ways[at])
        if entry < 0:
            if at - first > 1:
                _choose(web, figures, first, at)
            total += (-entry >> 1) * figures.nearness[web.ways[at - 1]]
            weights, first = weights + (-entry >> 1), at + 1
    return _IMPATIENCE * total / weights


@compiled
def _flow(web: Web, figures: Figures, position: int) -> None:
    chance, weights = figures.chances[position], 0
    figures.chances[position] = 0.0
    if figures.nearness[position] == 0:
        figures.chances[End.NEVER] += chance
        return
    for at in range(web.firsts[position], web.firsts[position + 1]):
        weights += max(-int(web.ways[at]), 0) >> 1
    for at in range(web.firsts[position], web.firsts[position + 1]):
        if web.ways[at] < 0:
            figures.chances[web.ways[at - 1]] += chance / weights * (-int(web.ways[at]) >> 1)


def sweep_positions(given: tuple[Web, Figures], sweep: int, positions: Indexes) -> float:
    """Return the largest change of a value, the largest share by which a nearness grew, or all that has flowed."""
    web, figures, change = by_reference(given[0]), by_reference(given[1]), 0.0
    for index in range(len(positions)):
        position = int(positions[len(positions) - 1 - index if sweep == Sweep.FLOW else index])
        if sweep == Sweep.FLOW:
            if figures.chances[position] * len(figures.chances) > NEGLIGIBLE:
                change += figures.chances[position]
                _flow(web, figures, position)
        elif sweep == Sweep.CHOOSE:
            nearness = _nearness(web, figures, position)
            if nearness > 0:
                change = max(change, 1 - figures.nearness[position] / nearness)
            figures.nearness[position] = nearness
        else:
            value = min(_value(web, figures, position), 0.0 if sweep == Sweep.VALUE_UP_TO_0 else 1.0)
            change = max(change, abs(value - figures.values[position]))
            figures.values[position] = value
    return change
