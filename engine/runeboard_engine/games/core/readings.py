"""What a screen shows of a game, as compiled functions, so that the web page need not know how a state is laid out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import compiled

Reading = Callable[[Any, Any, int, int], int]
"""It takes a course, a state and two numbers, which are 0 where it has no use for them."""


@compiled
def _none(course: Any, state: Any, first: int, second: int) -> int:
    return NONE


@compiled
def _zero(course: Any, state: Any, first: int, second: int) -> int:
    return 0


class Readings(NamedTuple):
    """A game leaves out what it does not have."""

    pawn: Reading = _none
    """Of a seat and one of its pawns, from 0: its space, or NONE past the last."""
    mover: Reading = _none
    """The space of the pawn on which effects act."""
    rival: Reading = _none
    """Of a rival: its space."""
    rounds: Reading = _zero
    """Those that are over, in a game that has a number of them."""
    card: Reading = _none
    """Of a seat and a place in its hand: the card, or NONE past the last."""
    gain: Reading = _zero
    """Of a way that is on offer, and a token."""
    coins: Reading = _zero
    """Of a seat."""
    tokens: Reading = _zero
    """Of a seat and a token."""
    hand: Reading = _zero
    """Of a seat and a color."""
    in_bag: Reading = _none
    """The tiles that are left to draw."""
    stack: Reading = _zero
    hoard: Reading = _zero
    question: Reading = _none
    """The card whose question waits for its answer."""
    option: Reading = _none
    """Of an alternative at a choice of options: its number in the `Inventory`."""
    traded: Reading = _none
    """The token that is taken from the player who is picked, or given. `counted` says how many."""
    trail: Reading = _zero
    """Of a move or a way: how many spaces it passes, from the pawn's own to the last."""
    passed: Reading = _none
    """Of a place in the trail that was read last: its space."""
    hint: Reading = _none
    """Which of `hints` goes with the step, if any."""
    counted: Reading = _zero
    """What the step's words count."""
    hints: Sequence[str] = ()
    """Keys of the catalog."""
