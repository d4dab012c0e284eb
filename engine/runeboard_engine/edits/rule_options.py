"""Set a rule option, together with the others that it needs or rules out."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import RuleOptions, family_of
from runeboard_engine.edits.components import put_component
from runeboard_engine.edits.ready_made import prize_of
from runeboard_engine.edits.refusals import with_rules_changed
from runeboard_engine.games.winning import USUAL_ROUNDS, Way, comes_to_an_end, way_to_win

_Rules = TypeVar("_Rules", bound=RuleOptions)
_RULES_OUT = {
    "deck": ("enter", "again_on"),
    "alone": ("blockades",),
    "blockades": ("alone", "team", "shared_pawns"),
    "team": ("score", "blockades"),
    "shared_pawns": ("score", "blockades"),
    "score": ("team", "shared_pawns"),
}
_NEEDS = {"hand": "deck", "tries": "enter", "streak": "again_on"}


def agreeing(rules: _Rules, changes: Mapping[str, Any]) -> _Rules:
    """With the changes that its game has options for. Others that cannot hold with them go back to their defaults."""
    usual = {name: field.default for name, field in type(rules).model_fields.items()}
    values = {**vars(rules), **changes}
    for name in (name for name, value in changes.items() if value):
        values |= {other: usual.get(other) for other in _RULES_OUT.get(name, ())}
    values |= {name: usual.get(name) for name, needed in _NEEDS.items() if not values.get(needed)}
    return cast(_Rules, rules.replace(**{name: values[name] for name in usual}))


def with_option(name: str, board: Board, value: object) -> Board:
    """Players who stop sharing their pawns stay a team."""
    changes = {"team": family_of(board.rules).team} if name == "shared_pawns" and not value else {}
    return with_rules_changed(board, rules=agreeing(board.rules, {**changes, name: value}))


def with_way_to_win(board: Board, way: Way) -> Board:
    """A game for a score gets a token, and rounds if it would never end. Those rounds go again with the score."""
    if way == (before := way_to_win(board)):
        return board
    changes: dict[str, object] = {"team": way == "together", "shared_pawns": False, "score": None}
    if way == "most":
        board = put_component(board, prize := prize_of(board))
        changes |= {"score": prize.id} | ({} if comes_to_an_end(board) else {"rounds": USUAL_ROUNDS})
    elif before == "most" and family_of(board.rules).rounds == USUAL_ROUNDS:
        unlimited = board.replace(rules=board.rules.replace(rounds=None))
        changes |= {} if comes_to_an_end(unlimited) else {"rounds": None}
    return board.replace(rules=agreeing(board.rules, changes))
