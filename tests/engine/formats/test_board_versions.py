"""A board has the lowest version that holds it, by what each field declares."""

from typing import Annotated

import pytest

from runeboard_engine import Board, DiceRules, dumps, loads
from runeboard_engine.board.model import Model
from runeboard_engine.board.versions import Since, version_of

PLACE = {"id": "a", "x": 1, "y": 1}
AGAIN = {"do": "again"}
PICTURE = PLACE | {"width": 1, "height": 1}


@pytest.mark.parametrize(
    ("keys", "version"),
    [
        ({"$schema": "x", "font": "Cinzel", "inks": {"red": "#ff0000"}}, 1),
        ({"theme": "chart"}, 1),
        ({"theme": "space"}, 2),
        ({"art": [PLACE | {"name": "whale"}]}, 1),
        ({"art": [PLACE | {"name": "whale"}, PLACE | {"id": "b", "name": "owl"}]}, 2),
        ({"art": [PLACE | {"name": "crow"}]}, 3),
        ({"pieces": [{"picture": {"art": "crow"}}]}, 3),
        *(({"style": {"start": "none", "end": name}}, version) for name, version in (("owl", 2), ("crow", 3))),
        ({"rules": DiceRules(finish="any", die=4)}, 1),
        ({"rules": {"game": "valhalla", "finish": "no-overshoot"}}, 1),
        ({"rules": {"game": "nessie", "answer_rate": 50}}, 2),
        ({"rules": {"game": "nessie", "players": [2, 3]}}, 2),
        *(({"rules": {"game": "dice", key: value}}, 2) for key, value in (("dice", 2), ("faces", [1]))),
        *(({"rules": DiceRules(**keys)}, 2) for keys in ({"meeting": "bump"}, {"throws": [{"faces": [1]}]})),
        ({"spaces": [PLACE | {"label": "A", "rune": "fehu", "locked": True}]}, 1),
        ({"spaces": [PLACE | {"icon": "owl"}]}, 2),
        ({"spaces": [PLACE | {"picture": {"art": "whale"}}]}, 2),
        ({"spaces": [PLACE | {"label_at": [0, 0]}]}, 2),
        ({"pictures": [PICTURE | {"crop": [0, 0, 1, 1], "role": "sketch"}]}, 1),
        *(({"pictures": [PICTURE | keys]}, 2) for keys in ({"crop": [0, 0, 1, 0.5]}, {"angle": 9}, {"mirrored": True})),
        *(({key: [{"id": "a"}]}, 2) for key in ("types", "decks", "tokens", "assets")),
        ({"style": {}, "names": {}, "sheet": {}, "layers": {}, "language": "en"}, 1),
        *(({key: value}, 2) for key, value in (("runes", False), ("numbered_from", 0), ("language", "fr"))),
        *(({key: value}, 2) for key, value in (("title_font", "Cinzel"), ("names", {"end": "Mars"}))),
        ({"rules": {"game": "dice", "pawns": 1, "enter": [], "seating": "in-order"}}, 1),
        *(({"rules": {"game": "dice", key: value}}, 3) for key, value in (("pawns", 2), ("enter", [6]), ("rounds", 1))),
        *(({"rules": {"game": "nessie", key: value}}, 3) for key, value in (("team", True), ("after_turn", [AGAIN]))),
        ({"spaces": [PLACE | {"kind": "start", "owner": "a"}]}, 3),
        ({"spaces": [PLACE | {"kind": "start"}], "rivals": [{"id": "a", "start": "a"}]}, 3),
        ({"tokens": [{"id": "a", "shared": True}]}, 3),
        ({"decks": [{"id": "a", "cards": [{"forced": True}]}]}, 3),
        ({"types": [{"id": "a", "passing": {}, "effects": [AGAIN]}]}, 2),
        *(({"types": [{"id": "a", **keys}]}, 3) for keys in ({"home": True}, {"effects": [{"do": "end"}]})),
        ({"types": [{"id": "a", "effects": [{"do": "if", "has": {}}]}]}, 3),
    ],
)
def test_a_board_has_the_version_of_its_latest_key_or_value(keys, version):
    board = Board.model_validate(keys)
    assert (board.version, loads(dumps(board)).version) == (version, version)


def test_a_later_field_counts_however_deep_it_lies():
    class Leaf(Model):
        later: Annotated[int, Since(3)] = 0

    class Twig(Model):
        leaf: Leaf | None = None

    class Tree(Model):
        early: Annotated[bool, Since(2)] = False
        twigs: tuple[Twig, ...] = ()
        board: Board = Board(theme="space")

    twigs = Twig(), Twig(leaf=Leaf()), Twig(leaf=Leaf(later=1))
    trees = Tree(twigs=twigs[:2]), Tree(early=True, twigs=twigs[:2]), Tree(early=True, twigs=twigs)
    assert [version_of(tree) for tree in trees] == [1, 2, 3]
