"""Drawings that belong to a space, such as the Grotto's: they arrive with it, move with it and go with it."""

import math
from collections.abc import Collection, Iterable, Iterator

import numpy as np

from runeboard_engine.appearance.landmarks import MOST, PICTURED, beside, decor_rooms, landmarks, serves
from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.appearance.settings import drawing_for
from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.parts import Art, Space
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.edits.basic import delete, new_id, put, ref, tidy
from runeboard_engine.edits.decor.scattered import cleared, without_scenery
from runeboard_engine.edits.owning import rivals_spaces
from runeboard_engine.games.table import game_of
from runeboard_engine.words.sides import start_colors

_TUCKED = 0.5
"""In radii: a space whose center is further than this from a drawing's box does not cover it."""


def belonging_to(board: Board, ids: Iterable[str]) -> list[Art]:
    """The drawings that would move with these spaces, those that the theme puts up too."""
    ids, locked = set(ids), board.layers.locked_ids("art")
    return [art for art in (*board.art, *landmarks(board)) if art.space in ids and art.id not in locked]


def with_drawings_following(before: Board, after: Board) -> Board:
    """After any edit. A drawing that the edit itself has changed is left as it is."""
    were, locked, old = set(before.art), after.layers.locked_ids("art"), spaces_by_id(before.spaces)
    left_alone = {art.id for art in after.art if art.space and art.id not in locked and art in were}
    if any(art.space for art in before.art):
        after = _making_way(before, rethemed(before, _carried(before, after, left_alone)), left_alone)
    if newly_colored := _colored_starts(after) - _colored_starts(before):
        usual = {art.id for art in after.art if art.space in newly_colored and art.name == drawing_for(after, "start")}
        after = _with_art(after, (art for art in after.art if art.id not in usual & left_alone))
    sides = rivals_spaces(after).keys() | _colored_starts(after)
    new = [each for each in after.spaces if each.kind in PICTURED and sides.isdisjoint((each.id, each.owner))]
    new = [each for each in new if each.id not in old or old[each.id].kind != each.kind]
    if before.theme != after.theme and after.has_classic_theme:
        # Such a theme puts up nothing by itself.
        new += [each for each in after.spaces if each.id in {art.space for art in landmarks(before)}]
    return _with_arrivals(after, new)


def _colored_starts(board: Board) -> set[str]:
    """Their colors mark them and their ends, and waiting pawns need the room that a drawing would take."""
    return set(colors) if len(colors := start_colors(board)) > 1 else set()


def _with_art(board: Board, art: Iterable[Art]) -> Board:
    return board if (art := tuple(art)) == board.art else board.replace(art=art)


def _carried(before: Board, after: Board, left_alone: Collection[str]) -> Board:
    old, new = spaces_by_id(before.spaces), spaces_by_id(after.spaces)

    def is_taken_over(id: str) -> bool:
        return id in rivals_spaces(after) and id not in rivals_spaces(before) and new[id].kind in PICTURED

    def carried(art: Art) -> Iterator[Art]:
        was, now = old.get(art.space or ""), new.get(art.space or "")
        if was is None or was == now or art.id not in left_alone:
            yield art
        elif now is None or now.kind != was.kind or is_taken_over(now.id):
            yield from inherited(art, was)
        else:
            yield _with(art, was, now)

    def inherited(art: Art, was: Space) -> list[Art]:
        """The Grotto's picture stays for as long as one of its circles does."""
        others = (new[id] for id in neighbors_of(before.links).get(was.id, ()) if id in new)
        heirs = [each for each in others if each.kind == was.kind == old[each.id].kind != "plain"]
        return [art.replace(space=heir.id) for heir in heirs[:1] if all(each.space != heir.id for each in after.art)]

    present = {art.id for art in after.art}
    orphans = [art for art in before.art if art.id not in present and art.space in old and art.space not in new]
    heirlooms = [each for art in orphans for each in inherited(art, old[art.space or ""])]
    return _with_art(after, [*(each for art in after.art for each in carried(art)), *heirlooms])


def _with(art: Art, was: Space, now: Space) -> Art:
    if (was.x, was.y, was.radius) == (now.x, now.y, now.radius):
        return art
    growth = now.radius / was.radius
    x, y = now.x + (art.x - was.x) * growth, now.y + (art.y - was.y) * growth
    x, y = np.clip((x, y), -limits.COORDINATE_MM, limits.COORDINATE_MM)
    width = art.width if growth == 1 else min(max(tidy(art.width * growth), 1), limits.SIDE_MM)
    return art.replace(x=tidy(x), y=tidy(y), width=width)


def rethemed(before: Board, after: Board) -> Board:
    """Each of the theme's drawings gives way to the next theme's, or to the one that the designer has chosen."""
    for kind in PICTURED:
        old, new = drawing_for(before, kind), drawing_for(after, kind)
        if old != new:
            ids = {space.id for space in after.spaces if space.kind == kind}
            swapped = {art.id for art in after.art if art.name == old and art.space in ids}
            kept = (art for art in after.art if new or art.id not in swapped)
            after = _with_art(after, (_as(art, new) if art.id in swapped else art for art in kept))
    return after


def _as(art: Art, name: object) -> Art:
    """In no more room than it had."""
    other = art.replace(name=name)
    return other.replace(width=max(round(art.width * min(HEIGHTS[art.name] / HEIGHTS[other.name], 1), 1), 1))


def _trouble(board: Board, art: Art) -> int:
    """How many other spaces stand on it. To lie over the board's edge counts as one."""
    half, middle = np.array([art.width, art.width * HEIGHTS[art.name] / 100]) / 2, np.array([art.x, art.y])
    gaps = np.hypot(*np.maximum(abs(geometry.centers(board.spaces) - middle) - half, 0).T)
    on_it = np.flatnonzero(gaps < geometry.radii(board.spaces) * _TUCKED).tolist()
    is_off = ((middle < half) | (middle + half > (board.width, board.height))).any()
    return sum(board.spaces[at].id != art.space for at in on_it) + int(is_off)


def _making_way(before: Board, after: Board, left_alone: Collection[str]) -> Board:
    """One that a path has come to cross, or that was carried onto one, finds room elsewhere beside its space."""
    were, spaces = {art.id: art for art in before.art}, spaces_by_id(after.spaces)
    for art in [art for art in after.art if art.id in left_alone and art.name in HEIGHTS]:
        space = spaces.get(art.space or "")
        is_in_the_way = _trouble(after, art) > _trouble(before, were[art.id])
        if space and is_in_the_way and (found := _in_free_room(after, space, art)):
            after = cleared(put(after, art.replace(x=found.x, y=found.y, width=min(found.width, art.width))))
    return after


def _in_free_room(board: Board, space: Space, art: Art) -> Art | None:
    """Scattered scenery gives way."""
    rest = board.model_copy(update={"art": tuple(each for each in without_scenery(board).art if each.id != art.id)})
    return beside(board, space, art.name, decor_rooms(rest), insists=True)


def with_drawings_beside(board: Board, id: str) -> Board:
    """A space's drawings stand where a new one would."""
    locked = board.layers.locked_ids("art")
    for art in [art for art in board.art if art.space == id and art.id not in locked and art.name in HEIGHTS]:
        if found := _in_free_room(board, board.space(id), art):
            board = cleared(put(board, art.replace(x=found.x, y=found.y, width=found.width)))
    return board


def _with_arrivals(board: Board, spaces: Iterable[Space]) -> Board:
    # The Grotto's picture goes to the circle that bears its name, and only for want of room to the Gift's.
    later = [special.color for special in game_of(board).kinds["end"].specials[1:]]
    for space in sorted(list(spaces)[::-1][: MOST * len(PICTURED)], key=lambda each: each.color in later):
        if (name := drawing_for(board, space.kind)) is None:
            continue
        alike = [art for art in without_scenery(board).art if art.name == name]
        if len(alike) >= MOST or any(art.space in (None, space.id) or _is_shared(board, art, space) for art in alike):
            continue
        board = with_landmarks_placed(board, name, but=space)
        if any(art.name == name and art.space and _is_shared(board, art, space) for art in board.art):
            continue
        if found := _in_free_room(board, space, Art(id=new_id(), name=name, x=0, y=0)):
            twins = set(board.art) - set(without_scenery(board).art)
            others = [art for art in board.art if art.name != name or art not in twins]
            board = cleared(board.replace(art=[*others, found.replace(id=new_id())]))
    return board


def _is_shared(board: Board, art: Art, space: Space) -> bool:
    owner = spaces_by_id(board.spaces).get(art.space or "", space)
    return serves(art, space) or math.dist((owner.x, owner.y), (space.x, space.y)) < 3 * (owner.radius + space.radius)


def with_landmarks_placed(board: Board, name: str, but: Space | None = None) -> Board:
    """The theme puts up none of a drawing that the board has, so all those become the board's own at once."""
    standing = [art for art in landmarks(board) if art.name == name and not (but and art.space == but.id)]
    return put(board, *(art.replace(id=new_id()) for art in standing))


def with_landmark_moved(board: Board, moved: Art) -> tuple[Board, Art]:
    own = moved.replace(id=new_id())
    return put(with_landmarks_placed(board, moved.name, but=board.space(moved.space or "")), own), own


def without_landmark(board: Board, gone: Art) -> Board:
    board, own = with_landmark_moved(board, gone)
    return delete(board, [ref(own)])
