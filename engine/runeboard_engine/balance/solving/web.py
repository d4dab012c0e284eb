"""A game as a graph: its positions, and where each can lead."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.games.core.flow import MOST_SEATS

Indexes = NDArray[np.int32]


class End(IntEnum):
    """The first positions of every web. They lead nowhere."""

    NEVER = 0
    DRAW = 1
    DEFEAT = 2
    TEAM_WINS = 3
    FIRST_SEAT_WINS = 4


ENDS = End.FIRST_SEAT_WINS.value + MOST_SEATS
START = ENDS
"""The position at which every game begins, until the web is put in order."""


class Web(NamedTuple):
    """At a position, chance takes one of its forks, and then a player takes one of that fork's ways.

    So a throw and the move that follows it need only one position between them.
    """

    firsts: Indexes
    """By position, where its run of `ways` begins. It ends where the next one's begins."""
    ways: Indexes
    """For each fork, the positions that it offers, and then a number below 0: twice its weight, and 1 more if the
    second of two opponents chooses."""
    has_choices: bool

    @property
    def size(self) -> int:
        return len(self.firsts) - 1
