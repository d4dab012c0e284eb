"""A key to the signs that this board uses."""

from functools import lru_cache

from runeboard_engine.board import Board
from runeboard_engine.caching import by_identity
from runeboard_engine.games.table import game_of
from runeboard_engine.geometry import Hazard
from runeboard_engine.model import Color
from runeboard_exporters import symbols
from runeboard_exporters.art import WIDTH
from runeboard_exporters.drawing import Figure, Shape
from runeboard_exporters.lettering import BOLD, typeset
from runeboard_exporters.outlines import rectangle
from runeboard_exporters.scene import spots
from runeboard_exporters.scene.spots import Look
from runeboard_exporters.themes import DARK, Theme, mixed

TEXT_SIZE = 5.2
_ROW = 13.0
_ICON = 5.4
Rows = tuple[tuple[Look, str], ...]
Chart = tuple[tuple[Color, tuple[Color, ...]], ...]


@by_identity(2)
def _rows(board: Board) -> Rows:
    game = game_of(board)
    meanings = {
        "start": "Start here",
        "end": f"Reach {game.goal} to win",
        "coin": "Take a gold coin",
        "goto": "Follow the dotted trail",
        "rest": "Lose a turn",
        "lair": "Lose a turn, or pay a coin" if "coin" in game.kinds else "Lose a turn",
    }
    found: dict[str, Look] = {}
    hazards = {
        Hazard.KRAKEN.value: "Kraken: lose a turn",
        Hazard.DANGER.value: f"Danger: roll {board.rules.kraken_escape} or less with two dice, or lose a turn",
    }
    for look in dict.fromkeys(spots.looks(board)):
        look = look._replace(radius=_ICON, is_numbered=False)
        if look.kind in game.kinds and look.kind in meanings:
            found.setdefault(meanings[look.kind], look._replace(hazard=Hazard.NONE))
        elif look.rune == "ehwaz":
            found.setdefault("Secret passage: same letter", look._replace(hazard=Hazard.NONE))
        if look.hazard:
            found.setdefault(hazards[look.hazard], Look(look.shape, _ICON, hazard=look.hazard))
    order = [*meanings.values(), "Secret passage: same letter", *hazards.values()]
    return tuple((found[meaning], meaning) for meaning in dict.fromkeys(order) if meaning in found)


def legend(board: Board, theme: Theme, width: float, angle: float) -> Figure:
    chart: Chart = tuple(getattr(board.rules, "follows", {}).items())
    return _card(_rows(board), chart, theme, width, angle)


@lru_cache(16)
def _card(rows: Rows, chart: Chart, theme: Theme, width: float, angle: float) -> Figure:
    shapes: list[Shape] = []
    y = 5 + _ROW / 2
    for look, meaning in rows:
        if look.hazard == Hazard.KRAKEN:
            shapes.append(Shape(spots.edge(look.shape, _ICON).placed(12, y), theme.deep))
        shapes += spots.figure(look, theme).placed(12, y).shapes
        shapes.append(typeset(meaning, TEXT_SIZE, BOLD, 73, "left", theme.font).shape(DARK, 21.5, y, "left"))
        y += _ROW
    if chart:
        shapes.append(typeset("After a tile, you may lay:", TEXT_SIZE, font=theme.font).shape(DARK, 6.5, y, "left"))
        y += _ROW * 0.85
    # Two entries a row, unless they are too long for that.
    columns = 2 if all(len(after) <= 2 for _, after in chart) else 1
    for index, (color, after) in enumerate(chart):
        x = 11 + index % columns * 47
        shapes.append(symbols.stroked(symbols.CHEVRON, DARK, 2.4, x + 8.3, y))
        for at, each in ((x, color), *((x + 16.5 + 10.4 * step, other) for step, other in enumerate(after))):
            shapes += spots.figure(Look("square", 4.8, each), theme).placed(at, y).shapes
        y += _ROW * 0.9 if index % columns == columns - 1 or index == len(chart) - 1 else 0
    height = max(y - _ROW / 2 + 5, 20)
    card = [
        Shape(rectangle((0, 0, WIDTH, height), 4), theme.blank, theme.border if theme.saves_ink else theme.frame, 1),
        Shape(rectangle((2.2, 2.2, WIDTH - 2.2, height - 2.2), 2.5), None, mixed(theme.trim, DARK, 0.15), 0.4),
    ]
    return Figure(card + shapes).placed(-WIDTH / 2, -height / 2).placed(0, 0, width / WIDTH, angle)
