"""What players are told of a race beyond its rules: its snakes and ladders, and where a roll must be exact."""

from runeboard_engine.board.graph import NONE, Graph, distances
from runeboard_engine.board.parts import is_bare
from runeboard_engine.games.core.game import Climber
from runeboard_engine.games.dice.falls import dice_rules, falls_of

_MOST_CLIMBERS = 300
"""A board with more gotos than this shows them as trails."""


def climbers(graph: Graph) -> dict[int, Climber]:
    """A goto that leads nearer to an end, by links alone, is a ladder. Any other is a snake, unless it has words."""
    pairs = enumerate(graph.targets)
    gotos = [goto for goto, target in pairs if target not in (NONE, goto) and is_bare(graph.spaces[goto])]
    if not (0 < len(gotos) <= _MOST_CLIMBERS and graph.board.has_classic_theme):
        return {}
    left = graph.links_to_end if graph.ends else [-steps for steps in distances(graph.ahead, graph.starts)]
    return {goto: "ladder" if left[graph.targets[goto]] < left[goto] else "snake" for goto in gotos}


def exact_rolls(graph: Graph) -> dict[int, int]:
    rules = dice_rules(graph)
    if rules.finish == "any":
        return {}
    totals = {fall.total for fall in falls_of(rules) if fall.total > 0}
    front, fewest = graph.ends, dict.fromkeys(graph.ends, 0)
    for steps in range(1, max(totals, default=0) + 1):
        # No walk goes on past a space that stops it.
        passable = (space for space in front if steps == 1 or not graph.stops[space])
        front = [*{other for space in passable for other in graph.behind[space]}.difference(fewest)]
        fewest |= dict.fromkeys(front, steps)
    return {space: steps for space, steps in sorted(fewest.items()) if steps in totals}
