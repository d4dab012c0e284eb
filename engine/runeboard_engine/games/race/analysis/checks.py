"""The checks that follow the rules of a pawn game."""

from collections.abc import Callable, Collection, Iterator

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.parts import SPECIAL_KINDS
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis import own_checks
from runeboard_engine.games.race.analysis.idle_effects import idle_effects
from runeboard_engine.games.race.analysis.proof import Proof, proof_of
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import (
    designers_words,
    goal_of,
    in_their_words,
    of_color,
)
from runeboard_engine.words.places import name_of, named
from runeboard_engine.words.text import quoted


def play_by_the_rules(graph: Graph, game: Game) -> Iterator[Issue]:
    if not graph.starts:
        return
    if proof := proof_of(graph, game):
        yield from trap(graph, game, proof)
        yield from instant_win(graph, game, proof.first_turn_wins())
        from_start = game.routes(graph, game).from_start
        yield from never_landed(graph, proof.touched, lambda space: from_start[space] != NONE)
        yield from own_checks.endless_chain(graph, proof)
    yield from own_checks.not_proved(graph, game, proof)
    yield from idle_effects(graph, game, [proof] if proof else [])


def trap(graph: Graph, game: Game, proof: Proof, told: str = "") -> Iterator[Issue]:
    """`told` is a message in place of the usual one."""
    # Spaces with no route at all have an issue of their own.
    if not (trapped := [space for space in proof.trapped if game.routes(graph, game).to_end[space] != NONE]):
        return
    nearest = min(trapped, key=game.routes(graph, game).to_end.__getitem__)
    route = [] if graph.to_end[nearest] == NONE else graph.shortest_route(nearest)
    cause, culprits = own_checks.explain_trap(graph, game, proof, trapped, nearest) or (
        _explain(graph, game, proof, route)
        if route
        else (
            in_their_words(graph.board, "no effect takes it on to {end.the}. Add a link, or a space that does."),
            [nearest],
        )
    )
    message = in_their_words(
        graph.board,
        told
        or (
            marked("A pawn on {where} may never be able to win: {cause}")
            if graph.inventory.tokens_in_play
            else marked("A pawn on {where} can never win: {cause}")
        ),
        origin=named(graph, graph.starts),
        where=named(graph, trapped),
        cause=cause,
    )
    yield Issue("trap", "error", message, graph.names(trapped), graph.names(culprits), graph.names(route))


def _explain(graph: Graph, game: Game, proof: Proof, route: list[int]) -> tuple[str, list[int]]:
    """Find what stops a pawn on the route's first stretch: up to its first jump, or to the end."""
    length = next(
        (step for step in range(1, len(route)) if route[step] not in graph.ahead[route[step - 1]]), len(route)
    )
    stretch = route[:length]
    last, board = graph.spaces[stretch[-1]], graph.board
    if length == 1:
        cause = marked(
            "{where} only carries a pawn that lands on it. It cannot leave and come back. Link another space to it."
        )
        return tr(cause, where=name_of(board, last)), stretch
    if length < len(route) and route[length] not in proof.turns.arrivals.get(proof.turns.lands[stretch[-1]], ()):
        cause = marked(
            "{where} is a go-to space, so nobody can enter its {passage?passage|{passage.one}}. Move the entrance."
        )
        return in_their_words(board, cause, where=name_of(board, last)), stretch[-1:]
    goal = goal_of(board) if last.kind == "end" else name_of(board, last)
    return movement_of(game).explain_trap(graph, goal, stretch) or (
        tr("no move from there leads on toward {goal}. Add or change a space between them.", goal=goal),
        stretch[-1:],
    )


def goto_name(graph: Graph, goto: int) -> str:
    """A goto's name, or if it has no label, where it leads."""
    space, target = graph.spaces[goto], graph.targets[goto]
    if space.label.strip() or target == NONE or graph.kinds[target] not in ("start", "lair"):
        return name_of(graph.board, space)
    if graph.kinds[target] == "start":
        return quoted(designers_words(graph.board)("label.to-start"))
    return quoted(in_their_words(graph.board, "Go to {lair?lair|{lair.the}}"))


def instant_win(graph: Graph, game: Game, ends: Collection[int]) -> Iterator[Issue]:
    if ends:
        color = graph.spaces[min(ends)].color if game.colors_count(graph.board) else None
        advice = (
            tr("Put more {color} spaces on the way.", color=of_color(color)) if color else tr("Make the way longer.")
        )
        message = in_their_words(graph.board, "A pawn can reach {end.the} on its very first turn.") + f" {advice}"
        yield Issue("instant-win", "warning", message, graph.names(sorted(ends)))


def never_landed(graph: Graph, touched: set[int], has_a_route: Callable[[int], bool]) -> Iterator[Issue]:
    typed = [space for space, each in enumerate(graph.types) if each and each.effects]
    idle = {*graph.of_kind(*SPECIAL_KINDS), *typed} - touched
    for passage in graph.board.passages:
        mouths = {graph.index[id] for id in passage.spaces}
        if len(mouths) > 1 and not mouths & touched:
            idle |= mouths
    # Spaces with no route to them have an issue of their own.
    spaces = sorted(filter(has_a_route, idle))
    if spaces:
        message = in_their_words(
            graph.board,
            "{Where} can never take effect, because no pawn ever stops there. Change its color or its place.",
            where=named(graph, spaces),
        )
        yield Issue("never-landed", "warning", message, graph.names(spaces))
