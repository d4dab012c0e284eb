"""A new maze, to a brief."""

from random import Random

from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Link
from runeboard_engine.board.sides import touching
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.mazes import dressing, laying
from runeboard_engine.mazes.algorithms import ALGORITHMS, USUAL_ALGORITHM, in_order, neighbors, shuffled
from runeboard_engine.mazes.brief import MazeBrief


def make_maze(brief: MazeBrief, progress: Progress = ignore) -> Board:
    """Raises `OutOfReachError`, saying what is possible, if no maze meets the brief."""
    bare, chance = laying.lay(brief, brief.cells or laying.usual_size(brief)), Random(brief.seed).random
    ids, sides = [space.id for space in bare.spaces], [in_order(*pair) for pair in touching(bare.spaces).tolist()]
    tree = ALGORITHMS[brief.algorithm or USUAL_ALGORITHM].carve(neighbors(len(ids), sides), 0, chance)
    pairs = {in_order(*pair) for pair in tree}
    pairs.update(shuffled([pair for pair in sides if pair not in pairs], chance)[: brief.loops])
    progress(1)
    return dressing.dress(bare.replace(links=[Link(source=ids[a], target=ids[b]) for a, b in sorted(pairs)]), brief)
