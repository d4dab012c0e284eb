"""The state of a pawn game, as people see it."""

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.flow import Now, Step
from runeboard_engine.games.game import Player, Position
from runeboard_engine.games.pawns.rules import is_taken
from runeboard_engine.games.pawns.track import Race, Slot, Track


def position(graph: Graph, track: Track, race: Race) -> Position:
    players = tuple(
        Player(int(race.flow.owed[seat]), graph.spaces[race.position[seat]].id, int(race.purse[seat]))
        for seat in range(race.flow.now[Now.PLAYERS])
    )
    stones = zip(COLORS, track.draws.tolist(), strict=True) if track.draw_step == Step.STONE else ()
    return Position(
        players,
        bag={color: count for color, count in stones if count},
        stack=int(race.table[Slot.STACK]),
        hoard=int(race.table[Slot.HOARD]),
    )


def refusal(graph: Graph, track: Track, race: Race, space: int) -> str:
    step, drawn = race.flow.now[Now.STEP], race.table[Slot.DRAWN]
    if step not in (Step.MOVE, Step.PASSAGE):
        return "No pawn may move now."
    if space == race.position[race.flow.now[Now.SEAT]]:
        return "The pawn must move if it can."
    if is_taken(track, race, space):
        return "Another pawn stands there."
    if step == Step.PASSAGE:
        return "That is not a mouth of this passage."
    if track.draw_step == Step.ROLL:
        may_stop_early = track.may_stop_early and graph.kinds[space] == "end"
        return f"No walk of {'at most' if may_stop_early else 'exactly'} {drawn} ends there."
    if track.color[space] != drawn:
        return f"The stone is {COLORS[drawn]}, and that space is not."
    return f"Every way there stops at a nearer {COLORS[drawn]} space, or there is no way."
