"""The marks that could be a maze's walls, whether they are strokes or fills."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.sides import Flags
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.importing import near
from runeboard_exporters.importing.marks import Line, Marks, Patch

Drawn = Line | Patch
Painted = Mapping[Element | None, int]
"""Each element's place in the order of painting."""
NOTHING = -1
_MOST_INKS, _FEW_FILLS = 4, 3
_CONTRAST = 250
"""In `lightness`, of corridors on a dark page."""
_LEAST_SHARE = 0.08
"""Of the ink that there is most of."""


def _run(mark: Drawn) -> Floats:
    is_ring = isinstance(mark, Patch) and (mark.is_closed or not mark.stroke)
    return np.vstack([mark.points, mark.points[:1]]) if is_ring else mark.points


def _winding(patch: Patch) -> int:
    """By its area, which also tells it of an outline that touches itself."""
    x, y = (patch.points - patch.points[0]).T
    return 1 if x[:-1] @ y[1:] > x[1:] @ y[:-1] else -1


def lightness(ink: str) -> int:
    return sum(bytes.fromhex(ink[1:]))


@dataclass(eq=False)
class Ink:
    inks: frozenset[str]
    marks: Sequence[Drawn]
    painted: Painted
    paper: "Ink | None" = None
    """What is painted in the paper's own color, and so rubs walls out."""
    is_floor: bool = False
    """Whether it paints the corridors, and the paper is the walls."""

    @cached_property
    def segments(self) -> tuple[Floats, Ints]:
        """Of strokes and of the edges of fills, each with its mark's place."""
        ends, owners = near.segments([_run(mark) for mark in self.marks])
        has_length = (ends[:, 0] != ends[:, 1]).any(axis=1)
        return ends[has_length], owners[has_length]

    @cached_property
    def turns(self) -> Ints:
        """Each mark's place in the order of painting."""
        return np.array([self.painted.get(mark.element, 0) for mark in self.marks], dtype=np.int64)

    @cached_property
    def widths(self) -> Floats:
        """Of each mark's stroke, or 0."""
        return np.array([mark.width * bool(mark.stroke and mark.stroke.ink in self.inks) for mark in self.marks])

    @cached_property
    def fills(self) -> list[tuple[int, Patch]]:
        patches = [(at, mark) for at, mark in enumerate(self.marks) if isinstance(mark, Patch)]
        return [(at, patch) for at, patch in patches if patch.fill and patch.fill.ink in self.inks]

    def only(self, chosen: Flags) -> "Ink":
        marks = [mark for mark, is_chosen in zip(self.marks, chosen.tolist(), strict=True) if is_chosen]
        return Ink(self.inks, marks, self.painted, self.paper, self.is_floor)

    def filling(self, points: Floats) -> Ints:
        """For each point, the turn of the last fill that covers it, or NOTHING."""
        found = np.full(len(points), NOTHING)
        if not (self.fills and len(points)):
            return found
        owners = np.repeat(np.arange(len(self.fills)), [len(patch.points) for _, patch in self.fills])
        rings = shapely.linearrings(np.concatenate([patch.points for _, patch in self.fills]), indices=owners)
        fill, point = near.inside(np.asarray(shapely.polygons(rings)), points)
        turns = self.turns[[at for at, _ in self.fills]][fill]
        # The outlines of one path cut holes into each other.
        _, firsts, groups = np.unique(turns * len(points) + point, return_index=True, return_inverse=True)
        windings = np.bincount(groups, np.array([_winding(patch) for _, patch in self.fills])[fill])
        is_even_odd = np.array([patch.is_even_odd for _, patch in self.fills])[fill[firsts]]
        covered = firsts[np.where(is_even_odd, windings % 2, windings) != 0]
        np.maximum.at(found, point[covered], turns[covered])
        return found

    def covering(self, points: Floats) -> Ints:
        """The same, for fills and strokes."""
        found, (ends, owners) = self.filling(points), self.segments
        is_stroked = self.widths[owners] > 0
        ends, owners = ends[is_stroked], owners[is_stroked]
        piece, point = near.pairs(
            np.asarray(shapely.linestrings(ends)), near.as_points(points), self.widths[owners] / 2
        )
        np.maximum.at(found, point, self.turns[owners[piece]])
        return found

    def is_solid_at(self, points: Floats) -> Flags:
        turns = self.covering(points) if self.is_floor else self.filling(points)
        is_solid = turns != NOTHING
        if self.paper and is_solid.any():
            is_solid[is_solid] = turns[is_solid] >= self.paper.filling(points[is_solid])
        return np.asarray(is_solid)


def _straight_length(ends: Floats) -> float:
    """Without the bits of curves, each of which turns a little from the one before."""
    steps = ends[:, 1] - ends[:, 0]
    turns = abs(np.diff(np.arctan2(*steps.T), prepend=0))
    return float(np.hypot(*steps[(turns < 0.1) | (turns > 0.4)].T).sum())


def _sheets(marks: Marks) -> list[Patch]:
    """The plain fills that lie under all the rest, the lowest first."""
    extent = np.ptp(np.concatenate([mark.points for mark in list[Drawn]((*marks.lines, *marks.patches))]), axis=0)
    extent, outlines = np.minimum(extent, np.subtract(marks.page[2:], marks.page[:2])), Counter[object]()
    outlines.update(patch.element for patch in marks.patches)
    return [
        patch
        for patch in marks.patches[:3]
        if patch.fill
        and outlines[patch.element] == 1
        and shapely.Polygon(_run(patch)).area > 0.9 * np.ptp(patch.points, axis=0).prod() > 0.3 * extent.prod()
    ]


def inks_of(marks: Marks) -> Iterator[Ink]:
    """The likeliest first. Then come mixtures, for a border in another ink, and last the corridors of a dark page."""
    if not (marks.lines or marks.patches):
        return
    painted: Painted = {element: at for at, element in enumerate(marks.root.iter())}
    sheets, by_ink = _sheets(marks), defaultdict[str, list[Drawn]](list)
    for mark in list[Drawn]((*marks.lines, *marks.patches)):
        fill = mark.fill if isinstance(mark, Patch) and mark not in sheets else None
        if mark in sheets and mark.stroke:
            mark = Line(mark.element, _run(mark), mark.stroke, mark.width, parts=(mark,))
        for name in {paint.ink for paint in (fill, mark.stroke) if paint}:
            by_ink[name].append(mark)
    white = sheets[-1].fill.ink if sheets and sheets[-1].fill else WHITE
    paper = Ink(frozenset({white}), by_ink[white], painted) if white in by_ink else None
    inks = [Ink(frozenset({name}), some, painted, None if name == white else paper) for name, some in by_ink.items()]
    lengths = {ink: _straight_length(ink.segments[0]) for ink in inks}
    inks = sorted(inks, key=lengths.__getitem__, reverse=True)[:_MOST_INKS]
    inks = [ink for ink in inks if lengths[ink] > _LEAST_SHARE * lengths[inks[0]]]
    # White cells lie between black walls more often than white walls between black cells.
    inks.sort(key=lambda ink: white in ink.inks)
    for ink in inks:
        # A few fills among strokes are more likely marks, such as a start that is painted in.
        strokes = [ink.only(ink.widths > 0)] if ink.widths.any() and not ink.widths.all() else []
        yield from [*strokes, ink] if (ink.widths == 0).sum() <= _FEW_FILLS else [ink, *strokes]
        is_bold = (ink.widths == 0) | (ink.widths > 1.2 * ink.widths[ink.widths > 0].min(initial=np.inf))
        if is_bold.any() and not is_bold.all():
            yield ink.only(is_bold)
    stroked = list({mark: None for name, some in by_ink.items() if name != white for mark in some if mark.stroke})
    if len(pens := frozenset(mark.stroke.ink for mark in stroked if mark.stroke)) > 1:
        yield Ink(pens, stroked, painted, paper)
    for ink in inks:
        if min(map(lightness, ink.inks)) > lightness(white) + _CONTRAST:
            yield Ink(ink.inks, ink.marks, painted, is_floor=True)
