"""Text as outlines, shaped by HarfBuzz, so that no output needs a font."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Literal

from runeboard_engine.appearance.fonts import PLAIN_FONT, Font
from runeboard_engine.appearance.hyphenation import with_long_words_broken
from runeboard_engine.appearance.typefaces import middle_of
from runeboard_engine.appearance.typesetting import BOLD, LINE_HEIGHT, Line, printable, set_lines, shaped
from runeboard_engine.board.wording import Language
from runeboard_exporters.drawing.outlines import OutlinePen, joined
from runeboard_exporters.drawing.shapes import Outline, Shape

Align = Literal["left", "center", "right"]
_STEP = 0.93
_WHOLE_WORDS_DOWN_TO = 0.72
"""Of the size that broken words would have."""


@dataclass(frozen=True)
class Block:
    """Lines of text in a box whose middle is at (0, 0)."""

    text: str
    outline: Outline
    width: float
    height: float
    size: float
    """Of the type."""

    def shape(self, ink: str, x: float = 0, y: float = 0, anchor: Align = "center") -> Shape:
        """With the middle of its left edge, its middle, or the middle of its right edge at a point."""
        shift = {"left": self.width / 2, "center": 0, "right": -self.width / 2}[anchor]
        return Shape(self.outline.placed(x + shift, y), ink, text=self.text)


@lru_cache(4096)
def glyph_outline(font: Any, glyph: int) -> Outline:
    pen = OutlinePen()
    font.draw_glyph_with_pen(glyph, pen)
    drawn = pen.outline()
    return Outline(drawn.verbs, drawn.points * (1, -1) / font.face.upem)


def _line(line: Line, weight: int) -> Outline:
    glyphs, left = [], 0.0
    for run in line.runs:
        font, buffer = shaped(line.text, run, weight)
        x, em = 0, font.face.upem
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyph = glyph_outline(font, info.codepoint)
            at = left + (x + position.x_offset) / em, -position.y_offset / em
            glyphs.append(Outline(glyph.verbs, glyph.points + at))
            x += position.x_advance
        left += x / em
    return joined(glyphs)


@lru_cache(4096)
def typeset(
    text: str, size: float, weight: int = BOLD, wrap: float = math.inf, align: Align = "center", font: Font = PLAIN_FONT
) -> Block:
    """Set text at a size in millimeters, breaking lines that would be wider than `wrap`.

    Aligned "left", a right-to-left paragraph starts at the right, and the block is as wide as `wrap`.
    """
    lines = set_lines(text, weight, wrap / size, font)
    aligns = ["right" if align == "left" and line.is_right_to_left else align for line in lines]
    widest = max(line.width for line in lines)
    if align == "left" and "right" in aligns and math.isfinite(wrap):
        widest = max(widest, wrap / size)
    outlines = []
    for index, line in enumerate(lines):
        left = {"left": -widest / 2, "center": -line.width / 2, "right": widest / 2 - line.width}[aligns[index]]
        baseline = (index - (len(lines) - 1) / 2) * LINE_HEIGHT + middle_of(font)
        outlines.append(_line(line, weight).placed(left * size, baseline * size, size))
    return Block(printable(text), joined(outlines), widest * size, len(lines) * LINE_HEIGHT * size, size)


def _fits(lines: tuple[Line, ...], size: float, width: float, height: float) -> bool:
    return len(lines) * LINE_HEIGHT * size <= height and max(line.width for line in lines) * size <= width


def fitted_text(
    text: str, most: float, width: float, height: float, weight: int = BOLD, font: Font = PLAIN_FONT
) -> Block:
    """In the largest type, up to `most`, in which it fits a box."""
    size = most
    while True:
        lines = set_lines(text, weight, width / size, font)
        is_whole = not any(line.is_cut for line in lines) or size < most / 4
        if is_whole and _fits(lines, size, width, height):
            return typeset(text, size, weight, width, font=font)
        size *= _STEP


def _is_within(most: float, weight: int, font: Font, words: str) -> bool:
    return set_lines(words, weight, math.inf, font)[0].width <= most


def hyphenated_to_fit(
    text: str, language: Language, sizes: tuple[float, float], width: float, height: float, weight: int, font: Font
) -> Block:
    """As `fitted_text`, but a long word is broken rather than shrink all the others much, or past the least size."""
    least, size = sizes
    whole = fitted_text(text, size, width, height, weight, font)
    while size * (_WHOLE_WORDS_DOWN_TO if whole.size >= least else 1) > whole.size:
        # Most small type is so because there is much of it, and then no breaking helps.
        if len(set_lines(text, weight, width / size, font)) * LINE_HEIGHT * size <= height:
            broken = with_long_words_broken(text, language, partial(_is_within, width / size, weight, font))
            if _fits(set_lines(broken, weight, width / size, font), size, width, height):
                return replace(typeset(broken, size, weight, width, font=font), text=whole.text)
        size *= _STEP
    return whole
