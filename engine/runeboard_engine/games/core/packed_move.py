"""A pawn's move as one number: its landing, whether it ends backward, whether it goes on past a pawn, and its pawn."""

from runeboard_engine.games.core.flow import compiled

_LANDING_BITS = 20
BACKWARD, WENT_ON = 1 << _LANDING_BITS, 2 << _LANDING_BITS


@compiled
def landing_of(move: int) -> int:
    return move & (BACKWARD - 1)


@compiled
def is_backward(move: int) -> bool:
    return move & BACKWARD != 0


@compiled
def went_on(move: int) -> bool:
    return move & WENT_ON != 0


@compiled
def pawn_in(move: int) -> int:
    return move >> (_LANDING_BITS + 2)


@compiled
def with_pawn(move: int, pawn: int) -> int:
    return (move & (2 * WENT_ON - 1)) + (pawn << (_LANDING_BITS + 2))
