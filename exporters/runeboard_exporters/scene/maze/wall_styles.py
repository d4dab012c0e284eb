"""Walls of ink, hedge and stone. None reaches further from its side than about half its width."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.sides import Sides
from runeboard_engine.board.style import WallStyle
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import circle, joined
from runeboard_exporters.drawing.shapes import Figure, Item, Outline, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, lightness, mixed
from runeboard_exporters.scene.maze.strokes import corners, strokes

_PLAIN_BELOW_MM, _BARE_BELOW_MM = 0.75, 1.15
"""A thinner wall is one line, and the next has no leaves or joints."""
_MOST_CELLS_IN_DETAIL, _MOST_CELLS_IN_RELIEF = 2_200, 12_000
_CLUMPS = 4


class Masonry(NamedTuple):
    """What a style works with."""

    sides: Sides
    strokes: list[Outline]
    width: float
    ink: str
    theme: Theme
    is_detailed: bool

    def stroked(self, ink: str, share: float, drop: float = 0) -> list[Item]:
        """`share` and `drop` are in widths."""
        shift = (0, round(drop * self.width, 2))
        moved = [Outline(each.verbs, each.points + shift) for each in self.strokes] if drop else self.strokes
        return [Shape(each, None, ink, self.width * share) for each in moved]

    @property
    def edge(self) -> str:
        return edge_of(self.ink, self.theme)

    def in_relief(self) -> list[Item]:
        """Seen from a little to the south, so that its dark side shows. A pale top would look like a corridor."""
        top = mixed(self.ink, self.edge, 0.4) if lightness(self.ink) > 0.55 else self.ink
        return [*self.stroked(self.edge, 0.94), *self.stroked(top, 0.6, -0.06)]


def edge_of(ink: str, theme: Theme) -> str:
    return DARK if theme.saves_ink else mixed(ink, "#14121f", 0.58)


def line_ink(style: WallStyle, theme: Theme) -> str:
    """The one that stands for a wall where it is only a line."""
    ink = theme.wall(style)
    return ink if style == "ink" else DARK if theme.saves_ink else mixed(ink, "#14121f", 0.42)


def walls(found: Sides, style: WallStyle, width: float, theme: Theme, cells: int) -> list[Item]:
    """The more `cells` a maze has, and the thinner its walls are, the plainer they get."""
    is_detailed = width >= _BARE_BELOW_MM and cells <= _MOST_CELLS_IN_DETAIL
    masonry = Masonry(found, strokes(found), width, theme.wall(style), theme, is_detailed)
    is_hollow = theme.saves_ink and not is_detailed
    if width < _PLAIN_BELOW_MM or cells > _MOST_CELLS_IN_RELIEF or is_hollow or not masonry.strokes:
        return masonry.stroked(line_ink(style, theme), 0.5 if theme.saves_ink else 1 if style == "ink" else 0.8)
    return _STYLES[style](masonry)


def _chance(points: Floats, salt: float = 0) -> Floats:
    """From 0 to 1, by place alone, so that an edit changes no leaf elsewhere."""
    return np.asarray(np.sin(np.floor(points * 4 + 0.37) @ (12.9898, 78.233) + salt) * 43758.5453 % 1)


def _dealt(figures: list[Figure], points: Floats, salt: float = 0) -> list[Item]:
    which = (_chance(points, salt) * len(figures)).astype(int)
    return [Stamps(figure, points[which == at].round(2)) for at, figure in enumerate(figures) if (which == at).any()]


def _lengths(found: Sides) -> Floats:
    return np.asarray(np.hypot(*(found.ends[:, 1] - found.ends[:, 0]).T))


def _ink(masonry: Masonry) -> list[Item]:
    if masonry.theme.saves_ink:
        return masonry.stroked(masonry.ink, 0.55)
    gleam = masonry.theme.gleam if masonry.is_detailed else None
    return [*masonry.stroked(masonry.ink, 1), *(masonry.stroked(gleam, 0.24) if gleam else [])]


def _hedge(masonry: Masonry) -> list[Item]:
    if not masonry.is_detailed:
        return masonry.in_relief()
    found, theme = masonry.sides, masonry.theme
    counts = np.clip(np.round(_lengths(found) / (0.95 * masonry.width)), 1, 40).astype(int)
    at_corners = found.ends.reshape(-1, 2)[np.unique(corners(found), return_index=True)[1]]
    between = [found.only(counts == n).along(np.arange(1, n) / n).reshape(-1, 2) for n in sorted({*counts.tolist()})]
    points = np.vstack([at_corners, *between])
    clumps, leaves, blossoms = _foliage(masonry.width, masonry.ink, theme)
    luck = _chance(points, 1)
    return [
        *masonry.stroked(masonry.edge, 0.8, 0.04),
        *_dealt(clumps, points),
        *masonry.stroked(masonry.ink, 0.62, -0.02),
        *_dealt(leaves, points[luck < 0.72], 2),
        *_dealt(blossoms, points[luck > 0.93], 3),
    ]


@lru_cache(16)
def _foliage(width: float, ink: str, theme: Theme) -> tuple[list[Figure], list[Figure], list[Figure]]:
    """Clumps that give a hedge its edge, and the leaves and the blossoms on top."""
    edge = edge_of(ink, theme)
    light, dark = (DARK, DARK) if theme.saves_ink else (mixed(ink, "#fbffb0", 0.42), mixed(ink, edge, 0.45))
    clumps, leaves = [], []
    for at in range(_CLUMPS):
        turns = at * 0.37 + np.arange(6) * np.pi / 3
        lobes = [(0.3 * np.cos(turn), 0.28 * np.sin(turn), 0.2 + 0.03 * np.sin(5 * turn + at)) for turn in turns]
        under = joined(circle(size + 0.06, x, y + 0.01) for x, y, size in lobes)
        over = joined(circle(size - 0.01, x, y - 0.02) for x, y, size in lobes)
        clumps.append(Figure([Shape(under, edge), Shape(over, ink)]).placed(scale=width))
        sprig = joined(symbols.LEAF.placed(x, y, 0.12, angle) for x, y, angle in ((-0.11, 0, -50), (0.1, -0.08, 25)))
        curl = Shape(_CURL.placed(0.04, 0.13, 0.15), None, dark, 0.05)
        shapes = [curl] if theme.saves_ink else [Shape(sprig, light), curl]
        leaves.append(Figure(shapes).placed(0, -0.08 * width, width, 24 * at - 36, mirrored=bool(at % 2)))
    petals = joined(circle(0.085, 0.115 * np.sin(turn), -0.115 * np.cos(turn)) for turn in np.arange(5) * 0.4 * np.pi)
    blossoms = [
        Figure([Shape(petals, each), Shape(circle(0.065), "#f0a722")]).placed(0, -0.05 * width, width)
        for each in (() if theme.saves_ink else (WHITE, theme.blossom))
    ]
    return clumps, leaves, blossoms


_CURL = Outline("MC", np.array([(-1, -0.2), (-0.6, 0.7), (0.6, 0.7), (1, -0.2)]))


def _stone(masonry: Masonry) -> list[Item]:
    """The wall itself shows as the stones at the corners, and blocks lie between those."""
    if not masonry.is_detailed:
        return masonry.in_relief()
    found, width, theme = masonry.sides, masonry.width, masonry.theme
    lengths = _lengths(found)
    counts = np.clip(np.round((lengths - width) / (1.25 * width)), 1, 30).astype(int)
    blocks = np.vstack([_blocks(found.only(counts == n), n, width) for n in sorted({*counts.tolist()})]).round(2)
    shades = (WHITE, 0.34), (WHITE, 0.16), (masonry.edge, 0.2)
    inks = [masonry.ink] if theme.saves_ink else [mixed(masonry.ink, other, share) for other, share in shades]
    which = (_chance(blocks[:, 0]) * len(inks)).astype(int)
    verbs = "M" + "L" * (blocks.shape[1] - 1) + "Z"
    items = [*masonry.stroked(masonry.edge, 0.94, 0.05), *masonry.stroked(masonry.ink, 0.7, -0.05)]
    for at, ink in enumerate(inks):
        own = blocks[which == at]
        for batch in np.array_split(own, len(own) // 40 + 1) if len(own) else ():
            items.append(Shape(Outline(verbs * len(batch), batch.reshape(-1, 2)), ink, masonry.edge, width * 0.075))
    return items


def _blocks(found: Sides, count: int, width: float) -> Floats:
    """So many on each side, in the shape (block, corner, xy)."""
    clear = np.minimum(0.5 * width / _lengths(found), 0.4)[:, None]
    shakes = np.column_stack([_chance(found.middles, joint) for joint in range(count + 1)]) - 0.5
    shakes[:, 0], shakes[:, -1] = abs(shakes[:, 0]) / 2, -abs(shakes[:, -1]) / 2
    joints = clear + (1 - 2 * clear) * (np.arange(count + 1) + 0.45 * shakes) / count
    points = found.along(joints)
    onward = found.along(joints + 0.01) - points
    across = onward[..., ::-1] * (1, -1) / np.linalg.norm(onward, axis=2, keepdims=True) * 0.39 * width
    left, right = (points + across * side - (0, 0.05 * width) for side in (1, -1))
    return np.stack([left[:, :-1], left[:, 1:], right[:, 1:], right[:, :-1]], axis=2).reshape(-1, 4, 2)


_STYLES: dict[WallStyle, Callable[[Masonry], list[Item]]] = {"ink": _ink, "hedge": _hedge, "stone": _stone}
