"""Text as outlines, shaped by HarfBuzz, so that no output needs a font."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from runeboard_engine.appearance.fonts import Font
from runeboard_engine.appearance.typesetting import BOLD, LINE_HEIGHT, font_at, lines_of, printable, shaped
from runeboard_exporters.drawing.outlines import OutlinePen, joined
from runeboard_exporters.drawing.shapes import Outline, Shape

_CAP_HEIGHT = 0.714
_RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}
Align = Literal["left", "center", "right"]


@dataclass(frozen=True)
class Block:
    """Lines of text in a box whose middle is at (0, 0)."""

    text: str
    outline: Outline
    width: float
    height: float

    def shape(self, ink: str, x: float = 0, y: float = 0, anchor: Align = "center") -> Shape:
        """With the middle of its left edge, its middle, or the middle of its right edge at a point."""
        shift = {"left": self.width / 2, "center": 0, "right": -self.width / 2}[anchor]
        return Shape(self.outline.placed(x + shift, y), ink, text=self.text)


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in text)


@lru_cache(4096)
def _glyph(font: Any, glyph: int) -> Outline:
    pen = OutlinePen()
    font.draw_glyph_with_pen(glyph, pen)
    drawn = pen.outline()
    return Outline(drawn.verbs, drawn.points * (1, -1) / font.face.upem)


def _line(font: Any, line: str) -> Outline:
    buffer, em = shaped(font, line), font.face.upem
    glyphs, x = [], 0
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph = _glyph(font, info.codepoint)
        glyphs.append(Outline(glyph.verbs, glyph.points + ((x + position.x_offset) / em, -position.y_offset / em)))  # noqa: RUF005
        x += position.x_advance
    return joined(glyphs)


@lru_cache(4096)
def typeset(
    text: str, size: float, weight: int = BOLD, wrap: float = float("inf"), align: Align = "center", font: Font = ""
) -> Block:
    """Set text at a size in millimeters, breaking lines that would be wider than `wrap`."""
    face, lines = font_at(font, weight), lines_of(text, weight, wrap / size, font)
    widest = max(width for _, width in lines)
    outlines = []
    for index, (line, width) in enumerate(lines):
        left = {"left": -widest / 2, "center": -width / 2, "right": widest / 2 - width}[align]
        baseline = (index - (len(lines) - 1) / 2) * LINE_HEIGHT + _CAP_HEIGHT / 2
        outlines.append(_line(face, line).placed(left * size, baseline * size, size))
    return Block(printable(text), joined(outlines), widest * size, len(lines) * LINE_HEIGHT * size)


def fitted_text(text: str, most: float, width: float, height: float, weight: int = BOLD, font: Font = "") -> Block:
    """In the largest type, up to `most`, in which it fits a box."""
    size = most
    while True:
        lines = lines_of(text, weight, width / size, font)
        is_whole = sum(len(line.split()) for line, _ in lines) == len(text.split()) or size < most / 4
        if is_whole and len(lines) * LINE_HEIGHT * size <= height and max(each for _, each in lines) * size <= width:
            return typeset(text, size, weight, width, font=font)
        size *= 0.93
