"""The icons of types, decks and tokens, as outlines from the Material Design Icons font."""

from functools import cache

from runeboard_engine.appearance.typesetting import REGULAR
from runeboard_engine.board.icon_names import IconName
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import from_svg
from runeboard_exporters.drawing.shapes import Outline, Shape

_OWN = {
    "goose": from_svg(
        "M-1-.05C-.8.1-.55.1-.3.02C-.1-.04.1 0 .24.02C.3-.2.14-.4.14-.66C.14-.9.3-1 .45-1C.6-1 .7-.9.72-.8L1-.64"
        "C.8-.56.64-.56.5-.54C.5-.3.76-.05.74.28C.72.56.45.72.16.76V.88H.4V1H.04V.77H-.14V.88H-.02V1H-.26V.75"
        "C-.7.68-.94.4-1-.05ZM.4-.78C.4-.68.54-.68.54-.78C.54-.88.4-.88.4-.78Z"
    )
}


@cache
def _outline(name: IconName) -> Outline:
    """Centered on its ink, in about a circle of radius 1."""
    from fonticon_mdi6 import MDI6

    if name in _OWN:
        return _OWN[name]
    character = getattr(MDI6, name.replace("-", "_")).removeprefix("mdi6.")
    outline = typeset(character, 2.3, REGULAR, font=MDI6.__font_file__).outline
    return outline.placed(*-(outline.points.min(axis=0) + outline.points.max(axis=0)) / 2)


def glyph(name: IconName, ink: str, size: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(_outline(name).placed(x, y, size), ink)
