"""Small boards on which it is certain what the page asks next."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from runeboard_engine import load
from tests.builders import do, grid
from tests.random_boards import make_board, row

_FOLDER = Path(__file__).parents[2] / "boards/families"
FAMILIES = sorted(path.name.removesuffix(".board.json") for path in _FOLDER.glob("*.board.json"))


@cache
def family(name):
    return load(_FOLDER / f"{name}.board.json")


def race(*spaces, **rules):
    """Numbered from the start, 0, and played with a die that always shows 1."""
    spaces = [{"label": str(number)} | space for number, space in enumerate([{"kind": "start"}, *spaces])]
    return row({"game": "dice", "die": 1} | rules, *spaces, one_way=True)


def hunt(**rules):
    """After each round a wolf, which starts two spaces behind the pawns, takes three steps and sends them back."""
    spaces = [{"kind": "start"}, {}, {"kind": "start"}, *[{}] * 5, END]
    rules = {"game": "dice", "die": 1, "pawns": 2, "after_round": [{"do": "advance", "rival": "wolf", "by": 3}]} | rules
    return row(rules, *spaces, one_way=True, rivals=[{"id": "wolf", "name": "Wolf", "start": "s0", "catches": "bump"}])


def sea(text, **rules):
    """Any tile may follow any other."""
    colors = rules.setdefault("tiles", {"red": 60})
    board = grid(text, follows={color: list(colors) for color in colors}, **rules)
    right, bottom = (max(getattr(space, axis) for space in board.spaces) for axis in "xy")
    cells = [space.replace(shape="square", radius=12) for space in board.spaces]
    return board.replace(width=right + 24, height=bottom + 24, spaces=cells)


END = {"kind": "end"}
SPRINT = race({}, END)
LONG_RACE = race(*[{}] * 8, END)
FORK = row({"game": "dice", "die": 1}, END, {}, {}, {"kind": "start"}, {}, {}, END)
OPEN_SEA = sea("..... ..S.. ..... ..... ..... ..... ..... ..... ..... ..E..")
"""The first tile goes on c1 by itself. Then come two rolls, and a choice of its four neighbors."""
FULL_HAND = sea("S.......E", tiles={"red": 2, "green": 2, "blue": 15, "black": 15}, opening_hand=34, hand_limit=20)
TOLL_ROAD = row(
    {"game": "nessie", "bag": {"red": 1}, "kraken_escape": 12},
    *({"kind": kind, "color": "red"} for kind in ("start", "coin", "lair", "plain", "end")),
    one_way=True,
    zones=[{"id": "deep", "polygon": [[110, 120], [120, 120], [115, 130]], "danger": 21}],
)
"""A coin, the Lair, the Kraken and the end, a stone for each."""

_GEM = {"id": "gem", "name": "Gem", "start": 2}
_STEPS = [{"text": f"Step {letter}", "effects": [do("move", by=1)]} for letter in "ABCDEFGHIJKLMNOPQRST"]


def with_hands(**rules):
    """Every card has a text of its own, and takes a pawn one step."""
    rules = {"game": "dice", "hand": 3, "deck": "d"} | rules
    return row(rules, {"kind": "start"}, *[{}] * 8, END, one_way=True, decks=[{"id": "d", "cards": _STEPS}])


def with_effect(effect, **rules):
    """The first step runs it."""
    spaces = [{"kind": "start"}, {"type": "t"}, *[{}] * 4, END]
    types = [{"id": "t", "name": "Trick", "effects": [effect]}]
    return row({"game": "dice", "die": 1} | rules, *spaces, one_way=True, types=types, tokens=[_GEM])


TWO_WAYS = make_board(
    {"game": "dice", "faces": [2], "score": "gem", "rounds": 1},
    [
        {"id": "start", "x": 30, "y": 100, "kind": "start"},
        {"id": "high", "x": 70, "y": 70, "type": "mine"},
        {"id": "low", "x": 70, "y": 130},
        {"id": "join", "x": 110, "y": 100},
        {"id": "end", "x": 150, "y": 100, "kind": "end"},
    ],
    [
        {"from": one, "to": other, "one_way": True}
        for way in ("start high join end", "start low join")
        for one, other in pairwise(way.split())
    ],
    types=[{"id": "mine", "name": "Mine", "passing": {"gem": 3}}],
    tokens=[_GEM],
)
"""The first throw ends on one space, by a way with gems or a way without."""
