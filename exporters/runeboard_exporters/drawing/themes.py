"""The inks of each theme."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import get_args

import numpy as np

from runeboard_engine.appearance.fonts import PLAIN_FONT, Font, font_of, title_font_of
from runeboard_engine.appearance.pieces import PlayingPiece
from runeboard_engine.appearance.settings import SETTINGS, Setting, setting_of, theme_name
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.board.style import PathStyle, Style, ThemeName, WallStyle
from runeboard_engine.common.caching import by_identity
from runeboard_engine.language import tr_as
from runeboard_engine.words.sides import Side

WHITE = "#ffffff"
DARK = "#2b2a3d"
GOLD = "#f6c445"
DANGER = "#d8372b"
KRAKEN = "#4b2a78"
RIVAL = "#5d6270"
"""Of a rival and its track. No game color is gray."""
SET_INKS = ("#00838f", "#c2185b", "#5d4037", "#283593", "#e65100", "#33691e")
"""One for each secret passage, which also has a letter."""
_ASPHALT = "#565c6e"


@dataclass(frozen=True)
class Theme:
    ground: str
    texture: str
    """Of the pattern on the ground."""
    frame: str
    trim: str
    path: str
    border: str
    shores: tuple[tuple[float, str], ...] = ()
    """Bands of land around the paths, outermost first: how far each reaches, and its ink."""
    tuft: str | None = None
    accent: str = "#c8402f"
    """Of titles."""
    deep: str = "#1d5876"
    blank: str = "#fff8e6"
    """A space with no color, and the paper of labels."""
    cell: str = "#fff8e6"
    """A square or a hexagon with nothing on it."""
    floor: str = "#fffaea"
    """Of a maze's corridors, which have to take a pencil line."""
    walls: tuple[str, str, str] = ("#1f4b5f", "#4c9a45", "#a3adb5")
    """Of ink, hedge and stone."""
    gleam: str | None = None
    """A line along the top of walls of ink."""
    blossom: str = "#ff9ec4"
    """In a hedge."""
    paleness: float = 0.58
    """Of a color that means nothing in the game."""
    has_water: bool = True
    has_rhumb_lines: bool = False
    saves_ink: bool = False
    # Okabe and Ito's palette, moved toward the colors that a child would call red and purple.
    inks: tuple[str, ...] = ("#cf2f26", "#f5961d", "#fbe64d", "#35b58a", "#1a5cc0", "#c58be0", "#2b2a33")
    font: Font = PLAIN_FONT
    title_font: Font = PLAIN_FONT
    has_runes: bool = True
    setting: Setting = SETTINGS["loch"]

    def ink(self, color: Color | None) -> str:
        return self.inks[COLORS.index(color)] if color else self.blank

    def wall(self, style: WallStyle) -> str:
        return self.walls[get_args(WallStyle).index(style)]

    def of_side(self, side: Side) -> str:
        """The ink of a start and its lane."""
        return self.ink(side.color) if side.color else RIVAL

    def of_piece(self, piece: PlayingPiece) -> str:
        return RIVAL if piece.is_rival else self.ink(piece.color)

    @property
    def strong(self) -> str:
        """The frame's ink, as dark as it has to be for words on paper, or for white words on it."""
        return DARK if self.saves_ink else _toward(self.frame, DARK, lambda light: light < 0.42)


THEMES: dict[ThemeName, Theme] = {
    "loch": Theme(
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
        floor="#fdf6e0",
        walls=("#4d2f1d", "#6f9450", "#c2a578"),
        blossom="#e8785a",
        has_rhumb_lines=True,
    ),
    "meadow": Theme(
        ground="#a5d378",
        texture="#7cb553",
        frame="#2f6b45",
        trim="#fbe9a6",
        path="#f4e6c3",
        border="#8b6c42",
        shores=((8, "#b6dd8b"), (3.5, "#d3e9a5")),
        walls=("#2a5d3d", "#3f9142", "#b8ad9a"),
        has_water=False,
    ),
    "space": Theme(
        ground="#171a45",
        texture="#dfe6ff",
        frame="#262b5e",
        trim="#6fe3ff",
        path="#8f9bd9",
        border="#3d4488",
        accent="#ff4fb8",
        paleness=0.42,
        deep="#0a0a20",
        blank="#eef1ff",
        cell="#c9d2ff",
        floor="#f1f3ff",
        walls=("#262b7d", "#2aa79b", "#8e93c4"),
        gleam="#4f7fe0",
        blossom="#ff7fd0",
        has_water=False,
    ),
    "jungle": Theme(
        ground="#3f9a55",
        texture="#2f8348",
        frame="#1d4a2b",
        trim="#f2d272",
        path="#e2c287",
        border="#7a5230",
        shores=((9, "#5bb15c"), (4.5, "#8ccb68")),
        accent="#ffd93b",
        paleness=0.42,
        deep="#2c8a96",
        blank="#fdf1d0",
        floor="#fff6da",
        walls=("#5a3a1e", "#2f8f47", "#9fab84"),
        gleam="#8f6233",
        blossom="#ff6a4d",
        has_water=False,
    ),
    "candy": Theme(
        ground="#ffd3e4",
        texture="#ffffff",
        frame="#b8285f",
        trim="#fff3c4",
        path="#fffaf2",
        border="#8a4a35",
        shores=((7, "#ffe4ee"),),
        accent="#f2468c",
        paleness=0.42,
        deep="#7b4430",
        blank="#fffaf2",
        floor="#fffaf2",
        walls=("#c22864", "#f272a8", "#a8683f"),
        gleam="#f06fa3",
        blossom="#8fe3ff",
        has_water=False,
    ),
    "classroom": Theme(
        ground="#fdf8ea",
        texture="#c5dcee",
        frame="#27594a",
        trim="#f7cd55",
        path="#fbe9a6",
        border="#4a6fb5",
        accent="#2f6b55",
        deep="#a9cdf0",
        blank="#ffffff",
        cell="#ffffff",
        floor="#ffffff",
        walls=("#2b4c96", "#4fa35a", "#d06f52"),
        blossom="#ffd95a",
        has_water=False,
    ),
    "ink-saver": Theme(
        ground=WHITE,
        texture=WHITE,
        frame=WHITE,
        trim="#888888",
        path=WHITE,
        border="#555555",
        accent=WHITE,
        deep=WHITE,
        blank=WHITE,
        cell=WHITE,
        floor=WHITE,
        walls=(DARK, "#d4d4d4", "#d4d4d4"),
        saves_ink=True,
    ),
}


@by_identity(8)
def theme_of(board: Board) -> Theme:
    """With the designer's inks, fonts and changes."""
    setting = setting_of(board)
    theme = _restyled(THEMES["ink-saver" if board.style.saves_ink else theme_name(board)], board.style, setting.paths)
    return replace(
        theme,
        inks=tuple(board.inks.get(color, theme.ink(color)) for color in COLORS),
        font=font_of(board),
        title_font=title_font_of(board),
        has_runes=board.shows_runes,
        setting=setting,
    )


@lru_cache(32)
def _restyled(theme: Theme, style: Style, paths: PathStyle) -> Theme:
    if theme.saves_ink:
        return theme
    theme = _on_ground(theme, style.ground_ink) if style.ground_ink else theme
    return replace(
        theme,
        path=style.path_ink or (_ASPHALT if paths == "road" else theme.path),
        border=style.border_ink or theme.border,
        floor=_toward(style.path_ink or theme.floor, WHITE, lambda light: light > 0.88),
        walls=(_toward(style.border_ink, DARK, lambda light: light < 0.6),) * 3 if style.border_ink else theme.walls,
        gleam=None if style.border_ink else theme.gleam,
        frame=style.frame_ink or theme.frame,
        accent=style.accent_ink or theme.accent,
        # All that is written on paper is dark.
        blank=_toward(style.paper_ink or theme.blank, WHITE, lambda light: light > 0.72),
    )


def _on_ground(theme: Theme, ground: str) -> Theme:
    """The pattern and the shallows are shades of the ground, and go along with it. Sand and grass do not."""
    contrast, light = lightness(theme.texture) - lightness(theme.ground), lightness(ground)
    shades = len(theme.shores) - (2 if theme.tuft else 1 if theme.has_rhumb_lines else 0)
    shores = [
        (reach, mixed(ground, WHITE, 0.16 * (at + 1)) if at < shades else ink)
        for at, (reach, ink) in enumerate(theme.shores)
    ]
    texture = (
        mixed(ground, WHITE, min(1, 2 * abs(contrast) + light / 2))
        if light < (0.93 if contrast > 0 else 0.3)
        else mixed(ground, DARK, 0.16)
    )
    return replace(theme, ground=ground, texture=texture, shores=tuple(shores))


def lightness(ink: str) -> float:
    return float(channels(ink) @ (0.299, 0.587, 0.114))


def _toward(ink: str, other: str, is_far_enough: Callable[[float], bool]) -> str:
    return next(each for step in range(11) if is_far_enough(lightness(each := mixed(ink, other, step / 10))))


def channels(ink: str) -> np.typing.NDArray[np.float64]:
    """Red, green and blue, from 0 to 1."""
    return np.array([channel / 255 for channel in bytes.fromhex(ink[1:])])


@lru_cache(1024)
def mixed(ink: str, other: str, share: float) -> str:
    blend = channels(ink) * (1 - share) + channels(other) * share
    return "#" + bytes(np.round(blend * 255).astype(np.uint8)).hex()


@lru_cache(256)
def legible_on(ink: str) -> str:
    return DARK if lightness(ink) > 0.58 else WHITE


def theme_title(name: ThemeName) -> str:
    """For the designer."""
    return {
        "loch": tr_as("theme", "Loch"),
        "chart": tr_as("theme", "Norse sea chart"),
        "meadow": tr_as("theme", "Meadow"),
        "space": tr_as("theme", "Space"),
        "jungle": tr_as("theme", "Jungle"),
        "candy": tr_as("theme", "Candy"),
        "classroom": tr_as("theme", "Classroom"),
        "ink-saver": tr_as("theme", "Ink saver"),
    }[name]
