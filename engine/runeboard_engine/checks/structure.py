"""Checks of routes and of the kinds of space, for every game."""

import cmath
from collections import defaultdict
from collections.abc import Iterator, Sequence

from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import nearest_pair
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.parts import Space
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.words.catalog import goal_of, in_their_words, noun_of
from runeboard_engine.words.english import capitalized, counted
from runeboard_engine.words.places import kind_name, named, names_of

_FACING = cmath.pi / 3
_LOOSE_REACH = 2.5
"""How many times farther apart than the nearest two spaces a pair of loose ends may be."""
_UNFAIR_STEPS = 2
_UNFAIR_SHARE = 5


def start_and_end(graph: Graph, game: Game) -> Iterator[Issue]:
    if not graph.starts:
        yield Issue(
            "no-start",
            "error",
            in_their_words(graph.board, "The board has no {start.one}. Mark the space where players begin."),
        )
    if not game.routes(graph, game).has_end:
        yield Issue("no-end", "error", f"The board has no end. Mark a space as {goal_of(graph.board)}.")


def _cut_off(graph: Graph, game: Game) -> list[int]:
    return (
        [space for space, steps in enumerate(game.routes(graph, game).from_start) if steps == NONE]
        if graph.starts
        else []
    )


def _way(source: Space, target: Space) -> complex:
    return complex(target.x - source.x, target.y - source.y)


def _likeliest_pair(board: Board, lost: Sequence[Space], fine: Sequence[Space]) -> tuple[Space, Space]:
    """A path broke between two loose ends that face each other, even if it winds past itself a little nearer."""
    nearest, neighbors = nearest_pair(lost, fine), defaultdict(list)
    for link in board.links:
        neighbors[link.source].append(link.target)
        neighbors[link.target].append(link.source)
    ones, others = (
        [space for space in side if len(neighbors[space.id]) == 1 and space.kind not in ("start", "end")]
        for side in (lost, fine)
    )
    if not ones or not others or nearest[0].id in neighbors[nearest[1].id]:
        return nearest

    def faces(tip: Space, other: Space) -> bool:
        onward = _way(board.space(neighbors[tip.id][0]), tip)
        return abs(cmath.phase(_way(tip, other) * onward.conjugate())) < _FACING

    one, other = nearest_pair(ones, others)
    is_near = abs(_way(one, other)) <= _LOOSE_REACH * abs(_way(*nearest))
    return (one, other) if is_near and faces(one, other) and faces(other, one) else nearest


def _gap(graph: Graph, lost: Sequence[int], steps: Sequence[int]) -> tuple[str, tuple[str, str]]:
    """Where some spaces are cut off from those that are in order."""
    fine = [space for space, count in zip(graph.spaces, steps, strict=True) if count != NONE]
    one, other = _likeliest_pair(graph.board, [graph.spaces[space] for space in lost], fine)
    between = names_of(graph.board, [one, other])
    return f"Link across the gap between {between}, or look for a one-way link.", (one.id, other.id)


def unreachable(graph: Graph, game: Game) -> Iterator[Issue]:
    if spaces := _cut_off(graph, game):
        advice, gap = _gap(graph, spaces, game.routes(graph, game).from_start)
        start = in_their_words(graph.board, "{start?a start|{start.the}}")
        message = f"No route leads from {start} to {named(graph, spaces)}. {advice}"
        yield Issue("unreachable", "error", message, graph.names(spaces), gap)


def dead_end(graph: Graph, game: Game) -> Iterator[Issue]:
    # An island is one mistake, and is reported as unreachable.
    islands, routes = set(_cut_off(graph, game)), game.routes(graph, game)
    spaces = [space for space, steps in enumerate(routes.to_end) if steps == NONE and space not in islands]
    if spaces and routes.has_end:
        advice, gap = _gap(graph, spaces, routes.to_end)
        message = f"No route leads from {named(graph, spaces)} to {goal_of(graph.board)}. {advice}"
        yield Issue("dead-end", "error", message, graph.names(spaces), gap)


def passage_incomplete(graph: Graph, _game: Game) -> Iterator[Issue]:
    noun = noun_of(graph.board, "passage")
    for passage in sorted(graph.board.passages, key=lambda passage: passage.id):
        if len(passage.spaces) < 2:
            mouths = [graph.index[id] for id in passage.spaces]
            fault = f"from {named(graph, mouths)} has no second mouth" if mouths else f"'{passage.id}' has no mouths"
            message = f"{capitalized(noun.the)} {fault}. Add one, or remove {'the passage' if noun.is_usual else 'it'}."
            yield Issue("passage-incomplete", "error", message, passage.spaces)


def goto_no_target(graph: Graph, game: Game) -> Iterator[Issue]:
    spaces = [space for space in graph.of_kind(*game.kinds.sending) if graph.spaces[space].target is None]
    if spaces:
        message = f"Nothing says where a pawn goes from {named(graph, spaces)}. Choose its target."
        yield Issue("goto-no-target", "error", message, graph.names(spaces))


def no_effect(graph: Graph, game: Game) -> Iterator[Issue]:
    title = game.title if noun_of(graph.board, "end").is_usual else "this game"
    for kind in sorted(kind for kind in set(graph.kinds) if game.kinds[kind].is_idle):
        spaces, name = graph.of_kind(kind), kind_name(graph.board, kind)
        sort = f"A {name}" if noun_of(graph.board, "coin").is_usual else f"The {name}"
        message = f"{sort} does nothing in {title}. Make {named(graph, spaces)} plain."
        yield Issue("no-effect", "warning", message, graph.names(spaces))
    if not game.takes_own_rules and (typed := [space for space, each in enumerate(graph.types) if each]):
        message = f"A type of space does nothing in {title}. Take it off {named(graph, typed)}."
        yield Issue("no-effect", "warning", message, graph.names(typed), graph.names(typed))
    if stray := [at for at, space in enumerate(graph.spaces) if space.target and space.kind != "goto"]:
        message = f"The target of {named(graph, stray)} does nothing. Only a go-to space sends a pawn on."
        yield Issue("no-effect", "warning", message, graph.names(stray), graph.names(stray))
    chained = [goto for goto, target in enumerate(graph.targets) if target != NONE and graph.kinds[target] == "goto"]
    if chained:
        message = (
            f"The target of {named(graph, chained)} is itself a go-to space, but a pawn jumps only once a turn. "
            "Aim it at the space where the pawn should end up."
        )
        targets = sorted({graph.targets[goto] for goto in chained})
        yield Issue("no-effect", "warning", message, graph.names(chained), graph.names(targets))


def unfair_start(graph: Graph, game: Game) -> Iterator[Issue]:
    to_end = game.routes(graph, game).to_end
    starts = sorted((start for start in graph.starts if to_end[start] != NONE), key=to_end.__getitem__)
    if not starts:
        return
    near, far = starts[0], starts[-1]
    lead = to_end[far] - to_end[near]
    if lead > _UNFAIR_STEPS and lead * _UNFAIR_SHARE > to_end[far]:
        message = (
            f"{capitalized(named(graph, [near]))} is {counted(to_end[near], 'step')} from {goal_of(graph.board)}, "
            f"but {named(graph, [far])} is {to_end[far]}. Move one, so that nobody has a head start."
        )
        route = () if graph.to_end[near] == NONE else graph.names(graph.shortest_route(near))
        yield Issue("unfair-start", "warning", message, graph.names([near, far]), route=route)
