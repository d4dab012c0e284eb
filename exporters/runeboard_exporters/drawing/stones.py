"""The stone, as the kit prints it and as the playtest and the web page show it."""

from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.model import RUNES, Color
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle, from_svg
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, mixed

SHINE = from_svg("M-.8-.32C-.72-.52-.54-.71-.33-.8")
_PEBBLE = "#b9b6c0"


def rune_stone(color: Color, name: str, radius: float, theme: Theme, *, has_paper: bool = True) -> Figure:
    """About (0, 0). One that saves ink lets the paper show, so a screen has to give it a white ground."""
    r, ink, rune = radius, theme.ink(color), RUNES[color]
    if not theme.has_runes:
        return _plain_stone(color, r, theme, has_paper)
    if theme.saves_ink:
        mark, shapes = DARK, [] if has_paper else [Shape(circle(r), WHITE)]
        shapes.append(Shape(circle(r * 0.85), None, ink, r * 0.12))
    else:
        mark = legible_on(ink)
        shapes = [
            Shape(circle(r), mixed(_PEBBLE, DARK, 0.25)),
            Shape(circle(r * 0.96, -r * 0.015, -r * 0.025), _PEBBLE),
            Shape(SHINE.placed(scale=r * 1.04), None, mixed(_PEBBLE, WHITE, 0.7), r * 0.04),
            Shape(circle(r * 0.81), ink, mixed(ink, DARK, 0.55), r * 0.035),
            symbols.rune(rune, mixed(ink, WHITE if mark == DARK else DARK, 0.45), r * 0.38, r * 0.025, -r * 0.19),
        ]
    shapes += [
        symbols.rune(rune, mark, r * 0.38, 0, -r * 0.22),
        typeset(name, r * 0.2, HEAVY, font=theme.font).shape(mark, 0, r * 0.36, "center"),
        symbols.cue(color, mark, r * 0.11, 0, r * 0.62),
    ]
    return Figure(shapes)


def _plain_stone(color: Color, r: float, theme: Theme, has_paper: bool) -> Figure:
    """A glossy counter with its color's cue."""
    ink = theme.ink(color)
    if theme.saves_ink:
        ground = [] if has_paper else [Shape(circle(r), WHITE)]
        ring = Shape(circle(r * 0.85), None, ink, r * 0.12)
        return Figure([*ground, ring, symbols.cue(color, mixed(ink, DARK, 0.2), r * 0.46)])
    mark = legible_on(ink)
    return Figure(
        [
            Shape(circle(r), theme.strong),
            Shape(circle(r * 0.9), None, theme.trim, r * 0.045),
            Shape(circle(r * 0.81), mixed(ink, DARK, 0.25)),
            Shape(circle(r * 0.76, -r * 0.02, -r * 0.035), ink),
            Shape(SHINE.placed(scale=r * 0.76), None, mixed(ink, WHITE, 0.65), r * 0.07),
            symbols.cue(color, mixed(ink, WHITE if mark == DARK else DARK, 0.45), r * 0.44, r * 0.025, r * 0.035),
            symbols.cue(color, mark, r * 0.44),
        ]
    )
