"""Put a thing from the palette at a point: on the space that is there, or on a new one that joins the others."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import links_by_pair, neighbors_of
from runeboard_engine.edits.basic import apply_special, connect, put
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.lattice.seams import cells_among
from runeboard_engine.edits.owning import rivals_spaces
from runeboard_engine.edits.symmetric_lanes import start_standing_for_all
from runeboard_engine.edits.symmetry import Symmetry, motions_of
from runeboard_engine.edits.termini import require_no_rival, with_end_at, with_start_at, with_start_moved
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of

_NEAR_RADII = 6


@dataclass(frozen=True)
class Paint:
    color: Color | None


@dataclass(frozen=True)
class Drawing:
    name: ArtName


@dataclass(frozen=True)
class Arrow:
    """Makes the doorway that it is dropped nearest to one-way."""


@dataclass(frozen=True)
class Mouth:
    """The first of a passage."""


Thing = SpecialSpace | Paint | Drawing | Arrow | Mouth


def _apart(one: Space, other: Space) -> float:
    return math.dist((one.x, one.y), (other.x, other.y))


def _nearest(board: Board, new: Space, passed_over: str, foreign: Collection[str]) -> Space | None:
    order = np.hypot(*(geometry.centers(board.spaces) - (new.x, new.y)).T).argsort(kind="stable")
    near = (board.spaces[at] for at in order.tolist())
    return next((each for each in near if each.kind != passed_over and each.id not in foreign), None)


def _onward(board: Board, id: str) -> list[Space]:
    links = links_by_pair(board.links)
    return [board.space(other) for other in neighbors_of(board.links).get(id, ()) if links[id, other].source == id]


def joined(board: Board, new: Space, kind: str = "plain") -> tuple[Board, Space]:
    """Add a space where pawns can come to it and go on. Beside a grid it is a cell. `kind` is what it will become.

    Until a board has a link, spaces that are far apart are left for a path to join.
    """
    # No pawn goes on from an end, and none could come from a rival's track.
    foreign = rivals_spaces(board)
    old = _nearest(board, new, "" if kind == "end" else "end", foreign)
    has_links = any(foreign.keys().isdisjoint(link.id) for link in board.links)
    if old is None or (not has_links and _apart(old, new) > _NEAR_RADII * old.radius):
        return put(board, new), new
    if old.shape != "circle":
        lattice = grid.lattice_for(board, old.shape, old.radius, (new.x, new.y))
        cell, *links = grid.fill(board, lattice, [lattice.cell_at((new.x, new.y))]) or [new]
        new = cell if isinstance(cell, Space) else new
        if links:
            # Beside a maze, one doorway is enough.
            links = links[:1] if walls_of(board) else links
            return put(board, new, *links), new
    after = put(board, new)
    if kind == "start":
        return connect(after, new.id, old.id), new
    if kind == "end" or not game_of(board).habits.new_links_are_one_way:
        return connect(after, old.id, new.id), new
    # Where pawns only go forward, it is a side road between two neighbors.
    pairs = [(old, each) for each in _onward(board, old.id)]
    pairs += [(each, old) for id in neighbors_of(board.links).get(old.id, ()) if pairs and old in _onward(board, id)
              for each in [board.space(id)]]  # fmt: skip
    pairs = [pair for pair in pairs if not any(each.id in foreign for each in pair)]
    source, target = min(pairs, key=lambda pair: sum(_apart(new, each) for each in pair), default=(old, new))
    return connect(connect(after, source.id, new.id), new.id, target.id), new


def _with_start(board: Board, space: Space, symmetry: Symmetry | None) -> Board:
    """Starts that are all images of each other are one start, and the symmetry moves the others."""
    if symmetry and space.kind != "start" and game_of(board).takes_own_rules:
        motions = motions_of(board, symmetry, next(iter(cells_among([space])), None))
        if old := start_standing_for_all(board, space, motions):
            return with_start_moved(board, old, space.id)
    return with_start_at(board, space.id)


def converted(
    board: Board, id: str, thing: SpecialSpace | Paint, *, is_another: bool = False, symmetry: Symmetry | None = None
) -> Board:
    """A start or an end moves to the space, unless it `is_another`."""
    if isinstance(thing, Paint):
        return put(board, board.space(id).replace(color=thing.color))
    if thing.kind == "start":
        require_no_rival(board, id)
    if thing.kind == "start" and not is_another:
        return _with_start(board, board.space(id), symmetry)
    if thing.kind == "end" and not is_another:
        return with_end_at(board, id, thing)
    return apply_special(board, [board.space(id)], thing)
