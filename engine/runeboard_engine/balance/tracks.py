"""The run of spaces that only a rival walks, and how it is made longer or shorter."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.components import Rival
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.lanes import track_of_rival
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import neighbors_of, pairs_along, paths_of, through
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.live_paths.counts import own_spots, with_count
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.games.table import graph_of

_FACE = "type", "icon", "picture", "rune", "label"
"""What keeps a spot from being taken out of a path, unless the whole track has it."""


def rivals_spaces(board: Board) -> set[str]:
    """Those that no pawn comes to."""
    graph = graph_of(board)
    return {
        space.id
        for at, space in enumerate(graph.spaces if graph.rival_starts else ())
        if graph.from_start[at] == NONE or graph.owners.get(at, at) in graph.rival_starts
    }


def track_of(board: Board, rival: Rival) -> list[str]:
    """From its start to an end, a fork or the players' way."""
    graph, own, neighbors = graph_of(board), rivals_spaces(board), neighbors_of(board.links)
    run = [graph.index[rival.start]]
    ahead = track_of_rival(graph, run[0]).ahead
    while len(onward := [other for other in ahead[run[-1]] if other not in run[-2:]]) == 1 and onward[0] != run[0]:
        run += onward
        last = graph.spaces[run[-1]]
        if last.kind == "end" or last.id not in own or len(neighbors[last.id]) != 2:
            break
    return list(graph.names(run))


def with_steps(board: Board, rival: Rival, steps: int) -> Board:
    """The track keeps its curve and both its ends. Raises `BoardError` if it has no room, or no spaces to spare."""
    run = track_of(board, rival)
    if steps == len(run) - 1:
        return board
    inner = [board.space(id) for id in run[1:-1]]
    usual = _usual(inner, rival)
    is_counted = _is_counted(inner)
    bare = {field: Space.model_fields[field].default for field in _FACE}
    alike = [
        spot.replace(**bare)
        for spot in inner
        if all(vars(spot)[field] == usual[field] for field in _FACE if field != "label" or not is_counted)
    ]
    live = next((path for path in paths_of(board) if pairs_along(path.spaces) == pairs_along(run)), None)
    path = live or through(board, "track", run)
    plain = put(board, *alike, paths=paths_of(board) if live else (path,))
    changed = with_count(plain, path, len(own_spots(plain, path)) + steps + 1 - len(run))
    laid = next(each.spaces for each in changed.paths if each.id == path.id)
    laid = laid if laid[0] == rival.start else laid[::-1]
    faced = {*(spot.id for spot in alike), *set(laid).difference(run)}
    spots = [changed.space(id).replace(**usual) if id in faced else changed.space(id) for id in laid]
    if run[-1] not in rivals_spaces(board):
        spots[-1] = board.space(run[-1])
    changed = put(
        changed, *(_counted(spots, inner) if is_counted else spots), paths=changed.paths if live else board.paths
    )
    changed = _renamed(changed, _steady_ids(board, rival, [id for id in laid if id not in run]))
    return followed(board, changed.replace(paths=[each.replace() for each in paths_of(changed)]))


def _usual(inner: Sequence[Space], rival: Rival) -> dict[str, object]:
    """What a new spot is like. A color or an owner is passed on only if all have the same."""
    usual: dict[str, object] = {"owner": rival.start, **{field: Space.model_fields[field].default for field in _FACE}}
    for field in (*_FACE, "color", "owner") if inner else ():
        value, spots = Counter(vars(spot)[field] for spot in inner).most_common(1)[0]
        if spots == len(inner) or (field in _FACE and 2 * spots > len(inner)):
            usual[field] = value
    return usual


def _is_counted(inner: Sequence[Space]) -> bool:
    """Whether the labels count the steps, up or down."""
    if not inner or not all(spot.label.isdecimal() for spot in inner):
        return False
    first, numbers = int(inner[0].label), [int(spot.label) for spot in inner]
    return any(numbers == list(range(first, first + by * len(inner), by)) for by in (1, -1))


def _counted(spots: Sequence[Space], old: Sequence[Space]) -> list[Space]:
    """A count up keeps its first number, and a countdown its last. The start or the end may be part of it."""
    first, last = int(old[0].label), int(old[-1].label)
    way = list(spots if first <= last else spots[::-1])
    goes_on = way[-1].label == str(max(first, last) + 1)
    return [
        spot.replace(label=str(min(first, last) + at - 1)) if at and (goes_on or spot is not way[-1]) else spot
        for at, spot in enumerate(way)
    ]


def _steady_ids(board: Board, rival: Rival, new: Sequence[str]) -> dict[str, str]:
    """In place of random ones, so that a seed always gives the same file."""
    names = (f"{rival.start[:100]}-{number}" for number in count(1))
    return dict(zip(new, (name for name in names if name not in spaces_by_id(board.spaces)), strict=False))


def _renamed(board: Board, ids: Mapping[str, str]) -> Board:
    def name(id: str) -> str:
        return ids.get(id, id)

    return board.replace(
        spaces=[each.replace(id=ids[each.id]) if each.id in ids else each for each in board.spaces],
        links=[
            each.replace(source=name(each.source), target=name(each.target)) if ids.keys() & each.id else each
            for each in board.links
        ],
        paths=[each.replace(spaces=[*map(name, each.spaces)]) for each in board.paths],
    )
