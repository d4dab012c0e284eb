"""What players are told of a race beyond its rules: its snakes and ladders, and where a roll must be exact."""

from collections.abc import Sequence

from runeboard_engine.board.graph import NONE, Adjacency, Graph, distances, reverse
from runeboard_engine.board.lanes import lanes_of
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


def _fewest_steps(graph: Graph, spaces: Sequence[int], behind: Adjacency, most: int) -> dict[int, int]:
    """To an end, from each node that is near enough. `spaces` are by node."""
    front = [node for node, space in enumerate(spaces) if graph.kinds[space] == "end"]
    fewest = dict.fromkeys(front, 0)
    for steps in range(1, most + 1):
        # No walk goes on past a space that stops it.
        passable = (node for node in front if steps == 1 or not graph.stops[spaces[node]])
        front = [*{other for node in passable for other in behind[node]}.difference(fewest)]
        fewest |= dict.fromkeys(front, steps)
    return fewest


def _fewest_by_lanes(graph: Graph, most: int) -> dict[int, int]:
    """Only for the spaces from which it is the same for every pawn that may stand there."""
    found: dict[int, dict[int, int]] = {}
    owners = set(graph.owners.values())
    for start in graph.starts:
        # Starts that own nothing have the same steps.
        if (owner := start if start in owners else NONE) not in found:
            lanes = lanes_of(graph, owner)
            found[owner] = _fewest_steps(graph, lanes.spaces, reverse(lanes.ahead), most)
    fewest = {}
    for space in range(graph.size):
        steps = {each.get(space, 0) for owner, each in found.items() if graph.owners.get(space, owner) == owner}
        fewest[space] = steps.pop() if len(steps) == 1 else 0
    return fewest


def exact_rolls(graph: Graph) -> dict[int, int]:
    rules = dice_rules(graph)
    if rules.finish == "any":
        return {}
    totals = {fall.total for fall in falls_of(rules) if fall.total > 0}
    most = max(totals, default=0)
    fewest = (
        _fewest_by_lanes(graph, most) if graph.owners else _fewest_steps(graph, range(graph.size), graph.behind, most)
    )
    return {space: steps for space, steps in sorted(fewest.items()) if steps in totals}
