"""One finished heat map for a report. The macro `map_figure` of `maps.html.jinja` shows it."""

import cmath
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.words.english import capitalized
from runeboard_engine.words.places import name_of
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.shapes import Drawing, Item, Layer
from runeboard_exporters.drawing.themes import legible_on
from runeboard_exporters.report.backdrop import backdrop_of
from runeboard_exporters.report.templates import svg_address
from runeboard_exporters.scene.heat import NO_VALUE, RAMP, HeatScale, heat_map

_MOST_RANKED = 5
_MARGIN_MM = 5
_PHONE_PX, _PIN_PX, _PIN_REACH_PX = 328, 20, 16
_LEGIBLE_SPACE_PX, _WIDEST_PX, _TALLEST_PX = 46, 6_000, 680
_PIN_HEADINGS = [cmath.rect(1, math.radians(turn - 90)) for turn in (45, -45, 135, -135, 0, 90, -90, 180)]
"""Slanting ones first, since they lie between the neighbors' numbers."""


class Ranked(NamedTuple):
    name: str
    value: str
    ink: str
    text_ink: str


class Pin(NamedTuple):
    """Part of the page and not of the picture, so that it is as large on a phone as anywhere."""

    label: str
    left: float
    top: float
    """The rim of its space, in percent of the picture."""
    degrees: int
    """The way from there to its head, clockwise from the right."""


@dataclass(frozen=True)
class FinishedMap:
    title: str
    unit: str
    address: str
    scale: HeatScale
    ranked: Sequence[Ranked]
    """The places with the highest values."""
    ranks_are_pinned: bool
    pins: Sequence[Pin]
    has_gaps: bool
    """Whether some space has no value."""
    fitted_px: int
    enlarged_px: int
    """The width at which the number on each space can be read."""
    ramp: Sequence[str] = RAMP
    gap_ink: str = NO_VALUE


def finished_map(
    board: Board,
    values: Mapping[str, float],
    title: str,
    unit: str,
    on_top: Sequence[Item] = (),
    *,
    pins: Mapping[str, str] | None = None,
    is_ranked: bool = True,
) -> FinishedMap:
    """`values` go by space id, and a space with none is gray. `on_top` is drawn last, in the board's millimeters.

    `pins` are short labels by space id. With neither those nor `on_top`, the ranked places get pins.
    """
    (shown, backdrop), scale = backdrop_of(board), HeatScale.of(values)
    layers = [*backdrop.layers, Layer("Heat", heat_map(shown, values)), Layer("On top", on_top)]
    drawing = replace(backdrop, layers=layers)
    valued = [space for space in board.spaces if math.isfinite(values.get(space.id, math.inf))]
    top = sorted((space for space in valued if is_ranked and values[space.id] > 0), key=lambda s: -values[s.id])
    top = top[:_MOST_RANKED]
    ranks_are_pinned = pins is None and not on_top
    if ranks_are_pinned:
        pins = {space.id: str(rank) for rank, space in enumerate(top, start=1)}
    across = 2 * statistics.median([space.radius for space in board.spaces] or [drawing.width])
    return FinishedMap(
        title,
        unit,
        svg_address(to_svg(drawing)),
        scale,
        [_ranked(board, space, values[space.id], scale) for space in top],
        ranks_are_pinned,
        _pins(board, pins or {}, drawing),
        has_gaps=len(valued) < len(board.spaces),
        fitted_px=round(_TALLEST_PX * drawing.width / drawing.height),
        enlarged_px=min(_WIDEST_PX, round(drawing.width / across * _LEGIBLE_SPACE_PX)),
    )


def _ranked(board: Board, space: Space, value: float, scale: HeatScale) -> Ranked:
    ink = scale.ink(value)
    return Ranked(printable(capitalized(name_of(board, space))), scale.text(value), ink, legible_on(ink))


def _pins(board: Board, labels: Mapping[str, str], drawing: Drawing) -> list[Pin]:
    """Each head leans to where, on a phone, it is inside the picture and covers no head, pinned space or monster."""
    pixels, corner = _PHONE_PX / drawing.width, complex(*drawing.box[:2])
    width, height = _PHONE_PX, drawing.height * pixels
    spaces = [board.space(id) for id in labels]
    middles = [(complex(space.x, space.y) - corner) * pixels for space in spaces]
    taken, pins = list(middles), []
    monsters = [(complex(*np.mean(zone.polygon, axis=0)) - corner) * pixels for zone in board.zones]

    def crowding(head: complex) -> float:
        clearance = min(head.real, head.imag, width - head.real, height - head.imag)
        covered = sum(max(0, _PIN_PX - abs(head - other)) for other in taken)
        covered += sum(max(0, 1.5 * _PIN_PX - abs(head - monster)) for monster in monsters)
        return covered + 4 * max(0, _PIN_PX / 2 - clearance)

    for space, middle in zip(spaces, middles, strict=True):
        rim = 0.8 * space.radius * pixels
        heading = min(_PIN_HEADINGS, key=lambda way: round(crowding(middle + way * (rim + _PIN_REACH_PX))))
        taken.append(middle + heading * (rim + _PIN_REACH_PX))
        tip = middle + heading * rim
        degrees = round(math.degrees(cmath.phase(heading)))
        pins.append(Pin(labels[space.id], 100 * tip.real / width, 100 * tip.imag / height, degrees))
    return pins
