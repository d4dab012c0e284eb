"""Colors that matter to the rules, and that some players could not tell apart."""

import itertools
from collections.abc import Iterator

import numpy as np
from PIL import Image

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.language import listed, marked, tr, tr_as
from runeboard_engine.words.catalog import color_name
from runeboard_engine.words.sides import start_colors
from runeboard_engine.words.text import capitalized
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.drawing.vision import Pixels, as_seen, differences
from runeboard_exporters.print.press import Press

LEAST_INK_DIFFERENCE = 12
_COLOR_BLINDNESS = marked("protanopia"), marked("deuteranopia"), marked("tritanopia")


def _colors_in_play(board: Board) -> list[Color]:
    in_play = {
        *in_the_box(board).drawn_colors,
        *start_colors(board).values(),
        *({space.color for space in board.spaces} if game_of(board).colors_count(board) else ()),
    }
    return [color for color in COLORS if color in in_play]


def _confused(inks: Pixels) -> dict[tuple[int, int], str]:
    """The pairs that look alike, and to whom."""
    plain = differences(inks)
    seen = {vision: differences(as_seen(inks, vision)) for vision in _COLOR_BLINDNESS}
    found = {}
    for pair in itertools.combinations(range(len(inks)), 2):
        if plain[pair] < LEAST_INK_DIFFERENCE:
            found[pair] = tr_as("alike to", "everybody")
        elif visions := [vision for vision in seen if seen[vision][pair] < LEAST_INK_DIFFERENCE]:
            found[pair] = tr("players with {visions}", visions=listed([tr(each) for each in visions], "or"))
    return found


def confusable_inks(board: Board, press: Press | None) -> Iterator[Issue]:
    """A press has fewer colors than a screen, so it may bring together two that were apart."""
    colors, theme = _colors_in_play(board), theme_of(board)
    inks = np.array([list(bytes.fromhex(theme.ink(color)[1:])) for color in colors], dtype=np.uint8).reshape(-1, 3)
    on_screen = _confused(inks)
    in_print = _confused(np.asarray(press.proof(Image.fromarray(inks[None])))[0]) if press and colors else {}
    for pair, who in (on_screen | in_print).items():
        names = capitalized(listed([f"{color_name(colors[index])} ({theme.ink(colors[index])})" for index in pair]))
        code, message = (
            ("confusable-inks", marked("{colors} look alike to {who}. Make one ink lighter or darker."))
            if on_screen.get(pair) == who
            else (
                "close-in-cmyk",
                marked("{colors} look alike to {who} once printed in CMYK. Make one ink lighter or darker."),
            )
        )
        yield Issue(code, "warning", tr(message, colors=names, who=who))
