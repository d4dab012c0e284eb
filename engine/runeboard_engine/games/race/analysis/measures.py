"""How long a pawn game takes."""

import math

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask, EffectList, Swap, every_effect
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import TooManyStatesError, UnwinnableError
from runeboard_engine.games.core.game import Analysis, Game, Measures, Worth
from runeboard_engine.games.race.analysis.length import Forecast, exact_forecast, quick_forecast
from runeboard_engine.games.race.analysis.stalls import explain_stall
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph
from runeboard_engine.games.race.movement import answer_rate
from runeboard_engine.words.catalog import in_their_words

_LONGEST = 1e9
_NEGLIGIBLE = 1e-6


def _exactly(graph: Graph, game: Game) -> tuple[Forecast, tuple[str, ...]]:
    """With what it assumes."""
    if (found := exact_forecast(graph, game)) is None:
        cause, remedy = (
            f"spaces and tokens make more than the limit of {limits.ANALYZED_STATES:,} states, or turns can go in "
            f"more than {limits.ANALYZED_WAYS:,} ways",
            "lower the most that a player can hold of a token",
        )
        if turn_graph(graph, game, Detail.ALONE) is None:
            cause, remedy = "a turn can go in too many ways", "use fewer spaces or links, or smaller dice"
        raise TooManyStatesError(f"The exact length cannot be worked out: {cause}. Simulate the board, or {remedy}.")
    inventory = graph.inventory
    assumptions = {
        "Every card goes straight back into its deck.": any(not deck.returns for deck in inventory.decks_in_play),
        f"{answer_rate(graph)}% of answers are right.": inventory.uses(Ask),
        "A pawn that waits for company has it at once.": any(
            each.holds == "company" for each in inventory.types_in_play
        ),
        "A swap does nothing.": inventory.uses(Swap),
        f"Very long chains of effects are cut short, {found.cuts:.2g} times a game.": found.cuts > _NEGLIGIBLE,
    }
    return found, tuple(text for text, applies in assumptions.items() if applies)


def analyze(graph: Graph, game: Game) -> Analysis:
    (found, assumes), start = _exactly(graph, game), graph.starts[0]
    turns, fewest = (each[: graph.size, found.holdings.start] for each in (found.turns, found.fewest))
    if math.isinf(fewest[start]):
        cause = in_their_words(graph.board, "no draws take a pawn from {start.the} to {end.the}")
        if graph.inventory.uses(Ask) and (rate := answer_rate(graph)) in (0, 100):
            cause += f", while {rate}% of answers are right"
        raise UnwinnableError(f"The board cannot be won: {cause}.")
    if math.isinf(turns[start]):
        raise UnwinnableError(
            f"The board cannot be won for certain: {fewest[start]:.0f} lucky turns would do it, but even "
            "with best play a pawn may get stuck for good, so the expected length is infinite."
        )
    if turns[start] > _LONGEST:
        raise UnwinnableError("The board cannot be won in practice: a game would take over a billion turns.")
    # The solver can leave the finish a hair below zero, which would print as -0.0.
    turns_left = dict(zip(graph.index, abs(turns).tolist(), strict=True))
    return Analysis(float(turns[start]), int(fewest[start]), turns_left, assumes=assumes)


def _tell(_board: Board, found: Analysis) -> str:
    told = f"Alone and playing best: {found.expected_turns:.6f} turns on average, {found.fewest_turns} at the least."
    return "\n".join([told, *(f"Assumed: {each}" for each in found.assumes)])


def worth(graph: Graph, game: Game) -> Worth:
    inventory = graph.inventory
    found = quick_forecast(graph, game, in_a_race=True) if inventory.effects_in_play else None
    gains = found.gains() if found and not found.holdings.ignored else {}

    def is_known(owner: str | int, effects: EffectList) -> bool:
        return owner in gains and not any(isinstance(each, Swap) for each in every_effect(effects))

    return Worth(
        {id: gains[id] for id, each in inventory.types.items() if is_known(id, each.effects)},
        {number: gains[number] for number, each in enumerate(inventory.cards) if is_known(number, each.effects)},
    )


MEASURES = Measures(
    analyze,
    figures=("expected_turns", "fewest_turns", "turns_left", "assumes"),
    no_figures={"expected_turns": None, "fewest_turns": None},
    tell=_tell,
    distance_title="Expected turns left",
    distances=lambda graph, game: analyze(graph, game).turns_left,
    passage_uses=lambda trips, _landings: sum(trips),
    passage_unit="trips a game, from all its mouths together",
    explain_stall=explain_stall,
    remedy_for_draws="remove a space where pawns wait for another player, or let a roll free them",
    worth=worth,
)
