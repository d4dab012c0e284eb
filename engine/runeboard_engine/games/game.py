"""How a game describes itself. Everything outside `games` works from these records."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np

from runeboard_engine.board.board import ThemeName
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.board.rule_options import RuleOptions
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.issue import Issue
from runeboard_engine.games.wording import RuleSheet

Check = Callable[[Graph, "Game"], Iterable[Issue]]
LaterCheck = Callable[[Graph, "Game", Progress], Iterable[Issue]]
"""A search that may take seconds. It finds only warnings, and can be stopped through its `Progress`."""


@dataclass(frozen=True)
class Verdict:
    """What has been proved of a board with no errors."""

    headline: str
    scope: str
    """Exactly what that means, and what it leaves out."""
    pawns: int | None
    """It holds for up to so many. None in a game that has no pawns."""


@dataclass(frozen=True)
class Preset:
    """A ready-made special space."""

    name: str
    kind: SpaceKind
    color: Color | None = None
    label: str = ""
    aims_at: SpaceKind | None = None
    """For a goto, the kind of space that it targets by itself."""


@dataclass(frozen=True)
class Player:
    """What one seat has."""

    lost_turns: int
    space: str | None = None
    """Where the pawn stands, in a game that has pawns."""
    coins: int = 0
    hand: Mapping[Color, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Position:
    """Everything that is on the table."""

    players: tuple[Player, ...]
    """In order of seat."""
    tiles: Mapping[str, tuple[int, Color]] = field(default_factory=dict)
    """The seat and the color of the tile on each space that has one."""
    bag: Mapping[Color, int] = field(default_factory=dict)
    stack: int = 0
    hoard: int = 0


@dataclass(frozen=True)
class Stall:
    """A game that was given up."""

    position: Position
    events: Ints
    """How often each `Event` happened in it."""
    ends_alone: bool
    """Whether one such player, with nobody in the way, is soon done."""


class Search(Protocol):
    """Lone moves, searched so that the work over a whole board stays linear.

    A search goes in one direction only, and may leave out what it has yielded before.
    """

    def landings_from(self, origin: int) -> Iterator[int]: ...

    def origins_of(self, landing: int) -> Iterator[int]: ...


@dataclass(frozen=True)
class Movement:
    """What checks, analysis and the playtester need to know about how pawns move."""

    list_moves: Callable[[Any, Any, int, int], None]
    search: Callable[[Graph], Search]
    sweep: Callable[[Graph], Callable[[Ints], Ints]]
    """Given each space's rank, finds the lowest rank on offer for every (draw, origin)."""
    way: Callable[[Graph, Callable[[int], bool], int, int, int], list[int]]
    """The spaces passed, given which are taken, the origin, the draw and the landing."""
    explain_trap: Callable[[Graph, str, list[int]], tuple[str, list[int]] | None]
    """Why a pawn cannot follow a stretch of links to its named last space, and the spaces to blame."""
    blocks: bool


@dataclass(frozen=True)
class Machine:
    """A game's rules and bots. Course, state and advice are the game's own tuples of arrays."""

    prepare: Callable[[Graph], Any]
    new_state: Callable[[Any], Any]
    begin: Callable[[Any, Any, int], None]
    advance: Callable[[Any, Any, int], None]
    advise: Callable[[Graph, "Game"], Any]
    choose: Callable[[Any, Any, Any, int, np.uint64], int]
    remaining: Callable[[Any, Any, Any, int], float]
    """How far a seat is from winning; the lowest leads."""
    position: Callable[[Graph, Any, Any], Position]
    refusal: Callable[[Graph, Any, Any, int], str]
    """Why a space is not among the alternatives."""


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    title: str
    rules: Callable[[], RuleOptions]
    most_players: int
    usual_players: int
    goal: str
    verdict: Callable[[Graph, Sequence[Issue] | None], Verdict]
    """Given the board's issues, or None if the later checks have not run."""
    kinds: Sequence[SpaceKind]
    """The kinds of space that have an effect."""
    presets: Sequence[Preset]
    theme: ThemeName
    machine: Machine
    checks: Sequence[Check]
    rule_sheet: Callable[[Graph], RuleSheet]
    explain_stall: Callable[[Graph, "Game", Stall], tuple[str, Sequence[str]]]
    """Why it never ended, and the ids of the spaces that show it."""
    credit: str
    later_checks: Sequence[LaterCheck] = ()
    games_at_a_glance: int = 10_000
    """How many games the Balance panel plays after an edit."""
    movement: Movement | None = None
    pieces: Sequence[str] = ()
    """Where there are some, the seats are settled by drawing stones."""
    colors_count: bool = False
    """Whether the colors of spaces are a rule, not decoration."""
    new_spaces_have_color: bool = True
    new_links_are_one_way: bool = False
