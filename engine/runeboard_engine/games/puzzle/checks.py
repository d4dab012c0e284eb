"""Whether a puzzle can be solved, and what of its board means nothing in a puzzle."""

from collections.abc import Iterator

from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.effects import every_effect
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.inventory import PuzzleEffect
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.games.puzzle.causes import obstacle_of
from runeboard_engine.games.puzzle.solving import search_of, too_large
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import named
from runeboard_engine.words.text import briefly, quoted


def unsolvable(graph: Graph, game: Game) -> Iterator[Issue]:
    if not graph.starts or not game.routes(graph, game).has_end or (search := search_of(graph, game)).way:
        return
    if search.is_too_large:
        yield Issue("not-proved", "warning", too_large())
        return
    goals, obstacle = obstacle_of(graph, game)
    message = f"{tr('The puzzle has no solution.')} {obstacle.text}"
    yield Issue("unsolvable", "error", message, graph.names(goals), graph.names(dict.fromkeys(obstacle.spaces)))


def open_a_way(graph: Graph, game: Game, _issue: Issue) -> Fix | None:
    return obstacle_of(graph, game)[1].fix


def _has_idle_rules(own: SpaceType) -> bool:
    """That every move stops there, and that it is safe, is true enough."""
    has_idle_effects = not all(isinstance(effect, PuzzleEffect) for effect in every_effect(own.effects))
    return has_idle_effects or own.holds is not None or own.home or any(own.passing.values())


def idle_rules(graph: Graph, _game: Game) -> Iterator[Issue]:
    for own in sorted(filter(_has_idle_rules, graph.board.types), key=lambda own: own.id):
        if ids := tuple(space.id for space in graph.spaces if space.type == own.id):
            message = tr(
                "Some rules of {type} do nothing in a puzzle, which has no dice, cards, turns or other players. "
                "Here a space can only be a door, hand out, take or look at tokens, send the pawn to a space, or win.",
                type=quoted(briefly(own.title)),
            )
            yield Issue("no-effect", "warning", message, ids, ids)
    if spaces := [space for space, hazard in enumerate(graph.hazards) if hazard]:
        message = in_their_words(
            graph.board,
            "{kraken?A Kraken zone|The zone of {kraken.the}} does nothing in a puzzle, so it is safe to enter {where}.",
            where=named(graph, spaces),
        )
        yield Issue("no-effect", "warning", message, graph.names(spaces), graph.names(spaces))


def drop_idle_rules(graph: Graph, game: Game, issue: Issue) -> Fix | None:
    board, ours = graph.board, list(idle_rules(graph, game))
    if issue not in ours:
        return None
    if any(graph.hazards) and issue == ours[-1]:
        return Fix(tr("Remove the zone"), lambda: board.replace(zones=()))
    played = graph.inventory.types[board.space(issue.spaces[0]).type or ""]
    types = [played if own.id == played.id else own for own in board.types]
    return Fix(tr("Remove what does nothing"), lambda: board.replace(types=types))
