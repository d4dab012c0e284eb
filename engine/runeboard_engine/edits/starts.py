"""The order and the colors of the players' starts."""

from collections.abc import Mapping, Sequence
from itertools import count

from runeboard_engine.board.board import Board, owned_spaces, spaces_by_id
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.owning import players_own
from runeboard_engine.games.table import game_of
from runeboard_engine.words.sides import sides_of


def starts_in_order(board: Board) -> list[Space]:
    """As the seats take them."""
    return sorted(players_own(board, "start"), key=lambda each: (each.number is None, each.number or 0, each.id))


def numbered_last(board: Board, ids: Sequence[str]) -> Board:
    """These starts come after the others, which keep their order. Ids are random, and would shuffle the colors."""
    others = [start for start in starts_in_order(board) if start.id not in ids]
    numbers = count(max((start.number or 0 for start in others), default=0) + 1)
    waiting = [*(start for start in others if start.number is None), *map(board.space, ids)]
    return put(board, *(start.replace(number=next(numbers)) for start in waiting))


def told_apart(board: Board, copies: Sequence[str]) -> Board:
    """Copies of a start get the next numbers, and colors of their own unless a color changes play."""
    board, game = numbered_last(board, copies), game_of(board)
    if not game.takes_own_rules or game.colors_count(board):
        return board
    return put(board, *(start.replace(color=sides_of(board)[start.id].color) for start in starts_in_order(board)))


def with_new_starts_numbered(before: Board, after: Board) -> Board:
    """After any edit of a pawn game that has given it further starts."""
    if after.spaces is before.spaces or not game_of(after).takes_own_rules:
        return after
    old, now = {start.id for start in players_own(before, "start")}, players_own(after, "start")
    if not old or len(now) <= len(old):
        return after
    taken = {None, *(start.number for start in now if start.id in old)}
    fresh = [start.id for start in now if start.id not in old and start.number in taken]
    return numbered_last(after, fresh) if fresh else after


def handed_on(before: Board, after: Board, heirs: Mapping[str, str]) -> Board:
    """Each start that has moved brings its lane, its number and with those its color. `heirs` has the new ids."""
    spaces = spaces_by_id(after.spaces)
    lanes = [space for space in owned_spaces(before.spaces) if space.owner in heirs]
    changed = {
        space.id: spaces[space.id].replace(owner=heirs[space.owner or ""])
        for space in lanes
        if space.id in spaces and spaces[space.id].kind != "start"
    }
    for old, new in heirs.items():
        if lanes or before.space(old).number is not None:
            changed[new] = spaces[new].replace(number=before.space(old).number, color=before.space(old).color)
    return put(after, *changed.values())
