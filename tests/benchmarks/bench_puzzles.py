"""Solving and checking large puzzles, and how difficulty follows size and another solver. See docs/puzzles.md."""

import math
import random
import statistics
import time

from runeboard_engine import check
from runeboard_engine.edits.ready_made import KEY_COLORS, key_and_door
from runeboard_engine.games.core.difficulty import difficulty, effort_of
from runeboard_engine.games.table import solution_of
from runeboard_engine.words.catalog import words_of
from tests.random_puzzles import as_puzzle, carved, steps_of_a_walker


def seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def with_keys(board, count):
    """The keys lie along the solution, and the doors at its end."""
    for number, color in enumerate(KEY_COLORS[:count], 1):
        way, (token, key, door) = solution_of(board).spaces, key_and_door(words_of(board), color)
        plain = [id for id in way[1:-1] if not board.space(id).type]
        types = {plain[-number]: door.id, plain[len(plain) * number // (count + 1)]: key.id}
        spaces = [space.replace(type=types[space.id]) if space.id in types else space for space in board.spaces]
        board = board.replace(tokens=[*board.tokens, token], types=[*board.types, key, door], spaces=spaces)
    return board


def speed():
    for side in (100, 200):
        ahead, points = carved(side, side, 1)
        plain = as_puzzle(ahead, points)
        print(f"{side} × {side}: difficulty on lists {seconds(effort_of, ahead, points, 0, side * side - 1):.2f} s")
        for name, board in (("plain", plain), ("3 keys", with_keys(plain, 3))):
            checked, solved = seconds(check, board.replace()), seconds(solution_of, board.replace())
            print(f"  {name}: check {checked:.2f} s, solution with all figures {solved:.2f} s")


def scale():
    luck = random.Random(1)
    for columns, rows in ((5, 5), (10, 14), (20, 28), (40, 55), (60, 80)):
        mazes = [carved(columns, rows, seed, (1, 0.8, 0.3)[seed % 3]) for seed in range(60)]
        told = [difficulty(effort_of(*maze, 0, columns * rows - 1)) for maze in mazes]
        steps = [math.log(statistics.mean(steps_of_a_walker(*maze, luck) for _ in range(4))) for maze in mazes]
        figures = min(told), statistics.median(told), max(told), statistics.correlation(told, steps)
        print(f"| {columns} × {rows} |", "{:.1f} | {:.1f} | {:.1f} | {:.2f} |".format(*figures))


if __name__ == "__main__":
    speed()
    scale()
