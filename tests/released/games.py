"""What fixed seeds give, as digests: `python -m tests.released.games`. It uses only the public API."""

import dataclasses
import hashlib
import json
import math
from contextlib import suppress

from runeboard_engine import Match, UnwinnableError, analyze, check, simulate
from tests.random_boards import KNOWN, known_board, random_board

GAMES = ("nessie", "valhalla", "dice")
_BOTS = ("expert", "casual", "random")
_MOST_ACTIONS = 150
_LEFT_OUT = ("wins_by_start", "type_uses", "card_draws", "turns_lost_at")


def boards(game, random_boards=40):
    named = {name: board for name in KNOWN if (board := known_board(name)).rules.game == game}
    return named | {f"{game} tangle {seed}": random_board(game, seed) for seed in range(random_boards)}


def _digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def _actions(board, seats):
    match = Match(board, len(seats), seed=5)
    while match.outcome is None and len(match.actions) < _MOST_ACTIONS:
        match.play(match.suggest(seats[match.seat - 1]))
    return [str(action) for action in match.actions]


def _counts(board, seats):
    played = simulate(board, seats, games=30, seed=9, jobs=1)
    # Intervals are left out: their last digits are the platform's. So is what not every release counts alike.
    counts = {name: value for name, value in dataclasses.asdict(played).items() if name not in _LEFT_OUT}
    return counts | {"length": played.length and played.length.histogram}


def _length(board):
    with suppress(UnwinnableError):
        found = analyze(board)
        # Pi moves a length off zero and off ties such as 1.207625, where the processor's last bit would decide.
        rounded = {id: f"{turns + math.pi:.6g}" for id, turns in found.turns_left.items()}
        return found.fewest_turns, found.fewest_tiles, rounded


def digests(board):
    seats = _BOTS[: 2 if board.rules.game == "valhalla" else 3]
    return {
        "actions": _digest(_actions(board, seats)),
        "simulation": _digest([_counts(board, seats), _counts(board, ["expert"] * 2)]),
        "issues": _digest([(issue.code, issue.spaces, issue.causes) for issue in check(board)]),
        "length": _digest(_length(board)),
    }


if __name__ == "__main__":
    lines = [
        f" {json.dumps(name)}: {json.dumps(digests(each))}" for game in GAMES for name, each in boards(game).items()
    ]
    print("{", ",\n".join(lines), "}", sep="\n")
