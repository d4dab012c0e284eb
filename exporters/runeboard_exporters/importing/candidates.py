"""The shapes that could be spaces, and the sorts that they fall into."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats, Geometries
from runeboard_engine.board.model import Color
from runeboard_engine.language import trn
from runeboard_exporters.importing import near
from runeboard_exporters.importing.colors import game_color
from runeboard_exporters.importing.marks import Patch, Words

Form = Literal["circle", "oval", "square", "rectangle", "hexagon", "triangle", "strip", "other shape"]
_SAME_SIZE = 1.22
_LONGEST = 8
"""In its own widths. A longer shape is a strip."""


class Sort(NamedTuple):
    """Shapes of one form, and of about one size."""

    form: Form
    size: float
    members: tuple[int, ...]


def _form(long: float, short: float, fullness: float, solidity: float, corners: int, roundness: float) -> Form:
    if long > _LONGEST * short or solidity < 0.3:
        return "strip"
    if solidity < 0.93:
        return "other shape"
    if corners == 6 and 0.7 < fullness < 0.8 and long < 1.35 * short and roundness < 0.94:
        return "hexagon"
    if fullness > 0.85:
        return "square" if long < 1.2 * short else "rectangle"
    if corners > 6 and fullness > 0.74:
        return "circle" if long < 1.2 * short else "oval"
    return "triangle" if corners == 3 else "other shape"


@dataclass(eq=False)
class Candidates:
    """Each is a stack of patches: a shape with its rims and its shadow."""

    stacks: list[list[Patch]]
    faces: Geometries
    """The patch of each stack that is taken for the space itself."""
    outlines: Geometries
    """The largest patch of each, at which lines stop."""

    def __len__(self) -> int:
        return len(self.stacks)

    @cached_property
    def middles(self) -> Floats:
        return shapely.get_coordinates(shapely.centroid(self.faces))

    @cached_property
    def sizes(self) -> Floats:
        """The side of a square of the same area."""
        return np.asarray(np.sqrt(shapely.area(self.faces)))

    @cached_property
    def sides(self) -> Floats:
        """The shorter and the longer of each, however it is turned."""
        corners = shapely.get_coordinates(shapely.oriented_envelope(self.faces)).reshape(-1, 5, 2)
        return np.sort(np.linalg.norm(np.diff(corners[:, :3], axis=1), axis=2))

    @cached_property
    def forms(self) -> list[Form]:
        hulls, area = shapely.convex_hull(self.faces), self.sizes**2
        corners = (
            shapely.get_num_coordinates(shapely.simplify(hulls, self.sides[:, 0] * 0.035, preserve_topology=False)) - 1
        )
        fullness, solidity = area / self.sides.prod(axis=1), area / shapely.area(hulls)
        roundness = 4 * np.pi * area / shapely.length(self.faces) ** 2
        return list(map(_form, self.sides[:, 1], self.sides[:, 0], fullness, solidity, corners, roundness))

    @cached_property
    def sorts(self) -> list[Sort]:
        """The most numerous first."""
        found, sizes = [], self.sizes.tolist()
        by_form = sorted(range(len(self)), key=lambda at: (self.forms[at], sizes[at]))
        for form, alike in groupby(by_form, self.forms.__getitem__):
            classes: list[list[int]] = []
            for at in alike:
                # Shapes drawn by hand differ a little each, so a class ends at a gap, or once it is wide.
                is_new = not classes or sizes[at] > min(
                    sizes[classes[-1][-1]] * 1.12, sizes[classes[-1][0]] * _SAME_SIZE**2
                )
                classes += [[]] * is_new
                classes[-1].append(at)
            found += [Sort(form, sizes[each[len(each) // 2]], tuple(sorted(each))) for each in classes]
        return sorted(found, key=lambda sort: (-len(sort.members), -sort.size))

    def sort_of(self, at: int) -> Sort:
        return next(sort for sort in self.sorts if at in sort.members)

    def color(self, at: int) -> Color | None:
        """A white disc takes the hue of a ring beneath it, but not the black of its shadow."""
        # An expanded stroke is one path with two outlines, and its ink is not the shape's.
        outlines = Counter(each.element for each in self.stacks[at])
        fills = [each.fill for each in self.stacks[at][::-1] if each.fill and outlines[each.element] == 1]
        colors = [game_color(fill) for fill in [fill for fill in fills if fill.opacity > 0.6] or fills]
        return next((color for place, color in enumerate(colors) if color and (color != "black" or not place)), None)


def _stacked(patches: Sequence[Patch], areas: Geometries) -> list[list[int]]:
    """Patches that mostly cover each other. Each joins the largest such, so that a row of scales is not one stack."""
    middles, area = shapely.centroid(areas), shapely.area(areas)
    one, other = near.pairs(middles, middles, np.sqrt(area) * 0.25)
    is_alike = (one != other) & (area[other] <= area[one] * 1.001) & (area[other] > area[one] * 0.45)
    # A round piece on a square is a shape of its own.
    fullness = area / shapely.area(shapely.envelope(areas))
    is_alike &= abs(fullness[one] - fullness[other]) < 0.14
    one, other = one[is_alike], other[is_alike]
    under = defaultdict[int, list[int]](list)
    for large, small in zip(one.tolist(), other.tolist(), strict=True):
        under[large].append(small)

    def is_covered(small: int, large: int) -> bool:
        return bool(shapely.intersection(areas[large], areas[small]).area > 0.72 * area[small])

    stacks: dict[int | Element, list[int]] = {}
    seen = set[int]()
    for at in np.argsort(-area, kind="stable").tolist():
        if (node := patches[at].node) is not None:
            stacks.setdefault(node, []).append(at)
        elif at not in seen:
            free = (each for each in under[at] if each not in seen and patches[each].node is None)
            stacks[at] = [at, *(each for each in free if is_covered(each, at))]
            seen.update(stacks[at])
    return sorted(stacks.values(), key=min)


def _bare_nodes(patches: Sequence[Patch], words: Sequence[Words]) -> list[Patch]:
    """A box for each node that is only text."""
    drawn, corners = {patch.node for patch in patches}, defaultdict[Element, list[Floats]](list)
    for each in words:
        if each.node is not None and each.node not in drawn:
            corners[each.node] += [each.corners - each.size * 0.7, each.corners + each.size * 0.7]
    boxes = {node: shapely.MultiPoint(np.vstack(points)).envelope for node, points in corners.items()}
    return [Patch(None, shapely.get_coordinates(box), node=node) for node, box in boxes.items()]


def candidates_of(patches: Sequence[Patch], words: Sequence[Words]) -> Candidates:
    patches = [*patches, *_bare_nodes(patches, words)]
    areas = near.as_areas([patch.points for patch in patches])
    has_area = shapely.area(areas) > 1e-9
    patches, areas = [patch for patch, has in zip(patches, has_area, strict=True) if has], areas[has_area]
    stacks, area = _stacked(patches, areas), shapely.area(areas)

    def face(stack: list[int]) -> int:
        solid = [at for at in stack if (fill := patches[at].fill) and fill.opacity > 0.6]
        return max((at for at in solid if area[at] > 0.45 * area[stack[0]]), default=stack[0])

    return Candidates(
        [[patches[at] for at in sorted(stack)] for stack in stacks],
        areas[[face(stack) for stack in stacks]],
        areas[[stack[0] for stack in stacks]],
    )


def counted_shapes(form: Form, count: int) -> str:
    """For the designer."""
    return {
        "circle": trn("{count} circle", "{count} circles", count),
        "oval": trn("{count} oval", "{count} ovals", count),
        "square": trn("{count} square", "{count} squares", count),
        "rectangle": trn("{count} rectangle", "{count} rectangles", count),
        "hexagon": trn("{count} hexagon", "{count} hexagons", count),
        "triangle": trn("{count} triangle", "{count} triangles", count),
        "strip": trn("{count} strip", "{count} strips", count),
        "other shape": trn("{count} other shape", "{count} other shapes", count),
    }[form]
