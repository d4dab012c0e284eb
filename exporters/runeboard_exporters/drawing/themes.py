"""The inks and the scenery of each look."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from runeboard_engine.board.board import Board, ThemeName
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.games.table import game_of

WHITE = "#ffffff"
DARK = "#2b2a3d"
GOLD = "#f6c445"
DANGER = "#d8372b"
KRAKEN = "#4b2a78"
SET_INKS = ("#00838f", "#c2185b", "#5d4037", "#283593", "#e65100", "#33691e")
"""One for each secret passage, which also has a letter."""


@dataclass(frozen=True)
class Theme:
    title: str
    ground: str
    texture: str
    """Waves, or tufts of grass."""
    frame: str
    trim: str
    path: str
    border: str
    shores: tuple[tuple[float, str], ...] = ()
    """Bands of land around the paths, outermost first: how far each reaches, and its ink."""
    tuft: str | None = None
    deep: str = "#1d5876"
    blank: str = "#fff8e6"
    """A space with no color, and the paper of labels."""
    cell: str = "#fff8e6"
    """A square or a hexagon with nothing on it."""
    has_water: bool = True
    has_rhumb_lines: bool = False
    saves_ink: bool = False
    # Okabe and Ito's palette, moved toward the colors that a child would call red and purple.
    inks: tuple[str, ...] = ("#cf2f26", "#f5961d", "#fbe64d", "#35b58a", "#1a5cc0", "#c58be0", "#2b2a33")
    font: str = ""

    def ink(self, color: Color | None) -> str:
        return self.inks[COLORS.index(color)] if color else self.blank


THEMES: dict[ThemeName, Theme] = {
    "loch": Theme(
        "Loch",
        ground="#4aa6c2",
        texture="#8fd0e0",
        frame="#1f4b5f",
        trim="#f0d48a",
        path="#e9dfc8",
        border="#77705f",
        shores=((15.5, "#5db5cc"), (12.5, "#7cc8d6"), (9.5, "#f1dfa8"), (7.5, "#9bcb68")),
        tuft="#6fa845",
    ),
    "chart": Theme(
        "Norse sea chart",
        ground="#ecdcb2",
        texture="#bfa672",
        frame="#5a3520",
        trim="#e6c377",
        path="#f3e5c0",
        border="#3f6f78",
        cell="#e2f3ee",
        shores=((11, "#dfdcb8"), (7.5, "#bcd6c2"), (4, "#79b8c0")),
        deep="#2a6580",
        blank="#fbf1d6",
        has_rhumb_lines=True,
    ),
    "meadow": Theme(
        "Meadow",
        ground="#a5d378",
        texture="#7cb553",
        frame="#2f6b45",
        trim="#fbe9a6",
        path="#f4e6c3",
        border="#8b6c42",
        shores=((8, "#b6dd8b"), (3.5, "#d3e9a5")),
        has_water=False,
    ),
    "ink-saver": Theme(
        "Ink saver",
        ground=WHITE,
        texture=WHITE,
        frame=WHITE,
        trim="#888888",
        path=WHITE,
        border="#555555",
        deep=WHITE,
        blank=WHITE,
        cell=WHITE,
        saves_ink=True,
    ),
}


def theme_of(board: Board) -> Theme:
    theme = THEMES[board.theme or game_of(board).theme]
    return replace(theme, inks=tuple(board.inks.get(color, theme.ink(color)) for color in COLORS), font=board.font)


def channels(ink: str) -> np.typing.NDArray[np.float64]:
    """Red, green and blue, from 0 to 1."""
    return np.array([channel / 255 for channel in bytes.fromhex(ink[1:])])


@lru_cache(1024)
def mixed(ink: str, other: str, share: float) -> str:
    blend = channels(ink) * (1 - share) + channels(other) * share
    return "#" + bytes(np.round(blend * 255).astype(np.uint8)).hex()


@lru_cache(256)
def legible_on(ink: str) -> str:
    return DARK if channels(ink) @ (0.299, 0.587, 0.114) > 0.58 else WHITE
