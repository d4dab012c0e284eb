"""What only Nessie's Maze can get wrong."""

from collections.abc import Iterable, Iterator

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.rows import goto_name, stood_on
from runeboard_engine.language import listed, marked
from runeboard_engine.words.catalog import (
    in_their_words,
    of_color,
)
from runeboard_engine.words.places import named

_FAIR_LEAP = 7
"""With seven colors in turn, every stone may go this far."""


def _bag_colors(graph: Graph) -> list[int]:
    rules = graph.board.rules
    assert isinstance(rules, NessieRules)
    return [rank for rank, color in enumerate(COLORS) if rules.bag.get(color)]


def explain_trap(graph: Graph, goal: str, stretch: list[int]) -> tuple[str, list[int]] | None:
    last, board = stretch[-1], graph.board
    color = graph.colors[last]
    if color == NONE:
        return in_their_words(board, "{goal} has no color, so no {stone.one} stops there. Give it one.", goal=goal), [
            last
        ]
    name = of_color(COLORS[color])
    if color not in _bag_colors(graph):
        cause = marked("{goal} is {color}, and the bag has no {color} {stone.one}. Add one, or change the color.")
        return in_their_words(board, cause, goal=goal, color=name), [last]
    first = next(space for space in stretch[1:] if graph.colors[space] == color)
    if graph.targets[first] == NONE or first == last:
        return None
    cause = marked(
        "every {color} draw stops on {where} before {goal}. "
        "Recolor that space, or put a space of another color behind it."
    )
    return in_their_words(board, cause, color=name, where=goto_name(graph, first), goal=goal), [first]


def _any_of(colors: Iterable[int]) -> str:
    return listed([of_color(COLORS[color]) for color in sorted(colors)], "or")


def missing_color(graph: Graph, _game: Game) -> Iterator[Issue]:
    colors = [NONE if graph.owners.get(at) in graph.rival_starts else color for at, color in enumerate(graph.colors)]
    in_bag, on_board, board = set(_bag_colors(graph)), set(colors) - {NONE}, graph.board
    if graph.size and (unused := in_bag - on_board):
        fault = in_their_words(
            board,
            marked(
                "No space is {colors}, so drawing such a {stone?stone|color} "
                "goes all the way to the next space that stops every move."
            )
            if any(graph.stops)
            else marked("No space is {colors}, so drawing such a {stone?stone|color} wastes the turn."),
            colors=_any_of(unused),
        )
        advice = in_their_words(board, "Add a space, or take the {stone.one} out of the bag.")
        yield Issue("missing-color", "warning", f"{fault} {advice}")
    if undrawn := on_board - in_bag:
        message = in_their_words(
            board,
            "The bag has no {colors} {stone.one}, so no draw stops on these spaces. "
            "Add the {stone.one}, or recolor them.",
            colors=_any_of(undrawn),
        )
        spaces = [space for space, color in enumerate(colors) if color in undrawn]
        yield Issue("missing-color", "warning", message, graph.names(spaces))


def long_leap(graph: Graph, game: Game) -> Iterator[Issue]:
    """Steps are counted along links, so that a goto or a passage never makes a leap look long."""
    walk = graph.links_to_end
    # Where links alone lead from no start to an end, there is only the route to go by.
    lengths = ([steps[start] for start in graph.starts if steps[start] != NONE] for steps in (walk, graph.to_end))
    whole = min(next(filter(None, lengths), [graph.size]))
    fair, standing = max(_FAIR_LEAP, whole // 2), stood_on(graph, game)
    for color in sorted({graph.colors[end] for end in graph.ends}.intersection(_bag_colors(graph))):
        onward = _ways_to_an_end(graph, color)
        origins = sorted(space for space in onward if space in standing and walk[space] > fair)
        if not origins:
            continue
        passed = [origin := max(origins, key=walk.__getitem__)]
        while (end := onward.get(passed[-1], NONE)) != NONE:
            passed.append(end)
        message = in_their_words(
            graph.board,
            "One {color} {stone.one} wins from {where}, {steps} steps away, when the whole way is {whole}. "
            "On each way in, make a space within {fair} steps of {end.the} {color}.",
            color=of_color(COLORS[color]),
            where=named(graph, [origin]),
            steps=walk[origin],
            whole=whole,
            fair=fair,
        )
        yield Issue(
            "long-leap", "warning", message, graph.names(origins), graph.names(passed[-1:]), graph.names(passed)
        )


def _ways_to_an_end(graph: Graph, color: int) -> dict[int, int]:
    """The spaces from which a stone reaches an end of its color, each with the next on that way. The end has NONE."""
    onward = {end: NONE for end in graph.ends if graph.colors[end] == color}
    for space in (queue := list(onward)):
        for other in graph.behind[space]:
            if other not in onward:
                onward[other] = space
                queue += [] if graph.colors[other] == color or graph.stops[other] else [other]
    return onward
