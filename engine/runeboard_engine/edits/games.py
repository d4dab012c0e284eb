"""Change a board's game."""

from collections.abc import Iterable
from contextlib import suppress

from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import RuleOptions
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.components import find, redirections
from runeboard_engine.games.table import GAMES, game_of

_SHARED = ("kraken_escape", "answer_rate", "players")
"""The options that mean the same in every game that has them."""


def with_game(board: Board, game: str, earlier: Iterable[RuleOptions] = ()) -> Board:
    """It gets the first of the `earlier` options that are that game's, and what the designer has set for any game."""
    if game == board.rules.game:
        return board
    rules, usual = next((each for each in earlier if each.game == game), GAMES[game].rules()), game_of(board).rules()
    for name in _SHARED:
        if name in vars(rules) and (value := vars(board.rules).get(name)) != vars(usual).get(name):
            # Nessie's Maze has no room for six players.
            with suppress(BoardError):
                rules = rules.replace(**{name: value})
    # A deck or a space that they name may have gone meanwhile.
    changes = redirections(board.model_copy(update={"rules": rules}), lambda key: key[1] if find(board, key) else None)
    return board.replace(rules=changes["rules"])
