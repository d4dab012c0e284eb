"""What the bots of the pawn games know of a board before they play."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.games.core.flow import TURN_LIMIT

EXTRA_TURN = 0.999
"""What one is worth in a race: a little less than a turn, so that going round in circles is never free."""
_PATIENCE, _SPARE_TURNS = 3, 10
"""A game has run far too long when each player has had so many times the turns that one needs, and so many more."""


class Sight(IntEnum):
    """The columns of `Advice.sights`. It has a row for each column of `standing`'s spaces, and may have one more."""

    STEPS = 0
    """How far the space looks from an end."""
    SHORTCUT = 1
    SHORTCUT_ALONE = 2
    IS_BARE = 3
    """Whether nothing happens to a pawn that comes out of a passage there."""
    LANE = 4
    """Of a start: where the spaces begin for its pawns, in these rows and in the tables' columns."""
    BLOCKS = 5
    """Of a start: its first row of `blocks`."""
    REACH = 6
    """Where the space's run of `reach` begins. It ends where the next one's begins."""


class Reach(IntEnum):
    SPACE = 0
    CHANCE = 1


class Pace(IntEnum):
    """The steps that a rival can be expected to take."""

    TURN = 0
    ROUND = 1


class Shortcut(IntEnum):
    """When `Advice.arriving` can stand in for looking ahead, which is slower, from a turn's first landing."""

    NEVER = 0
    ALWAYS = 1
    IF_VACANT = 2
    """With no pawn on the space, or on the other mouths of its passage."""
    WITH_A_COIN = 3
    """If the stack has one."""
    IF_PENNILESS = 4
    """With no coin to pay the Vikings, and none in their hoard."""


class Advice(NamedTuple):
    standing: Floats
    """By (holding of tokens, space), a lone pawn's expected turns from the start of a turn there.

    In a game for a score it is by how much less than usual the next turns gain.
    """
    arriving: Floats
    """The same from landing there."""
    owing: Ints
    """As in `Values`."""
    first_lone_row: int
    """In a race an extra turn is free, and alone it is not. Where that matters, each holding has two rows."""
    blocks: Ints
    """By (token, count), what it adds to the row."""
    most_counted: int
    sights: Annotated[Ints, len(Sight)]
    patience: int
    """In turns for each player."""
    may_touch_others: bool
    keeps_a_coin: bool
    """Whether paying the Vikings can save more than the turn that a coin buys."""
    all_count: bool = False
    """Whether each pawn has to come home. This and the fields below are for the families alone."""
    extra_turn: float = EXTRA_TURN
    usual_gain: float = 0.0
    """Of the score, in a turn."""
    swing: float = 1.0
    """The usual size of a gain or a loss."""
    reach: Annotated[Floats, len(Reach)] = np.zeros((0, len(Reach)))
    """Where a pawn's next two moves can meet another."""
    wasted: Floats = np.zeros((0, 0))
    """With several pawns, the turns of `standing` in which the pawn cannot move, and another may."""
    wanted: Ints = np.zeros(0, dtype=np.int64)
    """By token that the tables leave out, the most that anything asks for."""
    paces: Annotated[Floats, len(Pace)] = np.zeros((0, len(Pace)))
    """By rival."""
    rival_steps: Ints = np.zeros((0, 0), dtype=np.int64)
    """By (rival, space), to the end that it seeks, or NONE."""


def patience_for(turns: float) -> int:
    return int(min(_PATIENCE * turns + _SPARE_TURNS, TURN_LIMIT))
