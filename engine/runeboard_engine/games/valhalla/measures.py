"""How many tiles Valhalla Quest takes, and why a game never ended."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.games.core.flow import TURN
from runeboard_engine.games.core.game import Analysis, Cause, Game, Measures, Stall
from runeboard_engine.games.valhalla.checks import fewest_tiles
from runeboard_engine.games.valhalla.rules import LAID
from runeboard_engine.words.catalog import goal_of, in_their_words, noun_of
from runeboard_engine.words.english import capitalized
from runeboard_engine.words.places import name_of

_FEW_TILES_A_TURN = 0.1


def analyze(graph: Graph, _game: Game) -> Analysis:
    if not (tiles := fewest_tiles(graph)):
        cause = in_their_words(graph.board, "no route leads from {start?a start|{start.the}} to {end.the}")
        raise UnwinnableError(f"The board cannot be won: {cause}.")
    return Analysis(fewest_tiles={graph.spaces[start].id: count for start, count in tiles.items()})


def _tell(board: Board, found: Analysis) -> str:
    return "\n".join(
        f"From {name_of(board, board.space(id))}: at least {noun_of(board, 'tile').counted(tiles)}."
        for id, tiles in found.fewest_tiles.items()
    )


def explain_stall(graph: Graph, _game: Game, stall: Stall) -> Cause:
    if stall.events[LAID] > _FEW_TILES_A_TURN * stall.events[TURN]:
        way = f"way to {goal_of(graph.board)}"
        return Cause(f"The {way} is too long for these players.", f"shorten the {way}")
    cause = in_their_words(graph.board, "Turn after turn, no {tile.one} in the hand fits.")
    remedy = in_their_words(graph.board, "add {tile.many}, raise the hand limit, or let more colors follow")
    return Cause(f"{cause} {capitalized(remedy)}.", remedy)


MEASURES = Measures(
    analyze,
    figures=("fewest_tiles",),
    no_figures={"fewest_tiles": {}},
    tell=_tell,
    distance_title="{Tile.many} left",
    distances=lambda graph, _game: graph.steps_to_end(),
    passage_uses=lambda _trips, landings: min(landings, default=0.0),
    passage_unit="{tile.many} a game on its least used mouth",
    explain_stall=explain_stall,
    remedy_for_draws="widen the narrowest part of the board, or add {tile.many} to the bag",
    games_at_a_glance=2_000,
)
