"""The numbers and short labels that stand inside spaces."""

from collections.abc import Iterator
from functools import lru_cache

from runeboard_engine.appearance.looks import Look, looks, numbers_shown
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.board import Board
from runeboard_engine.board.numbering import inscription
from runeboard_exporters.drawing.emblems import icon_in
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Caption, Figure, Shape, Stamps, box_about
from runeboard_exporters.drawing.themes import (
    Theme,
    legible_on,
)
from runeboard_exporters.scene.spots import fill_of


def inscriptions(board: Board, theme: Theme, whole: Board) -> Iterator[tuple[Stamps, Caption]]:
    """Numbers and short labels: in the middle of a spot, and in the corner of a cell, clear of snakes and ladders."""
    if not (numbers := numbers_shown(whole)) and not any(space.label for space in board.spaces):
        return
    for space, look in zip(board.spaces, looks(board, whole), strict=True):
        if look.is_numbered:
            drawn, size = _number(text := inscription(space, numbers), look, theme)
            box = box_about(space.x, space.y, space.radius, space.radius)
            yield drawn.at(space.x, space.y), Caption(text, box, size, space.id)


@lru_cache(4096)
def _number(text: str, look: Look, theme: Theme) -> tuple[Figure, float]:
    r, fill = look.radius, fill_of(look, theme)
    size = r * (0.46 if look.shape != "circle" else 0.85 if len(text) < 3 else 0.66 if len(text) == 3 else 0.48)
    size = r * 0.34 if look.icon else min(size, r * 0.5) if look.keeps_sign else size
    block = typeset(text, size, HEAVY, font=theme.font)
    if look.shape == "circle":
        if look.icon and not icon_in(look.icon):
            plate = rectangle(box_about(0, -r * 0.76, max(block.width + size * 0.4, size * 1.2), size * 1.2), size)
            return Figure(
                [Shape(plate, fill, legible_on(fill), r * 0.02), block.shape(legible_on(fill), 0, -r * 0.76)]
            ), size
        return Figure(
            [block.shape(legible_on(fill), 0, -r * 0.61 if look.icon else -r * 0.47 if look.keeps_sign else 0)]
        ), size
    shape = (
        block.shape(legible_on(fill), -r * 0.84, -r * 0.66, "left")
        if look.layout == "square"
        else block.shape(legible_on(fill), 0, -r * 0.6)
    )
    return Figure([Shape(shape.outline, None, fill, size * 0.22), shape]), size
