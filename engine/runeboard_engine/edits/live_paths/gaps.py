"""Take spots out of a run, or put them in, and leave the run whole."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.parts import Link, LivePath
from runeboard_engine.board.paths import links_by_pair, neighbors_of, owners_of, paths_of, places_of
from runeboard_engine.edits import runs
from runeboard_engine.edits.basic import Ref, delete, put, space_refs
from runeboard_engine.edits.live_paths.bending import Course, course_of, laid
from runeboard_engine.edits.live_paths.evening import evened_about, notable_spots


def _bridge(board: Board, run: Sequence[str]) -> Link:
    """In place of the links along a run."""
    first = links_by_pair(board.links)[run[0], run[1]]
    source, target = (run[0], run[-1]) if first.source == run[0] else (run[-1], run[0])
    return first.replace(source=source, target=target, bend=0)


def _holes(path: LivePath, gone: Collection[str]) -> Iterator[list[str]]:
    """Each stretch that goes, with the spot that stays at either end of it."""
    ids = list(path.spaces)
    if path.is_loop and (stays := next((at for at, id in enumerate(ids) if id not in gone), None)):
        ids = ids[stays:-1] + ids[: stays + 1]
    hole: list[str] = []
    for id in ids:
        if id not in gone and len(hole) > 1:
            yield [*hole, id]
        hole = [id] if id not in gone else [*hole, id] if hole else []


def _plain_holes(board: Board, gone: Collection[str]) -> Iterator[list[str]]:
    """The same outside live paths. A missing cell is a hole in a grid, and a whole side road leaves no link behind."""
    neighbors, owners = neighbors_of(board.links), owners_of(board)
    inner = {id for id in gone if len(neighbors.get(id, ())) == 2 and board.space(id).shape == "circle"} - set(owners)
    for hole in ([side, id] for id in sorted(inner) for side in neighbors[id] if side not in gone):
        side = hole[0]
        while hole[-1] in inner:
            hole.append(next(other for other in neighbors[hole[-1]] if other != hole[-2]))
        if side < hole[-1] and hole[-1] not in gone and min(len(neighbors[side]), len(neighbors[hole[-1]])) <= 2:
            yield hole


def delete_closing(board: Board, refs: Collection[Ref]) -> Board:
    """Delete parts. A run closes over the spots that it loses, unless a link that leads to them goes too."""
    gone, cut = {str(id) for field, id in refs if field == "spaces"}, {id for field, id in refs if field == "links"}
    links, neighbors, owners = links_by_pair(board.links), neighbors_of(board.links), owners_of(board)

    def closes(hole: Sequence[str]) -> bool:
        return hole[0] != hole[-1] and not {links[hole[0], hole[1]].id, links[hole[-2], hole[-1]].id} & cut

    holes, heirs = [hole for hole in _plain_holes(board, gone) if closes(hole)], dict[str, str]()
    for path in paths_of(board):
        if any(owners[id] is path and id not in gone for id in path.spaces):
            for hole in filter(closes, _holes(path, gone)):
                holes.append(hole)
                heirs |= {id: hole[0 if 2 * at < len(hole) else -1] for at, id in enumerate(hole[1:-1], 1)}
    bridges = [_bridge(board, hole) for hole in holes]
    new = list(bridges)
    along = {id for hole in holes for id in hole}
    for id, heir in heirs.items():
        # A branch goes over to the nearest spot that stays.
        branches = (links[id, other] for other in neighbors[id] if other not in gone and other not in along)
        new += [each.replace(**{"source" if each.source == id else "target": heir}) for each in branches]
    rest = put(delete(board, refs), *(link for link in new if link.id not in links))
    moved = [course for path in paths_of(board) if (course := _reattached(board, rest, path, heirs))]
    rest = laid(rest, moved, paths_of(board))
    return evened_about(rest, bridges)


def _reattached(board: Board, rest: Board, path: LivePath, heirs: dict[str, str]) -> Course | None:
    """A branch, pulled over to the spots that have taken the place of its forks."""
    forks = {id: heirs[id] for id in (path.spaces[0], path.spaces[-1]) if id in heirs and not path.is_loop}
    ids = tuple(each for id in path.spaces if (each := forks.get(id, id)) in spaces_by_id(rest.spaces))
    links = links_by_pair(rest.links)
    if not forks or len(set(ids)) < max(len(ids), 2) or not all(pair in links for pair in pairwise(ids)):
        return None
    held = notable_spots(board, course_of(board, path)).intersection(path.spaces[1:-1], ids)
    course = course_of(board, path, held).following(dict(zip(forks, places_of(board, [*forks.values()]), strict=True)))
    anchors = {forks.get(id, id): at for id, at in course.anchors.items() if forks.get(id, id) in ids}
    return replace(course, ids=ids, radii=np.array([board.space(id).radius for id in ids]), anchors=anchors)


def insert_spots(board: Board, links: Sequence[Link]) -> tuple[Board, frozenset[Ref]]:
    """The nearest spots of a live path make room."""
    board, spots = runs.insert_into(board, links)
    ids = {spot.id for spot in spots}
    return evened_about(board, [link for link in board.links if ids.intersection(link.id)]), space_refs(ids)
