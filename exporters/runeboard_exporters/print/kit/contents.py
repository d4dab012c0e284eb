"""What is in the box. A new game is one function and one row in `_CONTENTS`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.board.parts import DEFAULT_RADIUS, SpaceShape
from runeboard_engine.board.rule_options import DiceRules, NessieRules, ValhallaRules
from runeboard_engine.games.table import game_of
from runeboard_engine.words.english import counted
from runeboard_exporters.drawing.themes import Theme, theme_of
from runeboard_exporters.print.kit import standees, tokens
from runeboard_exporters.print.kit.tokens import Component

_FOLDING = "Cut out, fold on the dashed lines into a tent, and glue one flap onto the other. A coin inside adds weight."
_BACKDROPS: tuple[Color, ...] = ("blue", "yellow", "purple", "green", "red", "orange")
_SMALLEST_TILE_RADIUS = 1.0


@dataclass(frozen=True)
class Group:
    """Components of one kind and one size."""

    noun: str
    hint: str
    counts: Sequence[tuple[Component, int]]
    gap: float = 2

    @property
    def total(self) -> int:
        return sum(count for _, count in self.counts)

    @property
    def title(self) -> str:
        return counted(self.total, self.noun)


def contents(board: Board, scale: float = 1) -> list[Group]:
    groups = _CONTENTS[board.rules.game](board, board.rules, theme_of(board), scale)
    return [group for group in groups if group.total]


def usual_cell(board: Board, scale: float) -> tuple[SpaceShape, float]:
    """The commonest shape and printed radius of a space. Of equally common ones, the smallest fits the others."""
    counts = Counter((space.radius, space.shape) for space in board.spaces)
    if not counts:
        return "circle", DEFAULT_RADIUS * scale
    radius, shape = min(counts, key=lambda cell: (-counts[cell], cell))
    return shape, radius * scale


def _nessie(board: Board, rules: NessieRules, theme: Theme, scale: float) -> list[Group]:
    width = standees.width_for(usual_cell(board, scale)[1])
    pieces = zip(game_of(board).pieces, _BACKDROPS, strict=True)
    return [
        Group("piece", _FOLDING, [(standees.character(name, color, width, theme), 1) for name, color in pieces]),
        Group(
            "rune stone",
            "Glue them onto cardboard or bottle caps, so that all feel the same in the bag.",
            [(tokens.stone(color, theme), count) for color, count in rules.bag.items()],
        ),
        Group("gold coin", "Cut them out, and stack them beside the board.", [(tokens.coin(theme), rules.coins)]),
    ]


def _valhalla(board: Board, rules: ValhallaRules, theme: Theme, scale: float) -> list[Group]:
    shape, radius = usual_cell(board, scale)
    radius = max(radius, _SMALLEST_TILE_RADIUS)
    charts = [(tokens.color_chart(rules.follows, shape, theme), game_of(board).most_players)] if rules.follows else []
    return [
        Group(
            "tile",
            f"Each is {2 * radius:.3g} mm wide, like the board's spaces. Glue the sheet onto cardboard, then cut.",
            [(tokens.tile(color, shape, radius, theme), count) for color, count in rules.tiles.items()],
            # Squares that touch take one cut for two edges.
            gap=0 if shape == "square" else 1.5,
        ),
        Group("color chart", "One for each player.", charts),
    ]


def _dice(board: Board, _rules: DiceRules, theme: Theme, scale: float) -> list[Group]:
    width = standees.width_for(usual_cell(board, scale)[1])
    colors = COLORS[: game_of(board).most_players]
    return [Group("pawn", _FOLDING, [(standees.pawn(color, width, theme), 1) for color in colors])]


_CONTENTS: dict[str, Callable[[Board, Any, Theme, float], list[Group]]] = {
    "nessie": _nessie,
    "valhalla": _valhalla,
    "dice": _dice,
}
