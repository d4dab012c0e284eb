"""The board and the state of a pawn game, as arrays.

Every array is passed to every compiled function, and adds to the time that each takes to compile. So there are few,
and they have columns.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, EffectTable, Phase
from runeboard_engine.games.core.flow import MOST_SEATS, TURN_ENDS, Flow, Now, compiled, go, integers, new_flow

COLOR_COUNT = len(COLORS)
FIRST_COLOR = 2 * limits.WALK + 1
"""In `Track.releases`, the column of the first color. A total's is `limits.WALK` more than itself."""
COMPANY = -2
MOST_FORKS = 8
"""That the expert follows, one within another, when it looks ahead."""
_CELLS_OF_A_FORK = 8


class Column(IntEnum):
    """Of `Track.spaces`, which has one more row than there are spaces."""

    COLOR = 0
    IS_END = 1
    STOPS = 2
    HOLDS_ONE = 3
    IS_SAFE = 4
    HOLDS = 5
    """NONE, COMPANY, or a row of `releases`."""
    TO_END = 6
    """In links."""
    CLIMBER = 7
    """A `Climber`. This and the next change only what is told."""
    EXACT_ROLL = 8
    """The lowest that reaches an end, if it takes an exact one. Else 0."""
    AHEAD = 9
    """These three are where the space's run of `Track.links` begins. It ends where the next space's begins."""
    BACK = 10
    EXITS = 11


class Climber(IntEnum):
    NEITHER = 0
    LADDER = 1
    SNAKE = 2


class DeckColumn(IntEnum):
    FIRST_CARD = 0
    END = 1
    """The card after its last. A deck that has no card to draw ends at its first."""
    RETURNS = 2


class CardColumn(IntEnum):
    EFFECTS = 0
    COLOR = 1
    COUNT = 2


class FallColumn(IntEnum):
    TOTAL = 0
    THROWS = 1
    """The first entry of the special throws that it may be."""


class Finish(IntEnum):
    EXACT = 0
    ANY = 1
    BOUNCE = 2


class Meeting(IntEnum):
    SHARE = 0
    RETURN = 1
    SWAP = 2
    BUMP = 3


class Track(NamedTuple):
    effects: EffectTable
    spaces: Annotated[Ints, len(Column)]
    links: Ints
    starts: Ints
    draws: Ints
    """The weight of each stone, or of each way in which the dice can fall."""
    falls: Annotated[Ints, len(FallColumn)]
    """A row for each of those ways."""
    decks: Annotated[Ints, len(DeckColumn)]
    cards: Annotated[Ints, len(CardColumn)]
    releases: Ints
    """For each type that holds a pawn, whether each total and color frees it."""
    tokens: Ints
    """How many of each a player starts with."""
    most_tokens: Ints
    draw_step: int
    turn_deck: int
    """The deck whose cards open the turns, or NONE."""
    shortest_walk: int
    longest_walk: int
    finish: int
    meeting: int
    has_company_holds: bool
    goes_on_if_taken: bool
    """Whether an effect that would end on a taken space goes on. In old records the pawn stays instead."""
    coins: int
    kraken_escape: int
    answer_rate: int


class Slot(IntEnum):
    STACK = 0
    HOARD = 1
    LANDING = 2
    """Where the pawn's move ended, before any jump."""
    PHASE = 3
    JUMP_EVENT = 4
    """What to report of the jump, once no toll has stopped it."""
    PAID = 5
    # The move that is being made.
    STEPS = 6
    """Of a walk. For a color move, how many times over, and for a goto its target."""
    COLOR = 7
    """NONE for a walk, or GOTO. An effect's color, which an end with none has too, is a stone's plus COLOR_COUNT."""
    IS_QUIET = 8
    # This turn.
    PAWN = 9
    """The one that moves, and on which effects act."""
    ORIGIN = 10
    LAST_WALK = 11
    EFFECTS_RUN = 12
    AGAIN = 13
    DEPTH = 14
    """Of `suspended`."""
    CARD = 15
    """The one whose effects are running, or NONE."""
    # These two only serve the searches, and are no part of a position.
    SEARCH = 16
    MEMO_USED = 17


class Race(NamedTuple):
    flow: Flow
    slots: Ints
    position: Ints
    """By pawn, its space. There are `pawn_count` pawns."""
    owner: Ints
    """By pawn, its seat."""
    purse: Ints
    """By seat."""
    tokens: Ints
    """By (seat, token)."""
    pawns_on: Ints
    cards_left: Ints
    suspended: Ints
    """The lists that go on when the running one is done, as rows of (next row, card)."""
    memo_at: Ints
    """For each (move, space), where `memo` has its landings on an empty board, or NONE."""
    memo: Ints
    """Runs of a count, and that many moves, which any pawn may make."""
    scratch: Ints
    trail: Ints
    """What `trails.trail` found last."""
    snapshots: Ints
    """This and `forks` are the expert's scratch space. Whatever a turn can change, `bots.snapshots` must save."""
    forks: Floats


def new_race(track: Track, *, is_bare: bool = False) -> Race:
    """A bare one is quickly made. It reports no events, and has no room to search for moves or to look ahead."""
    size = len(track.spaces) - 1
    searched, forks = (0, 0) if is_bare else (size, MOST_FORKS + 1)
    keys = searched * (2 * COLOR_COUNT + track.longest_walk - track.shortest_walk + 1)
    flow = new_flow(max(size, len(track.draws), len(track.cards)), has_events=not is_bare)
    to_save = len(Now) + len(Slot) + MOST_SEATS * (3 + len(track.tokens)) + len(track.cards)
    return Race(
        flow=flow,
        slots=integers(len(Slot)),
        position=integers(MOST_SEATS),
        owner=integers(MOST_SEATS),
        purse=integers(MOST_SEATS),
        tokens=integers(MOST_SEATS, len(track.tokens)),
        pawns_on=integers(size),
        cards_left=integers(len(track.cards)),
        # Each effect suspends at most one list.
        suspended=integers(limits.EFFECTS_IN_A_TURN, 2),
        memo_at=np.full(keys, NONE, dtype=np.int64),
        memo=integers(0 if is_bare else 4 * keys + 100_000),
        scratch=integers(10, 2 * searched + 1),
        trail=integers(limits.COLOR_MOVES * searched + 2 * limits.WALK),
        snapshots=integers(forks, to_save + 2 * (limits.EFFECTS_IN_A_TURN + len(flow.options))),
        forks=integers(forks, _CELLS_OF_A_FORK).view(np.float64),
    )


@compiled
def pawn_count(race: Race) -> int:
    return int(race.flow.now[Now.PLAYERS])


@compiled
def pawn_of(race: Race, seat: int) -> int:
    """Each seat has one. What calls this has a choice to make in a game with more."""
    return seat


@compiled
def mover_at(race: Race) -> int:
    """The space of the pawn that moves."""
    return int(race.position[race.slots[Slot.PAWN]])


@compiled
def is_taken(track: Track, race: Race, space: int) -> bool:
    return bool(track.spaces[space, Column.HOLDS_ONE] * race.pawns_on[space] > 0)


@compiled
def put(race: Race, pawn: int, space: int) -> None:
    race.pawns_on[race.position[pawn]] -= 1
    race.position[pawn] = space
    race.pawns_on[space] += 1


@compiled
def suspend(race: Race) -> None:
    """Set the rest of the running list aside."""
    if race.flow.now[Now.NEXT_ROW] != NONE:
        depth = race.slots[Slot.DEPTH]
        race.suspended[depth, 0] = race.flow.now[Now.NEXT_ROW]
        race.suspended[depth, 1] = race.slots[Slot.CARD]
        race.slots[Slot.DEPTH] = depth + 1


@compiled
def run_list(race: Race, row: int) -> None:
    """Of the designer's own effects."""
    race.flow.now[Now.NEXT_ROW] = row
    race.slots[Slot.PHASE] = Phase.LAST.value
    go(race.flow, RUNNING_EFFECTS)


@compiled
def resume(race: Race) -> None:
    """Go on with the list that was set aside last. With none, the turn is over."""
    depth = race.slots[Slot.DEPTH] - 1
    if depth < 0:
        go(race.flow, TURN_ENDS)
    else:
        race.slots[Slot.DEPTH] = depth
        race.slots[Slot.CARD] = race.suspended[depth, 1]
        run_list(race, race.suspended[depth, 0])
