"""Whose each start and lane is: a color's, or a rival's. Names and drawings both go by this."""

from itertools import chain, cycle
from typing import NamedTuple

from runeboard_engine.board.board import Board, owned_spaces
from runeboard_engine.board.components import Rival
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Space
from runeboard_engine.common.caching import by_identity

_SPARE: tuple[Color, ...] = ("red", "blue", "yellow", "green", "purple", "orange", "black")
"""Those that are told apart most easily come first."""


class Side(NamedTuple):
    """It has a color, or else a rival."""

    color: Color | None = None
    rival: Rival | None = None


@by_identity(4)
def sides_of(board: Board) -> dict[str, Side]:
    """For each start, by id, with the players' first and in their order. Callers must not change it.

    A start keeps its own color unless an earlier one has that. The others get colors that no start has.
    """
    rivals = {rival.start: Side(rival=rival) for rival in reversed(inventory_of(board).rivals.values())}
    starts = sorted(
        (space for space in board.spaces if space.kind == "start" and space.id not in rivals),
        key=lambda space: (space.number is None, space.number or 0, space.id),
    )
    keepers = {space.color: space.id for space in reversed(starts) if space.color}
    kept = {id: color for color, id in keepers.items()}
    spare = chain((color for color in _SPARE if color not in keepers), cycle(_SPARE))
    return {space.id: Side(kept.get(space.id) or next(spare)) for space in starts} | rivals


@by_identity(4)
def start_colors(board: Board) -> dict[str, Color]:
    """Of the players' starts, where it matters whose each is. On other boards there are none."""
    if not board.has_family_rules:
        return {}
    colors = {id: side.color for id, side in sides_of(board).items() if side.color}
    family = inventory_of(board).family
    has_lanes = any(space.owner in colors for space in owned_spaces(board.spaces))
    is_marked = family.pawns > 1 or family.seating == "spread" or all(board.space(id).color for id in colors)
    return colors if has_lanes or (len(colors) > 1 and is_marked and not family.shared_pawns) else {}


def side_of(board: Board, space: Space) -> Side | None:
    """Whose a space looks: its owner's, or its own if it is a start. None if it is everybody's."""
    if space.kind == "start" and board.has_family_rules:
        side = sides_of(board).get(space.id)
        if side and (side.rival or space.id in start_colors(board)):
            return side
    return sides_of(board).get(space.owner) if space.owner else None
