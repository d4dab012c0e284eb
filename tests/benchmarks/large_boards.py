"""Large boards that are hard in different ways. `bench_release` builds them with the code of earlier commits too."""

import random

from runeboard_engine import Board, Link, Space
from runeboard_engine.board.model import COLORS
from tests.benchmarks.tools import big_maze


def grid(side, game, *, one_way=False):
    """Of random colors, from one corner to the other."""
    dice, count = random.Random(1), side * side
    spaces = [
        Space(id=f"s{at}", x=20 + 24 * (at % side), y=20 + 24 * (at // side), color=dice.choice(COLORS))
        for at in range(count)
    ]
    pairs = [(at, at + 1) for at in range(count) if (at + 1) % side] + [(at, at + side) for at in range(count - side)]
    return Board(
        width=24 * side + 16,
        height=24 * side + 16,
        rules={"game": game},
        spaces=[spaces[0].replace(kind="start"), *spaces[1:-1], spaces[-1].replace(kind="end")],
        links=[Link(source=f"s{one}", target=f"s{other}", one_way=one_way) for one, other in pairs],
    )


def with_gotos(board, every=10):
    dice, spaces = random.Random(1), list(board.spaces)
    for at in range(every + 5, len(spaces) - 20, every):
        spaces[at] = spaces[at].replace(kind="goto", target=f"s{at + dice.choice([-7, 9])}")
    return board.replace(spaces=spaces)


def with_passages(board, count, mouths):
    dice, inner = random.Random(1), [space.id for space in board.spaces[1:-1]]
    return board.replace(passages=[{"id": f"p{n}", "spaces": dice.sample(inner, mouths)} for n in range(count)])


def one_track(count, game):
    board = big_maze(count, game)
    return board.replace(links=[link.replace(one_way=game == "dice") for link in board.links[: count - 1]])


def with_a_gap(board):
    """As a board is while it is drawn."""
    return board.replace(links=[link for at, link in enumerate(board.links) if at != len(board.spaces) // 2])


def with_a_trap(board):
    """A wall of gotos that no move passes."""
    spaces, middle = list(board.spaces), len(board.spaces) // 2
    for at in range(middle, middle + len(COLORS)):
        spaces[at] = spaces[at].replace(kind="goto", target="s0")
    return board.replace(spaces=spaces)


def flooded(board):
    """With a Kraken over all of it."""
    corners = [[0, 0], [board.width, 0], [board.width, board.height], [0, board.height]]
    return board.replace(zones=[{"id": "deep", "polygon": corners}])


def with_rests(board):
    """On every third space."""
    return board.replace(
        spaces=[each.replace(kind="rest") if at % 3 == 1 else each for at, each in enumerate(board.spaces)]
    )


def without_colors(board):
    return board.replace(spaces=[space.replace(color=None) for space in board.spaces])
