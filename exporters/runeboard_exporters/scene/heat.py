"""Color a board's spaces by a value."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.looks import Look
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.balance.rounding import amount
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.language import numeral
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps, box_about
from runeboard_exporters.drawing.themes import DARK, legible_on, mixed
from runeboard_exporters.scene import bearings
from runeboard_exporters.scene.edges import edge_of

RAMP = ("#fffbe0", "#fdc45c", "#ef6a32", "#a81f4d", "#41104f")
"""From low to high. It darkens all the way, so it reads in gray too."""
NO_VALUE = "#b9bcc2"
_SHADES = 32
_MOST_NUMBERED = 3_000
_MOST_STEPS = 5


@dataclass(frozen=True)
class HeatScale:
    """What the inks of one map stand for. It runs from 0 to `highest`."""

    highest: float
    is_whole: bool
    """Whether all values are whole numbers."""

    @classmethod
    def of(cls, values: Mapping[str, float]) -> "HeatScale":
        finite = [value for value in values.values() if math.isfinite(value)]
        return cls(max([0, *finite]) or 1, all(value == int(value) for value in finite))

    def ink(self, value: float) -> str:
        if not math.isfinite(value):
            return NO_VALUE
        position = round(max(0, value / self.highest) * _SHADES) / _SHADES * (len(RAMP) - 1)
        index = min(int(position), len(RAMP) - 2)
        return mixed(RAMP[index], RAMP[index + 1], position - index)

    def text(self, value: float) -> str:
        return numeral(value, ",.0f") if self.is_whole or not value else amount(value)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Round numbers, each after its place on the ramp from 0 to 1."""
        least = max(self.highest / _MOST_STEPS, 1 if self.is_whole else 0)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        decimals = max(0, -math.floor(math.log10(step) + 1e-9))
        values = [step * count for count in range(int(self.highest / step + 1e-9) + 1)]
        return [(value / self.highest, numeral(value, f",.{decimals if value else 0}f")) for value in values]


@lru_cache(2048)
def _patch(look: Look, ink: str) -> Figure:
    """In a maze it has no border, which would look like a wall."""
    if look.is_in_corridor:
        return Figure([Shape(edge_of(look), ink, ink, look.radius * 0.05)], ink)
    return Figure([Shape(edge_of(look, 0.86 if look.shape == "circle" else 0.97), ink, DARK, look.radius * 0.05)], ink)


@lru_cache(2048)
def _number(shape: SpaceShape, radius: float, ink: str, text: str) -> Figure:
    """On a plate of its space's ink, since a snake or a Kraken may lie between them."""
    size = radius * (min(0.8, 2.6 / len(text)) if shape == "circle" else min(0.66, 2.3 / len(text)))
    number, y = typeset(text, size, BOLD), radius * 0.1
    plate = rectangle(box_about(0, y, number.width + size * 0.2, size), size * 0.35)
    return Figure([Shape(plate, ink), number.shape(legible_on(ink), 0, y)])


def _stamped(alike: Mapping[Figure, list[Point]]) -> list[Item]:
    return [Stamps(figure, np.array(points)) for figure, points in alike.items()]


def heat_map(board: Board, values: Mapping[str, float]) -> list[Item]:
    """Cover each space with its value, and put back the landmarks. One with no value, or an infinite one, is gray."""
    scale, is_numbered = HeatScale.of(values), len(board.spaces) <= _MOST_NUMBERED
    has_walls = is_maze(board)
    patches: dict[Figure, list[Point]] = defaultdict(list)
    numbers: dict[Figure, list[Point]] = defaultdict(list)
    for space in board.spaces:
        value = values.get(space.id, math.inf)
        ink = scale.ink(value)
        in_corridor = has_walls and space.shape != "circle"
        outline = Look(space.shape, space.radius, angle=space.angle, ring=space.ring, is_in_corridor=in_corridor)
        patches[_patch(outline, ink)].append((space.x, space.y))
        if is_numbered and math.isfinite(value):
            numbers[_number(space.shape, space.radius * (0.8 if in_corridor else 1), ink, scale.text(value))].append(
                (space.x, space.y)
            )
    signs = bearings.signs(board) if is_numbered else []
    return [*_stamped(patches), *bearings.across_spaces(board), *signs, *_stamped(numbers)]
