"""A spinner, for a pencil and a paper clip. Each outcome has exactly its share of the wheel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.model import COLORS
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle, polygon
from runeboard_exporters.drawing.shapes import Figure, Raster, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, mixed
from runeboard_exporters.print.kit.tokens import Component, cut_line
from runeboard_exporters.print.stationery import fitted, marks

_RADIUS_MM, _RIM_MM = 54.0, 4.0
_MOST_EVEN_FIELDS = 18


class Field(NamedTuple):
    face: Figure
    """About (0, 0), in any size."""
    ink: str
    """It is printed paler."""
    weight: int


def numbered(outcomes: Sequence[tuple[str, int]], theme: Theme) -> list[Field]:
    """An unseen box gives all the numbers one size."""
    blocks = [
        typeset(text.replace("-", "−") + "." * (text in ("6", "9")), 10, HEAVY, font=theme.font) for text, _ in outcomes
    ]
    room = Shape(circle(5.5), None)
    return [
        Field(Figure([room, block.shape(DARK)]), theme.ink(COLORS[at % 6]), weight)
        for at, (block, (_, weight)) in enumerate(zip(blocks, outcomes, strict=True))
    ]


def around(fields: Sequence[Field]) -> list[Field]:
    """If they can be read so, in fields of one size that are spread about, so that no side of the wheel is better."""
    unit = math.gcd(*(each.weight for each in fields))
    if sum(each.weight for each in fields) > _MOST_EVEN_FIELDS * unit:
        return list(fields)
    turns = [
        ((copy + (at + 0.5) / len(fields)) * unit / each.weight, at)
        for at, each in enumerate(fields)
        for copy in range(each.weight // unit)
    ]
    return [fields[at]._replace(weight=1) for _, at in sorted(turns)]


def spinner_of(fields: Sequence[Field], theme: Theme) -> Component:
    fields, r = around(fields), _RADIUS_MM - _RIM_MM
    bounds = np.cumsum([0, *(each.weight for each in fields)]) * 2 * np.pi / sum(each.weight for each in fields)
    shapes: list[Shape | Raster] = [Shape(circle(_RADIUS_MM), WHITE if theme.saves_ink else theme.strong)]
    for field, start, stop in zip(fields, bounds.tolist(), bounds[1:].tolist(), strict=False):
        turns, middle = np.linspace(start, stop, 40), (start + stop) / 2
        wedge = polygon([(0, 0), *np.column_stack([np.sin(turns), -np.cos(turns)]) * r])
        half = math.sin(min((stop - start) / 2, 0.5))
        size = max(0.72 * r * half / (1 + half), 2)
        face = fitted(field.face, (-size, -size, size, size)).placed(0, 2.5 + size * 1.15 - r)
        shapes.append(Shape(wedge, WHITE if theme.saves_ink else mixed(field.ink, WHITE, 0.55)))
        shapes += face.placed(angle=math.degrees(middle)).shapes
    spokes = marks([((0, 0), (r * math.sin(turn), -r * math.cos(turn))) for turn in bounds[:-1].tolist()], DARK, 0.35)
    hub = [Shape(circle(r), None, DARK, 0.6), Shape(circle(3), WHITE, DARK, 0.4), Shape(circle(0.7), DARK)]
    return Component(Figure([*shapes, spokes, *hub, cut_line(circle(_RADIUS_MM))]), 2 * _RADIUS_MM, 2 * _RADIUS_MM)
