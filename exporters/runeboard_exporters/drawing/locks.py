"""Keys and locked doors, about a circle of radius 1."""

from functools import lru_cache

from runeboard_engine.appearance.locks import Lock
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle, from_svg, joined, rectangle
from runeboard_exporters.drawing.shapes import Figure, Shape, box_about
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, mixed

_SHAFT = from_svg("M-.1-.1L.8.8M.74.74L.46 1.02M.44.44L.2.68")
_ARCH = from_svg("M-.86.98V-.2C-.86-1.28.86-1.28.86-.2V.98Z")
_PLANKS = from_svg("M-.42-.86V.94M.42-.86V.94")
_KEYHOLE = joined([circle(0.135, 0, 0.52), from_svg("M.05.55L.12.85H-.12L-.05.55Z")])


def _ink(lock: Lock, theme: Theme) -> str:
    return mixed(theme.ink(lock.color), WHITE, 0.75) if theme.saves_ink else theme.ink(lock.color)


def _plate(text: str, radius: float, widest: float, x: float, y: float, rim: str) -> list[Shape]:
    size = radius * 2.05
    size *= min(1, widest / typeset(text, size, HEAVY).width)
    block = typeset(text, size, HEAVY)
    box = box_about(x, y, max(block.width + radius * 0.4, 2 * radius), 2 * radius)
    return [Shape(rectangle(box, radius), WHITE, rim, 0.06), block.shape(DARK, x, y)]


@lru_cache(256)
def lock_figure(lock: Lock, theme: Theme) -> Figure:
    ink = _ink(lock, theme)
    if lock.is_door:
        door = [Shape(_ARCH, ink, DARK, 0.14), Shape(_PLANKS, None, mixed(ink, DARK, 0.35), 0.05)]
        return Figure([*door, Shape(_KEYHOLE, legible_on(ink)), *_plate(lock.text, 0.5, 1.3, 0, -0.2, DARK)], ink)
    key = [
        Shape(_SHAFT, None, DARK, 0.36),
        Shape(circle(0.66, -0.3, -0.34), ink, DARK, 0.09),
        Shape(_SHAFT, None, ink, 0.19),
    ]
    return Figure([*key, *_plate(lock.text, 0.46, 0.95, -0.3, -0.34, ink)], ink)


def lock_badge(lock: Lock, theme: Theme) -> Figure:
    """For the corner of a space that has a face of its own."""
    return lock_figure(lock, theme).placed(0.55, 0.5, 0.52)
