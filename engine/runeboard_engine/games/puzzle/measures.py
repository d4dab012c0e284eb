"""What is said of a puzzle: its figures, and its verdict."""

from collections.abc import Sequence

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import TooManyStatesError, UnwinnableError
from runeboard_engine.games.core.analyses import Analysis, Solution, Verdict
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.puzzle.solving import search_of, solution, too_large
from runeboard_engine.language import tr, trn


def analyze(graph: Graph, game: Game) -> Analysis:
    if found := solution(graph, game):
        return Analysis(
            fewest_steps=found.fewest_steps,
            solution=found.spaces,
            dead_ends=len(found.dead_ends),
            difficulty=found.difficulty,
            is_only=found.is_only,
            is_only_shortest=found.is_only_shortest,
        )
    if search_of(graph, game).is_too_large:
        raise TooManyStatesError(too_large())
    raise UnwinnableError(tr("The puzzle has no solution."))


def _others(found: Solution | Analysis) -> str:
    if found.is_only:
        return tr("It is the only solution: any other way comes back to where it has been, with nothing changed.")
    if not found.is_only_shortest:
        return tr("It is not the only solution: another is just as short.")
    if found.is_only is None:
        return tr("No other solution is as short. There are too many ways to tell whether any is longer.")
    return tr("It is not the only solution, but all others are longer.")


def _length(steps: int) -> str:
    return trn("The shortest solution takes {count} step.", "The shortest solution takes {count} steps.", steps)


def tell(_board: Board, found: Analysis) -> str:
    return "\n".join(
        [
            f"{_length(found.fewest_steps or 0)} {_others(found)}",
            trn("The maze has {count} dead end.", "The maze has {count} dead ends.", found.dead_ends or 0),
            tr("Its difficulty is {difficulty:.1f}, on a scale from 1 to 10.", difficulty=found.difficulty),
        ]
    )


def verdict(graph: Graph, game: Game, _issues: Sequence[Issue] | None) -> Verdict:
    if (found := solution(graph, game)) is None:
        scope = too_large() if graph.starts and search_of(graph, game).is_too_large else ""
        return Verdict(tr("No solution was found"), scope, None, is_complete=False)
    if found.is_only:
        headline = tr("The puzzle has exactly one solution")
    elif found.is_only_shortest:
        headline = tr("The puzzle has one shortest solution")
    else:
        headline = tr("The puzzle has several shortest solutions")
    return Verdict(headline, f"{_length(found.fewest_steps)} {_others(found)}", None, is_complete=True)
