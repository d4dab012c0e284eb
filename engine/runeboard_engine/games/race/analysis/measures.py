"""How long a pawn game takes."""

import math

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Advance, Again, Ask, EffectList, End, Swap, Take, every_effect
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import TooManyStatesError, UnwinnableError
from runeboard_engine.games.core.analyses import Analysis, Worth
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.courses import prowls_of
from runeboard_engine.games.race.analysis.length import Forecast, exact_forecast, quick_forecast
from runeboard_engine.games.race.analysis.lone import is_of_a_family, lone_pawn
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph
from runeboard_engine.games.race.movement import answer_rate
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.catalog import in_their_words

_LONGEST = 1e9
_NEGLIGIBLE = 1e-6


def _beyond_a_lone_pawn(graph: Graph, game: Game) -> str | None:
    """What makes a game of one player differ from the turns of `lone_pawn`, if anything does."""
    inventory, family = graph.inventory, graph.inventory.family
    rivals = (each for each in prowls_of(graph) if each.is_advanced)
    reasons = {
        marked("it is won by the score, and not by finishing"): family.score,
        marked("a player has several pawns"): family.pawns > 1,
        marked("a player chooses from a hand of cards"): family.hand,
        marked("a rival can catch a pawn or end the game"): any(
            each.rival.catches != "nobody" or each.has_an_end for each in rivals
        ),
        marked("time can be up before anybody has finished"): family.rounds or inventory.uses(End),
        marked("something happens after each round"): not all(isinstance(each, Advance) for each in family.after_round),
        marked("a throw depends on those before it"): family.streak
        or (family.tries > 1 and (family.again_on or inventory.uses(Again))),
        marked("a throw can earn a turn while the pawn is held"): family.again_on and inventory.types_that_hold,
    }
    return next((tr(reason) for reason, applies in reasons.items() if applies), None)


def _as_one_pawn(graph: Graph, game: Game) -> Graph:
    if not is_of_a_family(graph):
        return graph
    if reason := _beyond_a_lone_pawn(graph, game):
        raise TooManyStatesError(
            tr("The exact length cannot be worked out, since {cause}. Simulate the board.", cause=reason)
        )
    return lone_pawn(graph, game, graph.starts[0])


def _exactly(graph: Graph, game: Game) -> tuple[Forecast, tuple[str, ...]]:
    """With what it assumes."""
    if (found := exact_forecast(graph, game)) is None:
        raise TooManyStatesError(_too_many(graph, game))
    inventory = graph.inventory
    assumptions = {
        marked("Every card goes straight back into its deck."): any(
            not deck.returns for deck in inventory.decks_in_play
        ),
        marked("{rate}% of answers are right."): inventory.uses(Ask),
        marked("A pawn that waits for company has it at once."): any(
            each.holds == "company" for each in inventory.types_in_play
        ),
        marked("A swap does nothing."): inventory.uses(Swap),
        marked("Very long chains of effects are cut short, {cuts:.2g} times a game."): found.cuts > _NEGLIGIBLE,
    }
    rate = answer_rate(graph)
    return found, tuple(tr(text, rate=rate, cuts=found.cuts) for text, applies in assumptions.items() if applies)


def _too_many(graph: Graph, game: Game) -> str:
    if turn_graph(graph, game, Detail.ALONE) is None:
        return tr(
            "The exact length cannot be worked out: a turn can go in too many ways. "
            "Simulate the board, or use fewer spaces or links, or smaller dice."
        )
    return tr(
        "The exact length cannot be worked out: spaces and tokens make more than the limit of {states:,} states, "
        "or turns can go in more than {ways:,} ways. "
        "Simulate the board, or lower the most that a player can hold of a token.",
        states=limits.ANALYZED_STATES,
        ways=limits.ANALYZED_WAYS,
    )


def _never_won(graph: Graph) -> str:
    if graph.inventory.uses(Ask) and (rate := answer_rate(graph)) in (0, 100):
        return in_their_words(
            graph.board,
            "The board cannot be won: no draws take a pawn from {start.the} to {end.the}, "
            "while {rate}% of answers are right.",
            rate=rate,
        )
    return in_their_words(graph.board, "The board cannot be won: no draws take a pawn from {start.the} to {end.the}.")


def analyze(graph: Graph, game: Game) -> Analysis:
    graph = _as_one_pawn(graph, game)
    (found, assumes), start = _exactly(graph, game), graph.starts[0]
    turns, fewest = (each[: graph.size, found.holdings.start] for each in (found.turns, found.fewest))
    if math.isinf(fewest[start]):
        raise UnwinnableError(_never_won(graph))
    if math.isinf(turns[start]):
        raise UnwinnableError(
            trn(
                "The board cannot be won for certain: {count} lucky turn would do it, but even "
                "with best play a pawn may get stuck for good, so the expected length is infinite.",
                "The board cannot be won for certain: {count} lucky turns would do it, but even "
                "with best play a pawn may get stuck for good, so the expected length is infinite.",
                round(fewest[start]),
            )
        )
    if turns[start] > _LONGEST:
        raise UnwinnableError(tr("The board cannot be won in practice: a game would take over a billion turns."))
    # The solver can leave the finish a hair below zero, which would print as -0.0.
    turns_left = dict(zip(graph.index, abs(turns).tolist(), strict=True))
    return Analysis(float(turns[start]), int(fewest[start]), turns_left, assumes=assumes)


def tell(_board: Board, found: Analysis) -> str:
    told = tr(
        "Alone and playing best: {mean:.6f} turns on average, {fewest} at the least.",
        mean=found.expected_turns,
        fewest=found.fewest_turns,
    )
    return "\n".join([told, *(tr("Assumed: {assumption}", assumption=each) for each in found.assumes)])


def worth(graph: Graph, game: Game) -> Worth:
    inventory = graph.inventory
    if is_of_a_family(graph):
        if not graph.starts or _beyond_a_lone_pawn(graph, game):
            return Worth({}, {})
        graph = lone_pawn(graph, game, graph.starts[0])
    found = quick_forecast(graph, game, in_a_race=True) if inventory.effects_in_play else None
    gains = found.gains() if found and not found.holdings.ignored else {}

    def is_known(owner: str | int, effects: EffectList) -> bool:
        return owner in gains and not any(isinstance(each, Swap | Take) for each in every_effect(effects))

    return Worth(
        {id: gains[id] for id, each in inventory.types.items() if is_known(id, each.effects)},
        {number: gains[number] for number, each in enumerate(inventory.cards) if is_known(number, each.effects)},
    )
