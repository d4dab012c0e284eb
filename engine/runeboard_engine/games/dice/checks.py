"""Why a dice race traps a pawn."""

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.dice.falls import dice_rules
from runeboard_engine.games.race.rows import goto_name
from runeboard_engine.language import tr


def explain_trap(graph: Graph, goal: str, stretch: list[int]) -> tuple[str, list[int]] | None:
    in_reach = stretch[1 : max(dice_rules(graph).numbers) * dice_rules(graph).dice + 1]
    if not in_reach or any(graph.targets[space] == NONE for space in in_reach):
        return None
    cause = tr(
        "every roll toward {goal} ends on a go-to space, such as {where}, that sends it back. "
        "Make one of them a plain space.",
        goal=goal,
        where=goto_name(graph, in_reach[0]),
    )
    return cause, in_reach
