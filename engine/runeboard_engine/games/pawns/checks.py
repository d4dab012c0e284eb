"""The checks that follow the rules of a pawn game."""

import math
from collections.abc import Iterator

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.parts import SPECIAL_KINDS
from runeboard_engine.games.game import Game
from runeboard_engine.games.issue import Issue
from runeboard_engine.games.pawns.movement import movement_of
from runeboard_engine.games.pawns.proof import Visits, fewest_turns, lone_outcomes, outlooks, visits
from runeboard_engine.words.english import capitalized, kind_or_label, name_of, names_of


def play_by_the_rules(graph: Graph, game: Game) -> Iterator[Issue]:
    if not graph.starts:
        return
    visited = visits(graph, game)
    yield from _trap(graph, game, visited)
    yield from _instant_win(graph, game)
    yield from _never_landed(graph, visited)


def _trap(graph: Graph, game: Game, visited: Visits) -> Iterator[Issue]:
    turns = fewest_turns(graph, game)
    trapped = sorted(space for space in visited.standing if turns[space] == math.inf and graph.to_end[space] != NONE)
    if not trapped:
        return
    route = graph.shortest_route(min(trapped, key=graph.to_end.__getitem__))
    cause, culprits = _explain(graph, game, route)
    where = names_of([graph.spaces[space] for space in trapped])
    message = f"A pawn on {where} can never win: {cause}"
    yield Issue("trap", "error", message, graph.names(trapped), graph.names(culprits), graph.names(route))


def _explain(graph: Graph, game: Game, route: list[int]) -> tuple[str, list[int]]:
    """Find what stops a pawn on the route's first stretch: up to its first jump, or to the end."""
    length = next(
        (step for step in range(1, len(route)) if route[step] not in graph.ahead[route[step - 1]]), len(route)
    )
    stretch = route[:length]
    last = graph.spaces[stretch[-1]]
    if length == 1:
        advice = "It cannot leave and come back. Link another space to it."
        return f"{name_of(last)} only carries a pawn that lands on it. {advice}", stretch
    if length < len(route) and route[length] not in lone_outcomes(graph, game)[stretch[-1]]:
        return f"{name_of(last)} is a goto, so nobody can enter its passage. Move the mouth.", stretch[-1:]
    goal = game.goal if last.kind == "end" else name_of(last)
    fallback = f"no move from there leads on toward {goal}. Add or change a space between them.", stretch[-1:]
    return movement_of(game).explain_trap(graph, goal, stretch) or fallback


def goto_name(graph: Graph, goto: int) -> str:
    """A goto's label, or else where it leads."""
    space, target = graph.spaces[goto], graph.targets[goto]
    if space.label.strip():
        return kind_or_label(space)
    if target == NONE or graph.kinds[target] not in ("start", "lair"):
        return name_of(space)
    return f"'Go to {graph.kinds[target]}'"


def _instant_win(graph: Graph, game: Game) -> Iterator[Issue]:
    search = movement_of(game).search(graph)
    ends = {
        outcome
        for start in graph.starts[: game.most_players]
        for landing in search.landings_from(start)
        for outcome in lone_outcomes(graph, game)[landing]
        if outlooks(graph, game)[outcome].wins
    }
    if ends:
        color = game.color_in_play(graph.spaces[min(ends)].color)
        advice = f"Put more {color} spots on the way." if color else "Make the way longer."
        message = f"A pawn can reach {game.goal} on its very first turn. {advice}"
        yield Issue("instant-win", "warning", message, graph.names(sorted(ends)))


def _never_landed(graph: Graph, visited: Visits) -> Iterator[Issue]:
    idle = set(graph.of_kind(*SPECIAL_KINDS)) - visited.touched
    for passage in graph.board.passages:
        mouths = {graph.index[id] for id in passage.spaces}
        if len(mouths) > 1 and not mouths & visited.touched:
            idle |= mouths
    # Spaces with no route to them have an issue of their own.
    spaces = sorted(space for space in idle if graph.from_start[space] != NONE)
    if spaces:
        message = (
            f"{capitalized(names_of([graph.spaces[space] for space in spaces]))} can never take effect, "
            "because no pawn ever stops there. Change its color or its place."
        )
        yield Issue("never-landed", "warning", message, graph.names(spaces))
