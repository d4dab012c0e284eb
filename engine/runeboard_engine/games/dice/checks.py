"""Why a dice race traps a pawn."""

from runeboard_engine.games.dice.search import dice_rules
from runeboard_engine.games.pawns.checks import goto_name
from runeboard_engine.graph import NONE, Graph


def explain_trap(graph: Graph, goal: str, stretch: list[int]) -> tuple[str, list[int]] | None:
    in_reach = stretch[1 : dice_rules(graph).die + 1]
    if any(graph.targets[space] == NONE for space in in_reach):
        return None
    cause = f"every roll toward {goal} ends on a goto, such as {goto_name(graph, in_reach[0])}, that sends it back."
    return f"{cause} Make one of them a plain space.", in_reach
