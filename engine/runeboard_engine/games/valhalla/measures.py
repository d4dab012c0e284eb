"""How many tiles Valhalla Quest takes, and why a game never ended."""

from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.games.flow import TURN
from runeboard_engine.games.game import Analysis, Game, Measures, Stall
from runeboard_engine.games.valhalla.checks import fewest_tiles
from runeboard_engine.games.valhalla.rules import LAID

_FEW_TILES_A_TURN = 0.1


def analyze(graph: Graph, game: Game) -> Analysis:
    if not (tiles := fewest_tiles(graph)):
        raise UnwinnableError(f"The board cannot be won: no route leads from a start to {game.goal}.")
    return Analysis(fewest_tiles={graph.spaces[start].id: count for start, count in tiles.items()})


def _tell(found: Analysis) -> str:
    return "\n".join(f"From the start '{id}': at least {tiles} tiles." for id, tiles in found.fewest_tiles.items())


def explain_stall(_graph: Graph, game: Game, stall: Stall) -> tuple[str, list[str]]:
    if stall.events[LAID] > _FEW_TILES_A_TURN * stall.events[TURN]:
        return f"The way to {game.goal} is too long for these players.", []
    return "Turn after turn, no tile in the hand fits. Add tiles, raise the hand limit, or let more colors follow.", []


MEASURES = Measures(
    analyze,
    figures=("fewest_tiles",),
    no_figures={"fewest_tiles": {}},
    tell=_tell,
    distance_title="Tiles left",
    distances=lambda graph, _game: graph.steps_to_end(),
    passage_uses=lambda _trips, landings: min(landings, default=0.0),
    explain_stall=explain_stall,
    games_at_a_glance=2_000,
)
