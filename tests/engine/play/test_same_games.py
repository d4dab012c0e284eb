"""A seed gives random bots the games that it gave them in 7302530.

Run as a script, this prints `same_games.json`. It needs only the public API, so any release can do that.
"""

import hashlib
import json
from pathlib import Path

import pytest

from runeboard_engine import Match, dumps
from tests.random_boards import KNOWN, known_board, random_board
from tests.random_rules import random_rules

MOST_ACTIONS = 100
FAMILIES = {
    "known": lambda: {name: known_board(name) for name in KNOWN},
    "nessie": lambda: {seed: random_board("nessie", seed) for seed in range(30)},
    "dice": lambda: {seed: random_board("dice", seed) for seed in range(30)},
    "valhalla": lambda: {seed: random_board("valhalla", seed) for seed in range(30)},
    "own nessie": lambda: {seed: random_rules("nessie", seed) for seed in range(30)},
    "own dice": lambda: {seed: random_rules("dice", seed) for seed in range(30)},
}


def seats_at(board):
    """One pawn plays alone where an effect could end on a taken space, since the ruling on that has changed."""
    if board.rules.game == "valhalla":
        return 2
    has_moving_effects = any(f'"do": "{do}"'.encode() in dumps(board) for do in ("move", "repeat", "goto"))
    return 1 if board.rules.game == "nessie" and has_moving_effects else 3


def digest(board):
    match = Match(board, seats_at(board), seed=5)
    while match.outcome is None and len(match.actions) < MOST_ACTIONS:
        match.play(match.suggest("random"))
    actions = [action.model_dump(exclude_defaults=True) for action in match.actions]
    game = actions, [player.space for player in match.position.players], match.outcome and match.outcome.winner
    return hashlib.sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()[:8]


@pytest.mark.parametrize("family", FAMILIES)
def test_random_bots_play_the_same_games(family):
    recorded = json.loads(Path(__file__).with_name("same_games.json").read_bytes())[family]
    boards = {str(name): board for name, board in FAMILIES[family]().items()}
    assert {name: digest(boards[name]) for name in recorded} == recorded


if __name__ == "__main__":
    digests = {family: {name: digest(each) for name, each in make().items()} for family, make in FAMILIES.items()}
    print(json.dumps(digests, indent=1))
