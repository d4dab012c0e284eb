"""Change a board's game."""

from collections.abc import Iterable
from contextlib import suppress

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Draw, EffectList, OwnEffect, Take, rewritten
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.rule_options import Family, RuleOptions, family_of, throws_of, turn_deck_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.components import find, redirections
from runeboard_engine.edits.rule_options import agreeing
from runeboard_engine.games.table import GAMES, game_of

_SHARED = ("kraken_escape", "answer_rate", "players")
"""The options that mean the same in every game that has them."""
_OF_PAWN_GAMES = ("team", "score", "rounds", "after_turn", "after_round")


def with_game(board: Board, game: str, earlier: Iterable[RuleOptions] = ()) -> Board:
    """It gets the first of the `earlier` options that are that game's, and what the designer has set for any game."""
    if game == board.rules.game:
        return board
    latest_first = [board.rules, *earlier]
    rules = next((each for each in latest_first if each.game == game), GAMES[game].rules())
    usual = game_of(board).rules()
    for name in _SHARED:
        if name in vars(rules) and (value := vars(board.rules).get(name)) != vars(usual).get(name):
            # Nessie's Maze has no room for six players.
            with suppress(BoardError):
                rules = rules.replace(**{name: value})
    rules = _won_like(rules, next((each for each in latest_first if "team" in vars(each)), rules))
    # A deck or a space that they name may have gone meanwhile.
    changes = redirections(board.model_copy(update={"rules": rules}), lambda key: key[1] if find(board, key) else None)
    return still_walled(board, board.replace(rules=_still_allowed(board, changes["rules"])))


def still_walled(before: Board, after: Board) -> Board:
    """A maze of cells stays one in a game that has no walls of itself."""
    is_lost = walls_of(before) and not walls_of(after) and any(each.shape != "circle" for each in after.spaces)
    return after.replace(style=after.style.replace(walls="theme")) if is_lost else after


def _won_like(rules: RuleOptions, other: RuleOptions) -> RuleOptions:
    own, wanted = family_of(rules), family_of(other)
    changes = {name: getattr(wanted, name) for name in _OF_PAWN_GAMES if getattr(wanted, name) != getattr(own, name)}
    return agreeing(rules, changes if wanted.team else {**changes, "shared_pawns": False})


def _still_allowed(board: Board, rules: RuleOptions) -> RuleOptions:
    """While they were put aside, a token may have become shared, or a card may have come to move a pawn."""
    inventory, family = inventory_of(board), family_of(rules)
    shared = {token.id for token in board.tokens if token.shared}

    def anywhere(effect: OwnEffect) -> EffectList:
        return () if isinstance(effect, Take) and effect.token in shared else (effect,)

    def afterward(effect: OwnEffect) -> EffectList:
        return () if isinstance(effect, Draw) and inventory.moves_a_pawn((effect,)) else anywhere(effect)

    changes = {
        "score": None if family.score in shared else family.score,
        "throws": [throw.replace(effects=rewritten(throw.effects, anywhere)) for throw in throws_of(rules)],
        "after_turn": rewritten(family.after_turn, afterward),
        "after_round": rewritten(family.after_round, afterward),
    }
    return agreeing(rules, changes)


def loses_dice(rules: RuleOptions, game: str) -> bool:
    """Whether another game would put aside a die, a deck for each turn or special throws of the designer's own."""
    return game != rules.game and bool(throws_of(rules) or turn_deck_of(rules) or vars(rules).get("faces"))


def lost_options(rules: RuleOptions, game: str) -> list[str]:
    """Those of the family games that are in force, and that another game lacks."""
    others, usual = vars(GAMES[game].rules()), Family._field_defaults
    return [name for name, value in vars(rules).items() if name not in others and value != usual.get(name, value)]
