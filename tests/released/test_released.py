"""What was released keeps working: its public names, and the games that its seeds gave."""

import json
from pathlib import Path

import pytest

from tests.released.face import face
from tests.released.games import GAMES, boards, digests

HERE = Path(__file__).parent


def test_every_public_name_parameter_flag_and_key_is_kept():
    assert set((HERE / "face.txt").read_text("utf-8").splitlines()) - face() == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_plays_the_same_games(game):
    recorded, found = json.loads((HERE / "games.json").read_bytes()), boards(game)
    assert {name: digests(board) for name, board in found.items()} == {name: recorded[name] for name in found}
