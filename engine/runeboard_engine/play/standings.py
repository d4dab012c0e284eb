"""How far everybody has come: the pawns that are home, the round, and each rival's way."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Rival
from runeboard_engine.board.graph import Adjacency, Graph
from runeboard_engine.board.lanes import track_of_rival
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import EVENTS
from runeboard_engine.games.core.tabletop import Player, Position
from runeboard_engine.games.table import graph_of
from runeboard_engine.play.match import Match


class RivalProgress(NamedTuple):
    rival: Rival
    text: str
    steps: tuple[int, int] | None
    """How many it has behind it, and how many its whole way has, if it heads for an end."""


@by_identity(4)
def _tracks(graph: Graph) -> dict[str, Adjacency]:
    starts = zip(graph.inventory.rivals, graph.rival_starts, strict=True)
    return {id: track_of_rival(graph, start).ahead for id, start in starts}


def way_of_rival(graph: Graph, rival: str, origin: str, goals: Collection[int]) -> Sequence[str]:
    """The one that it takes to the nearest of some spaces, from its own on. Empty if there is none."""
    track, queue = _tracks(graph)[rival], [graph.index[origin]]
    before: dict[int, int | None] = {queue[0]: None}
    for space in queue:
        if space in goals:
            way = [space]
            while (earlier := before[way[-1]]) is not None:
                way.append(earlier)
            return graph.names(way[::-1])
        queue += (fresh := [other for other in track[space] if other not in before])
        before |= dict.fromkeys(fresh, space)
    return ()


def _prey(graph: Graph, position: Position) -> set[int]:
    spaces = {graph.index[id] for player in position.players for id in player.pawns}
    exposed = {space for space in spaces if graph.kinds[space] not in ("start", "end")}
    return {space for space in exposed if not ((own := graph.types[space]) and own.is_safe)}


def _progress(graph: Graph, position: Position, rival: Rival) -> RivalProgress:
    words, space, ends = words_of(graph.board), position.rivals[rival.id], set(graph.ends)
    seeks_pawn = rival.seeks == "pawn" and graph.index[space] not in ends
    left = len(way_of_rival(graph, rival.id, space, _prey(graph, position) if seeks_pawn else ends)) - 1
    if left < 0:
        return RivalProgress(rival, words("table.rival-waits"), None)
    if seeks_pawn:
        return RivalProgress(rival, words("table.rival-behind" if left else "table.rival-reached", count=left), None)
    whole = len(way_of_rival(graph, rival.id, rival.start, ends)) - 1
    text = words("table.rival-to-go" if left else "table.rival-arrived", count=left)
    return RivalProgress(rival, text, (whole - left, whole))


def rivals_progress(board: Board, position: Position) -> list[RivalProgress]:
    graph = graph_of(board)
    return [_progress(graph, position, rival) for rival in graph.inventory.rivals.values()]


def rival_that_ended(match: Match) -> Rival | None:
    """The one by which time is up, if any."""
    rivals = list(graph_of(match.board).inventory.rivals.values())
    causes = ((EVENTS[number], value) for number, _, _, value, _ in match.last_events)
    return next((rivals[at] for event, at in causes if event.value == "rival" and "time up" in event.counts_as), None)


def pawns_home(board: Board, player: Player) -> str:
    """Nothing where no pawn can come home, or where the game ends as soon as one does."""
    graph, words = graph_of(board), words_of(board)
    family, homes = graph.inventory.family, set(graph.homes)
    if not player.start or not any(graph.owners.get(each) in (None, graph.index[player.start]) for each in homes):
        return ""
    count = sum(graph.index[id] in homes for id in player.pawns)
    if family.pawns > 1:
        return words("table.home", number=count, total=family.pawns)
    return words("table.is-home") if count and (family.team or family.score) else ""


def round_in_words(board: Board, position: Position) -> str:
    """Nothing unless the game has a number of them."""
    total = graph_of(board).inventory.family.rounds
    return words_of(board)("table.round", number=min(position.rounds + 1, total), total=total) if total else ""
