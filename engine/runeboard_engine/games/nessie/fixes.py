"""The one-click fixes that change the bag."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.words.catalog import noun_of


def match_bag(board: Board, _issue: Issue) -> Fix | None:
    rules = board.rules
    assert isinstance(rules, NessieRules)
    bag = {space.color: rules.bag.get(space.color) or 1 for space in board.spaces if space.color}
    return Fix("Match the bag to the board", lambda: board.replace(rules=rules.replace(bag=bag))) if bag else None


def add_stone(board: Board, issue: Issue) -> Fix | None:
    rules, color = board.rules, board.space(issue.causes[0]).color if issue.causes else None
    assert isinstance(rules, NessieRules)
    if color is None or rules.bag.get(color):
        return None
    return Fix(
        f"Add the {color} {noun_of(board, 'stone').one}",
        lambda: board.replace(rules=rules.replace(bag={**rules.bag, color: 1})),
    )
