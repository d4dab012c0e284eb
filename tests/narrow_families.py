"""Tiny boards with a few keys of the families each, on which every position can be visited. Many get stuck."""

import random
from itertools import pairwise

from runeboard_engine import Board

COLORS = ["red", "blue"]


def _still_effect(luck, rivals):
    ending = luck.choice([{"do": "win"}, {"do": "win"}, {"do": "end"}])
    return luck.choice(
        [
            {"do": "gain", "token": "gem", "count": luck.choice([-1, 1, 1])},
            luck.choice([{"do": "take", "token": "gem"}, {"do": "gain", "token": "nut"}]),
            luck.choice([{"do": "again"}, {"do": "again"}, {"do": "lose"}]),
            {"do": "if", "has": luck.choice([{"gem": 2}, {"nut": 1}, {"gem": 1, "nut": 1}]), "then": [ending]},
            *({"do": "advance", "rival": rival, "by": luck.randint(1, 2)} for rival in rivals * 2),
        ]
    )


def _effect(luck, ids, rivals):
    moves = [
        {"do": "move", "by": luck.choice([-2, -1, 1, 2]), "quiet": luck.random() < 0.5},
        {"do": "color", "color": luck.choice(COLORS)},
        {"do": "goto", "target": luck.choice(ids), "quiet": True},
        {"do": "if", "token": "gem", "else": [{"do": "goto", "target": ids[0], "quiet": True}]},
        luck.choice([{"do": "swap"}, {"do": "end"}, {"do": "again"}]),
    ]
    return luck.choice(moves) if luck.random() < 0.5 else _still_effect(luck, rivals)


def _dice_rules(luck, ids, rivals, is_team):
    def sometimes(share=0.25):
        return luck.random() < share

    rules = {
        "game": "dice",
        "faces": luck.choice([[1], [1, 2], [1, 2], [0, 1, 2], [1, 2, 3], [1, 2, 3, 4], [2, 3]]),
        "pawns": luck.choice([1, 1, 2]),
        "finish": luck.choice(["exact", "any", "bounce"]),
        "meeting": luck.choice(["share", "return", "swap", "bump", "bump"]),
        "shared_pawns": is_team and sometimes(),
        "alone": sometimes(0.4),
    }
    rules["blockades"] = not (rules["alone"] or is_team) and sometimes()
    if sometimes():
        return rules | {"deck": "turns", "hand": luck.choice([0, 0, 1, 2])}
    if sometimes():
        rules |= {"enter": [luck.choice([2, *rules["faces"]])], "tries": luck.choice([1, 2])}
    if sometimes():
        rules |= {"again_on": [luck.randint(1, 2)], "streak": luck.choice([None, None, 2])}
    if sometimes(0.15):
        rules["throws"] = [{"faces": [1], "from": luck.choice([None, ids[1]]), "effects": [_effect(luck, ids, rivals)]}]
    return rules | {"must_enter": sometimes(0.6 if "enter" in rules else 0.1)}


def narrow_family(seed):
    """It is meant for one number of players. A common path leads from one or two starts to an end or to lanes."""
    luck = random.Random(seed)
    path, starts = [f"p{number}" for number in range(luck.randint(2, 4))], ["a", "b"][: luck.randint(1, 2)]
    spaces = {id: {"kind": "start"} for id in starts} | {id: {} for id in path}
    pairs = {*pairwise(path), ("a", path[0]), *((start, luck.choice(path[:2])) for start in starts[1:])}
    for owner in starts if luck.random() < 0.5 else [None]:
        lane = [f"{owner or 'z'}{number}" for number in range(luck.randint(1, 2))]
        spaces |= {id: {"owner": owner} for id in lane}
        for id in lane if (has_houses := luck.random() < 0.4) else lane[-1:]:
            spaces[id] |= {"type": "house"} if has_houses else {"kind": "end"}
        pairs |= set(pairwise([luck.choice(path[-2:]) if luck.random() < 0.1 else path[-1], *lane]))
    if luck.random() < 0.3:
        pairs.add((path[-1], path[0]))
    ids, rivals = list(spaces), ["wolf"] if luck.random() < 0.3 else []
    if rivals:
        has_a_den = luck.random() < 0.5
        spaces |= {"w": {"kind": "start"}, "w0": {"owner": "w"}} | (
            {"w1": {"owner": "w", "kind": "end"}} if has_a_den else {}
        )
        pairs |= {("w", "w0"), ("w0", "w1" if has_a_den else path[0])}
    types = {
        "house": {"home": True},
        "gate": {"passing": {"gem": luck.choice([1, 1, -1])}},
        "well": luck.choice([{"holds": "company"}, {"holds": [2, "red"]}, {"safe": True}, {"stops": True}]),
        "luck": {"effects": [_effect(luck, ids, rivals)]},
        "post": {"effects": [luck.choice([{"do": "draw", "deck": "turns"}, {"do": "again"}])]},
    }
    for id in path:
        if luck.random() < 0.3:
            spaces[id]["type"] = luck.choice(["gate", "well", "luck", "luck", "post"])
        elif luck.random() < 0.08:
            spaces[id] |= {"kind": "goto", "target": luck.choice([other for other in ids if other != id])}
    players, two_way = luck.choice([1, 1, 2, 2, 2, 3]), luck.choice([0, 0, 0, 0.3, 1])
    rules = luck.choice([{}, {}, {"team": True}, {"team": True}, {"score": "gem"}]) | {"players": [players, players]}
    rules |= {"rounds": luck.choice([1, 2, 3]) if luck.random() < 0.2 else None}
    for key in ("after_turn", "after_round"):
        rules[key] = [_still_effect(luck, rivals)] if luck.random() < 0.15 + 0.3 * len(rivals) else []
    if luck.random() < 0.2:
        rules |= {"game": "nessie", "coins": 0, "bag": dict.fromkeys(COLORS, 1)}
    else:
        rules |= _dice_rules(luck, ids, rivals, "team" in rules)
    cards = [{"effects": [{"do": "move", "by": 1}], "count": luck.randint(1, 2), "color": "red"}]
    cards += [{"effects": [_effect(luck, ids, rivals)], "forced": luck.random() < 0.3} for _ in range(2)]
    rival = {"seeks": luck.choice(["end", "pawn"]), "catches": luck.choice(["nobody", "bump", "game"])}
    board = {
        "rules": rules,
        "tokens": [{"id": "gem", "most": 2}, {"id": "nut", "most": 1, "shared": True}],
        "types": [{"id": id, **keys} for id, keys in types.items()],
        "decks": [{"id": "turns", "returns": luck.random() < 0.4, "cards": cards}],
        "rivals": [{"id": id, "start": "w", **rival} for id in rivals],
        "spaces": [
            {"id": id, "x": 20 + 20 * at, "y": 20, "color": luck.choice(COLORS), **keys}
            for at, (id, keys) in enumerate(spaces.items())
        ],
        "links": [
            {"from": one, "to": other, "one_way": luck.random() >= two_way}
            for one, other in sorted(pairs)
            if (other, one) not in pairs or one < other
        ],
    }
    return Board.model_validate(board)
