"""The steps that a rival takes after each turn or round."""

from typing import Literal

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Advance, OwnEffect
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.games.table import game_of

Moment = Literal["after_turn", "after_round"]
MOMENTS: tuple[Moment, ...] = ("after_turn", "after_round")


def pace_of(board: Board, id: str, moment: Moment) -> int:
    """The steps that it takes then, whatever else happens."""
    effects = getattr(family_of(board.rules), moment)
    return sum(each.by for each in effects if isinstance(each, Advance) and each.rival == id)


def with_pace(board: Board, id: str, moment: Moment, steps: int) -> Board:
    """Its move keeps its place among the other effects."""
    if steps == pace_of(board, id, moment):
        return board
    effects: list[OwnEffect] = list(getattr(family_of(board.rules), moment))
    places = [at for at, each in enumerate(effects) if isinstance(each, Advance) and each.rival == id]
    effects = [each for at, each in enumerate(effects) if at not in places]
    if steps:
        effects.insert(places[0] if places else len(effects), Advance(rival=id, by=steps))
    return board.replace(rules=board.rules.replace(**{moment: effects}))


def with_pace_of(board: Board, id: str, source: Board, original: str) -> Board:
    """For the copy of a rival."""
    for moment in MOMENTS if game_of(board).takes_own_rules else ():
        board = with_pace(board, id, moment, pace_of(source, original, moment))
    return board
