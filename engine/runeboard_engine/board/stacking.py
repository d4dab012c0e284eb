"""The order in which a board's things are painted."""

from itertools import takewhile
from typing import Literal, NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.layers import mention
from runeboard_engine.board.parts import Art, Picture, Text
from runeboard_engine.common.caching import by_identity

Decor = Picture | Art | Text
Level = Decor | Literal["zones", "spaces"]
"""All zones lie at one level, and so do all spaces with their paths and labels."""


def name_of(level: Level) -> str:
    return level if isinstance(level, str) else mention(level)


def usual_stack(board: Board) -> list[Level]:
    return [
        *sorted(board.pictures, key=lambda each: each.role == "sketch"),
        "zones",
        *(art for art in board.art if art.name != "legend"),
        "spaces",
        *(art for art in board.art if art.name == "legend"),
        *board.texts,
    ]


def with_zones_below(order: list[str]) -> list[str]:
    """Water over the spaces would hide them."""
    rest = [name for name in order if name != "zones"]
    at = min(order.index("zones"), rest.index("spaces"))
    return [*rest[:at], "zones", *rest[at:]]


@by_identity(4)
def stack_of(board: Board) -> list[Level]:
    """From back to front. A part that the designer has not ordered lies at the front of where its like usually do."""
    usual = {name_of(level): level for level in usual_stack(board)}
    order = [name for name in dict.fromkeys(board.layers.order) if name in usual]
    if not {"zones", "spaces"} <= set(order):
        return list(usual.values())
    order = with_zones_below(order)
    new, known = {"zones": list[str](), "spaces": [], "": []}, set(order)
    waiting: list[str] = []
    for name in [*usual, ""]:
        if name in new:
            new[name], waiting = waiting, []
        elif name not in known:
            waiting.append(name)
    return [usual[each] for name in [*order, ""] for each in (*new.get(name, ()), name) if each]


class Bands(NamedTuple):
    """The stack, cut at the zones and at the spaces."""

    ground: list[Picture]
    """The pictures at the very back."""
    below_zones: list[Decor]
    below_spaces: list[Decor]
    on_top: list[Decor]


@by_identity(4)
def bands_of(board: Board) -> Bands:
    cuts: list[list[Decor]] = [[]]
    for level in stack_of(board):
        if isinstance(level, str):
            cuts.append([])
        else:
            cuts[-1].append(level)
    ground = [each for each in takewhile(lambda part: isinstance(part, Picture), cuts[0]) if isinstance(each, Picture)]
    return Bands(ground, cuts[0][len(ground) :], *cuts[1:])
