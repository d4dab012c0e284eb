"""Records such as testers send back. Bots make the moves, and the times and words are made up."""

import json
import random

from runeboard_engine import GameRecord, Match, save_record
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.formats.experience import Timing
from runeboard_engine.formats.record import Seat
from runeboard_engine.play.match import play_out

NAMES = "Player 1", "Player 2", "Player 3", "Player 4"


def game(board, seed=1, controllers=("human", "human"), *, stop=None, turn=None, wait=None, **said):
    """`turn` and `wait` give the seconds for a seat, or for an action's number. `stop` is where the players left."""
    match = Match(board, len(controllers), seed, auto_draw=False)
    play_out(match, ["casual"] * len(controllers))
    seats = tuple(Seat(name=name, controller=each) for name, each in zip(NAMES, controllers, strict=False))
    record = GameRecord.of(match, seats).replace(actions=match.actions[:stop])
    turns, waits = {}, []
    for at, now in zip(range(len(record.actions)), record.moments(), strict=False):
        if turn:
            turns.setdefault(now.turns, Timing(action=at, seconds=turn(now.seat)))
        if wait and controllers[now.seat - 1] == "human":
            waits.append(Timing(action=at, seconds=wait(at)))
    return record.replace(turn_times=tuple(turns.values()), waits=tuple(waits), **said)


def send(folder, name, record):
    """As the web page writes it, with playable JSON for its board."""
    folder.mkdir(parents=True, exist_ok=True)
    save_record(record, path := folder / name)
    content = json.loads(path.read_bytes()) | {"board": json.loads(playable_json(record.board))}
    path.write_text(json.dumps(content), encoding="utf-8")
    return path


def a_class(folder, board, count, players=3):
    """Games with something of everything in them."""
    luck, ids = random.Random(5), [space.id for space in board.spaces]
    for number in range(count):
        controllers = ["human"] * players
        controllers[-1] = "expert" if number % 4 == 3 else "human"
        record = game(
            board,
            number,
            controllers,
            stop=25 if number % 7 == 5 else None,
            turn=lambda _: round(luck.uniform(4, 14), 1),
            wait=lambda _: round(luck.uniform(20, 40) if luck.random() < 0.01 else luck.uniform(1, 4), 1),
            undos=[{"action": luck.randrange(20)} for _ in range(number % 2)],
            remarks=[{"action": 9, "space": luck.choice(ids), "text": "Which way do I go from here?"}][: number % 3],
            feedback={"fun": luck.randint(3, 5), "length": luck.choice(["right", "long"])},
        )
        send(folder, f"game-{number + 1}.record.json", record)
    return folder
