"""Which signs a space wears. The scene draws them, and the legend lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.model import RUNES, Color, Rune
from runeboard_engine.board.parts import Space, SpaceKind, SpaceShape
from runeboard_engine.games.game import Game
from runeboard_engine.games.kinds import PASSAGE, Mark
from runeboard_engine.games.table import game_of

MOST_CHARACTERS_INSIDE = 3


class Look(NamedTuple):
    """All that decides how a space is drawn. Spaces that look alike share one figure."""

    shape: SpaceShape = "circle"
    radius: float = 9
    color: Color | None = None
    kind: SpaceKind = "plain"
    """Whose mark it wears, for the legend."""
    mark: Mark | None = None
    rune: Rune | None = None
    hazard: int = Hazard.NONE
    is_numbered: bool = False
    is_decoration: bool = False
    """The color is no rule, so it is paler and needs no cue."""


def is_numbered(space: Space) -> bool:
    return 0 < len(space.label.strip()) <= MOST_CHARACTERS_INSIDE


def looks(board: Board) -> Iterator[Look]:
    game, mouths = game_of(board), {id for passage in board.passages for id in passage.spaces}
    known: dict[tuple[object, ...], Look] = {}
    for space, hazard in zip(board.spaces, geometry.space_hazards(board).tolist(), strict=True):
        is_mouth, is_aimed = space.id in mouths, space.target is not None
        key = space.shape, space.radius, space.color, space.kind, space.rune, space.label, hazard, is_mouth, is_aimed
        yield known.get(key) or known.setdefault(key, _look(game, space, hazard, is_mouth))


def _look(game: Game, space: Space, hazard: int, is_mouth: bool) -> Look:
    kind, rune, color = game.kinds[space.kind], space.rune, game.color_in_play(space.color)
    mark = None if kind.trail == "climber" and space.target and is_bare(space) else kind.mark
    if mark:
        rune = rune or (RUNES[color] if color and mark.wears_rune_of_color else mark.rune)
    elif is_mouth and (passage := game.kinds[PASSAGE].mark):
        rune = rune or passage.rune
    return Look(
        space.shape,
        space.radius,
        space.color,
        space.kind if mark else "plain",
        mark,
        rune,
        max(hazard, kind.hazard),
        is_numbered=is_numbered(space),
        is_decoration=color != space.color,
    )


def is_bare(space: Space) -> bool:
    """Whether a space has no words of its own to say what it does."""
    return len(space.label.strip()) <= MOST_CHARACTERS_INSIDE
