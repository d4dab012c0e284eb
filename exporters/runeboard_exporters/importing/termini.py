"""Where a maze from elsewhere starts and ends: at its marks, at its openings, or failing those far apart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.language import marked, tr
from runeboard_exporters.importing.labels import Terminus

AT_AN_OPENING = marked("at an opening")
_FAR_AWAY = marked("as far as can be from the other")
_CORNERS = marked("at the top left"), marked("at the bottom right")


class Spot(NamedTuple):
    cell: int
    why: str
    """Where the account says that it is, `marked`."""


class Termini(NamedTuple):
    start: Spot
    end: Spot
    warnings: list[str]

    @property
    def account(self) -> str:
        return tr("The start is {start}, and the end is {end}.", start=tr(self.start.why), end=tr(self.end.why))


def steps_from(cell: int, count: int, links: Ints) -> Floats:
    """-1 where there is no way."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import dijkstra

    graph = coo_array((np.ones(len(links)), (links[:, 0], links[:, 1])), shape=(count, count))
    return np.asarray(np.nan_to_num(dijkstra(graph.tocsr(), False, [cell], unweighted=True)[0], posinf=-1))


def termini(
    centers: Floats,
    links: Ints,
    is_reached: np.typing.NDArray[np.bool],
    named: Mapping[Terminus, Spot],
    unnamed: Sequence[Spot],
) -> Termini:
    """`unnamed` are openings or marks that do not say which they are, the likeliest start first."""
    start, end, warnings = named.get("start"), named.get("end"), []
    free = [spot for spot in unnamed if spot.cell not in {each.cell for each in named.values()}]
    end = None if start and end and start.cell == end.cell else end
    wanted = (start, end).count(None)
    if wanted and len(free) > wanted:
        warnings.append(
            tr("There are more openings or marks than a start and an end. Check that the right ones were taken.")
        )
    if len(free) < wanted:
        warnings.append(
            tr("The file does not show both a start and an end, so Runeboard chose. Move them if you meant others.")
        )

    def opposite(spot: Spot) -> Spot:
        steps = steps_from(spot.cell, len(centers), links)
        steps[spot.cell] = -2
        return max(free, key=lambda each: steps[each.cell]) if free else Spot(int(steps.argmax()), _FAR_AWAY)

    if not (start or end or free):
        reached = np.flatnonzero(is_reached)
        start, end = map(Spot, reached[centers[reached].sum(axis=1).argsort(kind="stable")[[0, -1]]].tolist(), _CORNERS)
    start = start or (opposite(end) if end else free.pop(0))
    return Termini(start, end or opposite(start), warnings)
