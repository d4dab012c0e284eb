"""What a cut takes from the parts that stay, which pasting gives back."""

from collections.abc import Collection
from typing import Any, NamedTuple

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.layers import Group
from runeboard_engine.board.parts import Part, Space
from runeboard_engine.board.rule_options import family_of, throws_of
from runeboard_engine.edits.components import find, key_of, redirections


class Cut(NamedTuple):
    before: Board
    after: Board


def restored_rules(board: Board, cut: Cut, back: Collection[str]) -> dict[str, Any]:
    """The changes that bring back the rivals, effects and throws which named the spaces that come `back`.

    A type, a deck or a list of throws or of effects that has been edited since stays as it is.
    """
    changes: dict[str, Any] = {
        field: [
            find(cut.before, key_of(each)) if each == find(cut.after, key_of(each)) else each
            for each in getattr(board, field)
        ]
        for field in ("types", "decks")
    }
    if board.rules.game == cut.after.rules.game and throws_of(board.rules) == throws_of(cut.after.rules):
        changes["rules"] = board.rules.replace(throws=old) if (old := throws_of(cut.before.rules)) else board.rules
    now, left, were = (family_of(each.rules) for each in (board, cut.after, cut.before))
    for name in ("after_turn", "after_round"):
        if name in vars(board.rules) and getattr(now, name) == getattr(left, name) != getattr(were, name):
            changes["rules"] = changes.get("rules", board.rules).replace(**{name: getattr(were, name)})
    returning = [rival for rival in cut.before.rivals if rival.start in back and not find(board, key_of(rival))]
    # It is not a whole board until the spaces are back, so it cannot be validated.
    draft = board.model_copy(update=changes | {"rivals": [*board.rivals, *returning]})
    return redirections(draft, lambda key: key[1] if key[1] in back or find(draft, key) else None)


def rejoined(board: Board, cut: Cut, back: Collection[str]) -> list[Part]:
    """The gotos that were aimed at those spaces, their lanes, and the passages that they were mouths of."""
    present = spaces_by_id(board.spaces)
    left, spaces = spaces_by_id(cut.after.spaces), dict[str, Space]()
    for old in (old for old in cut.before.spaces if old.id in present and old.id in left):
        now = present[old.id]
        if old.target in back and (now.kind, now.target) == (old.kind, None):
            spaces[old.id] = now = now.replace(target=old.target)
        if old.owner in back and now.owner is None and now.kind == left[old.id].kind:
            spaces[old.id] = now.replace(owner=old.owner, kind=old.kind)
    parts = list[Part](spaces.values())
    mouths = {passage.id: passage.spaces for passage in board.passages}
    for passage in cut.before.passages:
        if any(id in back for id in passage.spaces):
            wanted = {*mouths.get(passage.id, ()), *(id for id in passage.spaces if id in back)}
            in_order = dict.fromkeys(id for id in (*passage.spaces, *mouths.get(passage.id, ())) if id in wanted)
            parts.append(passage.replace(spaces=tuple(in_order)))
    return parts


def regrouped(board: Board, cut: Cut, back: Collection[str]) -> list[Group]:
    """The board's groups, with the parts that come back. These are named as groups name them."""
    groups = {group.id: group for group in board.groups}
    taken = {each for group in board.groups for each in group.parts}
    for old in cut.before.groups:
        if any(each in back for each in old.parts):
            # A group that was left with one part has been dissolved.
            held = groups[old.id].parts if old.id in groups else [each for each in old.parts if each not in taken]
            wanted = {*held, *back}
            parts = dict.fromkeys(each for each in (*old.parts, *held) if each in wanted)
            groups[old.id] = groups.get(old.id, old).replace(parts=tuple(parts))
    return list(groups.values())
