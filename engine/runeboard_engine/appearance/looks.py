"""Which signs a space wears. The scene draws them, and the legend lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.model import RUNES, Color, Rune
from runeboard_engine.board.parts import Space, SpaceKind, SpaceShape
from runeboard_engine.games.table import game_of

MOST_CHARACTERS_INSIDE = 3
_RUNE_OF_KIND: dict[SpaceKind, Rune] = {"coin": "fehu", "lair": "thorn"}


class Look(NamedTuple):
    """All that decides how a space is drawn. Spaces that look alike share one figure."""

    shape: SpaceShape = "circle"
    radius: float = 9
    color: Color | None = None
    kind: SpaceKind = "plain"
    rune: Rune | None = None
    hazard: int = Hazard.NONE
    is_numbered: bool = False
    is_decoration: bool = False
    """The color is no rule, so it is paler and needs no cue."""


def is_numbered(space: Space) -> bool:
    return 0 < len(space.label.strip()) <= MOST_CHARACTERS_INSIDE


def looks(board: Board) -> Iterator[Look]:
    game = game_of(board)
    mouths = {id for passage in board.passages for id in passage.spaces}
    hazards = geometry.space_hazards(board).tolist()
    for space, hazard in zip(board.spaces, hazards, strict=True):
        kind, rune = space.kind, space.rune
        if kind != "plain" or space.id in mouths:
            if game.movement is None and kind in ("rest", "lair"):
                kind, hazard = "plain", Hazard.KRAKEN
            elif kind == "goto" and not game.colors_count and game.movement and space.target and is_bare(space):
                kind = "plain"
            if game.colors_count and space.color and kind in ("end", "rest"):
                rune = rune or RUNES[space.color]
            rune = rune or _RUNE_OF_KIND.get(kind) or ("ehwaz" if space.id in mouths and kind == "plain" else None)
        numbered = bool(space.label) and is_numbered(space)
        yield Look(space.shape, space.radius, space.color, kind, rune, hazard, numbered, not game.colors_count)


def is_bare(space: Space) -> bool:
    """Whether a space has no words of its own to say what it does."""
    return len(space.label.strip()) <= MOST_CHARACTERS_INSIDE
