"""What only Valhalla Quest can get wrong."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.games.game import Game, Verdict
from runeboard_engine.games.issue import Issue
from runeboard_engine.games.valhalla.chains import longest_chain
from runeboard_engine.games.valhalla.chokepoints import chokepoints
from runeboard_engine.words.english import counted, name_of, names_of


def verdict(_graph: Graph, _game: Game, _issues: Sequence[Issue] | None) -> Verdict:
    scope = "The bag and the color chart can build the shortest route from each, unless the opponent blocks it."
    return Verdict("Valhalla can be reached from every start", scope, None)


def starts_blocked(graph: Graph, _game: Game) -> Iterator[Issue]:
    starts = set(graph.starts)
    blockers = [start for start in graph.starts if len(starts.intersection(graph.routes[start])) == len(starts) - 1]
    if blockers:
        message = (
            f"A first tile on {name_of(graph.spaces[blockers[0]])} leaves the second player no open start. "
            "Add a start that does not touch it."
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
        if rules.opening_hand:
            cause = f"the bag and the color chart allow a chain of only {longest:,}. Add tiles, or shorten the route."
        else:
            cause = "with an opening hand of 0 nobody can lay the first. Deal at least one tile."
        where = names_of([graph.spaces[start] for start in short])
        message = f"It takes {counted(most, 'tile')} to reach {game.goal} from {where}, but {cause}"
        route = graph.shortest_route(max(short, key=needed.__getitem__))
        yield Issue("too-few-tiles", "error", message, graph.names(short), route=graph.names(route))


def chokepoint(graph: Graph, game: Game) -> Iterator[Issue]:
    if spaces := chokepoints(graph):
        message = (
            f"The way narrows at {names_of([graph.spaces[space] for space in spaces])}: "
            f"one tile there shuts the opponent out of {game.goal}. Widen it, or add another way."
        )
        yield Issue("chokepoint", "warning", message, graph.names(spaces))
