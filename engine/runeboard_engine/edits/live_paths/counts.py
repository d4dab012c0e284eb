"""Change how many spots a live path has, or how large they are."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from runeboard_engine.board import curves, geometry
from runeboard_engine.board.board import Board, lists_of
from runeboard_engine.board.curves import STEPS
from runeboard_engine.board.effects import every_effect, references
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Link, LivePath, Space, SpaceShape
from runeboard_engine.board.paths import links_by_pair, neighbors_of, owners_of, paths_of
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import color_cycle, delete, new_id, put, ref, space_refs, tidy
from runeboard_engine.edits.live_paths import shapes
from runeboard_engine.edits.live_paths.bending import Course, Flow, course_of, laid
from runeboard_engine.edits.live_paths.making import LEAST_GAP_MM, LEAST_RADIUS_MM, reflowed, require_count
from runeboard_engine.language import tr

_ROUNDING_MM = 0.15


def own_spots(board: Board, path: LivePath) -> list[Space]:
    """Without those of other paths at which it begins or ends."""
    owners = owners_of(board)
    return [board.space(id) for id in dict.fromkeys(path.spaces) if owners[id].id == path.id]


def usual_spot(board: Board, path: LivePath) -> Space:
    spots = sorted(own_spots(board, path) or map(board.space, path.spaces), key=lambda spot: spot.radius)
    return spots[(len(spots) - 1) // 2]


def spare_spots(board: Board, course: Course) -> set[str]:
    """The spots that nobody would miss. A lane keeps its first."""
    named = {space.target for space in board.spaces} | {note.space for note in board.notes}
    named |= {id for passage in board.passages for id in passage.spaces}
    named |= {throw.origin for throw in throws_of(board.rules)}
    effects = (effect for _, effects in lists_of(board) for effect in every_effect(effects))
    named |= {id for effect in effects for field, id in references(effect) if field == "spaces"}
    neighbors, earlier = neighbors_of(board.links), dict(zip(course.ids[1:], course.ids, strict=False))
    return {
        spot.id
        for spot in map(board.space, course.ids[1:-1])
        if spot.kind == "plain" and len(neighbors[spot.id]) == 2 and spot.id not in named
        if not (spot.type or spot.label or spot.icon or spot.picture or spot.rune or spot.locked)
        if spot.id not in course.anchors and spot.owner in (None, board.space(earlier[spot.id]).owner)
    }


def _shares(course: Course, change: int, spare: set[str]) -> list[int]:
    """How many spots each stretch between anchors gains or loses, so that all are about as crowded."""
    along, stretches = curves.distances_along(course.line)[::STEPS], list(pairwise(course.stops))
    lengths = [along[end] - along[start] for (_, start), (_, end) in stretches]
    gaps, step = [last - first for (first, _), (last, _) in stretches], 1 if change > 0 else -1
    most = [change if change > 0 else len(spare.intersection(course.ids[a:b])) for (a, _), (b, _) in stretches]
    shares = [0] * len(stretches)

    def entry(at: int) -> tuple[float, int]:
        return -step * lengths[at] / (gaps[at] + shares[at] + step), at

    waiting = sorted(entry(at) for at in range(len(stretches)) if most[at])
    for _ in range(abs(change)):
        _, at = heapq.heappop(waiting)
        shares[at] += step
        if abs(shares[at]) < most[at]:
            heapq.heappush(waiting, entry(at))
    return shares


def _evenly(count: int, among: int) -> list[int]:
    return [int((at + 0.5) * among / count) for at in range(count)]


def _recounted(course: Course, change: int, spare: set[str]) -> Iterator[str]:
    """Spots come and go all along, so the others stay near where they were."""
    yield course.ids[0]
    for ((first, _), (last, _)), share in zip(pairwise(course.stops), _shares(course, change, spare), strict=True):
        ids = course.ids[first + 1 : last + 1]
        new, candidates = Counter(_evenly(share, len(ids))), [id for id in ids if id in spare]
        gone = {candidates[at] for at in _evenly(-share, len(candidates))}
        for at, id in enumerate(ids):
            yield from (new_id() for _ in range(new[at]))
            yield from () if id in gone else (id,)


def _new_spots(board: Board, path: LivePath, ids: Sequence[str]) -> Iterator[Space]:
    """Each in the path's rarest color that its neighbors do not have."""
    like, mouths = usual_spot(board, path), {id for passage in board.passages for id in passage.spaces}
    plain = [s.color for s in own_spots(board, path) if s.kind == "plain" and not s.type and s.id not in mouths]
    used = Counter(plain if len(plain) > len(color_cycle(board)) else [*color_cycle(board), *plain])
    # A color that few spots have means something.
    used = Counter({color: count for color, count in used.items() if 4 * count > max(used.values())})
    colors: dict[str, Color | None] = {id: board.space(id).color for id in path.spaces}
    for before, id, after in zip(ids, ids[1:], ids[2:], strict=False):
        if id not in colors:
            beside = colors[before], colors.get(after, "")
            colors[id] = min(used, key=lambda color: (color in beside, used[color]))
            used[colors[id]] += 1
            yield Space(id=id, x=like.x, y=like.y, color=colors[id], radius=like.radius, shape=like.shape)


def _with_spots(board: Board, path: LivePath, ids: Sequence[str]) -> Board:
    """New links point as the one that they take the place of."""
    links, onward = links_by_pair(board.links), dict(pairwise(path.spaces))
    new, old = list[Link](), ids[0]
    for one, other in pairwise(ids):
        old = one if one in onward else old
        if onward.get(one) != other:
            model = links[old, onward[old]]
            source, target = (one, other) if model.source == old else (other, one)
            new.append(model.replace(source=source, target=target))
    split = [links[pair] for pair in set(pairwise(path.spaces)) - set(pairwise(ids))]
    rest = delete(board, [*map(ref, split), *space_refs(set(path.spaces) - set(ids))])
    return put(rest, *_new_spots(board, path, ids), *new)


def _least_gap(course: Course, shape: SpaceShape) -> float:
    """Between neighbors. Squares do not turn with the curve, so in a turn they also meet the next but one."""
    places, radii = course.spots[0], course.radii
    if shape == "square":
        apart = [abs(places[by:] - places[:-by]).max(axis=1) - radii[by:] - radii[:-by] for by in (1, 2)]
        return float(np.concatenate(apart).min())
    widths = (radii[:-1] + radii[1:]) * np.abs(geometry.OUTLINES[shape]).max()
    return float((curves.lengths(places) - widths).min())


def _scaled(board: Board, course: Course, factor: float) -> Course:
    owners, locked = owners_of(board), board.layers.locked_ids("spaces")
    is_own = [id not in locked and owners.get(id, course.path).id == course.path.id for id in course.ids]
    return replace(course, radii=np.where(is_own, (course.radii * factor).round(2), course.radii))


def _winding(course: Course, count: int) -> shapes.Winding | None:
    path = course.path
    return shapes.wound(path.shape, path.box, count) if path.shape and path.box and not course.anchors else None


def _with_count(board: Board, course: Course, change: int, spare: set[str]) -> Course:
    ids, radius = tuple(_recounted(course, change, spare)), usual_spot(board, course.path).radius
    radii = dict(zip(course.ids, course.radii.tolist(), strict=True))
    return replace(course, ids=ids, radii=np.array([radii.get(id, radius) for id in ids]))


def _finished(board: Board, course: Course) -> Board:
    changed = _with_spots(board, course.path, course.ids)
    sized = (
        changed.space(id).replace(radius=tidy(radius)) for id, radius in zip(course.ids, course.radii, strict=True)
    )
    result = laid(put(changed, *sized), Flow(board).after([course]), paths_of(board))
    # A fork of another size leaves its branch more room, or less.
    resized = {
        id for id in course.path.spaces if id in course.ids and result.space(id).radius != board.space(id).radius
    }
    return reflowed(
        result, [each for each in paths_of(result) if each.id != course.path.id and resized & {*each.spaces}]
    )


def with_count(board: Board, path: LivePath, count: int) -> Board:
    """A ready shape is wound afresh. On any path, the spots shrink if they have to."""
    course, change = course_of(board, path), count - len(own_spots(board, path))
    old_total, spare, radius = len(set(path.spaces)), spare_spots(board, course), usual_spot(board, path).radius
    require_count(old_total + change, is_loop=path.is_loop)
    if -change > len(spare):
        raise BoardError(
            tr(
                "This path cannot have fewer than {least:,} spaces without losing one that is "
                "special, labeled, pinned or a fork. Delete those that you do not want.",
                least=count - change - len(spare),
            )
        )
    course = _with_count(board, course, change, spare)
    if (old := _winding(course, old_total)) and (new := _winding(course, old_total + change)):
        # Spots that filled the shape go on filling it.
        wanted = new.radius if abs(radius - old.radius) < _ROUNDING_MM else min(radius, new.radius)
        course = _scaled(board, replace(course, handles=new.handles), wanted / radius)
    shape = usual_spot(board, path).shape
    while (gap := _least_gap(course, shape)) < LEAST_GAP_MM and change > 0:
        radius = float(np.median(course.radii))
        smaller = radius - (LEAST_GAP_MM + radius / 8 - gap) / 2
        shrunk = _scaled(board, course, smaller / radius)
        if smaller < LEAST_RADIUS_MM:
            raise BoardError(
                tr("There is no room for {count:,} spaces on this path. Drag it longer first.", count=count)
            )
        if _least_gap(shrunk, shape) <= gap:
            break
        course = shrunk
    return _finished(board, course)


def rewound(board: Board, path: LivePath) -> Board:
    """A ready shape, filling its room again with spots of the size that suits it."""
    course = course_of(board, path)
    if (winding := _winding(course, len(set(path.spaces)))) is None or winding.radius < LEAST_RADIUS_MM:
        return board
    factor = winding.radius / usual_spot(board, path).radius
    return _finished(board, _scaled(board, replace(course, handles=winding.handles), factor))


def with_radius(board: Board, path: LivePath, radius: float) -> Board:
    """Plain spots make way if larger ones would overlap."""
    old = course_of(board, path)
    spare, factor, total = spare_spots(board, old), radius / usual_spot(board, path).radius, len(set(path.spaces))

    def without(count: int) -> Course:
        course = _scaled(board, _with_count(board, old, -count, spare), factor)
        winding = _winding(course, total - count) if count else None
        return replace(course, handles=winding.handles) if winding else course

    def fits(count: int) -> bool:
        return factor <= 1 or _least_gap(without(count), usual_spot(board, path).shape) >= LEAST_GAP_MM

    too_few, enough = -1, 0 if fits(0) else min(len(spare), total - 2 - path.is_loop)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if fits(middle) else (middle, enough)
    if not fits(enough):
        raise BoardError(tr("Spaces of that size would overlap on this path. Drag it longer first."))
    return _finished(board, without(enough))
