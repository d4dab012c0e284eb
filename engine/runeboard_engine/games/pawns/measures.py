"""How long a pawn game takes, and why one never ended."""

import math

from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.games.game import Analysis, Game, Measures, Stall
from runeboard_engine.games.pawns.expectation import expectation
from runeboard_engine.games.pawns.movement import movement_of
from runeboard_engine.games.pawns.proof import fewest_turns
from runeboard_engine.words.english import names_of

_LONGEST = 1e9


def analyze(graph: Graph, game: Game) -> Analysis:
    expected, start = expectation(graph, game), graph.starts[0]
    if math.isinf(expected.fewest[start]):
        raise UnwinnableError(f"The board cannot be won: no draws take a pawn from the start to {game.goal}.")
    if math.isinf(expected.turns[start]):
        raise UnwinnableError(
            f"The board cannot be won for certain: {expected.fewest[start]:.0f} lucky turns would do it, but even "
            "with best play a pawn may get stuck for good, so the expected length is infinite."
        )
    if expected.turns[start] > _LONGEST:
        raise UnwinnableError("The board cannot be won in practice: a game would take over a billion turns.")
    turns_left = dict(zip(graph.index, expected.turns.tolist(), strict=True))
    return Analysis(float(expected.turns[start]), int(expected.fewest[start]), turns_left)


def _tell(found: Analysis) -> str:
    return f"Alone and playing best: {found.expected_turns:.6f} turns on average, {found.fewest_turns} at the least."


def explain_stall(graph: Graph, game: Game, stall: Stall) -> tuple[str, list[str]]:
    ids = sorted({player.space for player in stall.position.players if player.space})
    where, turns = names_of([graph.board.space(id) for id in ids]), fewest_turns(graph, game)
    if any(turns[graph.index[id]] == math.inf for id in ids):
        return f"Pawns get stuck, as on {where}, where no move leads on to {game.goal}.", ids
    if movement_of(game).blocks and stall.ends_alone:
        return f"Pawns block each other, as on {where}. Add a spot or a way out there.", ids
    return f"The way to {game.goal} is too long, or sends these players back too often.", []


MEASURES = Measures(
    analyze,
    figures=("expected_turns", "fewest_turns", "turns_left"),
    no_figures={"expected_turns": None, "fewest_turns": None},
    tell=_tell,
    distance_title="Expected turns left",
    distances=lambda graph, game: analyze(graph, game).turns_left,
    passage_uses=lambda trips, _landings: sum(trips),
    explain_stall=explain_stall,
)
