"""The pawns and the rivals on the board, with their numbers, arrows and crowns."""

import math

import numpy as np

from runeboard_editor.canvas import marks
from runeboard_editor.steps.test.play import crowds, tokens
from runeboard_editor.steps.test.play.crowds import Stand, side_of
from runeboard_editor.steps.test.play.session import Session
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.table import graph_of
from runeboard_engine.games.wording.stand_ins import has_pawns
from runeboard_engine.play import prompts
from runeboard_engine.play.motions import Leg, Pawn, places_in
from runeboard_exporters.drawing.shapes import Item

_HOP = 0.6
_LEAST_SIGN_PX = 15


def _on_the_way(session: Session, leg: Leg, pixel: float) -> Stand:
    """It hops from space to space, so that its steps can be counted."""
    board, share = session.match.board, float(session.travel.currentValue() or 0)
    points, size = marks.way(board, leg.stops), crowds.full_size(board.space(leg.stops[-1]), pixel)
    x, y = (float(np.interp(share * (len(points) - 1), range(len(points)), along)) for along in points.T)
    lift = abs(math.sin(math.pi * share * (len(leg.stops) - 1))) * size * _HOP
    return Stand(leg.walker, "", x, y - lift, size)


def stands_at(session: Session, pixel: float) -> list[Stand]:
    """One that is on its way has no space."""
    board, position, journey = session.match.board, session.match.position, session.journey
    starts = [player.start for player in position.players]
    if journey is None:
        return list(crowds.stands(board, places_in(graph_of(board), position), starts, pixel))
    others = {walker: space for walker, space in journey.places.items() if walker != journey.legs[0].walker}
    return [*crowds.stands(board, others, starts, pixel), _on_the_way(session, journey.legs[0], pixel)]


def _is_marked(session: Session, stand: Stand) -> bool:
    """A winner's pawn is, and a player's only one in their turn. Of several, those are that the question is about."""
    family, selection = inventory_of(session.match.board).family, session.selection
    seats = session.outcome.winners if session.outcome else (1 if family.shared_pawns else session.mover,)
    if side_of(stand.walker) not in seats:
        return False
    if session.outcome or family.pawns == 1:
        return True
    if selection.movable:
        return stand.space in ((selection.picked,) if selection.picked else selection.movable)
    if selection.offered and session.match.step == "pawn":
        return stand.space in selection.legal_spaces
    step = prompts.step_of(session.match)
    is_about_a_pawn = (
        bool(selection.offered) and step is not None and step.offers in ("move", "space", "partner", "way")
    )
    return is_about_a_pawn and stand.space == session.match.position.mover


def figures(session: Session, pixel: float) -> list[Item]:
    """From the back to the front. Those that are marked or on their way are on top, and the signs above all."""
    shows_pawns = has_pawns(session.match.board)
    shown = (each for each in stands_at(session, pixel) if shows_pawns or not isinstance(each.walker, Pawn))
    stands = [(_is_marked(session, stand), stand) for stand in shown]
    stands.sort(key=lambda each: (not each[1].space, each[0], each[1].y))
    items: list[Item] = [tokens.figure_of(session, each.walker, each.size).at(each.x, each.y) for _, each in stands]
    least = round(_LEAST_SIGN_PX * pixel, 1)
    numbered = (each for _, each in stands if each.number > 1)
    items += [tokens.count_badge(each.number, max(each.size, least)).at(each.x, each.y) for each in numbered]
    rows: dict[tuple[str, int | str], list[Stand]] = {}
    for stand in (stand for is_marked, stand in stands if is_marked):
        rows.setdefault((stand.space, side_of(stand.walker)), []).append(stand)
    for alike in rows.values():
        top, size = min(alike, key=lambda each: each.y), max(alike[0].size, least)
        x = (min(each.x for each in alike) + max(each.x for each in alike)) / 2
        sign = tokens.over_the_head(size, has_won=session.outcome is not None)
        items.append(sign.at(x, top.y + tokens.HEIGHT * (size - top.size)))
    return items
