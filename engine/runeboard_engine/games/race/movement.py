"""What a pawn game has to say, beyond any game, about how its pawns move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import DiceRules, NessieRules
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.rules.track import Finish, Meeting


class Movement(NamedTuple):
    finish: Callable[[Graph], Finish]
    meeting: Callable[[Graph], Meeting]
    explain_trap: Callable[[Graph, str, list[int]], tuple[str, list[int]] | None]
    """Why a pawn cannot follow a stretch of links to its named last space, and the spaces to blame."""
    blocks: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class PawnGame(Game):
    movement: Movement


def movement_of(game: Game) -> Movement:
    assert isinstance(game, PawnGame)
    return game.movement


def holds_one(graph: Graph, game: Game) -> list[bool]:
    """For each space, whether a pawn there keeps others off."""
    blocks = movement_of(game).blocks
    return [blocks and not is_shared for is_shared in game.kinds.shared(graph)]


def answer_rate(graph: Graph) -> int:
    assert isinstance(graph.board.rules, NessieRules | DiceRules)
    return graph.board.rules.answer_rate
