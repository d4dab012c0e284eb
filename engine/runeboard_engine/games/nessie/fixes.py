"""The one-click fixes that match the colors of the bag and the board."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import (
    in_their_words,
    of_color,
)


def match_bag(graph: Graph, _game: Game, _issue: Issue) -> Fix | None:
    board, rules = graph.board, graph.board.rules
    assert isinstance(rules, NessieRules)
    spaces = (space for space in board.spaces if graph.owners.get(graph.index[space.id]) not in graph.rival_starts)
    bag = {space.color: rules.bag.get(space.color) or 1 for space in spaces if space.color}
    return Fix(tr("Match the bag to the board"), lambda: board.replace(rules=rules.replace(bag=bag))) if bag else None


def open_trap(graph: Graph, _game: Game, issue: Issue) -> Fix | None:
    """If no stone stops on the space that pawns must reach."""
    board = graph.board
    rules, culprit = board.rules, board.space(issue.causes[0]) if issue.causes else None
    assert isinstance(rules, NessieRules)
    if culprit is None:
        return None
    if (color := culprit.color) is None:
        return _give_color(board, rules, culprit, issue) if culprit.id in issue.route[1:] else None
    if rules.bag.get(color):
        return None
    return Fix(
        in_their_words(board, "Add the {color} {stone.one}", color=of_color(color)),
        lambda: board.replace(rules=rules.replace(bag={**rules.bag, color: 1})),
    )


def _give_color(board: Board, rules: NessieRules, culprit: Space, issue: Issue) -> Fix | None:
    """One that no jump on the way has. One that is on the way already keeps the first stone from winning."""
    way = [board.space(id) for id in issue.route]
    jumps, met = {each.color for each in way if each.target or each.type}, {each.color for each in board.spaces}
    free = [color for color, count in rules.bag.items() if count and color not in jumps]
    if not free or (culprit.type and culprit.kind != "end"):
        return None
    color = max(free, key=met.__contains__)
    return Fix(
        tr("Make that space {color}", color=of_color(color)),
        lambda: board.replace(spaces=[each.replace(color=color) if each is culprit else each for each in board.spaces]),
    )
