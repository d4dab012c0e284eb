"""A pawn's move as one number: its landing, how it gets there, its pawn, and where there are several, its origin."""

from runeboard_engine.games.core.flow import compiled

_LANDING_BITS, _PAWN_AT, _ORIGIN_AT = 20, 23, 29
BACKWARD, WENT_ON, SPECIAL = 1 << _LANDING_BITS, 2 << _LANDING_BITS, 4 << _LANDING_BITS
"""It ends backward; it goes on past a pawn; it is a special throw, whose landing is the pawn's own space."""
_PAWNS = 1 << (_ORIGIN_AT - _PAWN_AT)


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
def is_special(move: int) -> bool:
    return move & SPECIAL != 0


@compiled
def pawn_in(move: int) -> int:
    return (move >> _PAWN_AT) & (_PAWNS - 1)


@compiled
def with_pawn(move: int, pawn: int) -> int:
    """And with no origin."""
    return (move & (2 * SPECIAL - 1)) + (pawn << _PAWN_AT)


@compiled
def origin_in(move: int) -> int:
    """NONE, unless the move also picks one of several pawns."""
    return (move >> _ORIGIN_AT) - 1


@compiled
def with_origin(move: int, origin: int) -> int:
    return move + ((origin + 1) << _ORIGIN_AT)
