"""What only Nessie's Maze can get wrong."""

from collections.abc import Iterator

from runeboard_engine.games.game import Game
from runeboard_engine.games.nessie.search import bag_colors
from runeboard_engine.games.pawns.checks import goto_name
from runeboard_engine.graph import NONE, Graph
from runeboard_engine.issue import Issue, listed
from runeboard_engine.model import COLORS


def explain_trap(graph: Graph, goal: str, stretch: list[int]) -> tuple[str, list[int]] | None:
    last = stretch[-1]
    color = graph.colors[last]
    if color == NONE:
        return f"{goal} has no color, so no stone stops there. Give it one.", [last]
    name = COLORS[color]
    if color not in bag_colors(graph):
        return f"{goal} is {name}, and the bag has no {name} stone. Add one, or change the color.", [last]
    first = next(space for space in stretch[1:] if graph.colors[space] == color)
    if graph.targets[first] == NONE or first == last:
        return None
    cause = f"every {name} draw stops on {goto_name(graph, first)} before {goal}."
    return f"{cause} Recolor that space, or put a spot of another color behind it.", [first]


def missing_color(graph: Graph, _game: Game) -> Iterator[Issue]:
    in_bag, on_board = set(bag_colors(graph)), set(graph.colors) - {NONE}
    if graph.size and (unused := [COLORS[color] for color in sorted(in_bag - on_board)]):
        message = (
            f"No space is {listed(unused, 'or')}, so drawing such a stone wastes the turn. "
            "Add a spot, or take the stone out of the bag."
        )
        yield Issue("missing-color", "warning", message)
    if undrawn := sorted(on_board - in_bag):
        message = (
            f"The bag has no {listed([COLORS[color] for color in undrawn], 'or')} stone, "
            "so no draw stops on these spaces. Add the stone, or recolor them."
        )
        spaces = [space for space, color in enumerate(graph.colors) if color in undrawn]
        yield Issue("missing-color", "warning", message, graph.names(spaces))
