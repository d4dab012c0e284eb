"""Small boards for tests, and ways to force a game along."""

import json
from itertools import pairwise
from pathlib import Path

from hypothesis import strategies as st

from runeboard_engine import Board, Choice, Link, Match, Passage, Space, Zone, check, load
from runeboard_engine.board.model import COLORS

TESTS = Path(__file__).parent
EXPECTED = json.loads((TESTS / "boards/expected.json").read_bytes())
KNOWN = [name for name in EXPECTED if name != "about"]
SOUND = [name for name in KNOWN if EXPECTED[name]["error"] is None]
FAMILIES = json.loads((TESTS / "boards/families/expected.json").read_bytes())
PITCH = 24


def known(name):
    return load(TESTS / f"boards/{name}.board.json")


def space(id, x, y, words=""):
    """Words are joined by colons: a color, a kind, ">3" for a goto to s3, or "@t" for the type t."""
    fields = {}
    for word in words.split(":"):
        if word in COLORS:
            fields["color"] = word
        elif word.startswith(">"):
            fields |= {"kind": "goto", "target": f"s{word[1:]}"}
        elif word.startswith("@"):
            fields["type"] = word[1:]
        elif word.strip("."):
            fields["kind"] = word
    return Space(id=id, x=x, y=y, **fields)


def line(text, game="nessie", *, one_way=False, passages=(), kraken=(), danger=(), links=(), parts=None, **rules):
    """Spaces s0, s1... in a row, from words as `space` reads them."""
    spaces = [space(f"s{at}", PITCH * (at + 1), PITCH, words) for at, words in enumerate(text.split())]
    pairs = [*pairwise(range(len(spaces))), *links]
    return Board(
        width=PITCH * (len(spaces) + 1),
        height=3 * PITCH,
        rules={"game": game, **rules},
        spaces=spaces,
        links=[Link(source=f"s{one}", target=f"s{other}", one_way=one_way) for one, other in pairs],
        passages=[Passage(id=f"p{at}", spaces=[f"s{each}" for each in mouths]) for at, mouths in enumerate(passages)],
        zones=[*(zone_at(spaces[at], 0) for at in kraken), *(zone_at(spaces[at], 5) for at in danger)],
        **(parts or {}),
    )


def typed(text, game="dice", *, decks=(), most=3, **options):
    """A line, one-way in a dice race, with the token "k". An option named by one letter is a type, or its effects."""
    types = {id: options.pop(id) for id in list(options) if len(id) == 1}
    parts = {
        "types": [{"id": id, **(own if isinstance(own, dict) else {"effects": own})} for id, own in types.items()],
        "decks": decks,
        "tokens": [{"id": "k", "name": "Key", "most": most}],
    }
    return line(text, game, parts=parts, **{"one_way": game == "dice", **options})


def do(name, **arguments):
    """An effect. `else` and `with` end in an underscore."""
    return {"do": name, **{key.removesuffix("_"): value for key, value in arguments.items()}}


def zone_at(spot, offset):
    x, y = spot.x, spot.y + offset
    return Zone(id=f"z-{spot.id}", polygon=[(x, y), (x + 2, y + 2), (x - 2, y + 2)], danger=offset)


def grid(text, game="valhalla", *, passages=(), kraken=(), danger=(), **rules):
    """Rows of S (start), E (end), R (rest), . (plain) and # (nothing). Ids are like "b2": column, then row."""
    kinds = {"S": "start", "E": "end", "R": "rest", ".": "plain"}
    cells = {(x, y): sign for y, row in enumerate(text.split()) for x, sign in enumerate(row) if sign != "#"}
    spaces = {
        at: Space(id=f"{chr(97 + at[0])}{at[1]}", x=PITCH * (at[0] + 1), y=PITCH * (at[1] + 1), kind=kinds[sign])
        for at, sign in cells.items()
    }
    by_id = {each.id: each for each in spaces.values()}
    return Board(
        width=1000,
        height=1000,
        rules={"game": game, **rules},
        spaces=list(spaces.values()),
        links=[
            Link(source=spaces[x, y].id, target=spaces[other].id)
            for x, y in cells
            for other in ((x + 1, y), (x, y + 1))
            if other in cells
        ],
        passages=[Passage(id=f"p{at}", spaces=mouths) for at, mouths in enumerate(passages)],
        zones=[*(zone_at(by_id[id], 0) for id in kraken), *(zone_at(by_id[id], 5) for id in danger)],
    )


def issues(board, code):
    return [issue for issue in check(board) if issue.code == code]


def codes(board):
    return {issue.code for issue in check(board)}


def forced(board, players=2):
    return Match(board, players, seed=0, auto_draw=False)


def act(match, *moves):
    """Play colors, numbers, yes or no, space ids, (space, color) pairs and fields at whatever step the match is."""
    for move in moves:
        if isinstance(move, dict):
            fields = move
        elif isinstance(move, tuple):
            fields = {"space": move[0], "color": move[1]}
        else:
            name = (
                "accept"
                if isinstance(move, bool)
                else "number"
                if isinstance(move, int)
                else "color"
                if move in COLORS
                else "space"
            )
            fields = {name: move}
        match.play(Choice(step=match.step, **fields))
    return match


def offered(match):
    return {choice.space for choice in match.choices}


def player(match, seat=1):
    return match.position.players[seat - 1]


@st.composite
def boards(draw, games=("nessie", "dice", "valhalla"), most=11):
    """Tangled little boards with every kind of space and option, and few colors so that they collide."""
    game, size = draw(st.sampled_from(games)), draw(st.integers(2, most))
    index = st.integers(0, size - 1)
    colors = COLORS[: draw(st.integers(1, 4))]
    kinds = st.sampled_from(["plain"] * 5 + ["goto"] * 3 + ["start", "end", "coin", "coin", "rest", "lair"])
    spaces = []
    for at in range(size):
        kind = "start" if at == 0 else "end" if at == size - 1 else draw(kinds)
        target = f"s{draw(index)}" if kind == "goto" else None
        color = draw(st.sampled_from([*colors, *colors, None]))
        spaces.append(Space(id=f"s{at}", x=PITCH * (at + 1), y=PITCH, kind=kind, color=color, target=target))
    pairs = [(draw(st.integers(max(0, at - 2), at - 1)), at) for at in range(1, size)] + draw(
        st.lists(st.tuples(index, index), max_size=3)
    )
    counts = st.fixed_dictionaries({colors[0]: st.integers(1, 9)} | dict.fromkeys(colors[1:], st.integers(0, 6)))
    options = {
        "nessie": {"bag": counts, "coins": st.integers(0, 3)},
        "dice": {"die": st.integers(1, 6), "finish": st.sampled_from(["exact", "any"])},
        "valhalla": {
            "tiles": counts,
            "follows": st.fixed_dictionaries(dict.fromkeys(colors, st.lists(st.sampled_from(colors), max_size=3))),
            "opening_hand": st.integers(1, 3),
            "hand_limit": st.integers(1, 6),
            "finish": st.sampled_from(["exact", "no-overshoot", "any"]),
            "growth": st.sampled_from(["any", "tip"]),
        },
    }
    return Board(
        rules={
            "game": game,
            "kraken_escape": draw(st.sampled_from([0, 4, 7, 12])),
            **draw(st.fixed_dictionaries(options[game])),
        },
        spaces=spaces,
        links=[Link(source=f"s{a}", target=f"s{b}", one_way=draw(st.integers(0, 3)) == 3) for a, b in pairs if a != b],
        passages=[
            Passage(id=f"p{at}", spaces=[f"s{each}" for each in mouths])
            for at, mouths in enumerate(draw(st.lists(st.sets(index, min_size=2, max_size=3), max_size=2)))
        ],
        zones=[zone_at(spaces[at], draw(st.sampled_from([0, 5]))) for at in draw(st.sets(index, max_size=2))],
    )
