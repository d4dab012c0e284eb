"""The outline of a space."""

from runeboard_engine.appearance.looks import Look
from runeboard_engine.board import geometry
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing.outlines import circle, polygon
from runeboard_exporters.drawing.shapes import Outline


def edge(shape: SpaceShape, radius: float, angle: float = 0, ring: int | None = None) -> Outline:
    """With no ring, a sector is a disc that fits into any."""
    if shape == "circle":
        return circle(radius)
    unit = geometry.OUTLINES[shape] if ring is None else geometry.unit_outline(shape, ring)
    return polygon((geometry.turned(unit, angle) if angle else unit) * radius)


def edge_of(look: Look, share: float = 1) -> Outline:
    return edge(look.shape, look.radius * share, look.angle, look.ring)
