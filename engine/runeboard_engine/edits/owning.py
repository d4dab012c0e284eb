"""Whose the spaces are, and the one rule that every edit keeps: an owner, and a rival's start, is a start."""

from collections.abc import Mapping
from typing import Any

from runeboard_engine.board.board import Board, owned_spaces
from runeboard_engine.board.components import Rival
from runeboard_engine.board.parts import Space
from runeboard_engine.common.caching import by_identity
from runeboard_engine.edits.components import key_of, without


@by_identity(4)
def rivals_spaces(board: Board) -> dict[str, Rival]:
    """The rivals' starts and tracks, by id. Callers must not change it."""
    starts = {rival.start: rival for rival in reversed(board.rivals)}
    if not starts:
        return starts
    return {space.id: starts[space.owner] for space in owned_spaces(board.spaces) if space.owner in starts} | starts


def players_own(board: Board, kind: str) -> list[Space]:
    """The spaces of a kind that are no rival's."""
    foreign = rivals_spaces(board)
    return [space for space in board.spaces if space.kind == kind and space.id not in foreign]


def handed_to(board: Board, space: Space, owner: str | None) -> Space:
    """A rival's end is no end for anybody else."""
    if space.owner == owner:
        return space
    is_lost = space.kind == "end" and space.id in rivals_spaces(board)
    return space.replace(owner=owner, kind="plain" if is_lost else space.kind)


def upheld(board: Board, changes: Mapping[str, Any]) -> Mapping[str, Any]:
    """Changes for `Board.replace`, completed. A start that is one no more loses its lane, and takes its rival along.

    A space that becomes a start leaves another's lane, since its own pawns could not stand there.
    """
    spaces, rivals = changes.get("spaces", ()), changes.get("rivals", board.rivals)
    if "spaces" not in changes or not (rivals or any(space.owner for space in spaces)):
        return changes
    starts = {space.id for space in spaces if space.kind == "start"}
    fresh = starts.intersection(space.id for space in owned_spaces(board.spaces) if space.kind != "start")

    def kept(space: Space) -> Space:
        is_lost = space.owner not in starts or (space.id in fresh and space.owner != space.id)
        return handed_to(board, space, None) if is_lost else space

    changes = {**changes, "spaces": [kept(space) if space.owner else space for space in spaces]}
    gone = {key_of(rival) for rival in rivals if rival.start not in starts}
    return {**changes, **without(board.model_copy(update=changes), gone)} if gone else changes
