"""Checks that what is drawn beside the spaces neither hides them nor only seems to matter."""

from collections.abc import Iterator

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprints, text_of
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawing_titles import art_title
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.parts import Art, Picture, Zone
from runeboard_engine.board.polygons import are_within
from runeboard_engine.board.stacking import Decor, bands_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.language import listed, tr, tr_as, trn
from runeboard_engine.words.catalog import counted_in_their_words
from runeboard_engine.words.places import designers_places, named
from runeboard_engine.words.text import briefly

_MOST_NAMED = 20
_LONGEST_NAME = 58
_FEW = 200
_INKED = 0.7
_SHARE = 0.2
_MOST_MEASURED = 20_000
"""Spaces whose hidden share is worked out. A board that needs more is under heaps of text, and is told so anyway."""


def _quoted(text: str) -> str:
    return tr('"{text}"', text=briefly(text, _LONGEST_NAME))


def _name(board: Board, part: Decor) -> str:
    """As the subject of a sentence."""
    if isinstance(part, Picture):
        return tr("The picture {name}", name=_quoted(part.name)) if part.name else tr("A picture")
    if isinstance(part, Art):
        name = _quoted(art_title(part.name))
        return tr("The legend") if part.name == "legend" else tr("The drawing {name}", name=name)
    text = _quoted(text_of(board, part))
    return tr("The banner {text}", text=text) if part.style == "title" else tr("The text {text}", text=text)


def _covers(board: Board) -> list[tuple[Decor, BaseGeometry]]:
    """What is printed over the spaces. A drawing's corners are mostly empty."""
    lettered = dict(footprints(board))
    covers: list[tuple[Decor, BaseGeometry]] = []
    for part in bands_of(board).on_top:
        if isinstance(part, Picture):
            covers += [(part, room_of(part))] if part.role == "background" else []
        elif part in lettered:
            covers.append((part, lettered[part]))
        elif isinstance(part, Art):
            covers.append((part, shapely.affinity.scale(room_of(part), _INKED, _INKED)))
    return covers


@by_identity(2)
def hiding(board: Board) -> list[tuple[Decor, Ints]]:
    """Each thing that is painted over the center of some spaces or over a fifth of them, with those spaces."""
    middles, radii = geometry.centers(board.spaces), geometry.radii(board.spaces)
    found, allowance = [], _MOST_MEASURED
    for part, shape in sorted(_covers(board), key=lambda cover: cover[0].id):
        low, high = np.reshape(shape.bounds, (2, 2))
        near = np.flatnonzero(((middles + radii[:, None] > low) & (middles - radii[:, None] < high)).all(axis=1))
        if not len(near):
            continue
        shapely.prepare(shape)
        is_hidden = shapely.intersects_xy(shape, middles[near])
        if len(unsure := np.flatnonzero(~is_hidden)[:allowance]):
            outlines = geometry.outlines([board.spaces[at] for at in near[unsure].tolist()])
            is_hidden[unsure] = shapely.area(shapely.intersection(outlines, shape)) > _SHARE * shapely.area(outlines)
            allowance -= len(unsure)
        found += [(part, near[is_hidden])] if is_hidden.any() else []
    return found


def hidden_space(graph: Graph, _game: Game) -> Iterator[Issue]:
    board = graph.board
    hidden = [
        (_name(board, part), np.sort([graph.index[board.spaces[at].id] for at in spaces.tolist()]))
        for part, spaces in hiding(board)
    ]
    if len(hidden) > _MOST_NAMED:
        hidden = [(tr_as("any amount of it", "Text"), np.unique(np.concatenate([spaces for _, spaces in hidden])))]
    for name, spaces in hidden:
        where = named(graph, spaces.tolist())
        message = tr("{thing} is painted over {where}. Move it, or make it smaller.", thing=name, where=where)
        yield Issue("hidden-space", "warning", message, graph.names(spaces.tolist()))


def empty_zones(board: Board) -> list[Zone]:
    if not board.zones:
        return []
    reached = geometry.centers(board.spaces)[geometry.space_hazards(board) != geometry.Hazard.NONE]
    if len(board.zones) == 1:
        return [] if len(reached) else [*board.zones]
    # A large zone, which costs the most to try in full, is sure to hold one of a few.
    tries = reached[:: max(1, len(reached) // _FEW)], reached
    return [
        zone for zone in board.zones if not any(are_within(each, zone.polygon, zone.danger).any() for each in tries)
    ]


def empty_zone(graph: Graph, _game: Game) -> Iterator[Issue]:
    if zones := sorted(empty_zones(graph.board), key=lambda zone: zone.id):
        places = [designers_places(graph.board).zone(zone) for zone in zones[:3]]
        places += [trn("{count} other zone", "{count} other zones", len(zones) - 3)] if len(zones) > 3 else []
        message = counted_in_their_words(
            graph.board,
            "{Zones} does nothing: no space has its center in the zone, or within its danger distance. "
            "Move the zone over a path, or raise its danger.",
            "{Zones} do nothing: no space has its center in the zone, or within its danger distance. "
            "Move the zone over a path, or raise its danger.",
            len(zones),
            zones=listed(places),
        )
        yield Issue("empty-zone", "warning", message)
