"""Design the pawn games in a walled maze. A size is about so many cells."""

import random
from functools import lru_cache

from runeboard_engine.balance.generation import own_types
from runeboard_engine.balance.generation.brief import Brief
from runeboard_engine.balance.generation.designer import Designer
from runeboard_engine.balance.generation.plan import Plan
from runeboard_engine.balance.generation.titles import title_for
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.common.errors import BoardError
from runeboard_engine.mazes import laying
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.courses import course_of, usual_loops, with_course
from runeboard_engine.mazes.dressing import dress
from runeboard_engine.mazes.spots import Features, usual_features

_SPOT_SHARE = 0.75
"""Of its cell's radius. The rest is wall."""


def _maze_brief(brief: Brief, page: Point | None, seed: int = 0) -> MazeBrief:
    return MazeBrief().replace(game=brief.game, theme=brief.theme, title=title_for(brief), page=page, seed=seed)


@lru_cache(64)
def _laid(brief: MazeBrief, size: int) -> Board:
    return laying.lay(brief, laying.size_for(brief, size))


def _features(brief: Brief, bare: Board) -> Features:
    return Features(**brief.wanted(**usual_features(bare)._asdict()))


def _radius(brief: Brief, size: int, page: Point) -> float:
    try:
        bare = _laid(_maze_brief(brief, page), size)
    except BoardError:
        return 0.01
    passages, krakens, coins, delays = _features(brief, bare)
    specials = (
        2 * passages + 5 * krakens + coins + delays + (brief.loops or 0) + sum(own_types.counts(brief, size // 2))
    )
    return bare.spaces[0].radius * _SPOT_SHARE if size >= 12 + 3 * specials else 0


def _with_types(board: Board, brief: Brief, luck: random.Random) -> Board:
    """They are placed as on a winding board, whose main path is the shortest way."""
    course = course_of(board)
    way = course.way()
    cells = [*way, *sorted(set(range(len(board.spaces))) - set(way))]
    spot, mouths = {cell: at for at, cell in enumerate(cells)}, {id for each in board.passages for id in each.spaces}
    plan = Plan(
        len(way),
        [{} for _ in cells],
        forks=[[spot[cell], spot[other]] for cell in cells for other in course.around[cell] if cell < other],
        used={spot[at] for at, space in enumerate(board.spaces) if space.kind != "plain" or space.id in mouths},
    )
    own_types.place_types(plan, brief, luck)
    spaces = [space.replace(**plan.spots[spot[at]]) for at, space in enumerate(board.spaces)]
    return board.replace(spaces=spaces, **own_types.components(brief, board.spaces[course.start].id))


def _board(brief: Brief, size: int, seed: int) -> Board:
    maze, luck = _maze_brief(brief, brief.page, seed), random.Random(seed)
    bare = _laid(maze.replace(seed=0), size)
    carved = with_course(bare, brief.wanted(loops=usual_loops(size))["loops"], luck.random)
    board = dress(carved, maze, _features(brief, bare))
    return _with_types(board, brief, luck) if brief.types else board


def _finished(brief: Brief, size: int, seed: int) -> Board | None:
    board = _board(brief, size, seed)
    return board if len(board.zones) == _features(brief, board).krakens else None


def designer_beside(usual: Designer) -> Designer:
    """It has a game's features but for side paths, which are all that a maze is made of."""
    features = [name for name in usual.features if name != "branches"]
    return Designer(features, range(20, 900), False, _radius, _board, _finished, themed=lambda board: board)
