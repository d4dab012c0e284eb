"""What only Valhalla Quest can get wrong."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.games.core.analyses import Verdict
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.valhalla.chains import longest_chain
from runeboard_engine.games.valhalla.chokepoints import chokepoints
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import (
    in_their_words,
    noun_of,
)
from runeboard_engine.words.places import named


def verdict(graph: Graph, _game: Game, _issues: Sequence[Issue] | None) -> Verdict:
    scope = tr("The bag and the color chart can build the shortest route from each, unless the opponent blocks it.")
    return Verdict(in_their_words(graph.board, "{End.the} can be reached from every {start.one}"), scope, None, True)


def starts_blocked(graph: Graph, _game: Game) -> Iterator[Issue]:
    starts = set(graph.starts)
    blockers = [start for start in graph.starts if len(starts.intersection(graph.routes[start])) == len(starts) - 1]
    if blockers:
        message = in_their_words(
            graph.board,
            "A first {tile.one} on {where} leaves the second player no open {start.one}. "
            "Add {start?a start|one} that does not touch it.",
            where=named(graph, blockers[:1]),
        )
        yield Issue("starts-blocked", "error", message, graph.names(graph.starts), graph.names(blockers))


def fewest_tiles(graph: Graph) -> dict[int, int]:
    """For each start with a route to an end, the tiles that the shortest takes, its own included."""
    return {start: graph.to_end[start] + 1 for start in graph.starts if graph.to_end[start] != NONE}


def too_few_tiles(graph: Graph, game: Game) -> Iterator[Issue]:
    rules, needed = graph.board.rules, fewest_tiles(graph)
    assert isinstance(rules, ValhallaRules)
    most = max(needed.values(), default=0)
    longest = longest_chain(rules, most) if rules.opening_hand else 0
    if short := [start for start, count in needed.items() if count > longest]:
        message = in_their_words(
            graph.board,
            marked(
                "It takes {tiles} to reach {end.the} from {where}, but the bag and the color chart allow "
                "a chain of only {longest:,}. Add {tile.many}, or shorten the route."
            )
            if rules.opening_hand
            else marked(
                "It takes {tiles} to reach {end.the} from {where}, but with an opening hand of 0 "
                "nobody can lay the first. Deal at least one {tile.one}."
            ),
            tiles=noun_of(graph.board, "tile").counted(most),
            where=named(graph, short),
            longest=longest,
        )
        route = graph.shortest_route(max(short, key=needed.__getitem__))
        yield Issue("too-few-tiles", "error", message, graph.names(short), route=graph.names(route))


def chokepoint(graph: Graph, game: Game) -> Iterator[Issue]:
    if spaces := chokepoints(graph):
        message = in_their_words(
            graph.board,
            "The way narrows at {where}: one {tile.one} there shuts the opponent out of {end.the}. "
            "Widen it, or add another way.",
            where=named(graph, spaces),
        )
        yield Issue("chokepoint", "warning", message, graph.names(spaces))
