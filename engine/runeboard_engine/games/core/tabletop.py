"""What is on the table while a game is played, as people see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from runeboard_engine.board.components import Card
from runeboard_engine.board.effects import Option
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.board.model import Color


@dataclass(frozen=True)
class Player:
    """What one seat has."""

    lost_turns: int
    space: str | None = None
    """Where the pawn stands, in a game that has pawns. Of several, the first."""
    coins: int = 0
    hand: Mapping[Color, int] = field(default_factory=dict)
    tokens: Mapping[str, int] = field(default_factory=dict)
    """By id. Those that the table shares are the same for every seat."""
    pawns: tuple[str, ...] = ()
    """The space of each pawn. Shared pawns are the same for every seat."""
    start: str | None = None
    cards: tuple[PlacedCard, ...] = ()
    """In the hand. Outside a team, only their player may see them."""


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
    question: Card | None = None
    """The card whose question waits for its answer."""
    options: tuple[Option, ...] = ()
    """Those that the player has to choose from."""
    ways: tuple[Mapping[str, int], ...] = ()
    """What each gains in passing, by token, if the player has to choose one."""
    trade: tuple[str, int] | None = None
    """The token and the count, if the player has to choose from whom to take it or to whom to give it."""
    mover: str | None = None
    """The space of the pawn on which effects act."""
    rivals: Mapping[str, str] = field(default_factory=dict)
    """The space of each."""
    rounds: int = 0
    """Those that are over, in a game that has a number of them."""
    next_color: Color | None = None
    """That a puzzle's order asks for."""


@dataclass(frozen=True)
class Stall:
    """A game that was given up."""

    position: Position
    state: Any
    events: Ints
    """How often each event happened in it."""
    ends_alone: bool
    """Whether one such player, with nobody in the way, is soon done."""
