"""Beside the board, a message need not spell out where a space is: it gives a number, and the space wears it."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from runeboard_engine import Board
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.language import tr
from runeboard_engine.words.places import designers_places
from runeboard_engine.words.text import capitalized

SIGNS = "①②③④⑤⑥⑦⑧⑨"
_MOST_TRIED = 500


class Pointed(NamedTuple):
    text: str
    pins: tuple[str, ...]
    """The ids of the spaces that it calls ①, ② and so on."""


def pointed(board: Board, text: str, ids: Iterable[str], taken: tuple[str, ...] = ()) -> Pointed:
    """`ids` are the spaces that the text may name. One with a name of its own keeps that.

    The spaces that other texts have `taken` numbers for keep theirs, and come first among the pins.
    """
    known = spaces_by_id(board.spaces)
    spaces = [known[id] for id in islice(ids, _MOST_TRIED) if id in known]
    places = designers_places(board)
    names = {places.space(space): space.id for space in spaces if not places.is_one_of_a_kind(space)}
    found: dict[str, int] = {}
    rest = text.lower()
    # The longest first, since one name may hold another.
    for name in sorted(names, key=len, reverse=True):
        if (at := rest.find(name.lower())) >= 0:
            found[name], rest = at, rest.replace(name.lower(), " " * len(name))
    pins = tuple(dict.fromkeys([*taken, *(names[name] for name in sorted(found, key=found.__getitem__))]))[: len(SIGNS)]
    signs = {name: SIGNS[pins.index(names[name])] for name in found if names[name] in pins}
    for name in filter(signs.__contains__, found):
        short = tr("space {sign}", sign=signs[name])
        if capitalized(name) != name:
            text = text.replace(capitalized(name), capitalized(short))
        text = text.replace(name, short)
    return Pointed(text, pins)
