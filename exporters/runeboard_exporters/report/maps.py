"""One finished heat map for a report. The macro `map_figure` of `maps.html.jinja` shows it."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Space
from runeboard_engine.words.places import name_of
from runeboard_engine.words.text import capitalized
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.shapes import Drawing, Item, Layer
from runeboard_exporters.drawing.themes import legible_on
from runeboard_exporters.report.backdrop import backdrop_of
from runeboard_exporters.report.templates import svg_address
from runeboard_exporters.scene.heat import NO_VALUE, RAMP, HeatScale, heat_map

Points = NDArray[np.complex128]
_MOST_RANKED = 5
_MARGIN_MM = 5
_PHONE_PX, _PIN_PX = 288, 23
"""The map on the narrowest phone, and a pin's head with its white rim."""
_PIN_REACHES_PX = 16, 28, 40, 52, 64
_LEGIBLE_SPACE_PX, _WIDEST_PX, _TALLEST_PX = 46, 6_000, 680
_PIN_TURNS = -45, -135, 45, 135, -90, 0, 180, 90, *range(-157, 180, 45)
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
    reach: int
    """How far that is, in pixels."""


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


def _apart(points: Points, start: Points | complex, end: Points | complex) -> Floats:
    """How far points are from lines."""
    along = np.clip(((points - start) / (end - start)).real, 0, 1)
    return np.abs(points - start - along * (end - start))


def _pins(board: Board, labels: Mapping[str, str], drawing: Drawing) -> list[Pin]:
    """Each head goes where, on a phone, it is inside the picture and clear of other pins, their spaces and monsters."""
    pixels = min(_PHONE_PX / drawing.width, _TALLEST_PX / drawing.height)
    corner, width, height = complex(*drawing.box[:2]), drawing.width * pixels, drawing.height * pixels
    spaces = [board.space(id) for id in labels]
    middles = np.array([(complex(space.x, space.y) - corner) * pixels for space in spaces])
    monsters = np.array([(complex(*np.mean(zone.polygon, axis=0)) - corner) * pixels for zone in board.zones])
    reaches, turns = (each.reshape(-1, 1) for each in np.meshgrid(_PIN_REACHES_PX, _PIN_TURNS, indexing="ij"))
    ways, pins = np.exp(1j * np.radians(turns)), []
    earlier_tips = earlier_heads = np.zeros(0, dtype=complex)

    def lack(distances: Floats, wanted: float) -> Floats:
        short: Floats = np.maximum(0, wanted - distances).sum(axis=1)
        return short

    for space, middle in zip(spaces, middles, strict=True):
        tips = middle + ways * 0.8 * space.radius * pixels
        heads = tips + ways * reaches
        hidden = (
            lack(np.hstack([heads.real, heads.imag, width - heads.real, height - heads.imag]), _PIN_PX / 2)
            + lack(np.abs(heads - earlier_heads), _PIN_PX)
            + lack(_apart(earlier_heads, tips, heads), _PIN_PX / 2)
        )
        untidy = (
            lack(np.abs(heads - middles), _PIN_PX * 0.8)
            + lack(np.abs(heads - monsters), _PIN_PX * 1.3)
            + lack(_apart(heads, earlier_tips, earlier_heads), _PIN_PX / 2)
        )
        best = int(np.round(20 * hidden + untidy + reaches[:, 0] / 4).argmin())
        tip = complex(tips[best, 0])
        earlier_tips, earlier_heads = np.append(earlier_tips, tip), np.append(earlier_heads, heads[best])
        place = 100 * tip.real / width, 100 * tip.imag / height
        pins.append(Pin(labels[space.id], *place, int(turns[best, 0]), int(reaches[best, 0])))
    return pins
