"""A pawn's move as one number: its landing, then a bit that says whether it ends backward, then its pawn."""

from runeboard_engine.games.core.flow import compiled

_LANDING_BITS = 20
BACKWARD = 1 << _LANDING_BITS


@compiled
def landing_of(move: int) -> int:
    return move & (BACKWARD - 1)


@compiled
def is_backward(move: int) -> bool:
    return move & BACKWARD != 0


@compiled
def pawn_in(move: int) -> int:
    return move >> (_LANDING_BITS + 1)


@compiled
def with_pawn(move: int, pawn: int) -> int:
    return (move & (2 * BACKWARD - 1)) + (pawn << (_LANDING_BITS + 1))
