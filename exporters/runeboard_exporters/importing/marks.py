"""What a drawing shows, with its styles and transforms worked out. Lengths are its pixels, at 96 to the inch."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.shapes import Box
from runeboard_exporters.importing.graphviz import Edges

LAYERS = ("spaces", "links", "paths")
Heading = Literal[1, -1]
"""Of an arrowhead: along its line, or against it."""


class Paint(NamedTuple):
    ink: str
    opacity: float


@dataclass(eq=False)
class Mark:
    element: Element | None
    """What draws it. One element may draw several marks."""
    node: Element | None = field(default=None, kw_only=True)
    edge: Element | None = field(default=None, kw_only=True)
    """The groups that it lies in, where a program such as Graphviz has named them so."""
    layer: str = field(default="", kw_only=True)
    """One of `LAYERS`, if it lies in a group of that name."""


@dataclass(eq=False)
class Patch(Mark):
    """A closed shape."""

    points: Floats
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0
    """Of the stroke."""
    is_closed: bool = True
    """Otherwise its ends only lie near each other, as those of an outer wall do at its opening."""
    is_even_odd: bool = False
    """Its element's rule for filling."""


@dataclass(eq=False)
class Line(Mark):
    points: Floats
    stroke: Paint | None = None
    width: float = 0
    headings: frozenset[Heading] = frozenset()
    """Of its arrowheads."""
    parts: tuple[Mark, ...] = ()
    """The marks that it was put together from."""

    @cached_property
    def length(self) -> float:
        return float(np.hypot(*(self.points[1:] - self.points[:-1]).T).sum())


@dataclass(eq=False)
class Words(Mark):
    """One line of text."""

    text: str
    middle: Point
    size: float
    corners: Floats
    """Of the room that it roughly takes, since its font is not known."""


@dataclass(eq=False)
class Marks:
    """Each list is in the order of painting."""

    root: Element
    page: Box
    is_measured: bool
    """Whether the page is given in units of a ruler, and so is meant to be that large."""
    patches: list[Patch] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    has_images: bool = False
    edges: Edges = field(default_factory=dict)

    @property
    def all(self) -> list[Mark]:
        return [*self.patches, *self.lines, *self.words]
