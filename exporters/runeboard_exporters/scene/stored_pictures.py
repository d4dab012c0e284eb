"""The pictures of playable JSON: a PNG or a JPEG of each part that shows, and nothing else of their files."""

import base64
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.faces import Shown, shown
from runeboard_engine.appearance.looks import looks
from runeboard_engine.board.assets import WHOLE, Asset, Cutout, Shares
from runeboard_engine.board.board import Board, faced_parts
from runeboard_engine.board.components import Card, Deck
from runeboard_engine.board.parts import Picture, Space, SpaceShape
from runeboard_engine.board.stacking import stack_of
from runeboard_engine.edits.assets import file_of, redrawn
from runeboard_exporters.drawing.pictures import bitmap_of, require_few_pixels
from runeboard_exporters.drawing.pictures.base import WORTH_SHRINKING, scaled
from runeboard_exporters.drawing.pictures.sight import Sight, seen_part
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_exporters.drawing.shapes import Bitmap, Raster, box_about
from runeboard_exporters.scene.card_layout import POSTER_ASPECT
from runeboard_exporters.scene.components import back_aspect

_FACE_PIXELS = 1024
"""Along the longer side, which is 300 dpi on a card."""


class _Frame(NamedTuple):
    """Something that a face fills."""

    shape: SpaceShape | None
    aspect: float = 1


class _Files:
    """Each once."""

    def __init__(self) -> None:
        self.assets: dict[Bitmap | None, Asset] = {}

    def id_of(self, bitmap: Bitmap | None) -> str:
        if bitmap not in self.assets:
            self.assets[bitmap] = Asset(id=f"part-{len(self.assets)}", data=_text(bitmap))
        return self.assets[bitmap].id


def _text(bitmap: Bitmap | None) -> str:
    return base64.b64encode(bitmap.file.data).decode() if bitmap else ""


def with_trimmed_pictures(board: Board) -> Board:
    """Of a board `for_players`. Crops are applied, and what is damaged has no data."""
    require_few_pixels(board)
    files, faces = _Files(), _faces(board)

    def stored(cutout: Cutout) -> Cutout:
        return cutout.replace(asset=files.id_of(faces.get((file_of(board, cutout), cutout.crop))), crop=WHOLE)

    changes = {"pictures": list(_pictures(board, files)), **redrawn(board, stored)}
    return board.replace(**changes, assets=[*board.assets, *files.assets.values()])


def _pictures(board: Board, files: _Files) -> Iterator[Picture]:
    rasters = {
        each.id: Raster(bitmap, box_about(each.x, each.y, each.width, each.height), 1, each.angle, each.mirrored)
        for each in stack_of(board)
        if isinstance(each, Picture) and (bitmap := bitmap_of(board, each))
    }
    sight = Sight(list(rasters.values()), (0, 0, board.width, board.height))
    for picture in board.pictures:
        whole = rasters.get(picture.id)
        part = whole and sight.left_of(whole)
        if whole and not part:
            continue
        if part and part is not whole:
            left, top, right, bottom = part.frame
            place = {"x": (left + right) / 2, "y": (top + bottom) / 2, "width": right - left, "height": bottom - top}
            picture = picture.replace(**{key: float(f"{mm:.7g}") for key, mm in place.items()})
        yield picture.replace(crop=WHOLE, asset=picture.asset and files.id_of(part.bitmap if part else None))


def _framed_faces(board: Board) -> Iterator[tuple[Shown, _Frame]]:
    """Wherever the board, the kit or the web page shows them. A space may wear the face of a token or a deck."""
    yield from ((look.icon, _Frame(look.face)) for look in looks(board) if isinstance(look.icon, Shown))
    for part in faced_parts(board):
        if part.picture and not isinstance(part, Space):
            face = shown(board, part.picture)
            yield face, _Frame(None, POSTER_ASPECT) if isinstance(part, Card) else _Frame("circle")
            if isinstance(part, Deck):
                yield face, _Frame(None, back_aspect(part))


def _faces(board: Board) -> dict[tuple[str, Shares], Bitmap]:
    """By their files and crops."""
    seen: dict[tuple[str, Shares], list[BaseGeometry]] = defaultdict(list)
    for face, frame in dict.fromkeys(_framed_faces(board) if board.assets else ()):
        if source := sound_source(face.data):
            from runeboard_exporters.drawing.pictures.faces import seen_in

            seen[face.data, face.crop].append(shapely.Polygon(seen_in(source, face, frame.aspect, 1, frame.shape)))
    bitmaps = {}
    for (data, crop), parts in seen.items():
        source = sound_source(data)
        assert source
        size = source.cropped_size(crop)
        share = _FACE_PIXELS / max(size)
        whole = source.bitmap(crop, scaled(size, share if source.is_scalable or share < WORTH_SHRINKING else 1))
        bitmaps[data, crop] = seen_part(whole, shapely.union_all(parts)).bitmap
    return bitmaps
