"""Tell from a gray picture which spaces are linked, knowing only where they are and what a long path looks like."""

import math
import random
from itertools import combinations
from pathlib import Path

import numpy as np
import shapely
from scipy import ndimage

from runeboard_engine import Board, Link, Space, load

STEP_MM = 0.1
_STANDS_OUT = 28
"""Of 255 grays."""
_THICK_MM, _WIDE_MM = 1.2, 2.2
"""A break is one line this thick, or two this far apart."""
_BORDERS_MM = 4
_RIM_MM, _DEEP_MM = 0.85, 2.5
_CORNERS = {"circle": (64, 0), "square": (4, 0.5), "hexagon": (6, 0.5)}


def outline(space):
    sides, turn = _CORNERS[space.shape]
    angles, reach = (np.arange(sides) + turn) * math.tau / sides, space.radius / math.cos(math.pi / sides)
    return shapely.Polygon(np.column_stack([space.x + reach * np.cos(angles), space.y + reach * np.sin(angles)]))


def cut_link():
    """A loop at the brush's default spacing, less one link. Its ends are made plain, to be rid of their rings."""
    board = load(Path(__file__).parent / "boards/faults/cut-link.board.json")
    return board.replace(spaces=[each.replace(kind="plain") if each.kind == "end" else each for each in board.spaces])


def in_gray(pixels):
    return pixels[..., :3] @ np.array([0.299, 0.587, 0.114])


def _longest_run(flags):
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return max(edges[1::2] - edges[::2], default=0) * STEP_MM


class Onlooker:
    """`look` turns a board into pixels, and `dressed` gives one its theme."""

    def __init__(self, look, dressed, shape="circle"):
        self._look = lambda board: (gray := in_gray(look(dressed(board))), gray.shape[1] / board.width)
        ends = [Space(id="a", x=20, y=20, shape=shape), Space(id="b", x=80, y=20, shape=shape)]
        gray, per_mm = self._look(Board(width=100, height=40, spaces=ends, links=[Link(source="a", target="b")]))
        self._path_tone = np.median(
            gray[[round(y * per_mm) for y in (16.2, 23.6)], round(35 * per_mm) : round(65 * per_mm)]
        )

    def mistakes(self, board, pairs=None):
        """The pairs that look other than they are."""
        self._gray, self._per_mm = self._look(board)
        bends = {(link.source, link.target): link.bend for link in board.links}
        bends |= {(other, one): -bend for (one, other), bend in bends.items()}
        return [
            (one.id, other.id, "is linked" if bend is not None else "is not linked")
            for one, other in pairs or neighbors(board)
            for bend in [bends.get((one.id, other.id))]
            if self._looks_linked(one, other, bend or 0) != (bend is not None)
        ]

    def _at(self, points):
        return ndimage.map_coordinates(self._gray, points.T[::-1] * self._per_mm - 0.5, order=0, mode="nearest")

    def _is_off_the_path(self, points):
        return abs(self._at(points) - self._path_tone) > _STANDS_OUT

    def _looks_linked(self, one, other, bend):
        """Whether a finger gets from one to the other on a path that has two edges, and meets no break."""
        start, chord = np.array([one.x, one.y]), np.array([other.x - one.x, other.y - one.y])
        length, radius = np.hypot(*chord), min(one.radius, other.radius)
        along, right = np.arange(0, 1, STEP_MM / length)[:, None], chord[::-1] * (-1, 1) / length
        middle = start + chord * along + right * length * bend * 4 * along * (1 - along)
        edges, faces, insides = (
            shapely.union_all([outline(each).buffer(by) for each in (one, other)]) for by in (0.3, -_RIM_MM, -_DEEP_MM)
        )
        tones = self._at(np.array([(each.x + each.radius * 0.6, each.y) for each in (one, other)]))

        def is_open(lane):
            is_out, is_on_a_face = ~shapely.contains_xy(edges, lane), shapely.contains_xy(faces, lane)
            is_painted_over = abs(self._at(lane)[:, None] - tones).min(axis=1) > _STANDS_OUT
            is_foreign = np.where(is_out, self._is_off_the_path(lane), is_painted_over)
            is_foreign &= ~shapely.contains_xy(insides, lane)
            lines = np.flatnonzero(is_foreign & (is_out | is_on_a_face))
            # A border near each space. Thin lines further out are those of stepping stones.
            is_fenced = len(lines) and np.ptp(lines) * STEP_MM >= max(_WIDE_MM, is_out.sum() * STEP_MM - _BORDERS_MM)
            return _longest_run(is_foreign) < _THICK_MM and not is_fenced

        showing, across = (
            middle[~shapely.contains_xy(edges, middle)],
            np.arange(0, 2.1 * radius, STEP_MM)[:, None] * right,
        )
        has_edges = len(showing) * STEP_MM < radius / 2 or all(
            self._is_off_the_path(showing[len(showing) // 2] + side * across).any() for side in (1, -1)
        )
        return has_edges and any(is_open(middle + right * radius * share) for share in np.linspace(-0.5, 0.5, 13))


def neighbors(board):
    """The pairs that are linked or lie close, but for cells that meet at a corner and spots across a wide bend."""
    linked, shapes = {link.id for link in board.links}, {space.id: outline(space) for space in board.spaces}
    beside = {space.id: {id for pair in linked if space.id in pair for id in pair} for space in board.spaces}
    pairs = []
    for one, other in combinations(board.spaces, 2):
        apart = math.dist((one.x, one.y), (other.x, other.y)) / (one.radius + other.radius)
        if other.id in beside[one.id]:
            pairs.append((one, other))
        elif apart < 1.8:
            gap = shapes[one.id].distance(shapes[other.id]) / min(one.radius, other.radius)
            is_plain_to_see = one.shape == other.shape == "circle" and not beside[one.id] & beside[other.id]
            pairs += [(one, other)] * (is_plain_to_see or (gap < 0.6 and apart < 1.3))
    return pairs


def maze(seed, *, gap=4, shapes=("circle",), radii=(9,), is_staggered=False, sway=0, bend=0, columns=4, rows=3):
    """Spaces in rows, with about half of the links between neighbors."""
    luck, pitch = random.Random(seed), 2 * max(radii) + gap
    rise = pitch * (math.sqrt(3) / 2 if is_staggered else 1)
    places = [
        (22 + pitch * (column + is_staggered * (row % 2) / 2), 22 + rise * row)
        for row in range(rows)
        for column in range(columns)
    ]
    spaces = [
        Space(
            id=f"s{at}",
            x=x + luck.uniform(-sway, sway),
            y=y + luck.uniform(-sway, sway),
            radius=luck.choice(radii),
            shape=luck.choice(shapes),
            color=None if "circle" in shapes else "yellow",
        )
        for at, (x, y) in enumerate(places)
    ]
    pairs = [
        pair for pair in combinations(range(len(places)), 2) if math.dist(*(places[at] for at in pair)) < pitch + 1
    ]
    luck.shuffle(pairs)
    part, links = list(range(len(places))), []
    for one, other in pairs:
        if part[one] != part[other]:
            part = [part[one] if each == part[other] else each for each in part]
            links.append(Link(source=f"s{one}", target=f"s{other}", bend=luck.uniform(-bend, bend)))
    width, height = np.max(places, axis=0).round() + 22
    return Board(width=width, height=height, spaces=spaces, links=links[:-1])
