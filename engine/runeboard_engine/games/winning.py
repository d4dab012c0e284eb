"""How a board is won, as the one choice that a designer makes, and what that choice still lacks."""

from typing import Literal

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Advance, End, Gain, Take, Win
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.games.table import graph_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.text import briefly, quoted

Way = Literal["first", "together", "most"]
WAYS: dict[Way, str] = {
    "first": marked("The first player home wins"),
    "together": marked("All win or lose together"),
    "most": marked("The most of something wins"),
}
USUAL_ROUNDS = 10


def way_to_win(board: Board) -> Way:
    family = family_of(board.rules)
    return "together" if family.team else "most" if family.score else "first"


def _has_a_way_home(board: Board) -> bool:
    graph = graph_of(board)
    return any(graph.from_start[home] != NONE for home in graph.homes)


def _time_can_be_up(board: Board) -> bool:
    inventory = graph_of(board).inventory
    moving = (inventory.rivals[each.rival] for each in inventory.effects_in_play if isinstance(each, Advance))
    has_a_threat = any(rival.seeks == "end" or rival.catches == "game" for rival in moving)
    return bool(inventory.family.rounds) or inventory.uses(End) or has_a_threat


def comes_to_an_end(board: Board) -> bool:
    """By the look of its rules, whether scores would ever be counted. The checks prove it."""
    return _has_a_way_home(board) or _time_can_be_up(board)


def _of_a_team(board: Board) -> list[str]:
    has_a_win = graph_of(board).inventory.uses(Win)
    if _has_a_way_home(board):
        goal = tr("Everyone wins once all pawns are home.")
    elif has_a_win:
        goal = tr("Everyone wins when one of your rules says “Win the game”.")
    else:
        goal = tr("Nothing wins it yet. Draw a way to the finish, or add a rule that says “Win the game”.")
    if _time_can_be_up(board):
        return [goal, tr("If time is up first, everyone loses.")]
    return [goal, tr("Nobody can lose yet. Add a rival, or limit the rounds.")]


def _of_a_score(board: Board) -> list[str]:
    inventory = graph_of(board).inventory
    token = inventory.tokens[inventory.family.score or ""]
    if _has_a_way_home(board):
        remarks = [tr("Players count once all are home, or when time is up.")]
    elif _time_can_be_up(board):
        remarks = [tr("Players count when time is up.")]
    else:
        remarks = [tr("Nothing ends the game yet. Limit the rounds, or draw a way to the finish.")]
    changed = {each.token for each in inventory.effects_in_play if isinstance(each, Gain | Take)}
    if token.id not in changed.union(*(own.passing for own in inventory.types_in_play)):
        advice = tr(
            "Nothing hands out {token} yet. Add a space or a card that does.", token=quoted(briefly(token.title))
        )
        remarks.append(advice)
    return remarks


def winning_in_short(board: Board) -> str:
    """A plain race needs no words."""
    if (way := way_to_win(board)) == "first":
        return tr("If time is up first, nobody wins.") if _time_can_be_up(board) else ""
    return " ".join(_of_a_team(board) if way == "together" else _of_a_score(board))
