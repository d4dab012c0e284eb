"""Insert, drop, paste and crop the pictures of a board."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_editor.media import cropping, importing
from runeboard_editor.media.importing import Reader
from runeboard_engine import Board, BoardError
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Picture, Space
from runeboard_engine.common.lengths import INCH
from runeboard_engine.edits.arrange import snapped
from runeboard_engine.edits.assets import file_of, with_asset
from runeboard_engine.edits.basic import Ref, put, ref
from runeboard_engine.edits.decor import pictures
from runeboard_engine.edits.decor.pictures import Brought
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.sources import sound_source


def _read(
    document: Document, readers: Sequence[Reader], parent: QWidget, use: Callable[[list[Brought]], object]
) -> None:
    """Use those that can be read, and tell of the rest."""
    outcomes = importing.read_all(readers, parent)
    assets = [each.asset for each in outcomes if not isinstance(each, BoardError)]
    if brought := [(asset, source.size) for asset in assets if (source := sound_source(asset.data))]:
        use(brought)
    if remarks := importing.remarks_on(outcomes):
        (document.remarked if len(assets) == len(outcomes) else document.refused).emit(remarks)


def _as_face(space: Space, asset: Asset, board: Board) -> tuple[Board, list[Ref]]:
    board = with_asset(board, asset)
    return put(board, board.space(space.id).replace(picture=Cutout(asset=asset.id), icon=None)), [ref(space)]


def _sharp_up_to(asset: Asset) -> float:
    """In millimeters a pixel."""
    from runeboard_exporters.drawing.pictures.photos import Photo
    from runeboard_exporters.print.picture_faults import LEAST_PICTURE_DPI

    return INCH / LEAST_PICTURE_DPI if isinstance(sound_source(asset.data), Photo) else math.inf


def _add(document: Document, canvas: Canvas, readers: Sequence[Reader], at: Point | None) -> None:
    left, top, right, bottom = canvas.viewport.box(canvas.size())

    def add(brought: list[Brought]) -> None:
        label = tr("Add picture") if len(brought) == 1 else tr("Add pictures")
        if at:
            document.edit(label, partial(pictures.add_pictures, brought=brought, point=snapped(at, 1)))
        else:
            view, sharp = ((left, top), (right, bottom)), [_sharp_up_to(asset) for asset, _ in brought]
            document.edit(label, partial(pictures.add_in_free_room, brought=brought, view=view, sharp_up_to=sharp))

    if len(document.board.pictures) + len(readers) > limits.PICTURES:
        document.refused.emit(
            tr(
                "A board holds at most {most} pictures, besides those on spaces, cards and pieces.",
                most=limits.PICTURES,
            )
        )
    elif readers:
        _read(document, readers, canvas, add)


def insert(document: Document, canvas: Canvas) -> None:
    _add(document, canvas, [partial(importing.read_picture, path) for path in importing.choose_files(canvas)], None)


def add_backing(document: Document, parent: QWidget, role: str) -> None:
    """A sketch to trace, or a background."""

    def add(brought: list[Brought]) -> None:
        document.edit(tr("Add picture"), partial(pictures.add_backing, brought=brought[0], role=role))

    for path in importing.choose_file(parent):
        _read(
            document,
            [partial(importing.read_picture, path, (document.board.width, document.board.height))],
            parent,
            add,
        )


def paste(document: Document, canvas: Canvas, mime: QMimeData) -> bool:
    """Under the pointer, or else where there is room. Returns whether there was a picture."""
    if readers := importing.readers_of(mime):
        _add(document, canvas, readers, canvas.pointer.point if canvas.pointer else None)
    return bool(readers)


def space_to_face(board: Board, point: Point, count: int) -> Space | None:
    """A lone picture that is dropped on a space becomes its face."""
    return picking.space_at(board, point) if count == 1 else None


def drop(document: Document, canvas: Canvas, readers: Sequence[Reader], point: Point) -> None:
    if space := space_to_face(document.board, point, len(readers)):
        _read(
            document, readers, canvas, lambda new: document.edit(tr("Set picture"), partial(_as_face, space, new[0][0]))
        )
    else:
        _add(document, canvas, readers, point)


def crop(document: Document, parent: QWidget) -> None:
    """The selected picture, or the picture on the selected space."""
    board, part = document.board, document.selected[0] if len(document.selection) == 1 else None
    if isinstance(part, Picture):
        old = Cutout(asset=part.id, crop=part.crop, angle=part.angle, mirrored=part.mirrored)
        new = cropping.crop(parent, Asset(id=part.id, name=part.name, data=file_of(board, part)), old)
        if new and new != old:
            cutout = new
            document.edit(tr("Crop"), lambda board: put(board, pictures.cropped(part, cutout)))
    elif isinstance(part, Space) and part.picture and part.picture.asset:
        if new := cropping.crop(parent, board.asset(part.picture.asset), part.picture, part.shape):
            document.edit(tr("Crop"), lambda board: put(board, part.replace(picture=new)))
    else:
        document.refused.emit(tr("Select one picture to crop, or one space that shows a picture."))
