"""Boards on which one set of rules is held to another. They need only the public API, so any release makes them."""

import json
import random
from itertools import pairwise
from pathlib import Path

from runeboard_engine import Board, NessieRules, load, loads
from runeboard_samples import NAMES, sample

COLORS = tuple(NessieRules().bag)
FILES = sorted((Path(__file__).parent / "boards").glob("*.board.json"))
KNOWN = [*NAMES, *(path.name for path in FILES)]
ODD_IDS = ["__proto__", "constructor", "toString", "0", "1", "null", " ", "</script>", "a\u2028b", "🐙", 'q"\\']


def known_board(name: str) -> Board:
    return sample(name) if name in NAMES else load(FILES[0].with_name(name))


def make_board(rules, spaces, links=(), **parts) -> Board:
    return loads(json.dumps({"format": "runeboard", "rules": rules, "spaces": spaces, "links": links, **parts}))


def row(rules, *spaces, one_way=False, **parts) -> Board:
    """Spaces in a line, linked in order, and called s0, s1 and so on unless they have ids."""
    spaces = [{"id": f"s{i}", "x": 25 + 30 * i, "y": 100, **space} for i, space in enumerate(spaces)]
    links = [{"from": a["id"], "to": b["id"], "one_way": one_way} for a, b in pairwise(spaces)]
    return make_board(rules, spaces, links, **parts)


def _rules(game, luck, colors):
    rules = {"game": game, "kraken_escape": luck.choice([0, 4, 7, 12])}
    if game == "nessie":
        bag = {color: luck.randint(1, 4) for color in colors} | {luck.choice(COLORS): 1}
        return rules | {"bag": bag, "coins": luck.choice([0, 1, 3, 10])}
    if game == "dice":
        return rules | {"die": luck.choice([1, 2, 3, 6, 20]), "finish": luck.choice(["exact", "any"])}
    return rules | {
        "tiles": {color: luck.choice([0, 2, 6, 20]) for color in colors},
        "follows": {
            color: luck.sample(colors, luck.randint(1, len(colors))) for color in colors[luck.random() < 0.2 :]
        },
        "opening_hand": luck.choice([0, 1, 3, 3, 8]),
        "hand_limit": luck.choice([1, 3, 12]),
        "finish": luck.choice(["exact", "no-overshoot", "any"]),
        "growth": luck.choice(["any", "tip"]),
    }


def random_board(game: str, seed: int) -> Board:
    """A small random grid that is crowded with special spaces. It may well have errors."""
    luck = random.Random(f"{game} {seed}")
    across, down = (luck.randint(4, 7), luck.randint(4, 8)) if game == "valhalla" else (luck.randint(3, 5), 4)
    ids = [*ODD_IDS, *(f"s{i}" for i in range(len(ODD_IDS), across * down))]
    luck.shuffle(ids)
    colors = luck.sample(COLORS, luck.randint(2, 5))
    special = ["coin", "coin", "coin", "goto", "goto", "goto", "lair", "rest"]
    kinds = [luck.choice(special + ["plain"] * (30 if game == "valhalla" else 4)) for _ in ids]
    kinds[0], kinds[-1] = "start", "end"
    kinds[across - 1], kinds[-across] = luck.choice(["start", "start", "plain"]), luck.choice(["end", "plain"])
    lairs = [id for id, kind in zip(ids, kinds, strict=True) if kind == "lair"]
    spaces = [
        {
            "id": id,
            "x": 20 + 24 * (i % across),
            "y": 20 + 24 * (i // across),
            "kind": kind,
            "color": luck.choice(colors if kind == "end" else [*colors, None]),
            "number": luck.choice([None, 1, 2]),
            "target": luck.choice(luck.choice([lairs or ids, ids, ids[:3], [*ids[:3], id, None]])),
        }
        for i, (id, kind) in enumerate(zip(ids, kinds, strict=True))
    ]
    pairs = [(i, i + 1) for i in range(len(ids)) if (i + 1) % across]
    pairs += [(i, i + across) for i in range(len(ids) - across)]
    links = [{"from": ids[a], "to": ids[b], "one_way": luck.random() < 0.15} for a, b in pairs if luck.random() < 0.85]
    passages = [{"id": f"p{i}", "spaces": luck.sample(ids, luck.randint(1, 4))} for i in range(luck.randint(0, 3))]
    x, y = luck.choice([(space["x"], space["y"]) for space in spaces])
    zone = {"id": "deep", "polygon": [[x - 5, y - 5], [x + 5, y - 5], [x, y + 5]], "danger": luck.choice([0, 25, 40])}
    return make_board(_rules(game, luck, colors), spaces, links, passages=passages, zones=[zone])


def long_board(game: str, seed: int) -> Board:
    """A track with side roads, gaps, and runs of gotos that only a long move passes, if any does."""
    luck = random.Random(f"long {game} {seed}")
    size, colors = luck.randint(20, 70), luck.sample(COLORS, luck.choice([2, 4, 7]))
    spaces = [{"id": f"s{i}", "x": 20 + 24 * (i % 9), "y": 20 + 24 * (i // 9)} for i in range(size)]
    for space in spaces:
        space |= {"color": luck.choice([*colors * 4, None]), "kind": luck.choice(["plain"] * 20 + ["rest", "lair"])}
    for first in luck.sample(range(size), luck.randint(0, 4)):
        for space in spaces[first : first + luck.choice([1, 1, 2, 3, 6, 14])]:
            space |= {"kind": "goto", "target": f"s{luck.randrange(luck.choice([first + 1, size]))}"}
    spaces[0] |= {"kind": "start", "target": None}
    spaces[-1] |= {"kind": "end", "target": None, "color": colors[0]}
    pairs = [(i, i + 1) for i in range(size - 1) if luck.random() < 0.99]
    pairs += [luck.sample(range(size), 2) for _ in range(luck.choice([0, 0, 1, 3]))]
    arrows = luck.choice([0, 0.2, 1])
    links = [{"from": f"s{a}", "to": f"s{b}", "one_way": luck.random() < arrows} for a, b in pairs]
    mouths = [luck.sample(spaces, luck.randint(2, 5)) for _ in range(luck.choice([0, 0, 1, 3]))]
    passages = [{"id": f"p{i}", "spaces": [space["id"] for space in some]} for i, some in enumerate(mouths)]
    zone = {"id": "deep", "polygon": [[0, 30], [90, 30], [90, 60]], "danger": 25}
    rules = _rules(game, luck, colors)
    if game == "dice" and luck.random() < 0.4:
        rules |= {"die": 3, "dice": luck.choice([1, 2]), "finish": luck.choice(["exact", "any", "bounce"])}
        rules |= {"faces": luck.choice([None, [2, 2, 4], [1, 3, 7]])}
    return make_board(rules, spaces, links, passages=passages, zones=[zone] * luck.randint(0, 1))
