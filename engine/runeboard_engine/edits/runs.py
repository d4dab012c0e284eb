"""Runs of linked spots: finding one, and reworking it."""

import cmath
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise

import numpy as np

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import curves, geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import (
    Ref,
    color_cycle,
    delete,
    new_id,
    next_color,
    parts,
    put,
    ref,
    spaces_in,
    tidy,
)
from runeboard_engine.language import tr


def insert_into(board: Board, links: Sequence[Link]) -> tuple[Board, list[Space]]:
    """Split links, each with a new spot at its middle. Returns the board and those spots."""
    splits = [_split(board, link) for link in links]
    rest = delete(board, map(ref, links))
    return put(rest, *(part for split in splits for part in split)), [spot for spot, _, _ in splits]


def _split(board: Board, link: Link) -> tuple[Space, Link, Link]:
    source, target = board.space(link.source), board.space(link.target)
    if walls_of(board) and "circle" not in (source.shape, target.shape):
        raise BoardError(tr("There is no room for a space between two cells of a maze."))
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
        raise BoardError(tr("Select one run of linked spaces, with no forks or loops."))
    if 2 * sum(link.source == id for link, id in zip(chain, ids, strict=False)) < len(chain):
        ids, chain = ids[::-1], chain[::-1]
    return [board.space(id) for id in ids], chain


def chains(board: Board, links: Sequence[Link]) -> list[list[str]]:
    """Links as runs of spaces, each as long as it can be by going straight on at forks. A loop ends with its first."""
    neighbors: dict[str, list[str]] = {}
    for link in links:
        neighbors.setdefault(link.source, []).append(link.target)
        neighbors.setdefault(link.target, []).append(link.source)
    forward, taken, found = {(link.source, link.target) for link in links}, set[str](), list[list[str]]()

    def turn(*ids: str) -> float:
        one, two, three = (complex(board.space(id).x, board.space(id).y) for id in ids)
        return abs(cmath.phase((three - two) * (two - one).conjugate()))

    ends = sorted(
        (id for id in neighbors if board.space(id).kind == "start" or len(neighbors[id]) == 1),
        key=lambda id: board.space(id).kind != "start",
    )
    for first in [*ends, *(id for id in neighbors if len(neighbors[id]) > 2), *neighbors]:
        found += _chains_from(first, neighbors, taken, turn)
    return [run if 2 * sum(pair in forward for pair in pairwise(run)) >= len(run) - 1 else run[::-1] for run in found]


def _chains_from(
    first: str, neighbors: dict[str, list[str]], taken: set[str], turn: Callable[[str, str, str], float]
) -> Iterator[list[str]]:
    """They use up `neighbors`. Each ends at a space that an earlier one has `taken`, and so is its branch."""
    taken.add(first)
    while neighbors[first]:
        run = [first]
        while (onward := neighbors[run[-1]]) and (len(run) == 1 or run[-1] not in taken):
            step = min(onward, key=lambda id: turn(run[-2], run[-1], id)) if len(run) > 1 else onward[0]
            onward.remove(step)
            neighbors[step].remove(run[-1])
            taken.add(run[-1])
            run.append(step)
        taken.add(run[-1])
        # One that runs into itself is a lead-in and a loop.
        meets = run.index(run[-1])
        yield from (run[meets:], run[: meets + 1]) if 0 < meets < len(run) - 1 else (run,)


def respace(board: Board, refs: Collection[Ref]) -> Board:
    """Spread a run's spots evenly along the way that it takes."""
    spaces, links = ordered_run(board, refs)
    signs = [1 if link.source == space.id else -1 for link, space in zip(links, spaces, strict=False)]
    way = np.vstack([geometry.link_curve(board, link)[::sign] for link, sign in zip(links, signs, strict=True)])
    points, bends = curves.spread(way, geometry.radii(spaces))
    moved = [space.replace(x=tidy(x), y=tidy(y)) for space, (x, y) in zip(spaces, points, strict=True)]
    return put(
        board,
        *moved,
        *(link.replace(bend=tidy(bend * sign)) for link, bend, sign in zip(links, bends, signs, strict=True)),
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
