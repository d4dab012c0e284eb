"""Order, group, hide and lock the things on a board."""

from collections.abc import Collection, Iterable
from typing import Literal

import shapely

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.layers import PLACED_FIELDS, Group, Layers
from runeboard_engine.board.parts import Art, Picture
from runeboard_engine.board.polygons import plain_outline
from runeboard_engine.board.stacking import Level, name_of, stack_of, usual_stack, with_zones_below
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import Ref, new_id
from runeboard_engine.language import marked, tr

Flag = Literal["hidden", "locked"]
LOCKED = marked("That is locked. Unlock it in the layer list, or with Arrange → Unlock.")
_FIELDS = frozenset(PLACED_FIELDS.values())


def mentions_of(refs: Iterable[Ref]) -> set[str]:
    return {f"{field}/{id}" for field, id in refs if field in _FIELDS}


def refs_of(mentions: Iterable[str]) -> frozenset[Ref]:
    return frozenset(Ref(field, id) for each in mentions for field, _, id in [each.partition("/")] if field in _FIELDS)


@by_identity(4)
def hidden_in(layers: Layers) -> frozenset[Ref]:
    return refs_of(layers.hidden)


@by_identity(4)
def locked_in(layers: Layers) -> frozenset[Ref]:
    return refs_of(layers.locked)


def flagged(board: Board, refs: Iterable[Ref], flag: Flag, is_on: bool) -> Board:
    old, chosen = set(getattr(board.layers, flag)), mentions_of(refs)
    return board.replace(layers=board.layers.replace(**{flag: sorted(old | chosen if is_on else old - chosen)}))


def all_shown(board: Board) -> Board:
    return board.replace(layers=board.layers.replace(hidden=())) if board.layers.hidden else board


def unlocked(board: Board, refs: Collection[Ref]) -> frozenset[Ref]:
    """Those of the parts that may be moved or deleted. Raises `BoardError` if all are locked."""
    free = frozenset(refs) - locked_in(board.layers)
    if refs and not free:
        raise BoardError(tr(LOCKED))
    return free


def without_editing_aids(board: Board) -> Board:
    """Without what only the editor reads."""
    layers = Layers(order=board.layers.order)
    art = tuple(each.replace(space=None) if each.space else each for each in board.art)
    if not (board.paths or board.groups) and (layers, art) == (board.layers, board.art):
        return board
    return board.replace(paths=(), groups=(), layers=layers, art=art)


def without_loose_mentions(board: Board) -> Board:
    if not board.groups and board.layers == Layers():
        return board
    known = {"zones", "spaces", *(f"{field}/{part.id}" for field in _FIELDS for part in getattr(board, field))}
    lists = {name: tuple(each for each in mentions if each in known) for name, mentions in board.layers}
    groups = [group.replace(parts=[each for each in group.parts if each in known]) for group in board.groups]
    layers, kept = Layers(**lists), tuple(group for group in groups if len(group.parts) > 1)
    return board if (layers, kept) == (board.layers, board.groups) else board.replace(layers=layers, groups=kept)


def with_their_groups(board: Board, refs: Iterable[Ref]) -> frozenset[Ref]:
    refs = frozenset(refs)
    chosen = mentions_of(refs) if board.groups else set()
    return refs.union(*(refs_of(group.parts) for group in board.groups if chosen.intersection(group.parts)))


def ungrouped(board: Board, refs: Collection[Ref]) -> Board:
    chosen = mentions_of(refs)
    return board.replace(groups=[group for group in board.groups if not chosen.intersection(group.parts)])


def grouped(board: Board, refs: Collection[Ref]) -> tuple[Board, frozenset[Ref]]:
    """Groups among the parts become one."""
    refs = with_their_groups(board, refs)
    if len(members := mentions_of(refs)) < 2:
        raise BoardError(tr("Select two or more things to group."))
    rest = ungrouped(board, refs)
    return rest.replace(groups=[*rest.groups, Group(id=new_id(), parts=tuple(sorted(members)))]), refs


def renamed(board: Board, id: str, name: str) -> Board:
    return board.replace(groups=[group.replace(name=name) if group.id == id else group for group in board.groups])


def _rooms(board: Board, level: Level) -> list[shapely.Geometry]:
    if isinstance(level, str):
        spaces = [*geometry.outlines(board.spaces), *geometry.link_lines(board)] if level == "spaces" else []
        return spaces or [plain_outline(zone.polygon) for zone in board.zones if level == "zones"]
    if isinstance(level, Picture) or (isinstance(level, Art) and level.name != "legend"):
        return [room_of(level)]
    alone = {"texts": (), "art": (level,)} if isinstance(level, Art) else {"texts": (level,), "art": ()}
    return [room for _, room in footprints(board.model_copy(update=alone))]


def restacked(board: Board, refs: Collection[Ref], *, forward: bool, all_the_way: bool) -> Board:
    """One step takes the parts past the next thing that they overlap, since no other step would show."""
    chosen = mentions_of(refs) | {field for field, _ in refs if field in ("zones", "spaces")}
    stack = stack_of(board)[:: 1 if forward else -1]
    moving = [level for level in stack if name_of(level) in chosen]
    if not moving:
        return board
    ahead = range(stack.index(moving[0]), len(stack))
    others = [at for at in ahead if name_of(stack[at]) not in chosen]
    goal = len(stack) - 1
    if not all_the_way and others:
        own = shapely.STRtree([room for level in moving for room in _rooms(board, level)])
        touched = (at for at in others if (rooms := _rooms(board, stack[at])) and own.query(rooms, "intersects").size)
        goal = next(touched, others[0])
    passed = sorted(stack[: goal + 1], key=lambda level: name_of(level) in chosen)
    return _with_order(board, [name_of(level) for level in [*passed, *stack[goal + 1 :]][:: 1 if forward else -1]])


def placed_over(board: Board, names: Collection[str], under: str | None) -> Board:
    """Put some levels of the stack right in front of another, or else at the very back."""
    order = [name_of(level) for level in stack_of(board)]
    rest = [name for name in order if name not in names]
    at = rest.index(under) + 1 if under else 0
    return _with_order(board, [*rest[:at], *(name for name in order if name in names), *rest[at:]])


def _with_order(board: Board, order: list[str]) -> Board:
    order = with_zones_below(order)
    is_usual = order == [name_of(level) for level in usual_stack(board)]
    return board.replace(layers=board.layers.replace(order=() if is_usual else order))
