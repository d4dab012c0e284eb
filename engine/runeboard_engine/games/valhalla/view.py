"""The state of Valhalla Quest, as people see it."""

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.games.core.flow import Now
from runeboard_engine.games.core.game import Sitting, words_of
from runeboard_engine.games.core.tabletop import Player, Position
from runeboard_engine.games.valhalla.rules import LAY, is_first_turn
from runeboard_engine.language import tr


def _by_color(counts: Ints) -> dict[Color, int]:
    return {color: count for color, count in zip(COLORS, counts.tolist(), strict=True) if count}


def position(sitting: Sitting) -> Position:
    graph, _, _, quest = sitting
    seats = range(quest.flow.now[Now.PLAYERS])
    return Position(
        players=tuple(Player(int(quest.flow.owed[seat]), hand=_by_color(quest.hand[seat])) for seat in seats),
        tiles={
            graph.spaces[space].id: (int(quest.owner[space]) + 1, COLORS[quest.color[space]])
            for space in np.flatnonzero(quest.owner != NONE).tolist()
        },
        bag=_by_color(quest.bag),
    )


def refusal(sitting: Sitting, space: int) -> str:
    graph, _, sea, quest = sitting
    seat, words = quest.flow.now[Now.SEAT], words_of(graph.board)
    if quest.flow.now[Now.STEP] != LAY:
        return words("refusal.not-now")
    if quest.owner[space] != NONE:
        return words("refusal.taken")
    if quest.near[1 - seat, space]:
        return words("refusal.near-rival")
    if is_first_turn(quest):
        return words("refusal.no-start")
    if space not in quest.edge[seat, : quest.edge_size[seat]]:
        return words("refusal.off-tip" if sea.grows_from_tip else "refusal.off-path")
    colors = [words.color(color) for rank, color in enumerate(COLORS) if quest.allowed[seat, space] >> rank & 1]
    return words("refusal.not-in-hand", colors=words.listed(colors, "or")) if colors else words("refusal.no-color")


def route(_sitting: Sitting, _option: int) -> tuple[()]:
    return ()


def put_pawn(sitting: Sitting, _seat: int, _id: str, _origin: str | None) -> None:
    raise IllegalActionError(tr("{game} has no pawns.", game=tr(sitting.game.title)))
