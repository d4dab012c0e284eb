"""The pictures of playable JSON: a PNG or a JPEG of each part that is shown, and nothing else of their files."""

import base64
import math
from itertools import count

from runeboard_engine.board.assets import WHOLE, Asset, Cutout, Shares
from runeboard_engine.board.board import Board, faced_parts
from runeboard_engine.edits.assets import file_of, redrawn
from runeboard_exporters.drawing.pictures.base import WORTH_SHRINKING, scaled
from runeboard_exporters.drawing.pictures.budget import bitmap_of, of_role, require_few_pixels
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_exporters.drawing.shapes import Bitmap

_FACE_PIXELS = 1024
"""Along the longer side, which is 300 dpi on a card."""


def _text(bitmap: Bitmap | None) -> str:
    return base64.b64encode(bitmap.file.data).decode() if bitmap else ""


def _of_a_face(board: Board, cutout: Cutout) -> Bitmap | None:
    if not (source := sound_source(file_of(board, cutout))):
        return None
    size = source.cropped_size(cutout.crop)
    share = _FACE_PIXELS / max(size)
    return source.bitmap(cutout.crop, scaled(size, share if source.is_scalable or share < WORTH_SHRINKING else 1))


def with_clean_pictures(board: Board) -> Board:
    """Only what is printed, with crops applied, and no data for what is damaged. It has no fonts."""
    require_few_pixels(board)
    printed = of_role(board, "background")
    shown = [((each.asset, each.crop), bitmap_of(board, each)) for each in printed if each.asset]
    cutouts = dict.fromkeys(part.picture for part in faced_parts(board) if part.picture)
    shown += [((each.asset, each.crop), _of_a_face(board, each)) for each in cutouts if each.asset]
    assets: dict[tuple[str, Shares], Asset] = {}
    taken = {asset.id for asset in board.assets}
    for id, crop in dict(shown):
        sharpest = max((b for key, b in shown if key == (id, crop) and b), key=_area, default=None)
        numbered = (f"{id[:480]}-{number}" for number in count(2))
        taken.add(new := id if crop == WHOLE else next(each for each in numbered if each not in taken))
        assets[id, crop] = Asset(id=new, name=board.asset(id).name, data=_text(sharpest))
    pictures = [
        each.replace(crop=WHOLE, asset=each.asset and assets[each.asset, each.crop].id, data=data)
        for each in printed
        for data in ["" if each.asset else _text(bitmap_of(board, each))]
    ]
    faces = redrawn(board, lambda each: each.replace(asset=assets[each.asset or "", each.crop].id, crop=WHOLE))
    return board.replace(**faces, pictures=pictures, assets=list(assets.values()))


def _area(bitmap: Bitmap) -> int:
    return math.prod(bitmap.pixels)
