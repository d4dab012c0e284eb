"""Settle the order of play by drawing rune stones."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import in_the_box


@dataclass(frozen=True)
class Seating:
    """Players count from 0, as they were listed."""

    order: tuple[int, ...]
    """The players in order of play."""
    draws: tuple[tuple[Color, ...], ...]
    """The stones that each player drew: more than one after a tie, none if there was no draw."""


def draw_for_seats(board: Board, players: int, seed: int) -> Seating:
    """Each draws a stone and keeps it; the higher rune plays earlier; those who tie draw again.

    A game without a bag of stones, or a bag that cannot settle the order, leaves it as listed.
    """
    bag: dict[Color, int] = {color: n for color, n in in_the_box(board).stones.items() if n}
    draws: list[list[Color]] = [[] for _ in range(players)]
    luck = random.Random(seed)
    tied = [list(range(players))] if len(bag) > 1 and sum(bag.values()) >= players else []
    while tied:
        group = tied.pop()
        if len(group) > 1:
            stones = luck.sample(list(bag), len(group), counts=list(bag.values()))
            for player, stone in zip(group, stones, strict=True):
                draws[player].append(stone)
            tied += [[player for player in group if draws[player][-1] == color] for color in bag]
    order = sorted(range(players), key=lambda player: [COLORS.index(stone) for stone in draws[player]])
    return Seating(tuple(order), tuple(map(tuple, draws)))


def story_of(board: Board, seating: Seating, names: Sequence[str]) -> str:
    """Who drew what, or nothing if there was no draw."""
    words = words_of(board)
    draws = [
        words("seating.draw", who=names[player], stones=words("grammar.then").join(map(words.stone, stones)))
        for player in seating.order
        if (stones := seating.draws[player])
    ]
    return words("seating.story", draws=words.listed(draws)) if draws else ""
