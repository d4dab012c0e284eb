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
from runeboard_engine.games.core.flow import MOST_SEATS, TURN_ENDS, Flow, Now, Usually, compiled, go, integers, new_flow

COLOR_COUNT = len(COLORS)
FIRST_COLOR = 2 * limits.WALK + 1
"""In `Track.releases`, the column of the first color. A total's is `limits.WALK` more than itself."""
COMPANY = -2
MOST_FORKS = 8
"""That the expert follows, one within another, when it looks ahead."""
_CELLS_OF_A_FORK = 8
CELLS_OF_A_NOTE = 6
SPARE_NOTES = 4_000
"""For ways that differ from others only in what they gain."""
_MOST_NOTES_TO_SHOW = 400_000
"""Where a way is only shown, one that takes more to find is shown as a leap."""


_Off = Annotated[bool, Usually(False)]


class Column(IntEnum):
    """Of `Track.spaces`, which has one more row than there are spaces."""

    COLOR = 0
    IS_END = 1
    STOPS = 2
    ROOM = 3
    """A `Room`."""
    IS_SAFE = 4
    HOLDS = 5
    """NONE, COMPANY, or a row of `releases`."""
    TO_END = 6
    """In links."""
    CLIMBER = 7
    """A `Climber`. This and the next change only what is told."""
    EXACT_ROLL = 8
    """The lowest that reaches an end, if it takes an exact one. Else 0."""
    EXITS = 9
    """Where the space's run of `Track.links` begins. It ends where the next space's begins."""
    IS_HOME = 10
    OWNER = 11
    LANES = 12
    """Of a start: the first of the `Track.nodes` that its pawns use."""
    PASSING = 13
    """The first entry of what is gained in passing, or NONE."""
    GAIN = 14
    """A checksum of that, which can be added up along a way."""
    IS_REFUGE = 15
    """From rivals: a start, an end, or safe."""
    IS_START = 16


class Node(IntEnum):
    """The columns of `Track.nodes`, which has one more row than there are nodes. See `board.lanes`."""

    SPACE = 0
    AHEAD = 1
    """This and the next begin runs of `Track.links`, as `Column.EXITS` does. They lead to nodes."""
    BACK = 2


class Room(IntEnum):
    """Which pawns on a space keep the mover off."""

    NOBODY = 0
    ANY = 1
    UNMET = 2
    """Those that its meeting would not take away."""
    BLOCKADE = 3


class RivalColumn(IntEnum):
    START = 0
    LANES = 1
    SEEKS_PAWNS = 2
    CATCHES = 3


class Catches(IntEnum):
    NOBODY = 0
    BUMP = 1
    GAME = 2


class Part(IntEnum):
    """How far a turn has come."""

    SET_UP = 0
    IDLE = 1
    """Nothing has been thrown or played, or all that follows from that is done."""
    PLAYED = 2
    REPLENISHED = 3
    AFTER_ROUND = 4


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
    IS_FORCED = 3
    MOVES_A_PAWN = 4


class FallColumn(IntEnum):
    TOTAL = 0
    THROWS = 1
    """The first entry of the special throws that it may be."""
    ENTERS = 2
    EARNS_A_TURN = 3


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
    nodes: Annotated[Ints, len(Node)]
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
    is_own: Ints
    """By token: 0 if the table shares it, and else 1."""
    rivals: Annotated[Ints, len(RivalColumn)]
    pawn_nodes: int
    """How many of the nodes the pawns use. The rest are the rivals'."""
    draw_step: int
    turn_deck: int
    """The deck whose cards open the turns, or NONE."""
    shortest_walk: int
    longest_walk: int
    most_color_moves: int
    finish: int
    meeting: int
    has_company_holds: bool
    can_fill_up: bool
    """Whether pawns keep others off any space."""
    has_stops: bool
    goes_on_if_taken: bool
    """Whether an effect that would end on a taken space goes on. In old records the pawn stays instead."""
    walks_go_on: bool
    """Whether that holds for walks too. Otherwise only a goto does, and such a walk is no alternative."""
    coins: int
    kraken_escape: int
    answer_rate: int
    has_family_rules: _Off
    pawns: Annotated[int, Usually(1)]
    """Of each seat."""
    pawn_stride: Annotated[int, Usually(1)]
    """From one seat's first pawn to the next seat's: 0 where they are shared."""
    is_spread: _Off
    picks: _Off
    """Whether a throw takes more than a walk: there are several pawns, or totals to enter with or to play again."""
    has_entry: _Off
    must_enter: _Off
    tries: Annotated[int, Usually(1)]
    streak: Annotated[int, Usually(0)]
    """This, `hand` and `rounds` are 0 where there is none."""
    has_blockades: _Off
    has_lanes: _Off
    has_two_way_lanes: _Off
    """Then it matters from which side a pawn comes, even in a color move."""
    has_home_types: _Off
    has_passing: _Off
    hand: Annotated[int, Usually(0)]
    is_team: _Off
    score: Annotated[int, Usually(NONE)]
    """A token, or NONE."""
    waits_for_all: _Off
    """Whether the game goes on after one player is home."""
    rounds: Annotated[int, Usually(0)]
    after_turn: Annotated[int, Usually(NONE)]
    """This and the next are the first rows of their lists."""
    after_round: Annotated[int, Usually(NONE)]
    has_epilogue: _Off
    """Whether anything is drawn, run or counted between turns."""
    further_events: int
    """The most that `passing` and `after_round` can add to the events of one step."""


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
    FALL = 16
    """The throw for which a pawn is yet to be picked, or NONE."""
    MOVE = 17
    """The one for which a way is yet to be picked."""
    PART = 18
    # These last from turn to turn, and stay 0 in a game that does not count them.
    TRIES = 19
    STREAK = 20
    ROUNDS = 21
    # These two only serve the searches, and are no part of a position.
    SEARCH = 22
    MEMO_USED = 23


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
    """By (seat, token). A shared one is counted with the first seat."""
    pawns_on: Ints
    cards_left: Ints
    hands: Ints
    """By (seat, place), the cards held, lowest first, and then NONE."""
    rivals: Ints
    """By rival, its space."""
    suspended: Ints
    """The lists that go on when the running one is done, as rows of (next row, card)."""
    memo_at: Ints
    """For each (move, node), where `memo` has its landings on an empty board, or NONE."""
    memo: Ints
    """Runs of a count, and that many moves, which any pawn may make."""
    scratch: Ints
    ways: Ints
    """The notes of the search in `ways`."""
    trail: Ints
    """What `ways.trail` found last."""
    snapshots: Ints
    """This and `forks` are the expert's scratch space. Whatever a turn can change, `bots.snapshots` must save."""
    forks: Floats


def _most_notes(track: Track, size: int) -> int:
    """At each length a node has two walks that go ahead and one that goes back, and a space may have two nodes."""
    longest = max(track.longest_walk + 2 * MOST_SEATS * track.walks_go_on, track.most_color_moves)
    needed = 3 * (longest + 1) * size * (2 if track.has_lanes else 1) + 2
    return (
        needed + SPARE_NOTES
        if track.has_passing
        else min(needed + SPARE_NOTES * track.has_two_way_lanes, _MOST_NOTES_TO_SHOW)
    )


def new_race(track: Track, *, is_bare: bool = False) -> Race:
    """A bare one is quickly made. It reports no events, and has no room to search for moves or to look ahead."""
    size, pawns = len(track.spaces) - 1, MOST_SEATS * track.pawns
    searched, forks = (0, 0) if is_bare else (size, MOST_FORKS + 1)
    moves = 0 if is_bare else 2 * COLOR_COUNT + track.longest_walk - track.shortest_walk + 1
    most_options = max(size * track.pawns, len(track.draws), len(track.cards))
    flow = new_flow(most_options, track.further_events, has_events=not is_bare)
    to_save = len(Now) + len(Slot) + pawns + MOST_SEATS * (2 + len(track.tokens) + track.hand)
    to_save += len(track.cards) + len(track.rivals)
    return Race(
        flow=flow,
        slots=integers(len(Slot)),
        position=integers(pawns),
        owner=integers(pawns),
        purse=integers(MOST_SEATS),
        tokens=integers(MOST_SEATS, len(track.tokens)),
        pawns_on=integers(size),
        cards_left=integers(len(track.cards)),
        hands=integers(MOST_SEATS, track.hand),
        rivals=integers(len(track.rivals)),
        # Each effect suspends at most one list.
        suspended=integers(limits.EFFECTS_IN_A_TURN, 2),
        memo_at=np.full(moves * track.pawn_nodes, NONE, dtype=np.int64),
        memo=integers(0 if is_bare else 4 * moves * size + 100_000),
        scratch=integers(10, 1 if is_bare else 2 * len(track.nodes) + limits.WAYS),
        ways=integers(0 if is_bare else CELLS_OF_A_NOTE * _most_notes(track, size)),
        trail=integers(limits.COLOR_MOVES * searched + 2 * limits.WALK),
        snapshots=integers(forks, to_save + 2 * (limits.EFFECTS_IN_A_TURN + len(flow.options))),
        forks=integers(forks, _CELLS_OF_A_FORK).view(np.float64),
    )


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
