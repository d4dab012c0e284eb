"""Small puzzles with all that tracing has to cope with."""

from functools import cache

from runeboard_engine import Board
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze

BRIEFS = {
    "keys and bridges": {"grid": "square", "cells": (9, 8), "keys": 2, "bridges": 3},
    "passages": {"grid": "hex", "cells": (8, 7), "passages": 2, "loops": 6},
    "arrows": {"grid": "triangle", "cells": (14, 7), "arrows": 3, "keys": 1},
    "order": {"grid": "square", "cells": (7, 7), "order": ("red", "yellow", "blue")},
    "circle": {"grid": "circle", "cells": (9, 9), "loops": 8, "keys": 1},
}


@cache
def generated(name):
    return oddities() if name == "oddities" else make_maze(MazeBrief(seed=3, **BRIEFS[name]))


PUZZLES = [*BRIEFS, "oddities"]


def squares(ways, special=None, **fields):
    """Cells of 10 mm, each named by its column's letter and its row. "a1 b1>c1" are two links, the last one-way."""
    pairs = []
    for way in ways:
        words = way.replace(">", " > ").split()
        names = [word for word in words if word != ">"]
        pairs += [(one, other, f"{one}>{other}" in way) for one, other in zip(names, names[1:], strict=False)]  # noqa: RUF007
    special = special or {}
    ids = sorted({*special, *(id for pair in pairs for id in pair[:2])})
    spaces = [{"id": id, **dict(zip("xy", middle(id), strict=True)), **special.get(id, {})} for id in ids]
    return Board(
        spaces=[{"shape": "square", "radius": 5, **space} for space in spaces],
        links=[{"from": one, "to": other, "one_way": is_one_way} for one, other, is_one_way in pairs],
        **{"rules": {"game": "puzzle"}, **fields},
    )


def middle(id):
    return 20.0 + 10 * "abcdefgh".index(id[0]), 10.0 + 10 * int(id[1:])


KEY_AND_DOOR = {
    "tokens": [{"id": "key", "name": "Key", "most": 1}],
    "types": [
        {"id": "key", "name": "Key", "effects": [{"do": "gain", "token": "key"}]},
        {"id": "door", "name": "Door", "needs": {"key": 1}},
    ],
}


def oddities():
    """Two starts, a goto, a passage of three mouths, and an arrow into a trap."""
    special = {
        **dict.fromkeys(("a1", "a4"), {"kind": "start"}),  # noqa: RUF024
        "c2": {"kind": "goto", "target": "a4"},
        "e4": {"type": "key"},
        "f1": {"type": "door"},
        "a2": {"type": "door"},
        "g1": {"kind": "end"},
    }
    ways = "a1 b1 c1 c2", "a4 a3 a2 a1", "b1>b2 b3", "a4 b4>c4", "d1>c1", "e4 e3 e2", "e1 f1 g1"
    return squares(ways, special, passages=[{"id": "p", "spaces": ["c1", "e2", "e1"]}], **KEY_AND_DOOR)
