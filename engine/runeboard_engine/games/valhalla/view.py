"""The state of Valhalla Quest, as people see it."""

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.games.flow import Now, Step
from runeboard_engine.games.game import Player, Position
from runeboard_engine.games.valhalla.rules import is_first_turn
from runeboard_engine.games.valhalla.sea import Quest, Sea
from runeboard_engine.words.english import listed


def _by_color(counts: Ints) -> dict[Color, int]:
    return {color: count for color, count in zip(COLORS, counts.tolist(), strict=True) if count}


def position(graph: Graph, sea: Sea, quest: Quest) -> Position:
    seats = range(quest.flow.now[Now.PLAYERS])
    return Position(
        players=tuple(Player(int(quest.flow.owed[seat]), hand=_by_color(quest.hand[seat])) for seat in seats),
        tiles={
            graph.spaces[space].id: (int(quest.owner[space]) + 1, COLORS[quest.color[space]])
            for space in np.flatnonzero(quest.owner != NONE).tolist()
        },
        bag=_by_color(quest.bag),
    )


def refusal(graph: Graph, sea: Sea, quest: Quest, space: int) -> str:
    seat = quest.flow.now[Now.SEAT]
    if quest.flow.now[Now.STEP] != Step.LAY:
        return "No tile may be laid now."
    if quest.owner[space] != NONE:
        return "A tile lies there already."
    if quest.near[1 - seat, space]:
        return "That space touches the opponent's path."
    if is_first_turn(quest):
        return "The first tile goes on a start space."
    if space not in quest.edge[seat, : quest.edge_size[seat]]:
        return f"That space does not touch {'the tile laid last' if sea.grows_from_tip else 'your path'}."
    colors = [color for rank, color in enumerate(COLORS) if quest.allowed[seat, space] >> rank & 1]
    if not colors:
        return "No color may follow the tile beside that space."
    return f"Only {listed(colors, 'or')} may be laid there, and the hand has none."
