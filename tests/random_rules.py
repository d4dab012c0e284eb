"""Small random boards with rules of their own: every effect, option and sort of type, on tangled links."""

import json
import random

from runeboard_engine import dumps, loads
from tests.random_boards import COLORS, random_board

SIMPLE = ["move", "move", "move", "repeat", "color", "goto", "lose", "again", "gain", "gain", "swap", "draw"]


def _effect(luck, ids, colors, depth):
    do = luck.choice(
        SIMPLE + (["ask", "if", "if", "if", "choose", "choose"] if depth else ["win"] * (luck.random() < 0.8))
    )
    token, quiet = luck.choice(["key", "__proto__"]), luck.random() < 0.5

    def nested():
        return _effects(luck, ids, colors, depth - 1)

    arguments = {
        "move": lambda: {"by": luck.choice([-4, -2, -1, 0, 1, 2, 3]), "quiet": quiet},
        "repeat": lambda: {"quiet": quiet},
        "color": lambda: {"color": luck.choice(colors), "times": luck.choice([1, 1, 2, 3]), "quiet": quiet},
        "goto": lambda: {"target": luck.choice(ids), "quiet": quiet},
        "lose": lambda: {"turns": luck.randint(0, 2)},
        "gain": lambda: {"token": token, "count": luck.choice([-2, -1, 1, 1, 2])},
        "swap": lambda: {"with": luck.choice(["any", "leader"])},
        "draw": lambda: {"deck": luck.choice(["luck", "<b>"])},
        "ask": lambda: {"right": nested(), "wrong": nested()},
        "if": lambda: {"token": token, "at_least": luck.choice([1, 1, 2]), "then": nested(), "else": nested()},
        "choose": lambda: {
            "options": [{"text": text, "effects": nested()} for text in ["", "<i>{x}"][: luck.randint(0, 5)]]
        },
    }
    return {"do": do, **arguments.get(do, dict)()}


def _effects(luck, ids, colors, depth=1):
    return [_effect(luck, ids, colors, depth) for _ in range(luck.choice([0, 1, 1, 1, 1, 2]))]


def _dice_options(luck, effects, ids):
    faces = luck.choice([None, None, [1, 1, 2], [-1, 0, 2, 3]])
    dice = luck.choice([1, 1, 2])
    throws = [
        {"faces": luck.choices([1, 2], k=dice), "from": luck.choice([None, *ids[:2]]), "effects": effects()}
        for _ in range(luck.choice([0, 0, 2]))
    ]
    return {
        "die": luck.choice([2, 3, 4]),
        "dice": dice,
        "faces": faces,
        "throws": throws,
        "deck": luck.choice([None, None, None, None, "turns"]),
        "finish": luck.choice(["exact", "any", "bounce", "bounce"]),
        "meeting": luck.choice(["share", "return", "swap", "bump"]),
    }


def random_rules(game, seed, *, is_lonely=False):
    """A lonely one has only what the exact analysis takes as it is: no coins, company or discards."""
    luck, board = random.Random(f"own {game} {seed}"), json.loads(dumps(random_board(game, seed)))
    ids = [space["id"] for space in board["spaces"]]
    colors = sorted({space.get("color", "red") for space in board["spaces"]})

    def effects(depth=1):
        return _effects(luck, ids, colors, depth)

    def cards(count):
        return [
            {"text": luck.choice(["", f"<b>{n}</b> {{who}}"]), "answer": "&", "count": luck.choice([0, 1, 1, 3])}
            | {"color": luck.choice([None, *colors]), "effects": luck.choice([None, effects(), effects()])}
            for n in range(count)
        ]

    holds = [None] * 8 + [[1, 2, *colors[:2]], [luck.choice(COLORS), 3]] + ["company"] * 2 * (not is_lonely)
    board["types"] = [
        {"id": f"t{n}", "name": luck.choice(["", f"<u>{n}"]), "effects": effects(luck.randint(1, 2))}
        | {"stops": luck.random() < 0.2, "safe": luck.random() < 0.2, "holds": luck.choice(holds)}
        for n in range(5)
    ]
    board["decks"] = [
        {
            "id": id,
            "returns": is_lonely or luck.random() < 0.4,
            "effects": effects(),
            "cards": cards(luck.randint(0, 3)),
        }
        for id in ("luck", "<b>", "turns")
    ]
    board["decks"][2]["cards"] += [
        {"color": colors[0], "effects": [{"do": "move", "by": 1}]},
        {"effects": [{"do": "color", "color": colors[-1]}]},
    ]
    board["tokens"] = [{"id": "key", "most": 1}, {"id": "__proto__", "most": 3, "start": luck.choice([0, 0, 2])}]
    for space in board["spaces"]:
        if space.get("kind") in ("goto", "coin") and luck.random() < 0.6:
            space |= {"kind": "plain", "target": None}
        space["type"] = luck.choice([None] * 7 + [each["id"] for each in board["types"]])
    board["spaces"][1]["type"] = "t0"
    board["rules"] |= {"answer_rate": luck.choice([30, 70] if is_lonely else [0, 70, 100])}
    board["rules"] |= {"players": luck.choice([None, [2, 3]])}
    board["rules"] |= _dice_options(luck, effects, ids) if game == "dice" else {"coins": 0} if is_lonely else {}
    return loads(json.dumps(board))
