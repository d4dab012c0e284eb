"""Runs of linked spots: drawing one along a curve, and reworking one."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np
import shapely

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Color, Point
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import (
    Ref,
    color_cycle,
    delete,
    new_id,
    new_link,
    next_color,
    parts,
    put,
    ref,
    spaces_in,
    tidy,
)

_STRAIGHT = 0.02
"""A smaller bend than this is a wobble of the hand."""
_HAND_WOBBLE_MM = 0.8


def smoothed(points: Sequence[Point]) -> shapely.LineString:
    """A stroke without its wobble and with its corners cut, keeping both ends."""
    line = np.array(shapely.LineString(points).simplify(_HAND_WOBBLE_MM).segmentize(25).coords)
    for _ in range(3):
        quarters = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], quarters.reshape(-1, 2), line[-1:]])
    return shapely.LineString(line)


def stations(line: shapely.LineString, gaps: int) -> tuple[Floats, list[float]]:
    """Evenly spaced points on a line, ends included, and the bends that make links between them follow it."""
    shares = np.linspace(0, 1, gaps + 1)

    def at(where: Floats) -> Floats:
        return shapely.get_coordinates(shapely.line_interpolate_point(line, where, normalized=True))

    # Equal lengths of curve are shorter as the crow flies in a tight turn, where spots would then crowd.
    for _ in range(4):
        covered = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(at(shares), axis=0).T) + 1e-9)])
        shares = np.interp(np.linspace(0, covered[-1], gaps + 1), covered, shares)
    points, middles = at(shares), at((shares[:-1] + shares[1:]) / 2)
    bends = [
        geometry.bend_through(*map(tuple, each))
        for each in zip(points[:-1].tolist(), points[1:].tolist(), middles.tolist(), strict=True)
    ]
    return points, [bend if abs(bend) >= _STRAIGHT else 0 for bend in bends]


def brush(
    board: Board,
    stroke: Sequence[Point],
    like: Space,
    spacing: float,
    cycle: Sequence[Color | None],
    first: Space | None = None,
    last: Space | None = None,
) -> list[Space | Link]:
    """The spots and links of a run along a stroke, joined to the spaces at which it starts and ends."""
    points = [
        (first.x, first.y) if first else stroke[0],
        *stroke[1:-1],
        (last.x, last.y) if last else stroke[-1],
    ]
    for end in (first, last):
        if end:
            inner = [point for point in points[1:-1] if math.dist(point, (end.x, end.y)) > end.radius]
            points = [points[0], *inner, points[-1]]
    if shapely.LineString(points).length < 2 * like.radius:
        return []
    line = smoothed(points)
    gaps = max(1, min(round(line.length / spacing), int(line.length / (2 * like.radius + 1.5))))
    if gaps > limits.SPACES:
        raise BoardError(f"That stroke would pass the limit of {limits.SPACES:,} spaces.")
    if line.length < 2 * like.radius or (first and first == last and gaps < 3):
        return []
    positions, bends = stations(line, gaps)
    run: list[Space] = []
    for index, (x, y) in enumerate(positions):
        old = first if index == 0 else last if index == gaps else None
        color = next_color(cycle, run[-1].color if run else None)
        if last and index == gaps - 1 and color == last.color:
            color = next_color(cycle, color)
        run.append(old or like.replace(id=new_id(), x=tidy(x), y=tidy(y), color=color))
    links = [new_link(board, a.id, b.id, bend) for (a, b), bend in zip(pairwise(run), bends, strict=True)]
    return [*(space for space in run if space not in (first, last)), *links]


def insert_into(board: Board, links: Sequence[Link]) -> tuple[Board, list[Space]]:
    """Split links, each with a new spot at its middle. Returns the board and those spots."""
    splits = [_split(board, link) for link in links]
    rest = delete(board, map(ref, links))
    return put(rest, *(part for split in splits for part in split)), [spot for spot, _, _ in splits]


def _split(board: Board, link: Link) -> tuple[Space, Link, Link]:
    source, target = board.space(link.source), board.space(link.target)
    curve = geometry.link_curve(board, link).tolist()
    half = len(curve) // 2
    cycle = color_cycle(board)
    color = next_color(cycle, source.color)
    spot = Space(
        id=new_id(),
        x=tidy(curve[half][0]),
        y=tidy(curve[half][1]),
        color=next_color(cycle, color) if color == target.color else color,
        radius=min(source.radius, target.radius),
        shape=source.shape,
    )
    before = link.replace(target=spot.id, bend=geometry.bend_through(curve[0], curve[half], curve[half // 2]))
    after = link.replace(source=spot.id, bend=geometry.bend_through(curve[half], curve[-1], curve[half + half // 2]))
    return spot, before, after


def links_in(board: Board, refs: Collection[Ref]) -> list[Link]:
    """The links that are named, or that join two named spaces."""
    ids = {id for field, id in refs if field == "spaces"}
    named = {part.id for part in parts(board, refs) if isinstance(part, Link)}
    return [link for link in board.links if link.id in named or (link.source in ids and link.target in ids)]


def ordered_run(board: Board, refs: Collection[Ref]) -> tuple[list[Space], list[Link]]:
    """Chosen spaces and links as one chain, heading the way that most of its links were drawn."""
    links = links_in(board, refs)
    at: dict[str, list[Link]] = {space.id: [] for space in spaces_in(board, refs)}
    for link in links:
        for id in link.id:
            at.setdefault(id, []).append(link)
    ids = [id for id, each in at.items() if len(each) == 1][:1]
    chain: list[Link] = []
    while ids and len(onward := [link for link in at[ids[-1]] if not chain or link is not chain[-1]]) == 1:
        chain += onward
        ids.append(onward[0].target if onward[0].source == ids[-1] else onward[0].source)
    if not chain or len(ids) != len(at) or len(chain) != len(links):
        raise BoardError("Select one run of linked spots, with no forks or loops.")
    if 2 * sum(link.source == id for link, id in zip(chain, ids, strict=False)) < len(chain):
        ids, chain = ids[::-1], chain[::-1]
    return [board.space(id) for id in ids], chain


def respace(board: Board, refs: Collection[Ref]) -> Board:
    """Spread a run's spots evenly along the way that it takes."""
    spaces, links = ordered_run(board, refs)
    signs = [1 if link.source == space.id else -1 for link, space in zip(links, spaces, strict=False)]
    way = np.vstack([geometry.link_curve(board, link)[::sign] for link, sign in zip(links, signs, strict=True)])
    points, bends = stations(shapely.LineString(way), len(links))
    moved = [space.replace(x=tidy(x), y=tidy(y)) for space, (x, y) in zip(spaces, points, strict=True)]
    return put(
        board,
        *moved,
        *(link.replace(bend=bend * sign) for link, bend, sign in zip(links, bends, signs, strict=True)),
    )


def recolor(board: Board, refs: Collection[Ref], cycle: Sequence[Color | None]) -> Board:
    """Give a run's plain spots the colors in turn. Special spaces and mouths keep theirs."""
    mouths = {id for passage in board.passages for id in passage.spaces}
    plain = [space for space in ordered_run(board, refs)[0] if space.kind == "plain" and space.id not in mouths]
    return put(board, *(space.replace(color=cycle[index % len(cycle)]) for index, space in enumerate(plain)))


def _turned(link: Link) -> Link:
    return link.replace(source=link.target, target=link.source, bend=tidy(-link.bend))


def reverse(board: Board, refs: Collection[Ref]) -> Board:
    return put(board, *map(_turned, links_in(board, refs)))


def set_one_way(board: Board, refs: Collection[Ref], one_way: bool) -> Board:
    """Make links one-way or two-way. Those of a single run all come to point the same way."""
    try:
        spaces, chain = ordered_run(board, refs)
        links = [link if link.source == space.id else _turned(link) for link, space in zip(chain, spaces, strict=False)]
    except BoardError:
        links = links_in(board, refs)
    return put(board, *(link.replace(one_way=one_way) for link in links))
