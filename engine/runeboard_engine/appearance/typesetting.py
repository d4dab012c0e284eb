"""Fonts, and how HarfBuzz breaks a text into lines. The checks measure texts with it, and the scene draws them."""

import base64
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

import fontpkg_noto_sans
import uharfbuzz

from runeboard_engine.appearance.fonts import BUNDLED, Font, StoredFont

REGULAR, BOLD, HEAVY = 450, 650, 850
LINE_HEIGHT = 1.2
NOTO_SANS = Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")
_MOST_FONT_BYTES = 64 * 2**20


def printable(text: str) -> str:
    """Text with its control characters, other than line breaks, turned to spaces."""
    return "\n".join(
        "".join(" " if unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" else each for each in line)
        for line in text.splitlines()
    )


@lru_cache(8)
def _face(path: Font) -> Any:
    """The font in a file, or None if there is none."""
    if isinstance(path, StoredFont):
        return uharfbuzz.Face(base64.b64decode(path.asset.data))
    if path in BUNDLED:
        import fontpkg

        path = str(fontpkg.path(path))
    try:
        if not Path(path).is_file() or Path(path).stat().st_size > _MOST_FONT_BYTES:
            return None
        face = uharfbuzz.Face(Path(path).read_bytes())
    except OSError:
        return None
    return face if face.glyph_count else None


def can_read_font(path: Font) -> bool:
    return _face(path) is not None


@lru_cache(32)
def font_at(path: Font, weight: int) -> Any:
    """A board must open on a computer that lacks its font. Preflight tells of the stand-in."""
    font = uharfbuzz.Font(_face(path) or _face(str(NOTO_SANS)))
    font.set_variations({"wght": weight})
    return font


def shaped(font: Any, line: str) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in line])
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return buffer


@lru_cache(8192)
def _width(font: Any, line: str) -> float:
    return float(sum(each.x_advance for each in shaped(font, line).glyph_positions or ()) / font.face.upem)


def missing_characters(text: str, font: Font = "") -> list[str]:
    """The characters that a font has no glyph for."""
    line = printable(text).replace("\n", " ")
    glyphs = shaped(font_at(font, REGULAR), line).glyph_infos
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
def lines_of(text: str, weight: int, most: float, font: Font) -> tuple[tuple[str, float], ...]:
    """Each line with its width. Widths, and the `most` that a line should have, are in sizes of the type."""
    face = font_at(font, weight)
    return tuple((line, _width(face, line)) for line in _wrapped(face, printable(text), most))
