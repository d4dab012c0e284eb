"""Spaces, with their colors, cues, runes, hazards and owners."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import shapely

from runeboard_engine.appearance.faces import Emblem
from runeboard_engine.appearance.locks import Lock
from runeboard_engine.appearance.looks import Look, looks
from runeboard_engine.appearance.typesetting import HEAVY, printable
from runeboard_engine.appearance.yards import yards_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import FirstShape, Space
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.emblems import emblem, icon_in
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import circle, from_svg, joined, points_along, rectangle
from runeboard_exporters.drawing.shapes import Figure, Item, Raster, Shape, Stamps, box_about
from runeboard_exporters.drawing.themes import (
    DANGER,
    DARK,
    GOLD,
    KRAKEN,
    RIVAL,
    WHITE,
    Theme,
    legible_on,
    mixed,
)
from runeboard_exporters.scene.edges import edge, edge_of
from runeboard_exporters.scene.mouths import mouth

_OWNERS_CORNER: dict[FirstShape, Point] = {"circle": (0.6, -0.6), "square": (0.62, -0.62), "hexagon": (0.6, -0.42)}
_LARGEST_BADGE_MM = 4


def spaces(
    board: Board, theme: Theme, jumps: Sequence[tuple[Space, Space]], on_ribbon: bool, whole: Board
) -> list[Item]:
    """A ribbon's segments have the colors of their spots, which then need only their signs."""
    headings = {
        goto.id: round(math.degrees(math.atan2(target.y - goto.y, target.x - goto.x)) / 5) * 5 for goto, target in jumps
    }
    special: dict[str, dict[str, Any]] = {id: {"heading": heading} for id, heading in headings.items()}
    special |= {id: {"is_a_yard": True} for id, yard in yards_of(whole).items() if not yard.box}
    alike: dict[Look, list[int]] = defaultdict(list)
    for index, (space, look) in enumerate(zip(board.spaces, looks(board, whole), strict=True)):
        alike[look._replace(**special[space.id]) if space.id in special else look].append(index)
    middles = geometry.centers(board.spaces)
    drawn = [(look, Stamps(figure(look, theme, on_ribbon), middles[indexes])) for look, indexes in alike.items()]
    return [each for look, each in drawn if each.figure.shapes or not look.is_in_corridor]


def floors(board: Board, theme: Theme) -> list[Item]:
    """Each cell of a maze by itself, for a drag to carry."""
    cells = (each for each in board.spaces if each.shape != "circle")
    return [
        _floor(Look(each.shape, each.radius, angle=each.angle, ring=each.ring), theme).at(each.x, each.y)
        for each in cells
    ]


@lru_cache(2048)
def _floor(look: Look, theme: Theme) -> Figure:
    return Figure([Shape(edge_of(look), theme.floor, theme.border, look.radius * 0.05)], theme.floor)


def _corners(look: Look) -> geometry.Floats:
    return geometry.OUTLINES["circle"] if look.shape == "circle" else edge(look.shape, 1, look.angle, look.ring).points


def _style(look: Look) -> str | None:
    return look.mark.style if look.mark else None


def _owners_ink(look: Look, theme: Theme) -> str:
    return theme.ink(look.owner) if look.owner else RIVAL


def fill_of(look: Look, theme: Theme) -> str:
    ink = theme.ink(look.color)
    if look.is_dyed:
        paleness = 0.88 if theme.saves_ink else 0.66 if look.rival else 0 if look.kind == "start" else 0.55
        return mixed(_owners_ink(look, theme), WHITE, paleness)
    if look.icon and look.color is None and not theme.saves_ink:
        return mixed(GOLD, WHITE, 0.45)
    if look.color is None and look.hazard and look.mark is None:
        share = 0.15 if theme.saves_ink else 0.55
        return mixed(WHITE, KRAKEN, share + 0.15) if look.hazard == Hazard.INSIDE else mixed(WHITE, DANGER, share)
    if look.color is None and _style(look) and not theme.saves_ink:
        return GOLD if _style(look) == "goal" else WHITE
    if look.color is None and look.mark is None and look.shape != "circle":
        return theme.cell
    if look.color and theme.saves_ink:
        return mixed(ink, WHITE, 0.85)
    return mixed(ink, WHITE, theme.paleness) if look.color and look.is_decoration else ink


def _body(look: Look, theme: Theme, fill: str, on_ribbon: bool) -> list[Shape | Raster]:
    r = look.radius
    if look.shape != "circle":
        # The Kraken's waters show through the cells that lie over them.
        is_clear = look.color is None and not (look.mark or look.icon or look.is_dyed or theme.saves_ink)
        shapes: list[Shape | Raster] = [
            Shape(edge_of(look), fill, opacity=(0.62, 0.66, 0.14)[look.hazard] if is_clear else 1),
            Shape(edge_of(look, 0.985), None, theme.border, r * 0.03),
        ]
        if is_clear and theme.has_water and not (look.hazard or look.rune or look.is_numbered):
            shapes.append(Shape(symbols.WAVE.placed(scale=r * 0.33), None, mixed(fill, theme.border, 0.33), r * 0.045))
        return shapes
    if theme.saves_ink:
        rim = theme.ink(look.color) if look.color else DARK
        return [Shape(circle(r), rim), Shape(circle(r * (0.82 if look.color else 0.94)), fill)]
    if on_ribbon and not _style(look):
        return [Shape(circle(r * 0.88), fill, WHITE, r * 0.07)] if look.mark or look.icon else []
    return [
        Shape(circle(r), mixed(fill, DARK, 0.7)),
        Shape(circle(r * 0.935), mixed(fill, WHITE, 0.3)),
        Shape(circle(r * 0.83), fill),
    ]


@lru_cache(2048)
def figure(look: Look, theme: Theme, on_ribbon: bool = False) -> Figure:
    """A space's outline lies inside its radius, so that it measures true."""
    if look.rival and look.is_dyed and look.kind in ("start", "end") and not look.icon:
        return _rivals_terminus(look, look.rival, theme, on_ribbon)
    if look.is_in_corridor and look.is_blank:
        return _of_a_blank_cell(look, theme)
    if look.passage is not None:
        return mouth(look.passage, theme).placed(scale=look.radius)
    if look.lock:
        return _key_or_door(look, look.lock, theme, on_ribbon)
    if look.is_a_yard:
        return _yard(look, theme, on_ribbon)
    plain = _plain_figure(look, theme, on_ribbon)
    return (
        Figure([*plain.shapes, *_owners_sign(look, theme)], fill_of(look, theme)) if look.owner or look.rival else plain
    )


def _of_a_blank_cell(look: Look, theme: Theme) -> Figure:
    if look.hazard:
        return hazard_badge(look.hazard, theme).placed(scale=look.radius * 0.5)
    stone = Shape(circle(look.radius * 0.34), mixed(theme.floor, theme.border, 0.22))
    return Figure([stone] if look.is_counted else [])


def _key_or_door(look: Look, lock: Lock, theme: Theme, on_ribbon: bool) -> Figure:
    from runeboard_exporters.drawing.locks import lock_badge, lock_figure

    rest = look._replace(lock=None)
    under = figure(rest._replace(is_counted=False), theme, on_ribbon)
    if look.icon:
        return Figure([*under.shapes, *lock_badge(lock, theme).placed(scale=look.radius).shapes], under.tone)
    drawn = lock_figure(lock, theme).placed(scale=look.radius * (0.96 if look.is_in_corridor else 0.66))
    return Figure([*under.shapes, *drawn.shapes], drawn.tone)


def _collar(look: Look, theme: Theme) -> list[Shape | Raster]:
    """A ring of the owner's ink. A rival's is broken, which needs no color."""
    if not (look.owner or look.rival):
        return []
    r, ink = look.radius, _owners_ink(look, theme)
    rings: list[Shape | Raster] = [
        Shape(edge_of(look, 0.9), None, ink, r * 0.17),
        Shape(edge_of(look, 0.98), None, mixed(ink, DARK, 0.65), r * 0.04),
    ]
    if look.rival:
        beads = points_along(shapely.LinearRing(_corners(look) * r * 0.88), r * 0.35, 40)
        rings.append(Shape(joined(circle(r * 0.055, x, y) for x, y in beads), WHITE))
    elif not look.is_dyed:
        rings.append(Shape(edge_of(look, 0.8), None, WHITE, r * 0.05))
    return rings


def _owners_sign(look: Look, theme: Theme) -> list[Shape | Raster]:
    """A rival's face or a color's cue, in the middle if that is free. Otherwise what matters goes on a badge."""
    r, ink = look.radius, _owners_ink(look, theme)
    is_free = look.is_dyed and not (look.icon or look.mark or look.rune or look.is_numbered)
    x, y = _OWNERS_CORNER[look.layout]
    if look.rival and look.kind in ("start", "end"):
        small = _rivals_terminus(
            Look(radius=r, kind=look.kind, rival=look.rival, is_dyed=True), look.rival, theme, False
        )
        return list(small.placed(r * x, r * y, 0.46).shapes)
    if not look.owner:
        return list(emblem(look.rival, ink, r * 0.48, theme).shapes) if look.rival and is_free else []
    if is_free:
        return [symbols.cue(look.owner, mixed(ink, DARK, 0.45), r * 0.42)]
    badge = [Shape(circle(0.94), ink, WHITE, 0.14), symbols.cue(look.owner, legible_on(ink), 0.6)]
    return list(Figure(badge).placed(r * x, r * y, min(r * 0.33, _LARGEST_BADGE_MM)).shapes)


def _yard(look: Look, theme: Theme, on_ribbon: bool) -> Figure:
    """Its sign keeps to the middle, clear of the pawns' places."""
    fill, small = fill_of(look, theme), look._replace(radius=look.radius * 0.4, is_numbered=False)
    ink = legible_on(fill)
    sign = emblem(look.icon, ink, look.radius * 0.24, theme).shapes if look.icon else _signs(small, theme, ink)
    return Figure([*_body(look, theme, fill, on_ribbon), *_collar(look, theme), *sign], fill)


def _rivals_terminus(look: Look, face: Emblem, theme: Theme, on_ribbon: bool) -> Figure:
    """Its face where it sets off, and an alarm clock where time is up."""
    r, fill = look.radius, fill_of(look, theme)
    shown, ink = (face, DARK) if look.kind == "start" else ("alarm", DANGER)
    return Figure(
        [
            *_body(look, theme, fill, on_ribbon),
            *_collar(look, theme),
            Shape(circle(r * 0.76), WHITE),
            *emblem(shown, ink, r * (0.54 if icon_in(shown) else 0.74), theme).shapes,
        ],
        fill,
    )


def _plain_figure(look: Look, theme: Theme, on_ribbon: bool) -> Figure:
    r, fill = look.radius, fill_of(look, theme)
    mark, shapes = legible_on(fill), [*_body(look, theme, fill, on_ribbon), *_collar(look, theme)]
    if look.icon and not icon_in(look.icon):
        return Figure([*shapes, *_pictured(look, look.icon, theme, fill), *_hazard_marks(look, theme)], fill)
    if look.icon:
        return Figure([*shapes, *_hazard_marks(look, theme), *_type_marks(look, look.icon, theme, mark)], fill)
    shapes += _hazard_marks(look, theme) + _signs(look, theme, mark)
    if look.color and not look.is_decoration:
        if look.rune or look.mark or look.is_numbered:
            shapes.append(symbols.cue(look.color, mark, r * 0.16, 0, r * 0.62))
        else:
            ink = mixed(theme.ink(look.color), DARK, 0.2) if theme.saves_ink else mixed(fill, mark, 0.72)
            shapes.append(symbols.cue(look.color, ink, r * 0.34))
    return Figure(shapes, fill)


def _signs(look: Look, theme: Theme, ink: str) -> list[Shape | Raster]:
    r = look.radius
    size, y = (r * 0.44, -r * 0.13) if look.color and not look.is_decoration else (r * 0.48, 0)
    ring = [Shape(circle(r * 0.885), None, GOLD, r * 0.13)] if _style(look) == "goal" and look.shape == "circle" else []
    ring = [] if look.owner else ring
    if look.is_numbered and look.shape == "circle" and look.keeps_sign:
        size, y = (r * 0.28, r * 0.12) if look.color and not look.is_decoration else (r * 0.36, r * 0.26)
    elif look.is_numbered and look.shape == "circle":
        if look.heading is None:
            return [*ring]
        arrow = symbols.CHEVRON.placed(3.2).placed(angle=look.heading)
        return [symbols.stroked(arrow, ink, r * 0.22)]
    elif look.is_numbered:
        size, y = r * 0.4, r * 0.2
    if look.rune:
        return [*ring, (symbols.rune if theme.has_runes else symbols.in_place_of)(look.rune, ink, size, 0, y)]
    if _style(look) == "goal":
        return list(Figure(symbols.target(size * 1.5, DANGER, WHITE, GOLD)).placed(0, y).shapes)
    if look.mark is None:
        return []
    outline = from_svg(look.mark.sign) if look.heading is None else symbols.ARROW.placed(angle=look.heading)
    sign = symbols.stroked(outline, ink, size, 0, y)
    if look.mark.style == "start":
        return [
            Shape(sign.outline, None if theme.saves_ink else ink if look.is_dyed else DANGER, ink, sign.width * 0.7)
        ]
    return [sign]


def _pictured(look: Look, face: Emblem, theme: Theme, fill: str) -> list[Shape | Raster]:
    """A picture or a drawing takes all of the space but its rim. What else there is to show stands on plates."""
    r, ink = look.radius, legible_on(fill)
    shapes = list(emblem(face, ink, r * (0.83 if look.face == "circle" else 0.88), theme, look.face).shapes)
    if look.caption:
        caption = fitted_text(printable(look.caption), r * 0.25, r * 1.3, r * 0.4, HEAVY, theme.font)
        plate = rectangle(box_about(0, r * 0.63, caption.width + r * 0.2, caption.height + r * 0.04), r * 0.16)
        shapes += [Shape(plate, fill, ink, r * 0.02), caption.shape(ink, 0, r * 0.63)]
    cue = [symbols.cue(look.color, ink, r * 0.42)] if look.color and not look.is_decoration else []
    for signs, x in ((cue, 0.62), (_signs(look._replace(is_numbered=False, color=None), theme, ink), -0.62)):
        if signs:
            shapes += Figure([Shape(circle(r * 0.68), fill), *signs]).placed(r * x, 0, 0.38).shapes
    return shapes


def _type_marks(look: Look, icon: Emblem, theme: Theme, ink: str) -> list[Shape | Raster]:
    """The icon over its caption. The number, the color's cue and the kind's own sign stand around them, smaller."""
    r, is_square = look.radius, look.layout == "square"
    if look.caption:
        size, y = (0.3, -0.12) if look.is_numbered else (0.36, -0.24)
    else:
        size, y = (0.44, 0.06) if look.is_numbered else (0.6, 0)
    shapes = list(emblem(icon, ink, r * size, theme).placed(0, r * y).shapes)
    if look.caption:
        caption = fitted_text(
            printable(look.caption), r * 0.29, r * (1.7 if is_square else 1.3), r * 0.56, HEAVY, theme.font
        )
        shapes.append(caption.shape(ink, 0, r * (y + size + 0.04) + caption.height / 2))
    if look.color and not look.is_decoration:
        shapes.append(
            symbols.cue(look.color, ink, r * 0.14, *((r * 0.58, -r * 0.2) if look.caption else (0, r * 0.69)))
        )
    if signs := _signs(look._replace(is_numbered=False), theme, ink):
        shapes += Figure(signs).placed(-r * 0.58, -r * 0.17, 0.34).shapes
    return shapes


def _hazard_ink(hazard: int) -> str:
    return KRAKEN if hazard == Hazard.INSIDE else DANGER


def hazard_badge(hazard: int, theme: Theme) -> Figure:
    """A tentacle for the Kraken, a bolt for other monsters and an exclamation mark for danger: none needs color."""
    if hazard == Hazard.NEAR:
        sign = Shape(symbols.EXCLAMATION, WHITE)
    elif theme.setting.monster == "kraken":
        sign = symbols.stroked(symbols.TENTACLE, WHITE, 0.6)
    else:
        sign = Shape(symbols.BOLT, WHITE)
    return Figure([Shape(circle(1), _hazard_ink(hazard), WHITE, 0.16), sign])


def _hazard_marks(look: Look, theme: Theme) -> list[Shape | Raster]:
    if look.hazard == Hazard.NONE or _style(look) == "goal":
        return []
    ink, badge = _hazard_ink(look.hazard), hazard_badge(look.hazard, theme)
    if look.shape == "circle":
        ring = Shape(circle(look.radius * 0.9), None, ink, look.radius * 0.2)
        return [ring, *badge.placed(-look.radius * 0.66, -look.radius * 0.66, look.radius * 0.36).shapes]
    is_empty = not (look.color or look.mark or look.rune or look.icon)
    corner = (0.64, 0.64) if look.layout == "square" else (0, 0.5) if is_empty else (-0.62, 0.36)
    return list(badge.placed(look.radius * corner[0], look.radius * corner[1], look.radius * 0.23).shapes)
