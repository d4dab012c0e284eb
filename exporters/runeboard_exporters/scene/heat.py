"""Color a board's spaces by a value."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, legible_on, mixed
from runeboard_exporters.scene.spots import edge

RAMP = ("#fffbe0", "#fdc45c", "#ef6a32", "#a81f4d", "#41104f")
"""From low to high. It darkens all the way, so it reads in gray too."""
_NO_VALUE = "#b9bcc2"
_SHADES = 32
_MOST_NUMBERED = 3_000


def _ink(share: float) -> str:
    position = round(share * _SHADES) / _SHADES * (len(RAMP) - 1)
    index = min(int(position), len(RAMP) - 2)
    return mixed(RAMP[index], RAMP[index + 1], position - index)


def _decimals(values: list[float]) -> int:
    """The same for the whole map."""
    highest = max(values, default=0)
    return 0 if highest >= 100 or all(value == int(value) for value in values) else 1 if highest >= 5 else 2


@lru_cache(2048)
def _patch(shape: SpaceShape, radius: float, ink: str, text: str) -> Figure:
    number = typeset(text, radius * min(0.85, 2.6 / max(len(text), 1)), BOLD)
    return Figure(
        [
            Shape(edge(shape, radius * (0.8 if shape == "circle" else 0.97)), ink, DARK, radius * 0.06),
            number.shape(legible_on(ink)),
        ],
        ink,
    )


def heat_map(board: Board, values: Mapping[str, float]) -> list[Item]:
    """Cover each space with its value. One with no value, or an infinite one, is gray."""
    finite = [value for value in values.values() if math.isfinite(value)]
    highest, decimals = max(finite, default=0) or 1, _decimals(finite)
    alike: dict[Figure, list[Point]] = defaultdict(list)
    for space in board.spaces:
        value = values.get(space.id, math.inf)
        ink = _ink(max(0, value / highest)) if math.isfinite(value) else _NO_VALUE
        text = f"{value:.{decimals}f}" if math.isfinite(value) and len(board.spaces) <= _MOST_NUMBERED else ""
        alike[_patch(space.shape, space.radius, ink, text)].append((space.x, space.y))
    return [Stamps(figure, np.array(points)) for figure, points in alike.items()]
