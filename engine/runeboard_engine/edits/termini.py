"""Give a board its start and its end, and move them as a designer means it."""

from collections.abc import Sequence

from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import apply_special, color_cycle, next_color, put, ref
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.ready_made import specials_of, start_of
from runeboard_engine.edits.runs import reverse
from runeboard_engine.edits.starts import handed_on
from runeboard_engine.edits.ways import is_loose, reached
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr


def goals_of(board: Board) -> list[SpecialSpace]:
    """The circles of one end, in the order in which a pawn comes to them. The Grotto has two."""
    return [special for special in specials_of(board) if special.kind == "end"]


def next_goal(board: Board) -> SpecialSpace:
    """The circle that the end still lacks, or else its first."""
    goals, colors = goals_of(board), {space.color for space in players_own(board, "end")}
    return next((goal for goal in goals if goal.color not in colors), goals[0])


def _beside(board: Board, id: str) -> list[Space]:
    return [board.space(other) for other in neighbors_of(board.links).get(id, ())]


def _has_a_start_each(board: Board) -> bool:
    return game_of(board).habits.layout == "sea"


def _the_only(board: Board, kind: str) -> list[Space]:
    """The spaces of a board's one start, or of its one end. None if it has several, or its game usually does."""
    spaces, most = players_own(board, kind), len(goals_of(board)) if kind == "end" else 1
    is_one = len(spaces) <= most and all(each in _beside(board, spaces[0].id) for each in spaces[1:])
    return spaces if is_one and not _has_a_start_each(board) else []


def made_plain(board: Board, spaces: Sequence[Space]) -> Board:
    cycle = color_cycle(board)
    for space in [board.space(each.id) for each in spaces]:
        taken = [each.color for each in _beside(board, space.id)]
        color = space.color or next_color(cycle, next(iter(taken), None))
        color = next_color(cycle, color) if color in taken else color
        color = None if space.owner and not game_of(board).colors_count(board) else color
        label = space.label if space.label.strip().isdecimal() else ""
        board = put(board, space.replace(kind="plain", color=color, label=label, number=None, opening=None))
    return board


def _in_place_of(board: Board, old: Sequence[Space], id: str) -> Board:
    """The new space has the old one's words, and what sent a pawn there sends it here."""
    gone, new = {space.id for space in old}, board.space(id)
    sent = [each.replace(target=id) for each in board.spaces if each.target in gone and each.id != id]
    is_worded = (len(old) == 1 and len(goals_of(board)) == 1) or new.kind == "start"
    words = [each.label for each in old if is_worded and not each.label.strip().isdecimal()]
    return put(board, *sent, *(new.replace(label=each) for each in words if not new.label.strip().isdecimal()))


def _with_end_along(board: Board, ids: Sequence[str]) -> Board:
    """On the last spaces of a run. A fork, a special space or a passage before the last stays as it is."""
    goals, mouths = goals_of(board), {id for passage in board.passages for id in passage.spaces}
    run = [ids[-1]]
    for id in ids[-2::-1][: len(goals) - 1]:
        space = board.space(id)
        if space.kind != "plain" or space.type or id in mouths or len(_beside(board, id)) > 2:
            break
        if space.owner != board.space(ids[-1]).owner:
            break
        run.insert(0, id)
    for id, goal in zip(run, goals, strict=False):
        board = apply_special(board, [board.space(id)], goal)
    return board


def _steps_from(board: Board, id: str) -> dict[str, int]:
    steps, found = {id: 0}, [id]
    for here in found:
        for other in neighbors_of(board.links).get(here, ()):
            if other not in steps:
                steps[other] = steps[here] + 1
                found.append(other)
    return steps


def _for_two(board: Board, one: str, other: str) -> Board | None:
    """Two starts, and the end as far from both as is fair, if the game is played so and the board has neither."""
    if not _has_a_start_each(board) or players_own(board, "start") or players_own(board, "end"):
        return None
    from_one, from_other = _steps_from(board, one), _steps_from(board, other)
    if from_one.get(other, 0) < 2:
        return None
    end = min(from_one, key=lambda id: (abs(from_one[id] - from_other[id]) > 1, -min(from_one[id], from_other[id])))
    board = apply_special(board, [board.space(end)], goals_of(board)[0])
    return apply_special(board, [board.space(one), board.space(other)], start_of(board))


def with_first_cells_playable(board: Board) -> Board:
    """In a game that is played on a grid: a start in each lower corner, or at each end of a thin one, and the end."""
    if not board.spaces:
        return board
    left, right, top = (
        max(board.spaces, key=lambda space: across * space.x + down * space.y).id
        for across, down in ((-1, 1), (1, 1), (1, -1))
    )
    return _for_two(board, left, right) or _for_two(board, left, top) or board


def with_start_and_end(board: Board, ids: Sequence[str]) -> Board:
    """At the two ends of a run, whichever the board lacks. Players who each need a start get an end of it apiece."""
    ids = [id for id in dict.fromkeys(ids) if id not in rivals_spaces(board)]
    if len(ids) > 2 and (for_two := _for_two(board, ids[0], ids[-1])):
        return for_two
    if ids and (board.space(ids[0]).kind == "end" or board.space(ids[-1]).kind == "start"):
        ids.reverse()
    if len(ids) > 1 and not players_own(board, "start"):
        board = apply_special(board, [board.space(ids[0])], start_of(board))
    return _with_end_along(board, ids) if len(ids) > 1 and not players_own(board, "end") else board


def _way_to(board: Board, id: str) -> list[str]:
    """A loose end, after the space that leads to it."""
    before = _beside(board, id)
    return [before[0].id, id] if len(before) == 1 else [id]


def _turned_round(board: Board, start: Space, ends: Sequence[Space]) -> Board:
    """The game is played the other way."""
    tip = min(ends, key=lambda end: len(_beside(board, end.id)))
    tracks = {id for id in rivals_spaces(board) if board.space(id).owner}
    arrows = [ref(link) for link in board.links if link.one_way and tracks.isdisjoint(link.id)]
    board = with_start_moved(made_plain(reverse(board, arrows), ends), start, tip.id)
    return _with_end_along(board, _way_to(board, start.id))


def with_start_moved(board: Board, old: Space, id: str) -> Board:
    """Its lane stays its own."""
    after = apply_special(made_plain(board, [old]), [board.space(id).replace(owner=None)], start_of(board))
    return handed_on(board, _in_place_of(after, [old], id), {old.id: id})


def with_terminus_moved(board: Board, old: Space, id: str) -> Board:
    """One start or end, whatever others there are."""
    if old.kind == "start":
        return with_start_moved(board, old, id)
    new = board.space(id).replace(kind=old.kind, color=old.color, label=old.label, icon=old.icon, picture=old.picture)
    return _in_place_of(put(made_plain(board, [old]), new), [old], id)


def require_no_rival(board: Board, id: str) -> None:
    if rival := rivals_spaces(board).get(id):
        raise BoardError(tr("That space belongs to “{rival}”. Choose another for the players.", rival=rival.title))


def with_start_at(board: Board, id: str) -> Board:
    """A board's only start moves here, unless each of the two leads where the other does not."""
    old, ends, space = _the_only(board, "start"), _the_only(board, "end"), board.space(id)
    require_no_rival(board, id)
    if space.kind == "start":
        return board
    if old and space in ends:
        return _turned_round(board, old[0], ends)
    old = [each for each in old if id in reached(board, [each.id]) or each.id in reached(board, [id])]
    return with_start_moved(board, old[0], id) if old else apply_special(board, [space], start_of(board))


def with_lane_end_at(board: Board, id: str) -> Board:
    """A rival's has none of the words and colors that tell players where they finish."""
    if id in rivals_spaces(board):
        return put(board, board.space(id).replace(kind="end", type=None, target=None))
    return apply_special(board, [board.space(id)], goals_of(board)[0])


def with_end_at(board: Board, id: str, goal: SpecialSpace) -> Board:
    """A board's only end moves here, unless this is a circle that it still lacks. A lane's end moves within it."""
    old, starts, space = _the_only(board, "end"), _the_only(board, "start"), board.space(id)
    if space.kind == "start":
        require_no_rival(board, id)
    elif space.owner:
        own = [each for each in board.spaces if (each.kind, each.owner) == ("end", space.owner)]
        return board if space in own else with_lane_end_at(made_plain(board, own if len(own) == 1 else []), id)
    if old and space in starts:
        return _turned_round(board, space, old)
    completes = len(old) < len(goals_of(board)) and any(each in old for each in _beside(board, id))
    if not old or completes or space in old:
        return apply_special(board, [space], goal)
    board = made_plain(board, old)
    return _in_place_of(_with_end_along(board, _way_to(board, id)), old, id)


def extended(before: Board, after: Board, ids: Sequence[str]) -> Board:
    """A run that goes on from the end takes the end along, and one that leads up to the start takes the start."""
    old = {space.id for space in before.spaces}
    if len(ids) < 2 or sum(id in old for id in ids) != 1 or rivals_spaces(after).keys() & ids:
        return after
    tips = {kind: _the_only(before, kind) for kind in ("start", "end")}
    loose = {space.id: kind for kind, spaces in tips.items() for space in spaces if is_loose(before, space.id)}
    if loose.get(ids[-1]) == "start":
        return with_start_at(after, ids[0])
    if loose.get(ids[-1]) == "end" and not game_of(after).habits.new_links_are_one_way:
        ids = ids[::-1]
    if loose.get(ids[0]) != "end":
        return after
    return _in_place_of(_with_end_along(made_plain(after, tips["end"]), ids), tips["end"], ids[-1])
