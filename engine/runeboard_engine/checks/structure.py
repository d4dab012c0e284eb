"""Checks of routes and of the kinds of space, for every game."""

import cmath
from collections import defaultdict
from collections.abc import Iterator, Sequence

from runeboard_engine.board.board import Board, owned_spaces
from runeboard_engine.board.geometry import nearest_pair
from runeboard_engine.board.graph import NONE, Graph, distances
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import has_rivals
from runeboard_engine.checks.loose_ends import loose_ends
from runeboard_engine.games.core.analyses import Lane
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import (
    counted_in_their_words,
    in_their_words,
    noun_of,
)
from runeboard_engine.words.places import kind_name, named, names_of
from runeboard_engine.words.text import quoted

_FACING = cmath.pi / 3
_LOOSE_REACH = 2.5
"""How many times farther apart than the nearest two spaces a pair of loose ends may be."""
_SLANT = 0.1
"""How much it counts against a gap that it is not in line with the lane."""
_UNFAIR_STEPS = 2
_UNFAIR_SHARE = 5


def start_and_end(graph: Graph, game: Game) -> Iterator[Issue]:
    """Each issue lies at the loose end that is likeliest to be meant, if there is one."""
    has_end = game.routes(graph, game).has_end
    if graph.starts and has_end:
        return
    first, last = loose_ends(graph) if game.habits.first_tool == "brush" else ((), ())
    if not graph.starts and graph.rival_starts:
        message = tr("The players have nowhere to begin, since a rival's start is its own. Mark another for them.")
        yield Issue("no-start", "error", message, first)
    elif not graph.starts:
        message = in_their_words(graph.board, "The board has no {start.one}. Mark the space where players begin.")
        yield Issue("no-start", "error", message, first)
    if not has_end and graph.inventory.family.score:
        message = tr("Nothing ends the game yet. Limit the rounds, or draw a way to the finish.")
        yield Issue("no-end", "error", message, last)
    elif not has_end:
        message = in_their_words(graph.board, "The board has no end. Mark a space as {end.the}.")
        yield Issue("no-end", "error", message, last)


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


def _lane_in_the_way(graph: Graph, one: int, other: int) -> tuple[str, tuple[str, ...]]:
    advice = tr(
        "A pawn never enters another's lane, and always turns into its own, so none steps from {one} to {other}. "
        "Check whose lanes the spaces there belong to.",
        one=named(graph, [one]),
        other=named(graph, [other]),
    )
    return advice, graph.names([one, other])


def _gap(graph: Graph, lost: Sequence[int], steps: Sequence[int]) -> tuple[str, tuple[str, ...]]:
    """Where some spaces are cut off from those that are in order."""
    fine = [space for space, count in zip(graph.spaces, steps, strict=True) if count != NONE]
    one, other = _likeliest_pair(graph.board, [graph.spaces[space] for space in lost], fine)
    between = names_of(graph.board, [one, other])
    return tr("Link across the gap between {spaces}, or look for a one-way link.", spaces=between), (one.id, other.id)


def _islands(graph: Graph, game: Game) -> list[int]:
    """Of the spaces that are cut off, those to which not even another's lane leads."""
    if not (spaces := _cut_off(graph, game)) or not graph.owners:
        return spaces
    steps = distances(graph.routes, set(range(graph.size)).difference(spaces))
    return [space for space in spaces if steps[space] == NONE]


def _gap_before(graph: Graph, game: Game, islands: Sequence[int]) -> tuple[str, tuple[str, ...]]:
    steps = game.routes(graph, game).from_start
    if not graph.owners:
        return _gap(graph, islands, steps)
    # Lanes lie close beside each other, and a link from one to the next would be of no use.
    firsts = [space for space in islands if not graph.behind[space]] or islands
    owners = {None, *map(graph.owners.get, firsts)}
    fitting = [count if graph.owners.get(at) in owners or at in owners else NONE for at, count in enumerate(steps)]
    if max(fitting) == NONE:
        return _gap(graph, firsts, steps)
    if len(firsts) == 1 and graph.ahead[firsts[0]]:
        # Of the spaces round its mouth, the one that it points at.
        first, second = graph.spaces[firsts[0]], graph.spaces[graph.ahead[firsts[0]][0]]
        ways = {at: _way(graph.spaces[at], first) for at, count in enumerate(fitting) if count != NONE}
        before = min(ways, key=lambda at: abs(ways[at]) + _SLANT * abs(ways[at] - _way(first, second)))
        fitting = [count if at == before else NONE for at, count in enumerate(fitting)]
    return _gap(graph, firsts, fitting)


def unreachable(graph: Graph, game: Game) -> Iterator[Issue]:
    """Where a lane keeps pawns from getting home, that is the mistake, and what lies beyond is left unsaid."""
    if game.is_puzzle:
        return
    steps = game.routes(graph, game).from_start
    if spaces := _islands(graph, game):
        advice, gap = _gap_before(graph, game, spaces)
    elif (spaces := _cut_off(graph, game)) and not any(dead_end(graph, game)):
        ways_in = ((one, other) for one, others in enumerate(graph.routes) if steps[one] != NONE for other in others)
        advice, gap = _lane_in_the_way(graph, *next(way for way in ways_in if steps[way[1]] == NONE))
    else:
        return
    fault = in_their_words(
        graph.board, "No route leads from {start?a start|{start.the}} to {where}.", where=named(graph, spaces)
    )
    yield Issue("unreachable", "error", f"{fault} {advice}", graph.names(spaces), gap)


def dead_end(graph: Graph, game: Game) -> Iterator[Issue]:
    if game.is_puzzle:
        return
    if (routes := game.routes(graph, game)).lanes is not None:
        # A gap in the common track is one mistake, whoever comes to it.
        yield from {
            issue.causes: issue for lane in reversed(routes.lanes) for issue in _dead_lane(graph, game, lane)
        }.values()
        return
    # An island is one mistake, and is reported as unreachable.
    islands = set(_cut_off(graph, game))
    spaces = [space for space, steps in enumerate(routes.to_end) if steps == NONE and space not in islands]
    if spaces and routes.has_end:
        advice, gap = _gap(graph, spaces, routes.to_end)
        fault = in_their_words(graph.board, "No route leads from {where} to {end.the}.", where=named(graph, spaces))
        yield Issue("dead-end", "error", f"{fault} {advice}", graph.names(spaces), gap)


def _leads_home(graph: Graph, lane: Lane, space: int) -> bool:
    return any(lane.to_end[each] != NONE for each in (space, *graph.ahead[space]))


def _dead_lane(graph: Graph, game: Game, lane: Lane) -> Iterator[Issue]:
    spaces = [at for at, steps in enumerate(lane.to_end) if steps == NONE and lane.from_start[at] != NONE]
    if not spaces:
        return
    tips = [space for space in spaces if not lane.ahead[space]]
    barred = ((one, other) for one in tips or spaces for other in graph.ahead[one] if other not in lane.ahead[one])
    if islands := _islands(graph, game) if graph.owners else []:
        advice, gap = _gap_before(graph, game, islands)
        gap = gap[::-1]
    elif step := next((step for step in barred if tips or _leads_home(graph, lane, step[1])), None):
        advice, gap = _lane_in_the_way(graph, *step)
    elif any(steps != NONE for steps in lane.to_end):
        advice, gap = _gap(graph, tips or spaces, lane.to_end)
    else:
        advice, gap = in_their_words(graph.board, "Mark a space of its lane as {end.the}."), ()
    fault = in_their_words(
        graph.board,
        marked("A pawn from {origin} that gets to {where} has no route home.")
        if graph.owners and graph.homes
        else marked("No route leads from {where} to {end.the}."),
        origin=named(graph, lane.starts),
        where=named(graph, tips if tips and graph.owners else spaces),
    )
    yield Issue("dead-end", "error", f"{fault} {advice}", graph.names(spaces), gap)


def passage_incomplete(graph: Graph, _game: Game) -> Iterator[Issue]:
    for passage in sorted(graph.board.passages, key=lambda passage: passage.id):
        if len(passage.spaces) < 2:
            message = in_their_words(
                graph.board,
                marked("{Passage.the} from {where} has no other end. Add one, or remove {passage?the passage|it}.")
                if passage.spaces
                else marked("{Passage.the} {where} has no ends. Add one, or remove {passage?the passage|it}."),
                where=named(graph, [graph.index[id] for id in passage.spaces]) or quoted(passage.id),
            )
            yield Issue("passage-incomplete", "error", message, passage.spaces)


def goto_no_target(graph: Graph, game: Game) -> Iterator[Issue]:
    spaces = [space for space in graph.of_kind(*game.kinds.sending) if graph.spaces[space].target is None]
    if spaces:
        message = tr("Nothing says where a pawn goes from {where}. Choose its target.", where=named(graph, spaces))
        yield Issue("goto-no-target", "error", message, graph.names(spaces))


def _in_game(board: Board, game: Game) -> str:
    return tr("in {game}", game=tr(game.title)) if noun_of(board, "end").is_usual else tr("in this game")


def no_effect(graph: Graph, game: Game) -> Iterator[Issue]:
    board = graph.board
    for kind in sorted(kind for kind in set(graph.kinds) if game.kinds[kind].is_idle):
        spaces = graph.of_kind(kind)
        message = in_their_words(
            board,
            "{coin?A|The} {kind} does nothing {in_game}. Make {where} plain.",
            kind=kind_name(board, kind),
            in_game=_in_game(board, game),
            where=named(graph, spaces),
        )
        yield Issue("no-effect", "warning", message, graph.names(spaces))
    if not game.takes_own_rules and (typed := [space for space, each in enumerate(graph.types) if each]):
        in_game, where = _in_game(board, game), named(graph, typed)
        message = tr("A type of space does nothing {in_game}. Take it off {where}.", in_game=in_game, where=where)
        yield Issue("no-effect", "warning", message, graph.names(typed), graph.names(typed))
    doors = {each.id for each in board.types if each.is_door} if game.takes_own_rules and not game.is_puzzle else ()
    if doors and (locked := [at for at, space in enumerate(graph.spaces) if space.type in doors]):
        message = tr(
            "Only a puzzle has locked doors, so {in_game} any pawn may enter {where}. "
            "Take the lock off its type, or make the board a puzzle.",
            in_game=_in_game(board, game),
            where=named(graph, locked),
        )
        yield Issue("no-effect", "warning", message, graph.names(locked), graph.names(locked))
    if not has_rivals(board.rules) and (board.rivals or owned_spaces(board.spaces)):
        ids = tuple(sorted({*(each.start for each in board.rivals), *(each.id for each in owned_spaces(board.spaces))}))
        message = tr(
            "Lanes and rivals do nothing {in_game}, so everybody may use {where}. Remove them, or choose another game.",
            in_game=_in_game(board, game),
            where=named(graph, [graph.index[id] for id in ids]),
        )
        yield Issue("no-effect", "warning", message, ids, ids)
    if stray := [at for at, space in enumerate(graph.spaces) if space.target and space.kind != "goto"]:
        where = named(graph, stray)
        message = tr("The target of {where} does nothing. Only a go-to space sends a pawn on.", where=where)
        yield Issue("no-effect", "warning", message, graph.names(stray), graph.names(stray))
    chained = [goto for goto, target in enumerate(graph.targets) if target != NONE and graph.kinds[target] == "goto"]
    if chained:
        message = tr(
            "The target of {where} is itself a go-to space, but a pawn jumps only once a turn. "
            "Aim it at the space where the pawn should end up.",
            where=named(graph, chained),
        )
        targets = sorted({graph.targets[goto] for goto in chained})
        yield Issue("no-effect", "warning", message, graph.names(chained), graph.names(targets))


def unfair_start(graph: Graph, game: Game) -> Iterator[Issue]:
    if game.is_puzzle:
        return
    to_end = game.routes(graph, game).to_end
    starts = sorted((start for start in graph.starts if to_end[start] != NONE), key=to_end.__getitem__)
    if not starts or graph.inventory.family.team:
        return
    near, far = starts[0], starts[-1]
    lead = to_end[far] - to_end[near]
    if lead > _UNFAIR_STEPS and lead * _UNFAIR_SHARE > to_end[far]:
        message = counted_in_their_words(
            graph.board,
            "{Near} is {count} step from {end.the}, but {far} is {more}. Move one, so that nobody has a head start.",
            "{Near} is {count} steps from {end.the}, but {far} is {more}. Move one, so that nobody has a head start.",
            to_end[near],
            near=named(graph, [near]),
            far=named(graph, [far]),
            more=to_end[far],
        )
        route = () if graph.to_end[near] == NONE else graph.names(graph.shortest_route(near))
        yield Issue("unfair-start", "warning", message, graph.names([near, far]), route=route)
