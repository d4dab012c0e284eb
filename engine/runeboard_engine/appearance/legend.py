"""What a board's legend lists, and where. Lengths are hundredths of its width, from its top left corner."""

from typing import NamedTuple

from runeboard_engine.appearance.looks import Look, looks
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.model import Color
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import game_of

WIDTH = 100
ICON = 5.4
_ROW = 13.0


class Legend(NamedTuple):
    signs: tuple[tuple[Look, str, float], ...]
    """Each with its meaning and its y."""
    chart_heading: float
    chart: tuple[tuple[Color, tuple[Color, ...], float, float], ...]
    """Each color with those that may follow it, and its x and y."""
    height: float


@by_identity(2)
def legend_of(board: Board) -> Legend:
    signs, entries, y = [], [], 5 + _ROW / 2
    for look, meaning in _meanings(board):
        signs.append((look, meaning, y))
        y += _ROW
    chart, heading = getattr(board.rules, "follows", {}), y
    y += _ROW * 0.85 if chart else 0
    # Two entries a row, unless they are too long for that.
    columns = 2 if all(len(after) <= 2 for after in chart.values()) else 1
    for index, (color, after) in enumerate(chart.items()):
        entries.append((color, after, 11 + index % columns * 47, y))
        y += _ROW * 0.9 if index % columns == columns - 1 or index == len(chart) - 1 else 0
    return Legend(tuple(signs), heading, tuple(entries), max(y - _ROW / 2 + 5, 20))


def _meanings(board: Board) -> list[tuple[Look, str]]:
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
    for look in dict.fromkeys(looks(board)):
        look = look._replace(radius=ICON, is_numbered=False)
        if look.kind in game.kinds and look.kind in meanings:
            found.setdefault(meanings[look.kind], look._replace(hazard=Hazard.NONE))
        elif look.rune == "ehwaz":
            found.setdefault("Secret passage: same letter", look._replace(hazard=Hazard.NONE))
        if look.hazard:
            found.setdefault(hazards[look.hazard], Look(look.shape, ICON, hazard=look.hazard))
    order = [*meanings.values(), "Secret passage: same letter", *hazards.values()]
    return [(found[meaning], meaning) for meaning in dict.fromkeys(order) if meaning in found]
