"""Go over from numbers that were typed as labels to those that follow the route."""

from collections import Counter

from runeboard_engine.board.board import Board
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.board.parts import is_bare
from runeboard_engine.edits.basic import space_refs, update


def typed_numbers(board: Board) -> dict[str, int]:
    return {space.id: int(space.label) for space in board.spaces if is_bare(space) and space.label.strip().isdecimal()}


def numbered(board: Board) -> Board:
    """From 1, or from 0 if more of the typed numbers agree with that."""
    steps = numbers_of(board.replace(numbered_from=0))
    firsts = Counter(number - steps[id] for id, number in typed_numbers(board).items())
    return board.replace(numbered_from=0 if firsts[0] > firsts[1] else 1)


def without_typed_numbers(board: Board) -> Board:
    return update(numbered(board) if board.numbered_from is None else board, space_refs(typed_numbers(board)), label="")
