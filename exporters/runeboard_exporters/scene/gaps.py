"""The gaps between things that are not linked, and yet so near that their paths would run together.

A *plot* is a space, or a disc on a link. A gap's line is the border of two plots in their power diagram, so the lines
of neighboring gaps join up, and none enters a third plot. Beside a square, and between cells, it follows the side.
"""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from runeboard_engine.appearance.courses import ROUND, SQUARE, is_slanted, link_radii, needs_path, shapes_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints

Flags = NDArray[np.bool]
_HALF_LENGTH = 1.25
"""Of a line at most, in radii: across the widest path."""
_LEAST_LENGTH = 0.02
_SEAM = 0.1
_SIDE_OVERLAP = 0.1
"""Cells that face each other over less than this, in radii, meet at a corner."""
_HEAPED = 0.5
"""Spaces that overlap by more than this, in radii, are a heap that no line makes clear."""
_BESIDE_A_LINK = 0.7
"""Of the verge: nobody expects to step off the side of a link, so less ground will do there."""
_DETOUR = 1.6
"""If the way through a third space is less than this much longer, the gap is only the inside of a bend."""
_MOST_ON_A_LINK, _MOST_ON_LINKS = 200, 4_000
_MOST_IN_THE_WAY = 3
_CHUNK, _PAIRS_A_BOX, _SPARE_PAIRS, _MOST_PAIRS = 256, 40, 50_000, 1_500_000

_TURNS = np.arange(24) * np.pi / 12
_NORMALS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


def _fronts() -> Floats:
    """For each shape and normal: how far the shape reaches, and from where to where across it does so."""
    fronts = np.empty((len(geometry.OUTLINES), len(_NORMALS), 3))
    for at, corners in enumerate(geometry.OUTLINES.values()):
        along, across = _NORMALS @ corners.T, _turned(_NORMALS) @ corners.T
        front = np.where(along < along.max(axis=1, keepdims=True) - 1e-6, np.nan, across)
        fronts[at] = np.column_stack([along.max(axis=1), np.nanmin(front, axis=1), np.nanmax(front, axis=1)])
    fronts[ROUND] = 1, -0.9, 0.9
    return fronts


def _turned(vectors: Floats) -> Floats:
    return np.asarray(vectors[:, ::-1] * (-1, 1))


def _dot(ones: Floats, others: Floats) -> Floats:
    return np.asarray(ones[:, 0] * others[:, 0] + ones[:, 1] * others[:, 1])


_FRONTS = _fronts()
_UPWARD, _FARTHEST = _FRONTS[:, len(_NORMALS) // 4, 0], _FRONTS[..., 0].max(axis=1)


class Spread(NamedTuple):
    """The room that a style of path takes."""

    width: float
    """Half that of a link, in radii of its spots."""
    verge: float
    """Beside a plot, in its own radii."""
    border: float = 0
    """For the two borders in a gap and some ground between them, in radii of a usual spot."""


class Gaps(NamedTuple):
    lines: Floats
    """In the shape (gap, end, xy)."""
    radii: Floats
    """Of the smaller spot."""
    are_seams: Flags
    """Between cells that touch."""


class _Plots:
    """The spaces come first, in their order."""

    def __init__(self, board: Board, curves: Floats, width: float) -> None:
        self._count, ends = len(board.spaces), geometry.link_ends(board)
        self._linked = np.sort(np.append(ends.min(axis=1) * self._count + ends.max(axis=1), self._count**2))
        points, links = _along_links(board, curves)
        radii, shapes = geometry.radii(board.spaces), shapes_of(board.spaces)
        self.middles = np.vstack([geometry.centers(board.spaces), points])
        self.sizes = np.concatenate([radii, link_radii(board)[links]])
        self.radii = np.concatenate([radii, link_radii(board)[links] * width])
        self.are_slanted = np.concatenate([is_slanted(board.spaces), np.zeros(len(links), dtype=bool)])
        self.shapes = np.where(self.are_slanted, ROUND, np.concatenate([shapes, np.full(len(links), ROUND)]))
        self.links = np.concatenate([np.full(self._count, -1), links])
        self.ends = np.vstack([np.arange(self._count).repeat(2).reshape(-1, 2), ends[links]])

    def apart(self, ones: Ints, others: Ints) -> Floats:
        return np.asarray(np.hypot(*(self.middles[others] - self.middles[ones]).T))

    def are_linked(self, ones: Ints, others: Ints) -> Flags:
        """Of spaces."""
        pairs = np.minimum(ones, others) * self._count + np.maximum(ones, others)
        return np.asarray(self._linked[np.searchsorted(self._linked, pairs)] == pairs)

    def are_joined(self, ones: Ints, others: Ints) -> Flags:
        """Whether they have a space in common, or one is a space that is linked to both ends of the other."""
        ones, others = np.minimum(ones, others), np.maximum(ones, others)
        (first, last), (near, far) = self.ends[ones].T, self.ends[others].T
        share = (first == near) | (first == far) | (last == near) | (last == far)
        return np.asarray(share | (first == last) & self.are_linked(first, near) & self.are_linked(first, far))


def _along_links(board: Board, curves: Floats) -> tuple[Floats, Ints]:
    """Points on what shows of the links, and the link of each. A short link lies in its spots' lee."""
    first, last = geometry.radii(board.spaces)[geometry.link_ends(board)].T
    lengths = np.hypot(*(curves[:, 4::4] - curves[:, :-4:4]).T).sum(axis=0)
    shown = np.maximum(lengths - first - last, 0) * needs_path(board)
    counts = np.where(shown > link_radii(board), 2 * shown // link_radii(board), 0).astype(np.int64)
    counts = np.minimum(counts, min(_MOST_ON_A_LINK, _MOST_ON_LINKS // max(1, int(np.count_nonzero(counts)))))
    links = np.arange(len(counts)).repeat(counts)
    shares = (np.arange(len(links)) - (counts.cumsum() - counts)[links] + 0.5) / counts[links]
    steps, rest = np.divmod((first[links] + shares * shown[links]) / lengths[links] * (geometry.CURVE_POINTS - 1), 1)
    before, after = curves[links, steps.astype(int)], curves[links, steps.astype(int) + 1]
    return before + (after - before) * rest[:, None], links


def _boxes(middles: Floats, reach: Floats) -> geometry.Geometries:
    return np.asarray(shapely.box(*(middles - reach[:, None]).T, *(middles + reach[:, None]).T))


def _meeting(tree: shapely.STRtree, boxes: geometry.Geometries) -> Ints:
    """Pairs of a box and one in the tree, up to a limit: a heap has a pair for every two of its spaces."""
    found: list[Ints] = [np.empty((2, 0), dtype=np.int64)]
    allowance = min(_SPARE_PAIRS + _PAIRS_A_BOX * len(boxes), _MOST_PAIRS)
    for first in range(0, len(boxes), _CHUNK):
        ones, others = tree.query(boxes[first : first + _CHUNK])[:, :allowance]
        found.append(np.stack([ones + first, others]))
        if (allowance := allowance - len(ones)) <= 0:
            break
    return np.hstack(found)


def gaps(board: Board, curves: Floats, spread: Spread) -> Gaps:
    """`curves` is the course that the links are drawn along."""
    plots = _Plots(board, curves, spread.width)
    verges = spread.verge * plots.sizes + spread.border / 2 * geometry.median(geometry.radii(board.spaces))
    verges[plots.links >= 0] *= _BESIDE_A_LINK
    # Twice the verge, for the wider gaps that only join two narrow ones. Plain lines can do without those.
    sought = verges * (2 if spread.border else 1)
    tree = shapely.STRtree(_boxes(plots.middles, plots.radii * _UPWARD[plots.shapes] + sought))
    pairs = _meeting(tree, tree.geometries)
    # Between slanted cells, a wall stands on the side that they share.
    pairs = pairs[:, (pairs[0] < pairs[1]) & ~plots.are_slanted[pairs].all(axis=0)]
    pairs = pairs[:, plots.apart(*pairs) < (plots.radii * _FARTHEST[plots.shapes] + sought)[pairs].sum(axis=0)]
    pairs = pairs[:, ~plots.are_joined(*pairs)]
    meet = _meet_anyway(board, plots, *pairs)
    is_heaped = np.bincount(pairs[:, meet].ravel(), minlength=len(verges)) > _MOST_IN_THE_WAY
    pairs = pairs[:, ~meet & ~is_heaped[pairs].any(axis=0)]
    shapes = plots.shapes[pairs]
    has_side = ((shapes == SQUARE).any(axis=0) | (shapes != ROUND).all(axis=0)) & (plots.links[pairs[1]] < 0)
    discs, sided = pairs[:, ~has_side], pairs[:, has_side]
    lines = np.vstack([_between_discs(plots, tree, verges, *discs), _along_sides(plots, verges, *sided)])
    pairs = np.hstack([discs, sided])
    radii = plots.sizes[pairs].min(axis=0)
    kept = np.hypot(*(lines[:, 1] - lines[:, 0]).T) > _LEAST_LENGTH * radii
    widths = plots.apart(*pairs) - plots.radii[pairs].sum(axis=0)
    are_seams = (plots.shapes[pairs] != ROUND).all(axis=0) & (widths < _SEAM * radii)
    return Gaps(lines[kept], radii[kept], are_seams[kept])


def _meet_anyway(board: Board, plots: _Plots, ones: Ints, others: Ints) -> Flags:
    """Spaces in a heap, links that cross, and a link that runs through a space or over its corner."""
    first, last, links = plots.sizes[ones], plots.sizes[others], plots.links[np.stack([ones, others])]
    least = np.select(
        [links[0] >= 0, links[1] >= 0],
        [0.8 * np.minimum(first, last), first * _FARTHEST[plots.shapes[ones]] + 0.3 * last],
        first + last - _HEAPED * np.minimum(first, last),
    )
    meet = plots.apart(ones, others) < least
    if (both := links[0] >= 0).any():
        distinct, which = np.unique(links[0, both] * len(board.links) + links[1, both], return_inverse=True)
        meet[both] |= shapely.intersects(*geometry.link_lines(board)[np.stack(np.divmod(distinct, len(board.links)))])[
            which
        ]
    return np.asarray(meet)


def _lines(middles: Floats, headings: Floats, low: Floats, high: Floats) -> Floats:
    """One that would run backward has no length."""
    return np.asarray(middles[:, None] + headings[:, None] * np.column_stack([low, np.maximum(low, high)])[..., None])


def _between_discs(plots: _Plots, tree: shapely.STRtree, verges: Floats, ones: Ints, others: Ints) -> Floats:
    apart, radii = plots.apart(ones, others), plots.radii
    normals = (plots.middles[others] - plots.middles[ones]) / apart[:, None]
    ahead = (apart**2 + radii[ones] ** 2 - radii[others] ** 2) / (2 * apart)
    middles, headings = plots.middles[ones] + normals * ahead[:, None], _turned(normals)
    high = _HALF_LENGTH * np.minimum(plots.sizes[ones], plots.sizes[others])
    # Beside a link, a line ends where the gap is wide enough.
    narrow = np.sqrt(np.maximum((radii[ones] + verges[ones]) ** 2 - ahead**2, 0))
    high = np.where(plots.links[others] < 0, high, np.minimum(high, narrow))
    low = -high
    at, thirds = _meeting(tree, _boxes(middles, 1.2 * high))
    is_third = (thirds != ones[at]) & (thirds != others[at])
    at, thirds = at[is_third], thirds[is_third]
    # The third plot's power less the pair's is `lead` at the middle of the line, and falls by `slope` along it.
    offsets = plots.middles[thirds] - middles[at]
    lead = _dot(offsets, offsets) - radii[thirds] ** 2 - (ahead**2 - radii[ones] ** 2)[at]
    slope = 2 * _dot(offsets, headings[at])
    stops = lead / np.where(slope < 0, np.minimum(slope, -1e-9), np.maximum(slope, 1e-9))
    np.minimum.at(high, at[slope >= 0], stops[slope >= 0])
    np.maximum.at(low, at[slope < 0], stops[slope < 0])
    is_on_the_way = plots.apart(ones[at], thirds) + plots.apart(thirds, others[at]) < _DETOUR * apart[at]
    at, thirds = (each[is_on_the_way & (plots.links[thirds] < 0)] for each in (at, thirds))
    high[at[plots.are_joined(ones[at], thirds) & plots.are_joined(thirds, others[at])]] = -np.inf
    lines = _lines(middles, headings, np.minimum(low, plots.sizes[ones] * 2), high)
    is_narrow = apart < (radii * _UPWARD[plots.shapes] + verges)[np.stack([ones, others])].sum(axis=0)
    ends = lines.round(2) @ (1, 1j)
    joins_two = np.isin(ends, ends[is_narrow & (low < high)]).all(axis=1)
    is_speck = (plots.links[others] >= 0) & (high - low >= 2 * narrow) & (narrow < plots.sizes[others] / 2)
    return np.where((is_narrow & ~is_speck | joins_two)[:, None, None], lines, 0)


def _along_sides(plots: _Plots, verges: Floats, ones: Ints, others: Ints) -> Floats:
    """Across the direction in which the two are furthest apart, as far as they face each other."""
    offsets, radii, half_turn = plots.middles[others] - plots.middles[ones], plots.radii[:, None], len(_NORMALS) // 2
    reach = _FRONTS[..., 0]
    widths = (
        offsets @ _NORMALS.T - reach[plots.shapes[ones]] * radii[ones] - reach[plots.shapes[others]] * radii[others]
    )
    best, widths = widths.argmax(axis=1), widths.max(axis=1)
    normals, headings = _NORMALS[best], _turned(_NORMALS[best])
    near = _FRONTS[plots.shapes[ones], best] * radii[ones]
    far = _dot(offsets, headings)[:, None] - _FRONTS[plots.shapes[others], best - half_turn][:, :0:-1] * radii[others]
    low, high = np.maximum(near[:, 1], far[:, 0]), np.minimum(near[:, 2], far[:, 1])
    sizes = np.minimum(plots.sizes[ones], plots.sizes[others])
    corners = (near[:, 2] - near[:, 1] < 1e-6).astype(int) + (far[:, 1] - far[:, 0] < 1e-6)
    are_squares = (plots.shapes[ones] == SQUARE) & (plots.shapes[others] == SQUARE)
    are_facing = np.where(corners == 0, high - low > _SIDE_OVERLAP * sizes, ~are_squares & (high - low > -sizes / 3))
    more = np.where(corners == 0, np.maximum(widths, 0) / 2, 0.7 * sizes)
    middles = plots.middles[ones] + normals * (near[:, 0] + widths / 2)[:, None]
    are_facing &= widths < verges[ones] + verges[others]
    return _lines(middles, headings, low - more, np.where(are_facing, high + more, -np.inf))
