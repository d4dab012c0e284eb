"""Which keys open which doors. Both wear the number of their token, which needs no color, and its ink."""

import re
from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.effects import Gain, every_effect
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.words.catalog import words_of

_COLORS: tuple[Color, ...] = "red", "blue", "green", "orange", "purple", "yellow"
_MOST_REPEATED = 3


class Lock(NamedTuple):
    is_door: bool
    """Otherwise it is a key."""
    text: str
    """Such as "2", or "1+2" on a door that needs both."""
    color: Color


def _needed(board: Board) -> list[Token]:
    needed = {token for each in inventory_of(board).types.values() for token, count in each.needs.items() if count}
    return [each for each in board.tokens if each.id in needed]


def keys_of(board: Board) -> dict[str, Lock]:
    """By the id of each token that a door needs."""
    tokens = _needed(board)
    colors = _colors(board, tokens)
    return {id: Lock(False, str(number), colors[id]) for id, number in _numbers(tokens).items()}


def locks_of(board: Board) -> dict[str, Lock]:
    """By the id of each type that is a door, or that hands out what a door needs."""
    if not (tokens := _needed(board)):
        return {}
    numbers, colors, locks = _numbers(tokens), _colors(board, tokens), {}
    for own in inventory_of(board).types.values():
        gains = {each.token: each.count for each in every_effect(own.effects) if isinstance(each, Gain)}
        counts = {id: n for id, n in (own.needs if own.is_door else gains).items() if id in numbers and n > 0}
        if counts:
            locks[own.id] = Lock(own.is_door, _text(counts, numbers), colors[next(iter(counts))])
    return locks


def _text(counts: Mapping[str, int], numbers: Mapping[str, int]) -> str:
    return "+".join(
        "+".join([str(numbers[id])] * count) if count <= _MOST_REPEATED else f"{count}×{numbers[id]}"
        for id, count in sorted(counts.items(), key=lambda each: numbers[each[0]])
    )


def _numbers(tokens: list[Token]) -> dict[str, int]:
    """One that is called "Key 2" keeps that number."""
    named: dict[int, str] = {}
    for token in tokens:
        if found := re.search(r"\b[0-9]{1,3}$", token.title):
            named.setdefault(int(found[0]), token.id)
    numbers = {id: number for number, id in named.items()}
    free = (number for number in range(1, 2 * len(tokens) + 1) if number not in named)
    return {each.id: numbers[each.id] if each.id in numbers else next(free) for each in tokens}


def _colors(board: Board, tokens: list[Token]) -> dict[str, Color]:
    """One that is called "Red key" is red."""
    stems = {color: (color, words_of(board).color(color).lower().removesuffix("o")) for color in (*_COLORS, "black")}
    named: dict[str, Color] = {}
    for token in tokens:
        words = re.findall(r"\w+", f"{token.title} {token.id}".lower())
        if found := [color for word in words for color, stem in stems.items() if word.startswith(stem)]:
            named[token.id] = found[0]
    free = cycle([color for color in _COLORS if color not in named.values()] or _COLORS)
    return {each.id: named.get(each.id) or next(free) for each in tokens}
