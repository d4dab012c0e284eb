"""How many tiles Valhalla Quest takes, and why a game never ended."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.games.core.analyses import Analysis, Cause
from runeboard_engine.games.core.flow import TURN
from runeboard_engine.games.core.game import Game, Measures
from runeboard_engine.games.core.tabletop import Stall
from runeboard_engine.games.valhalla.checks import fewest_tiles
from runeboard_engine.games.valhalla.rules import LAID
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import (
    in_their_words,
    noun_of,
)
from runeboard_engine.words.places import name_of
from runeboard_engine.words.text import capitalized

_FEW_TILES_A_TURN = 0.1


def analyze(graph: Graph, _game: Game) -> Analysis:
    if not (tiles := fewest_tiles(graph)):
        message = marked("The board cannot be won: no route leads from {start?a start|{start.the}} to {end.the}.")
        raise UnwinnableError(in_their_words(graph.board, message))
    return Analysis(fewest_tiles={graph.spaces[start].id: count for start, count in tiles.items()})


def _tell(board: Board, found: Analysis) -> str:
    tile = noun_of(board, "tile")
    return "\n".join(
        tr("From {start}: at least {tiles}.", start=name_of(board, board.space(id)), tiles=tile.counted(tiles))
        for id, tiles in found.fewest_tiles.items()
    )


def explain_stall(graph: Graph, _game: Game, stall: Stall) -> Cause:
    if stall.events[LAID] > _FEW_TILES_A_TURN * stall.events[TURN]:
        return Cause(
            in_their_words(graph.board, "The way to {end.the} is too long for these players."),
            in_their_words(graph.board, "shorten the way to {end.the}"),
        )
    cause = in_their_words(graph.board, "Turn after turn, no {tile.one} in the hand fits.")
    remedy = in_their_words(graph.board, "add {tile.many}, raise the hand limit, or let more colors follow")
    return Cause(f"{cause} {capitalized(remedy)}.", remedy)


MEASURES = Measures(
    analyze,
    figures=("fewest_tiles",),
    no_figures={"fewest_tiles": {}},
    tell=_tell,
    distance_title=marked("{Tile.many} left"),
    distances=lambda graph, _game: graph.steps_to_end(),
    passage_uses=lambda _trips, landings: min(landings, default=0.0),
    passage_unit=marked("{tile.many} a game on its least used end"),
    explain_stall=explain_stall,
    remedy_for_draws=marked("widen the narrowest part of the board, or add {tile.many} to the bag"),
    games_at_a_glance=2_000,
)
