"""Tiny random boards on which pawns often get in each other's way, and whose whole games can be listed."""

import random

from tests.builders import do, known, line

_COLORS = ["red", "blue"]


def _effects(luck, size, depth=1):
    def quiet():
        return luck.random() < 0.4

    makers = [
        lambda: do("move", by=luck.choice([-2, -1, 1, 2, 3]), quiet=quiet()),
        lambda: do("move", by=luck.choice([1, 2])),
        lambda: do("goto", target=f"s{luck.randrange(size)}", quiet=quiet()),
        lambda: do("color", color=luck.choice(_COLORS), times=luck.choice([1, 2])),
        lambda: do("gain", token="k", count=luck.choice([-2, 1, 1])),
        lambda: do("swap", with_=luck.choice(["any", "leader"])),
        lambda: do("again"),
        lambda: do("lose"),
    ]
    if depth:
        makers += [
            lambda: do("draw", deck="luck"),
            lambda: do("draw", deck="luck"),
            lambda: do("if", token="k", at_least=luck.choice([1, 2]), else_=[do("move", by=-2, quiet=quiet())]),
            lambda: do("if", token="k", then=_effects(luck, size, 0)),
            lambda: do("ask", right=_effects(luck, size, 0), wrong=_effects(luck, size, 0)),
        ]
    return [luck.choice(makers)() for _ in range(luck.choice([1, 1, 1, 2]))]


def _deck(luck, id, size, sure_cards):
    cards = [_effects(luck, size, 0) for _ in range(luck.randint(1, 2))] + sure_cards
    return {
        "id": id,
        "returns": luck.random() < 0.2,
        "cards": [{"effects": each, "count": luck.choice([1, 1, 2])} for each in cards],
    }


def _near_the_jam(luck):
    """The known jam with one space changed, so that many boards lie just on either side of the line."""
    jam = known("faults/jam")
    space = luck.choice(jam.spaces[1:-1])
    kind = luck.choice(["plain", "plain", "rest", "goto", "coin"])
    target = luck.choice(jam.spaces).id if kind == "goto" else None
    changed = space.replace(kind=kind, target=target, color=luck.choice(jam.spaces[1:]).color)
    spaces = [changed if each is space else each for each in jam.spaces]
    return jam.replace(spaces=spaces, rules=jam.rules.replace(coins=1))


def narrow_board(seed):
    luck = random.Random(f"narrow {seed}")
    if seed % 5 == 0:
        return _near_the_jam(luck)
    game, size, has_types = luck.choice(["nessie", "dice"]), luck.randint(4, 8), luck.random() < 0.8
    specials = ["", "", "", "", ":rest", f":>{luck.randrange(size)}", f":>{luck.randrange(size)}"]
    specials += [":coin", ":lair"] * (luck.random() < 0.2) + [":@a", ":@b"] * 2 * has_types
    words = [luck.choice(_COLORS) + luck.choice(specials) for _ in range(size - 2)]
    if luck.random() < 0.15:
        words[0] = "start"
    types = [
        {
            "id": id,
            "effects": _effects(luck, size) if luck.random() < 0.85 else [],
            "stops": luck.random() < 0.4,
            "holds": luck.choice([None] * 8 + ["company", [1, "red"]]),
        }
        for id in "ab"
    ]
    decks = [
        _deck(luck, "luck", size, [[do("gain", token="k")]]),
        _deck(luck, "turns", size, [[do("move", by=1)], [do("move", by=2)]]),
    ]
    if game == "nessie":
        rules = {"bag": {"red": 1, "blue": luck.choice([0, 1, 1])}, "coins": luck.randint(0, 1)}
    else:
        rules = {
            "die": luck.randint(1, 3),
            "finish": luck.choice(["exact", "any", "any", "bounce"]),
            "meeting": luck.choice(["share", "return", "swap", "bump"]),
            "deck": "turns" if has_types and luck.random() < 0.3 else None,
        }
    return line(
        f"start {' '.join(words)} red:end",
        game,
        one_way=luck.random() < 0.7,
        passages=[luck.sample(range(1, size - 1), 2)] * (luck.random() < 0.25),
        parts={"types": types, "decks": decks, "tokens": [{"id": "k", "most": 2}]} if has_types else None,
        players=[1, 3],
        **rules,
    )
