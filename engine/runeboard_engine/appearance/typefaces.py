"""Open fonts for HarfBuzz, and tell which characters each can draw."""

import base64
import struct
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

import fontpkg_noto_sans
import uharfbuzz
from unicode_segmentation_rs import graphemes

from runeboard_engine.appearance.fonts import BUNDLED, PLAIN_FONT, Font, StoredFont
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, tr

NOTO_SANS = Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")
MOST_FONT_BYTES = 128 * 2**20
_CAP_HEIGHT, _USUAL_TAIL = 0.714, 0.26
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"CBDT", "COLR", "EBDT", "SVG ", "sbix"}
_SIGNATURES = b"\0\1\0\0", b"OTTO", b"true", b"ttcf"
_WEIGHTS: dict[Font, dict[int, int]] = {"Fredoka": {650: 560, 850: 680}, "Cinzel": {450: 550, 650: 750}}
"""These run heavier or lighter than Noto Sans, for which the weights were chosen."""


class FontError(BoardError):
    """The rest of a sentence that begins "The font X". It is remembered, so it is translated only when it is read."""

    def __str__(self) -> str:
        return tr(self.args[0], limit=MOST_FONT_BYTES // 2**20)


def read_font_file(path: Path) -> bytes:
    """Raises `FontError`."""
    try:
        if not path.is_file():
            raise FileNotFoundError(path)
        if path.stat().st_size <= MOST_FONT_BYTES:
            return path.read_bytes()
    except OSError as error:
        raise FontError(marked("cannot be read")) from error
    raise FontError(marked("is larger than the limit of {limit} MB"))


def _is_whole(data: bytes, index: int) -> bool:
    """HarfBuzz would take a file that is cut short, and draw nothing for some letters."""
    try:
        start = struct.unpack_from(">I", data, 12 + 4 * index)[0] if data.startswith(b"ttcf") else 0
        (count,) = struct.unpack_from(">H", data, start + 4)
        tables = (struct.unpack_from(">8xII", data, start + 12 + 16 * each) for each in range(count))
        return all(offset + length <= len(data) for offset, length in tables)
    except struct.error:
        return False


def opened(data: bytes, index: int = 0) -> Any:
    """A font of a file. Raises `FontError`."""
    if not data.startswith(_SIGNATURES):
        raise FontError(marked("is not a TrueType or OpenType font"))
    face = uharfbuzz.Face(data, index)
    if not (_is_whole(data, index) and face.glyph_count and len(face.unicodes)):
        raise FontError(marked("is damaged"))
    return face


def _contents(font: Font) -> bytes:
    if isinstance(font, StoredFont):
        try:
            return base64.b64decode(font.asset.data)
        except ValueError:
            raise FontError(marked("is damaged")) from None
    if font in BUNDLED:
        # Its look-up reads every installed package's entry points, so plain boards go without it.
        import fontpkg

        return read_font_file(fontpkg.path(font))
    return read_font_file(Path(font or NOTO_SANS))


@lru_cache(48)
def _face(font: Font) -> tuple[Any, FontError | None]:
    """A board must open on a computer that lacks its font. Preflight tells of the stand-in."""
    try:
        return opened(_contents(font)), None
    except FontError as error:
        if font == PLAIN_FONT:
            raise
        return _face(PLAIN_FONT)[0], FontError(*error.args)


def fault_of(font: Font) -> str:
    """Why Noto Sans stands in for it, as the rest of a sentence, or nothing."""
    return str(_face(font)[1] or "")


def _has_any(face: Any, tables: set[str]) -> bool:
    """The list of a damaged font's tables may not be text, so each is asked for."""
    return any(len(face.reference_table(each)) for each in tables)


def has_outlines(face: Any) -> bool:
    return _has_any(face, _OUTLINE_TABLES)


@lru_cache(128)
def font_at(font: Font, weight: int) -> Any:
    face = _face(font)[0]
    sized = uharfbuzz.Font(face)
    # Some old variable fonts count their weight from about 0 to 3.
    if any(axis.tag == "wght" and axis.max_value >= 100 for axis in face.axis_infos):
        sized.set_variations({"wght": _WEIGHTS.get(font, {}).get(weight, weight)})
    return sized


def _top_and_bottom(font: Font, letter: str) -> tuple[float, float]:
    sized = font_at(font, 400)
    extents = sized.get_glyph_extents(sized.get_nominal_glyph(ord(letter)))
    if extents is None:
        return _CAP_HEIGHT, 0
    return extents.y_bearing / sized.face.upem, (extents.y_bearing + extents.height) / sized.face.upem


@lru_cache(128)
def middle_of(font: Font) -> float:
    """How far above the baseline a line's middle is, in sizes of the type: that of a capital, or lower if the tails
    are long. Letters are measured, since many fonts state no height or a wrong one."""
    if not draws(font, "Hg"):
        return _CAP_HEIGHT / 2
    return (sum(_top_and_bottom(font, "H")) + min(0, _top_and_bottom(font, "g")[1] + _USUAL_TAIL)) / 2


class _Probe:
    """A pen that only notes whether it was used."""

    is_used = False

    def _use(self, *_points: object) -> None:
        self.is_used = True

    moveTo = lineTo = curveTo = qCurveTo = closePath = _use


def is_invisible(character: str) -> bool:
    """Joiners, marks of direction and variation selectors, which HarfBuzz hides if a font lacks them."""
    if unicodedata.category(character) == "Cf":
        return unicodedata.bidirectional(character) not in ("AN", "AL", "L") or character in "\u061c\u200e"
    return character == "\u034f" or "VARIATION SELECTOR" in unicodedata.name(character, "")


def _has(font: Font, character: str) -> bool:
    sized = font_at(font, 400)
    if character.isspace():
        # HarfBuzz makes the other spaces from the plain one.
        return bool(sized.get_nominal_glyph(ord(" "))) and has_outlines(sized.face)
    if character in "¹²³" and font in BUNDLED and not _has(font, "⁵"):
        # They would not match the other powers, and Fredoka's are so large that 10³ reads as 103.
        return False
    if glyph := sized.get_nominal_glyph(ord("\u2010" if character == "\u2011" else character)):
        sized.draw_glyph_with_pen(glyph, probe := _Probe())
        return probe.is_used or character in "\u2800\u3164"
    return False


@lru_cache(2**14)
def draws(font: Font, cluster: str) -> bool:
    """Whether it has outlines for a letter and its marks, as they are, composed or taken apart."""
    forms = cluster, unicodedata.normalize("NFC", cluster), unicodedata.normalize("NFD", cluster)
    return any(all(is_invisible(each) or _has(font, each) for each in form) for form in forms)


def lacking(font: Font, text: str) -> list[str]:
    clusters = (cluster for cluster in dict.fromkeys(graphemes(text, True)) if not draws(font, cluster))
    return [each for cluster in clusters for each in cluster if not draws(font, each)]


def is_only_in_color(font: Font, character: str) -> bool:
    """Whether the font has it as a picture, with no outline."""
    sized = font_at(font, 400)
    if draws(font, character) or character.isspace():
        return False
    return bool(sized.get_nominal_glyph(ord(character))) and _has_any(sized.face, _COLOR_TABLES)
