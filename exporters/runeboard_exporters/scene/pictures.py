"""The pictures that lie on a board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import shapely

from runeboard_engine.board.assets import Shares
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Picture
from runeboard_engine.board.stacking import bands_of
from runeboard_engine.edits.assets import file_of
from runeboard_engine.language import tr
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import from_shapely, rectangle
from runeboard_exporters.drawing.pictures import bitmap_of
from runeboard_exporters.drawing.pictures.base import Source
from runeboard_exporters.drawing.pictures.sources import source_of
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Outline, Raster, Shape, Stamps, box_about
from runeboard_exporters.drawing.themes import DANGER, WHITE

_SKETCH_OPACITY = 0.5
_AT_THE_EDGE_MM = 0.5
_CUT_OFF = "#999999"


def picture_frame(picture: Picture) -> Outline:
    """Its corners, clockwise from the one that is at the top left before it is turned."""
    return rectangle(box_about(0, 0, picture.width, picture.height)).placed(picture.x, picture.y, angle=picture.angle)


def picture_box(_board: Board, picture: Picture) -> Box:
    return Shape(picture_frame(picture)).box


def covers_the_board(board: Board, picture: Picture) -> bool:
    """Whether it is the ground that the designer works on, which a stray drag must not move."""
    page = shapely.box(0, 0, board.width, board.height)
    share = shapely.Polygon(picture_frame(picture).points).intersection(page).area / page.area
    return picture.role == "sketch" or share > 0.6


@lru_cache(256)
def _paths(source: Source, crop: Shares, width: float, height: float, angle: float, mirrored: bool) -> Figure | None:
    figure = source.figure(crop, width, height)
    return figure and figure.placed(angle=angle, mirrored=mirrored)


def _shown(board: Board, picture: Picture, editing: bool, box: Box | None = None) -> Stamps | Raster | None:
    """Stretched over `box`, if one is given. A sketch is always pixels, since it has to fade as a whole."""
    bitmap, source = bitmap_of(board, picture), source_of(file_of(board, picture))
    if not bitmap or not source:
        return None
    x, y, size = picture.x, picture.y, (picture.width, picture.height)
    if box:
        x, y, size = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, (box[2] - box[0], box[3] - box[1])
        size = size[::-1] if picture.angle % 180 else size
    if picture.role != "sketch" and (figure := _paths(source, picture.crop, *size, picture.angle, picture.mirrored)):
        return figure.at(x, y)
    bitmap = source.for_the_screen(picture.crop, bitmap.pixels) if editing else bitmap
    frame = box if box and not picture.angle else box_about(x, y, *size)
    return Raster(bitmap, frame, _SKETCH_OPACITY if picture.role == "sketch" else 1, picture.angle, picture.mirrored)


def pictures(board: Board, page: Box, editing: bool, chosen: Sequence[Picture] | None = None) -> list[Item]:
    """By default, those at the very back."""
    items: list[Item] = []
    frames = []
    for picture in bands_of(board).ground if chosen is None else chosen:
        if picture.role == "sketch" and not editing:
            continue
        if item := _shown(board, picture, editing):
            box = picture_box(board, picture)
            stretched = _into_bleed(box, board, page)
            # The stretched copy only shows in the bleed, so the picture stays true to the spaces.
            if picture.role == "background" and stretched != box and _hides_a_copy(board, picture):
                items.append(_shown(board, picture, editing, stretched) or item)
            items.append(item)
            frames.append(shapely.Polygon(picture_frame(picture).points))
        elif editing:
            words = tr("Missing picture {name}: it is damaged, or past the limit of pixels", name=picture.name)
            notice = typeset(words, 5, wrap=max(picture.width, 30))
            items += [
                Shape(picture_frame(picture), WHITE, DANGER, 0.5, 0.6),
                notice.shape(DANGER, picture.x, picture.y),
            ]
    if editing and frames:
        items.append(Shape(from_shapely(shapely.union_all(frames) - shapely.box(*page)), _CUT_OFF, opacity=0.8))
    return items


def _hides_a_copy(board: Board, picture: Picture) -> bool:
    from runeboard_exporters.drawing.pictures.faces import has_a_ground

    source = source_of(file_of(board, picture))
    return source is not None and not picture.angle % 90 and has_a_ground(source, picture.crop)


def picture_items(board: Board, picture: Picture) -> list[Item]:
    """One picture by itself, as the editor shows it while it is dragged."""
    item = _shown(board, picture, editing=True)
    if isinstance(item, Raster) and covers_the_board(board, picture):
        item = replace(item, opacity=_SKETCH_OPACITY)
    return [item or Shape(picture_frame(picture), None, DANGER, 0.5)]


def _into_bleed(box: Box, board: Board, page: Box) -> Box:
    """Stretch a picture that reaches an edge of the board over the bleed there."""
    left, top, right, bottom = box
    return (
        min(left, page[0]) if left <= _AT_THE_EDGE_MM else left,
        min(top, page[1]) if top <= _AT_THE_EDGE_MM else top,
        max(right, page[2]) if right >= board.width - _AT_THE_EDGE_MM else right,
        max(bottom, page[3]) if bottom >= board.height - _AT_THE_EDGE_MM else bottom,
    )
