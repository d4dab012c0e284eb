"""The letters and rings of secret passages."""

import math
from collections import defaultdict
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.looks import Look, looks
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import FirstShape
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import (
    DARK,
    SET_INKS,
    WHITE,
    Theme,
)
from runeboard_exporters.scene.edges import edge_of

_TOKEN_ANGLES = [math.radians(degrees) for degrees in range(-45, 260, 50)]
_BADGES: dict[FirstShape, tuple[float, float, list[float]]] = {
    "circle": (1, 0.93, _TOKEN_ANGLES),
    "square": (1, 0.72, _TOKEN_ANGLES),
    "hexagon": (0.72, 0.8, [math.radians(degrees) for degrees in range(-30, 280, 60)]),
}
"""The size of a passage's letters, how far out they lie, and where. A hexagon has them in its corners."""


def mouth(index: int, theme: Theme) -> Figure:
    letter, ink = passage_letter(index), SET_INKS[index % len(SET_INKS)]
    fill, mark = (WHITE, DARK) if theme.saves_ink else (ink, WHITE)
    words = typeset(letter, 1.25 / len(letter) ** 0.7, HEAVY).shape(mark)
    return Figure([Shape(circle(0.94), WHITE, ink, 0.12), Shape(circle(0.78), fill, ink, 0.05), words], ink)


def passage_letter(index: int) -> str:
    return chr(ord("A") + index % 26) + (str(index // 26 + 1) if index >= 26 else "")


@lru_cache(512)
def _ring(ink: str, look: Look) -> Figure:
    return Figure([Shape(edge_of(look, 0.91), None, ink, look.radius * 0.18)])


@lru_cache(2048)
def _token(index: int, radius: float) -> Figure:
    letter, ink = passage_letter(index), SET_INKS[index % len(SET_INKS)]
    words = typeset(letter, radius * 0.52 / len(letter) ** 0.7, HEAVY).shape(WHITE)
    return Figure([Shape(circle(radius * 0.36), ink, WHITE, radius * 0.06), words])


def badges(board: Board) -> list[Item]:
    """The ring and the letter that the mouths of one passage share. A space has room for one ring and a few letters."""
    passages: dict[str, list[int]] = defaultdict(list)
    for index, passage in enumerate(board.passages):
        for id in passage.spaces:
            passages[id].append(index)
    rings: dict[Figure, list[Point]] = defaultdict(list)
    tokens: dict[Figure, list[Point]] = defaultdict(list)
    worn = dict(zip((space.id for space in board.spaces), looks(board), strict=True)) if passages else {}
    for id, indexes in passages.items():
        space, look = board.space(id), worn[id]
        if look.passage is not None:
            continue
        rings[_ring(SET_INKS[indexes[0] % len(SET_INKS)], look.bare)].append((space.x, space.y))
        size, reach, angles = _BADGES[look.layout]
        for index, angle in zip(indexes, angles, strict=False):
            place = space.x + look.radius * reach * math.cos(angle), space.y + look.radius * reach * math.sin(angle)
            tokens[_token(index, look.radius * size)].append(place)
    return [Stamps(drawn, np.array(places)) for drawn, places in (rings | tokens).items()]
