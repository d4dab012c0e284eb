"""The option types that several games use."""

from collections import Counter
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Count, tidy_word

_Value = TypeVar("_Value")


def _each_color_once(value: object) -> object:
    if isinstance(value, dict):
        if len(value) > 2 * len(COLORS):
            raise ValueError(f"has {len(value):,} entries, and there are only {len(COLORS)} colors")
        for color, count in Counter(map(tidy_word, value)).items():
            if count > 1:
                raise ValueError(f"names {color} twice")
    return value


def _in_rank_order(value: dict[Color, _Value]) -> dict[Color, _Value]:
    return {color: value[color] for color in COLORS if color in value}


def _distinct(colors: tuple[Color, ...]) -> tuple[Color, ...]:
    return tuple(color for color in COLORS if color in colors)


ByColor = Annotated[
    dict[Annotated[Color, WORD], _Value], BeforeValidator(_each_color_once), AfterValidator(_in_rank_order)
]
ColorCounts = ByColor[Count]
ColorChart = ByColor[Annotated[tuple[Annotated[Color, WORD], ...], Field(max_length=100), AfterValidator(_distinct)]]
KrakenEscape = Annotated[
    int,
    Field(
        ge=0,
        le=12,
        title="Kraken escape",
        description="On a danger space, two dice must total at most this to escape the Kraken.",
    ),
    NUMBER,
]
SecondsPerTurn = Annotated[
    float,
    Field(
        gt=0,
        le=3600,
        title="Seconds a turn",
        description="How long a turn takes at the table. It converts turns to minutes.",
    ),
    NUMBER,
]
