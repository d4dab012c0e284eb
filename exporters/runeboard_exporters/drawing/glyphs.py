"""Icons, as outlines from the Material Design Icons font."""

from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz

from runeboard_engine.board.icon_names import IconName, characters
from runeboard_exporters.drawing.outlines import OutlinePen, from_svg
from runeboard_exporters.drawing.shapes import Outline, Shape

_EM = 2.3
_OWN = {
    "goose": from_svg(
        "M-1-.05C-.8.1-.55.1-.3.02C-.1-.04.1 0 .24.02C.3-.2.14-.4.14-.66C.14-.9.3-1 .45-1C.6-1 .7-.9.72-.8L1-.64"
        "C.8-.56.64-.56.5-.54C.5-.3.76-.05.74.28C.72.56.45.72.16.76V.88H.4V1H.04V.77H-.14V.88H-.02V1H-.26V.75"
        "C-.7.68-.94.4-1-.05ZM.4-.78C.4-.68.54-.68.54-.78C.54-.88.4-.88.4-.78Z"
    )
}


@cache
def _font() -> Any:
    from fonticon_mdi6 import MDI6

    return uharfbuzz.Font(uharfbuzz.Face(Path(MDI6.__font_file__).read_bytes()))


@cache
def _outline(name: IconName) -> Outline:
    """Centered on its ink, in about a circle of radius 1."""
    if name in _OWN:
        return _OWN[name]
    font, pen = _font(), OutlinePen()
    font.draw_glyph_with_pen(font.get_nominal_glyph(ord(characters()[name])), pen)
    drawn = pen.outline()
    # Set as a line of text is, since any other way rounds some points otherwise, and would change exported files.
    outline = Outline(drawn.verbs, drawn.points * (1, -1) / font.face.upem).placed(-0.5 * _EM, 0.357 * _EM, _EM)
    return outline.placed(*-(outline.points.min(axis=0) + outline.points.max(axis=0)) / 2)


def glyph(name: IconName, ink: str, size: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(_outline(name).placed(x, y, size), ink)
