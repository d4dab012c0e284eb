"""An ink -> the game color that a player would call it."""

import colorsys
from bisect import bisect
from functools import lru_cache

from runeboard_engine.board.model import Color
from runeboard_exporters.importing.marks import Paint

_HUES = (15, 44, 72, 172, 256, 335)
_BETWEEN: tuple[Color, ...] = ("red", "orange", "yellow", "green", "blue", "purple", "red")


@lru_cache(1024)
def game_color(paint: Paint | None) -> Color | None:
    """By hue, so that pale and dark blues are both blue. White and gray are no color."""
    if paint is None:
        return None
    on_paper = (1 - paint.opacity * (1 - part / 255) for part in bytes.fromhex(paint.ink[1:]))
    hue, saturation, value = colorsys.rgb_to_hsv(*on_paper)
    if value < 0.27 and saturation * value < 0.15:
        return "black"
    color = _BETWEEN[bisect(_HUES, hue * 360)]
    # A faint cream is paper, but draw.io's green and purple are as faint.
    faintest = 0.1 if color in ("orange", "yellow") else 0.065
    return None if saturation * value < faintest or (saturation < 0.25 and value < 0.75) else color
