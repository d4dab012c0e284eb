"""Give spaces to a start, and keep its lane whole as the board changes."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from runeboard_engine.board.board import Board, owned_spaces, spaces_by_id
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import links_by_pair, neighbors_of
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.owning import handed_to, players_own, rivals_spaces
from runeboard_engine.edits.starts import numbered_last
from runeboard_engine.edits.termini import made_plain, with_lane_end_at
from runeboard_engine.edits.ways import is_loose, onward, reached


def painted(board: Board, ids: Iterable[str], owner: str | None) -> Board:
    """`owner` is a start, or None for everybody. Another's start is passed over."""
    spaces = [each for each in map(board.space, ids) if each.kind != "start" or owner in (None, each.id)]
    board = put(board, *(handed_to(board, space, owner) for space in spaces if space.owner != owner))
    return numbered_last(board, ()) if owner and spaces and len(players_own(board, "start")) > 1 else board


def _ends_on_a_ring(board: Board) -> list[Space]:
    """Those that everybody would have to pass on the way round."""
    links = links_by_pair(board.links)
    return [
        end
        for end in players_own(board, "end")
        if not end.owner and end.id in reached(board, [id for id in onward(board, end.id) if links[end.id, id].one_way])
    ]


def with_lane_along(before: Board, after: Board, run: Sequence[str], owner: str | None) -> Board:
    """The new spaces of a run are the owner's, except where it crosses a path.

    A player's lane that turns off everybody's path, or goes on from an end, leads home: its last space is an end.
    """
    old, neighbors = spaces_by_id(before.spaces), neighbors_of(after.links)
    board = painted(after, [id for id in run if id not in old and len(neighbors.get(id, ())) <= 2], owner)
    if len(run) < 2 or run[0] not in old or run[-1] in old or {run[0], owner} & rivals_spaces(board).keys():
        return board
    first = old[run[0]]
    if first.kind == "end":
        return with_lane_end_at(made_plain(board, [first]), run[-1])
    if owner and not first.owner and (first.id != owner or not is_loose(before, first.id)):
        return with_lane_end_at(made_plain(board, _ends_on_a_ring(board)), run[-1])
    return board


def _new_runs(board: Board, new: Collection[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each group of new spaces that are linked to each other, with the old ones that it is linked to."""
    neighbors, seen = neighbors_of(board.links), set[str]()
    for first in (id for id in new if id not in seen):
        group, old = [first], dict[str, None]()
        seen.add(first)
        for other in (other for id in group for other in neighbors.get(id, ()) if other not in seen):
            if other in new:
                seen.add(other)
                group.append(other)
            else:
                old[other] = None
        yield group, list(old)


def _model_for(before: Board, after: Board, group: Sequence[str], beside: Sequence[str]) -> Space | None:
    """The space of a lane, or the rival's start, whose side some new spaces are on."""
    foreign, sides = rivals_spaces(after), [after.space(id) for id in beside]
    owned = [space for space in sides if space.owner or space.id in foreign]
    if len({space.owner or space.id for space in owned}) != 1 or len(sides) > 2:
        return None
    if len(sides) == 2 and (beside[0], beside[1]) in links_by_pair(before.links):
        return owned[-1]
    spaces = [after.space(id) for id in group]
    if any(space.shape != "circle" or space.kind in ("start", "end") for space in spaces):
        return None
    leaves_a_rival = owned[0].id in foreign and bool({*group}.intersection(onward(after, owned[0].id)))
    is_within = len(owned) == 2 or (len(sides) == 1 and owned[0].kind == "end")
    return owned[0] if is_within or (leaves_a_rival and (owned[0].owner or len(sides) == 1)) else None


def _with_new_spots_owned(before: Board, after: Board) -> Board:
    old = spaces_by_id(before.spaces)
    new = {space.id: space for space in after.spaces if space.id not in old}
    changed: list[Space] = []
    for group, beside in _new_runs(after, new):
        if not any(new[id].owner for id in group) and (model := _model_for(before, after, group, beside)):
            has_colors = model.color is not None or model.kind != "plain"
            changed += [
                new[id].replace(owner=model.owner or model.id, color=new[id].color if has_colors else None)
                for id in group
                if new[id].kind != "start"
            ]
    return put(after, *changed)


def _with_ends_carried_on(before: Board, after: Board) -> Board:
    """A player's lane that has grown beyond its end takes that along."""
    old = spaces_by_id(before.spaces)
    for end in [end for end in players_own(after, "end") if end.owner and end.id in old and is_loose(before, end.id)]:
        lane = {space.id for space in owned_spaces(after.spaces) if space.owner == end.owner and space.id not in old}
        if (tip := reached(after, [end.id], lane.__contains__)[-1]) != end.id:
            after = with_lane_end_at(made_plain(after, [end]), tip)
    return after


def with_lanes_following(before: Board, after: Board) -> Board:
    """After any edit. A spot that has come into a lane, or at its mouth, belongs to it."""
    if after.spaces is before.spaces or not (before.rivals or owned_spaces(before.spaces)):
        return after
    return _with_ends_carried_on(before, _with_new_spots_owned(before, after))
