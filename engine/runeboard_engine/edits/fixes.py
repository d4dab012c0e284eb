"""One-click fixes, for issues that have an obvious one."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.checks.decor import empty_zones, hiding
from runeboard_engine.checks.layout import LOOKS_LINKED_MM
from runeboard_engine.checks.loose_ends import loose_ends
from runeboard_engine.checks.wording import notices
from runeboard_engine.edits.arrange import bring_inside, scale_to_fit, shifted
from runeboard_engine.edits.basic import connect, delete, put, ref, space_refs, update
from runeboard_engine.edits.decor.placing import inserted, is_placed_for_the_designer
from runeboard_engine.edits.rival_rules import with_pace
from runeboard_engine.edits.termini import with_start_and_end, with_start_at
from runeboard_engine.edits.uncrossing import link_bent_clear
from runeboard_engine.edits.wording import reword
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import in_their_words, of_color

_SMALL_CLUSTER = 60
_SMALL_TANGLE = 20
_FEW = 2


def fix_for(board: Board, issue: Issue) -> Fix | None:
    if issue.code in _FINDERS and (fix := _FINDERS[issue.code](board, issue)):
        return fix
    game = game_of(board)
    return game.fixes[issue.code](graph_of(board), game, issue) if issue.code in game.fixes else None


def _add_termini(board: Board, issue: Issue) -> Fix | None:
    """On a path that lacks both, one click gives both."""
    if not issue.spaces:
        return None
    graph, game = graph_of(board), game_of(board)
    first, last = loose_ends(graph)
    if not last or game.routes(graph, game).has_end:
        return Fix(in_their_words(board, "Put {start.the} here"), partial(with_start_at, board, first[0]))
    run = [*(first or graph.names(graph.starts[:1])), *neighbors_of(board.links)[last[0]], *last]
    label = marked("Add {start.the} and {end.the}") if first else marked("Put {end.the} here")
    return Fix(in_their_words(board, label), partial(with_start_and_end, board, run))


def _remove_passage(board: Board, issue: Issue) -> Fix:
    doomed = [ref(passage) for passage in board.passages if passage.spaces == issue.spaces]
    return Fix(in_their_words(board, "Remove {passage?the passage|{passage.the}}"), lambda: delete(board, doomed))


def _make_plain(board: Board, issue: Issue) -> Fix:
    return Fix(tr("Make plain"), lambda: update(board, space_refs(issue.spaces), kind="plain"))


def _aim_goto(board: Board, issue: Issue) -> Fix:
    labels = {"lair": marked("Send to {lair?the lair|{lair.the}}"), "start": marked("Send to {start.the}")}
    for kind, label in labels.items():
        if target := next((space for space in board.spaces if space.kind == kind), None):
            return Fix(in_their_words(board, label), partial(update, board, space_refs(issue.spaces), target=target.id))
    return _make_plain(board, issue)


def _no_effect(board: Board, issue: Issue) -> Fix | None:
    return None if issue.causes or not issue.spaces else _make_plain(board, issue)


def _open_trap(board: Board, issue: Issue) -> Fix | None:
    if not issue.causes:
        return None
    culprit = board.space(issue.causes[0])
    if culprit.kind == "goto":
        return Fix(tr("Make that go-to space plain"), lambda: update(board, [ref(culprit)], kind="plain", label=""))
    return None


def _bridge(board: Board, issue: Issue) -> Fix | None:
    """Join the spaces concerned to the nearest space that is in order."""
    if not issue.causes:
        return None
    inward, (lost, found) = issue.code == "unreachable", map(board.space, issue.causes)
    if _is_barred(board, lost, found):
        return _repaint(board, lost, found, is_the_only_way=not inward)
    for link in board.links:
        if set(link.id) == {lost.id, found.id}:
            return Fix(tr("Make the link two-way"), lambda: put(board, link.replace(one_way=False)))  # noqa: B023
    source, target = (found, lost) if inward else (lost, found)
    return Fix(
        tr("Link across the gap"),
        lambda: connect(board, source.id, target.id),
    )


def _is_barred(board: Board, one: Space, other: Space) -> bool:
    """Whether pawns get to one space, and only a lane can keep them from going on to the other."""
    graph, game = graph_of(board), game_of(board)
    is_linked = graph.owners and graph.index[other.id] in graph.routes[graph.index[one.id]]
    return bool(is_linked) and game.routes(graph, game).from_start[graph.index[one.id]] != NONE


def _repaint(board: Board, one: Space, other: Space, *, is_the_only_way: bool) -> Fix | None:
    if not other.owner or other.owner == one.owner or other.kind == "start" or not (one.owner or is_the_only_way):
        return None
    label = tr("Make it part of the same lane") if one.owner else tr("Open that space to all")
    return Fix(label, partial(put, board, other.replace(owner=one.owner)))


def _near_pairs(spaces: list[Space], gap: float) -> list[tuple[Space, Space]]:
    return [
        (one, other)
        for index, one in enumerate(spaces)
        for other in spaces[:index]
        if math.dist((one.x, one.y), (other.x, other.y)) < one.radius + other.radius + gap
    ]


def _link_neighbors(board: Board, issue: Issue) -> Fix | None:
    def link_all() -> Board:
        result = board
        for one, other in _near_pairs([board.space(id) for id in issue.spaces], LOOKS_LINKED_MM):
            result = connect(result, other.id, one.id)
        return result

    is_obvious = len(issue.spaces) <= _SMALL_CLUSTER and not game_of(board).habits.new_links_are_one_way
    return Fix(tr("Link them"), link_all) if is_obvious else None


def _push_apart(board: Board, issue: Issue) -> Fix | None:
    if len(issue.spaces) != 2:
        return None
    one, other = map(board.space, issue.spaces)
    apart = math.dist((one.x, one.y), (other.x, other.y))
    heading = np.array([other.x - one.x, other.y - one.y]) / apart if apart else np.array([1.0, 0.0])
    corners = 1 if one.shape == other.shape == "circle" else math.sqrt(2)
    push = heading * ((one.radius + other.radius) * corners + 2 * LOOKS_LINKED_MM - apart) / 2
    return Fix(tr("Move them apart"), lambda: put(board, shifted(one, *-push), shifted(other, *push)))


def _bend_link(board: Board, issue: Issue) -> Fix | None:
    link = link_bent_clear(board, set(issue.spaces)) if len(issue.spaces) <= _SMALL_TANGLE else None
    return Fix(tr("Bend the link"), partial(put, board, link)) if link else None


def _onto_board(board: Board, issue: Issue) -> Fix:
    """Pushing many spaces in would pile them up along the edge."""
    if len(issue.spaces) > _FEW:
        return Fix(tr("Scale everything to fit"), lambda: scale_to_fit(board))
    return Fix(tr("Move onto the board"), lambda: bring_inside(board))


def _uncover(board: Board, issue: Issue) -> Fix | None:
    for part, spaces in hiding(board):
        if is_placed_for_the_designer(part) and {board.spaces[at].id for at in spaces} == set(issue.spaces):
            return Fix(tr("Find it a free place"), partial(inserted, board, part))
    return None


def _remove_empty_zones(board: Board, _issue: Issue) -> Fix:
    return Fix(tr("Remove the zone"), lambda: delete(board, map(ref, empty_zones(board))))


def _break_leap(board: Board, issue: Issue) -> Fix | None:
    """Stop the stone on the plain spot that is nearest to two thirds of its way."""
    mouths = {id for passage in board.passages for id in passage.spaces}
    way = [board.space(id) for id in issue.route]
    plain = [at for at, space in enumerate(way) if at and space.kind == "plain" and space.id not in mouths]
    if not plain:
        return None
    spot, color = way[min(plain, key=lambda at: abs(at - len(way) * 2 / 3))], way[-1].color
    assert color
    return Fix(
        tr("Make a space on the way {color}", color=of_color(color)), lambda: put(board, spot.replace(color=color))
    )


def _accept_rule(board: Board, issue: Issue) -> Fix | None:
    if (paragraph := notices(board).get(issue.message)) is None:
        return None
    label = tr("Keep my wording") if paragraph.text else tr("Remove my wording")
    return Fix(label, lambda: reword(board, paragraph.id, paragraph.printed))


def _set_rival_going(board: Board, issue: Issue) -> Fix | None:
    rivals = [rival for rival in board.rivals if rival.start in issue.spaces]
    label = tr("Let it take a step after each round")
    return Fix(label, partial(with_pace, board, rivals[0].id, "after_round", 1)) if len(rivals) == 1 else None


def _end_rivals_track(board: Board, issue: Issue) -> Fix | None:
    """Only on its own lane, where no pawn would win by it."""
    last, seeks = board.space(issue.spaces[0]), {rival.seeks for rival in board.rivals if rival.start in issue.causes}
    is_obvious = seeks == {"end"} and last.kind == "plain" and last.owner in issue.causes
    return Fix(tr("End its track here"), partial(update, board, [ref(last)], kind="end")) if is_obvious else None


_FINDERS: dict[str, Callable[[Board, Issue], Fix | None]] = {
    "no-start": _add_termini,
    "no-end": _add_termini,
    "passage-incomplete": _remove_passage,
    "goto-no-target": _aim_goto,
    "no-effect": _no_effect,
    "trap": _open_trap,
    "unreachable": _bridge,
    "dead-end": _bridge,
    "idle-rival": _set_rival_going,
    "lost-rival": _end_rivals_track,
    "looks-linked": _link_neighbors,
    "overlap": _push_apart,
    "crossing": _bend_link,
    "off-board": _onto_board,
    "hidden-space": _uncover,
    "empty-zone": _remove_empty_zones,
    "long-leap": _break_leap,
    "changed-rule": _accept_rule,
}
