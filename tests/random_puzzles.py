"""Tangled little puzzles with all that a puzzle can have, and tidy mazes on plain lists."""

import math
import random

from runeboard_engine import Board, Link, Passage, Space
from tests.builders import do

_COLORS = "red", "green", "blue"


def _effects(luck, ids, depth=0):
    def one():
        token = luck.choice("ab")
        match luck.choice(
            ["gain"] * 4 + ["spend", "goto", "goto", "idle"] + ["if", "if"] * (depth < 2) + ["win"] * depth
        ):
            case "gain":
                return do("gain", token=token)
            case "spend":
                return do("gain", token=token, count=-1)
            case "goto":
                return do("goto", target=luck.choice(ids), quiet=luck.random() < 0.3)
            case "idle":
                return luck.choice([do("move", by=2), do("lose"), do("again"), do("ask", right=[do("win")])])
            case "if":
                then, otherwise = (_effects(luck, ids, depth + 1) for _ in range(2))
                return do("if", token=token, at_least=luck.randint(1, 2), then=then, else_=otherwise)
        return do("win")

    return [one() for _ in range(luck.randint(not depth, 2))]


def random_puzzle(seed):
    luck = random.Random(seed)
    ids = [f"s{at}" for at in range(luck.randint(4, 12))]
    types = [{"id": f"t{at}", "effects": _effects(luck, ids)} for at in range(2)]
    types.append({"id": "key", "effects": [do("gain", token="a")]})
    types.append({"id": "door", "needs": {"a": luck.randint(1, 2)}, "effects": _effects(luck, ids) * (seed % 4 == 0)})
    types.append({"id": "gate", "needs": {"a": 1, "b": 1}})
    spaces = []
    for at, id in enumerate(ids):
        kind = (
            "start"
            if at == 0
            else "end"
            if id == ids[-1]
            else luck.choice(["plain"] * 16 + ["goto", "goto", "start", "end", "rest"])
        )
        spaces.append(
            Space(
                id=id,
                x=24 + 24 * (at % 4),
                y=24 + 24 * (at // 4),
                kind=kind,
                target=luck.choice(ids) if kind == "goto" else None,
                color=luck.choice([*_COLORS, None, None]),
                type=luck.choice([*(each["id"] for each in types), "key", *[None] * 6]),
            )
        )
    pairs = [(ids[luck.randint(max(0, at - 3), at - 1)], ids[at]) for at in range(1, len(ids)) if luck.random() < 0.97]
    pairs += [luck.sample(ids, 2) for _ in range(luck.randint(0, 2))]
    return Board(
        rules={"game": "puzzle", "order": luck.choices(_COLORS, k=luck.choice([0, 0, 0, 1, 2, 3]))},
        tokens=[{"id": "a", "most": luck.randint(1, 3)}, {"id": "b", "start": luck.randint(0, 1), "most": 2}],
        types=types,
        spaces=spaces,
        links=[Link(source=one, target=other, one_way=luck.random() < 0.15) for one, other in pairs],
        passages=[
            Passage(id=f"p{at}", spaces=luck.sample(ids, luck.randint(2, 3))) for at in range(luck.choice([0, 0, 1, 2]))
        ],
    )


def carved(columns, rows, seed, newest=1.0):
    """The links from each cell, and the cells' points. It grows from the newest cell so often, and else from any."""
    luck, ahead = random.Random(seed), [[] for _ in range(columns * rows)]
    points = [(at % columns, at // columns) for at in range(columns * rows)]
    growing = [luck.randrange(len(ahead))]
    while growing:
        place = len(growing) - 1 if luck.random() < newest else luck.randrange(len(growing))
        x, y = points[cell := growing[place]]
        near = [
            b * columns + a
            for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if 0 <= a < columns and 0 <= b < rows
        ]
        if new := [other for other in near if not ahead[other]]:
            growing.append(other := luck.choice(new))
            ahead[cell].append(other)
            ahead[other].append(cell)
        else:
            del growing[place]
    return ahead, points


def as_puzzle(ahead, points, changes=None, **parts):
    """From the first cell to the last. `changes` has further fields for some cells."""
    fields = {0: {"kind": "start"}, len(ahead) - 1: {"kind": "end"}}
    spaces = [
        {
            "id": f"c{at}",
            "x": 10 + 4 * x,
            "y": 10 + 4 * y,
            "radius": 2,
            "shape": "square",
            **fields.get(at, {}),
            **(changes or {}).get(at, {}),
        }
        for at, (x, y) in enumerate(points)
    ]
    links = [
        {"from": f"c{at}", "to": f"c{other}", "one_way": at not in ahead[other]}
        for at, others in enumerate(ahead)
        for other in others
        if at < other or at not in ahead[other]
    ]
    return Board.model_validate(
        {"width": 1000, "height": 1000, "rules": {"game": "puzzle"}, "spaces": spaces, "links": links, **parts}
    )


def steps_of_a_walker(ahead, points, luck):
    """From the first cell to the last. It keeps off where it has been, and misjudges what is nearest to the goal."""
    goal, seen, way, steps = len(ahead) - 1, {0}, [0], 0
    while way[-1] != goal:
        steps += 1
        if new := [other for other in ahead[way[-1]] if other not in seen]:
            way.append(min(new, key=lambda other: math.dist(points[other], points[goal]) + luck.gauss(0, 0.4)))
            seen.add(way[-1])
        else:
            way.pop()
    return steps
