"""Ways to a board: from shapes, along a curve, and from our own record. That from walls is in `walls/`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import DEFAULT_RADIUS, Link, Space
from runeboard_engine.edits.basic import blank_board, color_cycle, space_refs
from runeboard_engine.edits.live_paths.making import made_live
from runeboard_engine.games.table import GAMES, game_of
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_exporters.importing import curves, sizing
from runeboard_exporters.importing.candidates import counted_shapes
from runeboard_exporters.importing.joining import Join
from runeboard_exporters.importing.marks import Line, Mark, Marks
from runeboard_exporters.importing.own import OwnDrawing
from runeboard_exporters.importing.plan import Linking, Plan
from runeboard_exporters.importing.sizing import Frame

_HOW = {
    Linking.LINES: marked("from lines"),
    Linking.TOUCHING: marked("between spaces that touch"),
    Linking.NUMBERS: marked("in the order of the numbers"),
    Linking.NEARNESS: marked("between near neighbors"),
}


class Guess(NamedTuple):
    """A board without its background, which is quick to make."""

    board: Board
    spaces: frozenset[int]
    linkings: frozenset[Linking]
    middles: Floats
    radii: Floats
    """Of the board's spaces, in the drawing's pixels."""
    account: list[str]
    """What was taken for spaces and links."""
    frame: Frame | None = None
    """None if nothing of the drawing can lie under the board."""
    taken: frozenset[Mark] = frozenset()
    warnings: Sequence[str] = ()


def game_for(layout: str) -> str:
    return next(name for name, game in GAMES.items() if game.habits.layout == layout)


def _likely_game(plan: Plan, linkings: frozenset[Linking], joins: Sequence[Join]) -> str:
    """Tiles are laid on an open field of cells, and stones are drawn for colors. Dice will do for anything else."""
    if Linking.TOUCHING in linkings and len(joins) > 1.25 * len(plan):
        return game_for("sea")
    is_colorful = len(set(plan.colors) - {None}) >= 4 and plan.colors.count(None) <= len(plan) / 4
    return game_for("maze" if is_colorful and not plan.is_a_track else "race")


def _id(at: int) -> str:
    return f"s{at + 1}"


def _links(joins: Sequence[Join]) -> list[Link]:
    return [
        Link(source=_id(each.source), target=_id(each.target), one_way=each.one_way, bend=each.bend) for each in joins
    ]


def _board(game: str, frame: Frame, spaces: Sequence[Space], joins: Sequence[Join]) -> Board:
    width, height = frame.size
    return blank_board(game).replace(width=width, height=height, spaces=spaces, links=_links(joins))


def spaces_and_links(board: Board) -> dict[str, str]:
    return {
        "spaces": trn("{count} space", "{count} spaces", len(board.spaces)),
        "links": trn("{count} link", "{count} links", len(board.links)),
    }


def _account(plan: Plan, linkings: frozenset[Linking], board: Board) -> list[str]:
    forms, counts = Counter(plan.shapes.forms[at] for at in plan.chosen).most_common(), spaces_and_links(board)
    shapes = listed([counted_shapes(form, count) for form, count in forms])
    ways = listed([tr(_HOW[each]) for each in Linking if each in linkings and plan.found(each)])
    if one_way := sum(link.one_way for link in board.links):
        links = tr("{links}, {ways}, {one_way:,} of them one-way.", links=counts["links"], ways=ways, one_way=one_way)
    else:
        links = f"{counts['links']}, {ways}." if board.links else tr("No links.")
    account = [tr("{spaces}, from {shapes}.", spaces=counts["spaces"], shapes=shapes), links]
    if Linking.LINES not in linkings and plan.found(Linking.LINES):
        account.append(tr("The lines across the spaces are taken for art, which the spaces will cover."))
    return account


def as_game(board: Board, game: str | None) -> Board:
    """A maze stays one."""
    if game is None or game == game_of(board).name:
        return board
    walls = board.style.walls or ("theme" if game_of(board).has_walls else None)
    return board.replace(rules=GAMES[game].rules(), style=board.style.replace(walls=walls))


def as_it_was(own: OwnDrawing, game: str | None) -> Guess:
    board = as_game(own.board, game)
    account = [tr("Runeboard drew this, with {spaces} and {links}.", **spaces_and_links(board))]
    account += [tr("An SVG holds no cards, so the decks are empty.")] if board.decks else []
    scale = float(np.hypot(*np.diff(own.in_pixels(np.eye(2) * (1, 0)), axis=0)[0]))
    middles = own.in_pixels(geometry.centers(board.spaces))
    return Guess(board, frozenset(), frozenset(), middles, geometry.radii(board.spaces) * scale, account)


def of_shapes(plan: Plan, marks: Marks, linkings: frozenset[Linking] | None, game: str | None) -> Guess:
    linkings = plan.likely_linkings() if linkings is None else linkings
    joins = plan.joins(linkings)
    game, kinds = game or _likely_game(plan, linkings, joins), plan.kinds(linkings, joins)
    if Linking.NUMBERS in linkings and GAMES[game].habits.new_links_are_one_way:
        onward = {frozenset(join[:2]): join._replace(one_way=True) for join in plan.found(Linking.NUMBERS)}
        joins = [join if join.line else onward.get(frozenset(join[:2]), join) for join in joins]
    frame, shapes, radii = sizing.sized(plan, marks)
    spaces = [
        Space(
            id=_id(at),
            x=x,
            y=y,
            color=plan.colors[at],
            kind=kinds[at] or "plain",
            label=plan.labels[at],
            shape=shapes[at],
            radius=radii[at],
        )
        for at, (x, y) in enumerate(frame.placed(plan.middles).tolist())
    ]
    taken = frozenset(plan.taken(linkings, marks.all))
    board = _board(game, frame, spaces, joins)
    account = _account(plan, linkings, board)
    return Guess(board, frozenset(plan.chosen), linkings, plan.middles, radii / frame.scale, account, frame, taken)


def of_a_curve(curve: Line, marks: Marks, game: str | None) -> Guess:
    game = game or game_for("race")
    run, blank = curves.run_along(curve, marks), blank_board(game)
    radii, cycle = np.full(len(run.middles), DEFAULT_RADIUS), color_cycle(blank)
    frame = sizing.frame_around(marks, run.middles, radii, run.scale)
    spaces = [
        Space(id=_id(at), x=x, y=y, color=cycle[at % len(cycle)])
        for at, (x, y) in enumerate(frame.placed(run.middles).tolist())
    ]
    spaces[0], spaces[-1] = spaces[0].replace(kind="start", color=None), spaces[-1].replace(kind="end")
    is_one_way = game_of(blank).habits.new_links_are_one_way
    joins = [join._replace(one_way=join.one_way or is_one_way) for join in run.joins]
    board = made_live(_board(game, frame, spaces, joins), space_refs(space.id for space in spaces))
    # The same drawing always gives the same file.
    board = board.replace(paths=[path.replace(id=f"p{number}") for number, path in enumerate(board.paths, 1)])
    account = [tr("{spaces} and {links}, on a path along the curve.", **spaces_and_links(board))]
    taken = frozenset(curve.parts)
    return Guess(board, frozenset(), frozenset(), run.middles, radii / run.scale, account, frame, taken)
