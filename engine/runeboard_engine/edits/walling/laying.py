"""Lay cells that have all their walls."""

from collections.abc import Iterable

import shapely

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE, distances
from runeboard_engine.board.lattice import Cell, Lattice
from runeboard_engine.board.parts import INSTRUCTION, Part, Space, SpaceShape
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.board.sides import touching
from runeboard_engine.edits.basic import delete, put, ref
from runeboard_engine.edits.decor.scattered import SCATTERED, without_scenery
from runeboard_engine.edits.decor.titles import title_banners
from runeboard_engine.edits.lattice import grid
from runeboard_engine.words.catalog import words_of

_COMPONENTS = "types", "tokens"
_SIDE, _TOP = 0.12, 0.18
"""What stays free for pictures and for a title, as shares of the page."""


def drawn_as_a_maze(board: Board) -> Board:
    return board if walls_of(board) else board.replace(style=board.style.replace(walls="theme"))


def walled_cells(board: Board, lattice: Lattice, cells: Iterable[Cell]) -> list[Space]:
    """Those that are free, but no crumbs: only what is of a piece with old cells, or else the largest piece."""
    new = grid.free_cells(drawn_as_a_maze(board), lattice, cells)
    every, old = (*board.spaces, *new), len(board.spaces)
    around: list[list[int]] = [[] for _ in every]
    for one, other in touching(every).tolist():
        around[one].append(other)
        around[other].append(one)
    kept = [at for at, steps in enumerate(distances(around, range(old))) if steps != NONE and at >= old]
    left = set() if kept else set(range(old, len(every)))
    while len(left) > len(kept):
        piece = [left.pop()]
        for cell in piece:
            piece += (fresh := left.intersection(around[cell]))
            left -= fresh
        kept = max(kept, sorted(piece), key=len)
    return [every[at] for at in kept]


def with_a_page_of_cells(board: Board, shape: SpaceShape, radius: float) -> Board:
    room = shapely.box(board.width * _SIDE, board.height * _TOP, board.width * (1 - _SIDE), board.height * (1 - _SIDE))
    lattice = grid.lattice_in(board, shape, radius, room)
    return put(drawn_as_a_maze(board), *walled_cells(board, lattice, grid.cells_in_box(lattice, room)))


def _names_for(board: Board, made: Board) -> dict[str, str]:
    """The start and the goal are called after their new pictures, unless the designer has named them."""
    words = words_of(board)
    stock = (thing for thing in ("start", "end") if getattr(board.names, thing) in ("", words(f"quest.{thing}")))
    return {thing: getattr(made.names, thing) for thing in stock}


def with_maze_of(board: Board, made: Board) -> Board:
    """A new maze and its dressing, in place of the spaces. The designer's own words, pictures and rules stay."""
    gone: list[Part] = [*board.spaces, *board.zones, *title_banners(board)]
    rest = without_scenery(delete(board, map(ref, gone)))
    is_same_game = board.rules.game == made.rules.game and order_of(board.rules) == order_of(made.rules)
    looks = {name: value for name in ("walls", "start", "end") if (value := getattr(made.style, name))}
    own = {field: {each.id: each for each in (*getattr(made, field), *getattr(rest, field))} for field in _COMPONENTS}
    typed = {each.id: each.text for each in board.texts if each.id == INSTRUCTION}
    texts = [each.replace(text=typed.get(each.id, each.text)) for each in made.texts]
    locked = {each.id for each in rest.art if each.id.startswith(SCATTERED)}
    return put(
        rest,
        *made.spaces, *made.links, *made.passages, *made.zones, *texts,
        *(each for each in made.art if each.id not in locked),
        **{field: tuple(each.values()) for field, each in own.items()},
        title=made.title,
        theme=made.theme,
        names=board.names.replace(**_names_for(board, made)),
        rules=rest.rules if is_same_game else made.rules,
        style=board.style.replace(**looks),
        paths=(),
    )  # fmt: skip
