"""Text as outlines, shaped by HarfBuzz, so that no output needs a font."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import fontpkg_noto_sans
import uharfbuzz

from runeboard_exporters.drawing import Outline, Shape
from runeboard_exporters.outlines import OutlinePen, joined

REGULAR, BOLD, HEAVY = 450, 650, 850
LINE_HEIGHT = 1.2
_CAP_HEIGHT = 0.714
_NOTO_SANS = Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")
_MOST_FONT_BYTES = 64 * 2**20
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


def printable(text: str) -> str:
    """Text with its control characters, other than line breaks, turned to spaces."""
    return "\n".join(
        "".join(" " if unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" else each for each in line)
        for line in text.splitlines()
    )


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in text)


@lru_cache(8)
def _face(path: str) -> Any:
    """The font in a file, or None if there is none."""
    try:
        if not Path(path).is_file() or Path(path).stat().st_size > _MOST_FONT_BYTES:
            return None
        face = uharfbuzz.Face(Path(path).read_bytes())
    except OSError:
        return None
    return face if face.glyph_count else None


def can_read_font(path: str) -> bool:
    return _face(path) is not None


@lru_cache(32)
def _font(path: str, weight: int) -> Any:
    """A board must open on a computer that lacks its font. Preflight tells of the stand-in."""
    font = uharfbuzz.Font(_face(path) or _face(str(_NOTO_SANS)))
    font.set_variations({"wght": weight})
    return font


@lru_cache(4096)
def _glyph(font: Any, glyph: int) -> Outline:
    pen = OutlinePen()
    font.draw_glyph_with_pen(glyph, pen)
    drawn = pen.outline()
    return Outline(drawn.verbs, drawn.points * (1, -1) / font.face.upem)


def _shaped(font: Any, line: str) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in line])
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return buffer


@lru_cache(8192)
def _width(font: Any, line: str) -> float:
    return float(sum(each.x_advance for each in _shaped(font, line).glyph_positions or ()) / font.face.upem)


def _line(font: Any, line: str) -> Outline:
    buffer, em = _shaped(font, line), font.face.upem
    glyphs, x = [], 0
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph = _glyph(font, info.codepoint)
        glyphs.append(Outline(glyph.verbs, glyph.points + ((x + position.x_offset) / em, -position.y_offset / em)))  # noqa: RUF005
        x += position.x_advance
    return joined(glyphs)


def missing_characters(text: str, font: str = "") -> list[str]:
    """The characters that a font has no glyph for."""
    line = printable(text).replace("\n", " ")
    glyphs = _shaped(_font(font, REGULAR), line).glyph_infos
    return list(dict.fromkeys(line[glyph.cluster] for glyph in glyphs if glyph.codepoint == 0))


def _wrapped(font: Any, text: str, most: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and _width(font, f"{line} {word}") <= most:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            # A word may stick out a little, but not without end.
            while len(line) > 1 and _width(font, line) > 1.6 * most:
                cut = max(1, int(len(line) * most / _width(font, line)))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines


@lru_cache(4096)
def typeset(
    text: str, size: float, weight: int = BOLD, wrap: float = float("inf"), align: Align = "center", font: str = ""
) -> Block:
    """Set text at a size in millimeters, breaking lines that would be wider than `wrap`."""
    face, text = _font(font, weight), printable(text)
    lines = _wrapped(face, text, wrap / size)
    widths = [_width(face, line) for line in lines]
    widest = max(widths)
    outlines = []
    for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
        left = {"left": -widest / 2, "center": -width / 2, "right": widest / 2 - width}[align]
        baseline = (index - (len(lines) - 1) / 2) * LINE_HEIGHT + _CAP_HEIGHT / 2
        outlines.append(_line(face, line).placed(left * size, baseline * size, size))
    return Block(text, joined(outlines), widest * size, len(lines) * LINE_HEIGHT * size)
