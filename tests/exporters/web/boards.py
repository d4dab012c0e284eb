"""Small boards on which it is certain what the page asks next."""

from functools import cache
from pathlib import Path

from runeboard_engine import load
from tests.builders import grid
from tests.random_boards import row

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
