"""Build walls and take them down. A step names two cells by their places among the board's spaces."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Link
from runeboard_engine.board.paths import links_by_pair, neighbors_of, pair_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.walling.plan import Step, plan_of
from runeboard_engine.language import tr


@by_identity(2)
def bridges_of(board: Board) -> dict[int, Link]:
    """By its cell, the link that passes under each."""
    plan, found = plan_of(board.spaces), {}
    for link in (link for link in board.links if link.under):
        if (cell := plan.spanned(plan.places[link.source], plan.places[link.target])) is not None:
            found[cell] = link
    return found


def link_through(board: Board, step: Step) -> Link | None:
    """What keeps the side between two cells open: their link, or one that goes under either."""
    one, other = (board.spaces[cell].id for cell in step)
    if link := links_by_pair(board.links).get((one, other)):
        return link
    below = ((bridges_of(board).get(cell), beside) for cell, beside in zip(step, (other, one), strict=True))
    return next((link for link, beside in below if link and beside in link.id), None)


def built(board: Board, steps: Iterable[Step]) -> Board:
    """A wall across the mouth of a bridge takes the bridge away."""
    gone = {id(link) for step in steps if (link := link_through(board, step))}
    return board.replace(links=[link for link in board.links if id(link) not in gone]) if gone else board


def _link(board: Board, step: Step) -> Link:
    is_under = step[1] not in plan_of(board.spaces).cells.around(step[0])
    return Link(source=board.spaces[step[0]].id, target=board.spaces[step[1]].id, under=is_under)


def carved(board: Board, steps: Iterable[Step]) -> Board:
    """A step between cells that do not touch passes under the one between. What is open already stays as it is."""
    new = [_link(board, step) for step in steps if not link_through(board, step)]
    return board.replace(links=[*board.links, *new]) if new else board


def _linked_cells(board: Board, cell: int) -> set[int]:
    places = plan_of(board.spaces).places
    return {places[id] for id in neighbors_of(board.links).get(board.spaces[cell].id, ())}


def _may_span(board: Board, one: int, middle: int, far: int, more: Collection[int] = ()) -> bool:
    """A bridge is a plain piece of corridor. `more` cells are about to be linked to it."""
    plan, linked, space = plan_of(board.spaces), _linked_cells(board, middle).union(more), board.spaces[middle]
    is_corridor = len(linked) > 1 and linked.isdisjoint((one, far)) and linked.issubset(plan.cells.around(middle))
    is_plain = space.kind == "plain" and not space.type and bridges_of(board).keys().isdisjoint((one, middle, far))
    return is_corridor and is_plain and plan.beyond(one, middle) == far


def passing_under(board: Board, steps: Sequence[Step]) -> list[Step]:
    """Two steps that go straight across a corridor, an earlier part of their own too, become one."""
    found, more, spanned = list[Step](), defaultdict[int, set[int]](set), set[int]()
    for middle, far in steps:
        one, last = found[-1] if found else (middle, None)
        is_new = last == middle and one in plan_of(board.spaces).cells.around(middle)
        if (
            is_new
            and spanned.isdisjoint((one, middle, far))
            and _may_span(board, one, middle, far, more[middle] - {one})
        ):
            found[-1] = one, far
            more[middle].discard(one)
            more[one].discard(middle)
            spanned.add(middle)
            middle = one
        else:
            found.append((middle, far))
        more[middle].add(far)
        more[far].add(middle)
    return found


def crossing_at(board: Board, cell: int) -> Step | None:
    """The step that could pass under a cell."""
    plan = plan_of(board.spaces)
    across = ((one, plan.beyond(one, cell)) for one in plan.cells.around(cell))
    return next(((one, far) for one, far in across if far is not None and _may_span(board, one, cell, far)), None)


def with_bridge_toggled(board: Board, cell: int) -> Board:
    if link := bridges_of(board).get(cell):
        return board.replace(links=[each for each in board.links if each is not link])
    if step := crossing_at(board, cell):
        return carved(board, [step])
    raise BoardError(
        tr("Triangles have no straight way across, so they can have no bridge.")
        if board.spaces[cell].shape == "triangle"
        else tr("A bridge needs a plain corridor that runs straight, with a wall and a cell on either side.")
    )


def ready_for_way(board: Board, steps: Sequence[Step]) -> Board:
    """With a bridge wherever a way crosses itself, which has no other links."""
    plan = plan_of(board.spaces)
    below = [step for step in steps if step[1] not in plan.cells.around(step[0])]
    spanned = {board.spaces[cell].id for step in below if (cell := plan.spanned(*step)) is not None}
    kept = [link for link in board.links if spanned.isdisjoint(link.id)]
    return board.replace(links=[*kept, *(_link(board, step) for step in below)]) if below else board


def with_arrows(board: Board, steps: Iterable[Step]) -> Board:
    """Each step that is open can now be taken only so."""
    changed = {}
    for step in steps:
        if link := link_through(board, step):
            one, other = (board.spaces[cell].id for cell in step)
            source, target = link.id if one == link.id[0] or other == link.id[1] else link.id[::-1]
            changed[link.id] = link.replace(source=source, target=target, one_way=True, bend=0)
    return board.replace(links=[changed.get(link.id, link) for link in board.links]) if changed else board


def with_next_arrow(board: Board, step: Step) -> Board:
    """First along the step, then against it, and then none."""
    if not (link := link_through(board, step)):
        return board
    along = with_arrows(board, [step])
    if not link.one_way:
        return along
    if links_by_pair(along.links)[pair_of(*link.id)].source == link.source:
        return with_arrows(board, [step[::-1]])
    return board.replace(links=[each.replace(one_way=False) if each is link else each for each in board.links])


def open_step_near(board: Board, cell: int, point: tuple[float, float]) -> Step | None:
    """Out of a cell, through that one of its open sides which is nearest to a point."""
    plan = plan_of(board.spaces)
    sides = {
        (cell, other): side for other, side in plan.cells.around(cell).items() if link_through(board, (cell, other))
    }
    return min(sides, key=lambda step: abs(complex(*plan.middles[sides[step]] - point)), default=None)


def without_loose_bridges(before: Board, after: Board) -> Board:
    """After any edit. A link that has lost the cell which it passed under would be a leap."""
    lost = {link.id for link in bridges_of(before).values()} - {link.id for link in bridges_of(after).values()}
    kept = [link for link in after.links if not (link.under and link.id in lost)]
    return after.replace(links=kept) if len(kept) < len(after.links) else after
