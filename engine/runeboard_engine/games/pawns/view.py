"""The state of a pawn game, as people see it and as a tester changes it."""

from collections.abc import Sequence

from runeboard_engine.board.graph import NONE
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.games.flow import Now
from runeboard_engine.games.game import Player, Position, Sitting, words_of
from runeboard_engine.games.pawns.movement import movement_of
from runeboard_engine.games.pawns.rules import MOVE, carry_on, stay_if_stuck
from runeboard_engine.games.pawns.spaces import CHOOSE_EXIT
from runeboard_engine.games.pawns.track import Slot, is_taken, put


def position(sitting: Sitting) -> Position:
    graph, game, _, race = sitting
    players = tuple(
        Player(int(race.flow.owed[seat]), graph.spaces[race.position[seat]].id, int(race.purse[seat]))
        for seat in range(race.flow.now[Now.PLAYERS])
    )
    return Position(
        players,
        bag={color: count for color, count in game.box(graph.board.rules).stones.items() if count},
        stack=int(race.slots[Slot.STACK]),
        hoard=int(race.slots[Slot.HOARD]),
    )


def refusal(sitting: Sitting, space: int) -> str:
    graph, game, track, race = sitting
    step, words = race.flow.now[Now.STEP], words_of(graph.board)
    if step not in (MOVE, CHOOSE_EXIT):
        return words("refusal.not-now")
    if space == race.position[race.flow.now[Now.SEAT]]:
        return words("refusal.must-move")
    if is_taken(track, race, space):
        return words("refusal.taken")
    if step == CHOOSE_EXIT:
        return words("refusal.no-mouth")
    return movement_of(game).refusal(graph, int(race.slots[Slot.DRAWN]), space)


def route(sitting: Sitting, option: int) -> Sequence[int]:
    graph, game, track, race = sitting
    if race.flow.now[Now.STEP] != MOVE:
        return ()
    origin, drawn = int(race.position[race.flow.now[Now.SEAT]]), int(race.slots[Slot.DRAWN])
    return movement_of(game).way(graph, lambda space: is_taken(track, race, space), origin, drawn, option)


def put_pawn(sitting: Sitting, seat: int, id: str) -> None:
    graph, game, track, race = sitting
    now, space = race.flow.now, graph.index.get(id, NONE)
    if now[Now.STEP] not in (track.draw_step, MOVE):
        raise IllegalActionError("A pawn can only be put somewhere before a move. Finish this step first.")
    if space == NONE or not 0 <= seat < now[Now.PLAYERS]:
        raise IllegalActionError(f"There is no seat {seat + 1}, or no space '{id}'.")
    if game.kinds.meanings(graph)[space].outlook.wins:
        raise IllegalActionError("A pawn has to reach an end by playing. Put it nearby.")
    if is_taken(track, race, space) and race.position[seat] != space:
        raise IllegalActionError("Another pawn stands there.")
    put(race, seat, space)
    if now[Now.STEP] == MOVE:
        # The alternatives depend on where every pawn stands.
        movement_of(game).list_moves(track, race, race.position[now[Now.SEAT]], race.slots[Slot.DRAWN])
        stay_if_stuck(race)
        carry_on(track, race)
