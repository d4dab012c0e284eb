"""Small mazes, and the many ways in which other programs draw them."""

import math
import random
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.board import geometry, sides
from runeboard_engine.board.lattice import Lattice
from tests.drawings import svg

PEN = 'stroke="black" stroke-width="2" fill="none"'
PAGE = 'width="900" height="900"'
CORRIDOR_MAP = """{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 8, "tileheight": 8,
"layers": [{"name": "<b>Walls", "data": [1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1]}]}"""


class Maze(NamedTuple):
    """Its cells have radius 10. The first is the start, and the last the end."""

    cells: tuple
    links: set
    walls: np.ndarray
    all_sides: np.ndarray

    @property
    def centers(self):
        return geometry.centers(self.cells)

    @property
    def way(self):
        before, waiting = {0: None}, [0]
        for cell in waiting:
            for other in (b if a == cell else a for a, b in self.links if cell in (a, b)):
                if other not in before:
                    before[other] = cell
                    waiting.append(other)
        way = [len(self.cells) - 1]
        while way[-1]:
            way.append(before[way[-1]])
        return self.centers[way[::-1]]

    def thick(self, width):
        return shapely.union_all(shapely.buffer(shapely.linestrings(self.walls), width / 2, cap_style="square"))


def maze(shape="square", size=(7, 6), angle=0, *, seed=1, loops=0, is_open=True, keep=lambda _x, _y: True):
    places = [(x, y) for y in range(size[1]) for x in range(size[0]) if keep(x, y)]
    origin = (150 + 20 * size[1] * math.sin(math.radians(angle)), 150)
    cells = Lattice(shape, 10, origin, angle).spaces(places, map(str, range(len(places))))
    found, leaders, links = sides.sides(cells), list(range(len(cells))), set()

    def leader(at):
        while leaders[at] != at:
            leaders[at] = at = leaders[leaders[at]]
        return at

    pairs = [tuple(sorted(each)) for each in sides.touching(cells).tolist()]
    random.Random(seed).shuffle(pairs)
    for a, b in pairs:
        if leader(a) != leader(b):
            leaders[leader(a)] = leader(b)
            links.add((a, b))
    links.update([pair for pair in pairs if pair not in links][:loops])
    is_wall = np.array([tuple(sorted(each)) not in links for each in found.cells.tolist()])
    for cell, pick in ((0, np.argmin), (len(cells) - 1, np.argmax)) if is_open else ():
        outer = np.flatnonzero((found.cells == (cell, sides.OUTSIDE)).all(axis=1))
        is_wall[outer[pick(found.middles[outer, 1])]] = False
    return Maze(cells, links, found.ends[is_wall].round(2), found.ends.round(2))


def points(run):
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in run)


def lines(walls, pen=PEN):
    drawn = (f'<line x1="{a}" y1="{b}" x2="{c}" y2="{d}"/>' for a, b, c, d in np.reshape(walls, (-1, 4)).tolist())
    return f"<g {pen}>{''.join(drawn)}</g>"


def merged(walls):
    runs = shapely.get_parts(shapely.simplify(shapely.line_merge(shapely.multilinestrings(walls)), 0.1))
    return [shapely.get_coordinates(run) for run in runs]


def path(runs, pen=PEN, end=""):
    return f'<path {pen} d="{"".join(f"M{points(run)}{end}" for run in runs)}"/>'


def outline(area, pen=""):
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
    return path(map(shapely.get_coordinates, rings), pen, "Z")


def boxes(lows, highs, pen=""):
    drawn = (
        f'<rect x="{x}" y="{y}" width="{right - x}" height="{bottom - y}"/>'
        for x, y, right, bottom in np.hstack([lows, highs]).tolist()
    )
    return f"<g {pen}>{''.join(drawn)}</g>"


def blocks(drawn, half=5):
    spots = np.unique(np.vstack([drawn.walls.reshape(-1, 2), drawn.walls.mean(axis=1)]), axis=0)
    return boxes(spots - half, spots + half)


def page(*parts):
    return svg(*parts, size=PAGE)


def is_the_maze(board, drawn):
    """However it is placed, scaled or stretched."""

    def ways(centers, pairs):
        shares = (centers - centers.min(axis=0)) / np.ptp(centers, axis=0)
        return shares[np.array(pairs)].mean(axis=1)

    if (len(board.spaces), len(board.links)) != (len(drawn.cells), len(drawn.links)):
        return False
    ours, theirs = ways(geometry.centers(board.spaces), geometry.link_ends(board)), ways(drawn.centers, [*drawn.links])
    return bool((abs(ours[:, None] - theirs).max(axis=2).min(axis=1) < 0.003).all())
