"""Small, tangled boards that use every key of the families at random. Most are no good as games."""

import random
from itertools import pairwise

from runeboard_engine import Board

COLORS = ["red", "green", "blue"]
TOKENS = ["gem", "nut"]


def _still_effect(luck, rivals, depth):
    """One that moves no pawn."""
    token, inner = (
        luck.choice(TOKENS),
        lambda: [_still_effect(luck, rivals, depth + 1) for _ in range(luck.randint(0, 2))],
    )
    effects = [
        {"do": "gain", "token": token, "count": luck.choice([-1, 1, 2])},
        {"do": "take", "token": "gem", "count": luck.choice([-2, 1, 3]), "from": luck.choice(["any", "each"])},
        luck.choice([{"do": "lose"}, {"do": "again"}]),
        *({"do": "advance", "rival": rival, "by": luck.randint(1, 3)} for rival in rivals),
    ]
    if depth == 0:
        then = luck.choice([inner(), inner(), [{"do": "win"}], [{"do": "end"}]])
        effects.append({"do": "if", "has": {"gem": luck.randint(2, 4), "nut": 2}, "then": then, "else": inner()})
    return luck.choice(effects)


def _effects(luck, ids, rivals):
    quiet = luck.random() < 0.3
    moving = [
        {"do": "move", "by": luck.choice([-2, -1, 1, 2, 3]), "quiet": quiet},
        {"do": "color", "color": luck.choice(COLORS), "times": luck.choice([1, 1, 2]), "quiet": quiet},
        {"do": "goto", "target": luck.choice(ids), "quiet": quiet},
        {"do": "swap", "with": luck.choice(["any", "leader"])},
        {"do": "repeat", "quiet": True},
    ]
    return [
        luck.choice(moving) if luck.random() < 0.5 else _still_effect(luck, rivals, 0)
        for _ in range(luck.randint(1, 2))
    ]


def _dice_rules(luck, ids, rivals, is_team):
    def sometimes(share=0.4):
        return luck.random() < share

    rules = {
        "die": luck.randint(2, 4),
        "pawns": luck.choice([1, 2, 2, 3]),
        "finish": luck.choice(["exact", "any", "bounce"]),
        "meeting": luck.choice(["share", "return", "swap", "bump"]),
        "seating": luck.choice(["in-order", "spread"]),
        "must_enter": sometimes(),
        "shared_pawns": is_team and sometimes(),
        "alone": sometimes(0.5),
    }
    rules["blockades"] = not (rules["alone"] or is_team) and sometimes(0.7)
    if sometimes(0.35):
        return rules | {"deck": "turns", "hand": luck.choice([0, 1, 2, 3])}
    if sometimes():
        rules |= {"enter": [2], "tries": luck.choice([1, 3])}
    if sometimes():
        rules |= {"again_on": [luck.randint(1, 2)], "streak": luck.choice([None, 2, 3])}
    if sometimes(0.3):
        rules["throws"] = [{"faces": [1], "from": luck.choice([None, *ids]), "effects": _effects(luck, ids, rivals)}]
    return rules


def random_family(seed):
    """A board, and a number of players for it."""
    luck = random.Random(seed)
    ids = [f"s{number:02}" for number in range(luck.randint(9, 15))]
    spaces = [{"id": id, "x": 20 + 20 * at, "y": 20, "color": luck.choice(COLORS)} for at, id in enumerate(ids)]
    starts = [ids[0], *luck.sample(ids[1:5], luck.randint(0, 3))]
    rivals = ["wolf"] if len(starts) > 1 and luck.random() < 0.5 else []
    has_lanes, two_way = luck.random() < 0.6, luck.choice([0, 0.3, 1])
    types = {
        "house": {"home": True},
        "gate": {"passing": {"gem": 1}},
        "tree": {"passing": {"nut": 1, "gem": 2}, "stops": luck.random() < 0.3},
        "well": {"holds": luck.choice(["company", "company", [2, "red"]])},
        "hut": {"safe": True},
        "luck": {"effects": _effects(luck, ids, rivals)},
        "post": {"effects": [{"do": "draw", "deck": "turns"}]},
    }
    for space in spaces:
        if space["id"] in starts or space is spaces[-1]:
            space["kind"] = "start" if space["id"] in starts else "end"
        elif luck.random() < 0.08:
            space |= {"kind": "goto", "target": luck.choice([id for id in ids if id != space["id"]])}
        if luck.random() < 0.45:
            space["type"] = luck.choice(list(types))
        if has_lanes and luck.random() < 0.2:
            space["owner"] = luck.choice(starts)
    pairs = {*pairwise(ids), *(tuple(luck.sample(ids, 2)) for _ in range(luck.randint(1, 4)))}
    rules = luck.choice([{}, {"team": True}, {"score": "gem"}]) | {"rounds": luck.choice([None, 6, 20])}
    rules |= {key: [_still_effect(luck, rivals, 0)] for key in ("after_turn", "after_round") if luck.random() < 0.4}
    if luck.random() < 0.3:
        rules |= {"game": "nessie", "coins": 0, "bag": dict.fromkeys(COLORS, 1)}
    else:
        rules |= {"game": "dice", **_dice_rules(luck, ids, rivals, "team" in rules)}
    cards = [
        {
            "count": luck.randint(1, 2),
            "color": color,
            "forced": luck.random() < 0.2,
            "effects": _effects(luck, ids, rivals),
        }
        for color in [*COLORS, None]
    ]
    board = {
        "rules": rules,
        "tokens": [{"id": "gem", "start": 1, "most": 5}, {"id": "nut", "most": 3, "shared": luck.random() < 0.5}],
        "types": [{"id": id, **keys} for id, keys in types.items()],
        "decks": [{"id": "turns", "returns": luck.random() < 0.3, "cards": cards}],
        "rivals": [
            {"id": id, "start": starts[-1], "seeks": luck.choice(["end", "pawn"])}
            | {"catches": luck.choice(["nobody", "bump", "game"])}
            for id in rivals
        ],
        "spaces": spaces,
        "links": [{"from": one, "to": other, "one_way": luck.random() >= two_way} for one, other in sorted(pairs)],
        "passages": [{"id": "cave", "spaces": luck.sample(ids, 2)}] if luck.random() < 0.3 else [],
    }
    return Board.model_validate(board), luck.randint(1, 4)
