"""What the proof says of a dice race, and why one traps a pawn."""

from collections.abc import Sequence

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.flow import MOST_SEATS
from runeboard_engine.games.core.game import Game, Verdict
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.dice.search import dice_rules
from runeboard_engine.games.race.analysis.checks import goto_name, with_own_rules
from runeboard_engine.words.catalog import goal_of


def verdict(graph: Graph, game: Game, _issues: Sequence[Issue] | None) -> Verdict:
    rules, goal = dice_rules(graph), goal_of(graph.board)
    scope = f"Wherever a pawn can be left, some run of {'cards' if rules.deck else 'rolls'} takes it to {goal}."
    scope = (
        f"Pawns never block each other. {scope}"
        if graph.board.has_own_rules
        else f"{scope} Pawns never block each other."
    )
    return with_own_rules(graph, game, Verdict(f"All paths lead to {goal} for any number of pawns", scope, MOST_SEATS))


def explain_trap(graph: Graph, goal: str, stretch: list[int]) -> tuple[str, list[int]] | None:
    in_reach = stretch[1 : max(dice_rules(graph).numbers) * dice_rules(graph).dice + 1]
    if not in_reach or any(graph.targets[space] == NONE for space in in_reach):
        return None
    cause = f"every roll toward {goal} ends on a go-to space, such as {goto_name(graph, in_reach[0])},"
    return f"{cause} that sends it back. Make one of them a plain space.", in_reach
