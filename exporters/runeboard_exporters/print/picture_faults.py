"""Pictures and faces that would be missing from an export, or blurred in print."""

import math
from collections.abc import Iterable, Iterator

from runeboard_engine.board.board import Board, faced_parts
from runeboard_engine.common.lengths import INCH
from runeboard_engine.edits.assets import file_of
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures import bitmap_of, of_role
from runeboard_exporters.drawing.pictures.sources import sound_source, source_of
from runeboard_exporters.drawing.shapes import Drawing, Item, Raster, Stamps
from runeboard_exporters.print.mentions import cited
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.pages import overlaps, size_of
from runeboard_exporters.print.placement import Placement
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.scene.pictures import picture_box

LEAST_PICTURE_DPI = 150


def _on_faces(board: Board) -> list[str]:
    """The ids of assets, each once."""
    parts = faced_parts(board) if board.assets else ()
    return list(dict.fromkeys(part.picture.asset for part in parts if part.picture and part.picture.asset))


def missing_pictures(board: Board) -> Iterator[Issue]:
    """And what is missing from a drawing."""
    printed, faces = of_role(board, "background"), list(map(board.asset, _on_faces(board)))
    names = [each.name or each.id for each in printed if bitmap_of(board, each) is None]
    names += [each.name or each.id for each in faces if not sound_source(each.data)]
    for name in dict.fromkeys(names):
        message = tr("The picture {name} is damaged or missing. Add it again.", name=cited(name))
        yield Issue("missing-picture", "warning", message)
    files = {each.data: each.name or each.id for each in faces}
    for data, name in (files | {file_of(board, each): each.name or each.id for each in printed}).items():
        source = source_of(data) if name not in names else None
        for sentence in source.left_out if source else ():
            message = tr("In the picture {name}: {sentence}", name=cited(name), sentence=sentence)
            yield Issue("missing-picture", "warning", message)


def blurred_pictures(board: Board, placement: Placement) -> Iterator[Issue]:
    for picture in of_role(board, "background"):
        bitmap = bitmap_of(board, picture)
        if bitmap and bitmap.origin and overlaps(picture_box(board, picture), placement.bleed):
            inches = [side * placement.scale / INCH for side in (picture.width, picture.height)]
            if (dpi := round(min(bitmap.pixels[0] / inches[0], bitmap.pixels[1] / inches[1]))) < LEAST_PICTURE_DPI:
                left, top, right, bottom = picture.crop
                shares = right - left, bottom - top
                width, height = (math.ceil(a * LEAST_PICTURE_DPI / b) for a, b in zip(inches, shares, strict=True))
                message = tr(
                    "The picture {name} prints at {dpi} dpi, and under {least} it looks blurred. "
                    "Make it smaller, or use one of at least {width:,} × {height:,} pixels.",
                    name=cited(picture.name or picture.id),
                    dpi=dpi,
                    least=LEAST_PICTURE_DPI,
                    width=width,
                    height=height,
                )
                yield Issue("low-resolution", "warning", message)


def _rasters(items: Iterable[Item]) -> Iterator[Raster]:
    for item in items:
        if isinstance(item, Stamps):
            yield from _rasters(item.figure.shapes)
        elif isinstance(item, Raster):
            yield item


def blurred_faces(board: Board, drawing: Drawing, placement: Placement, options: ExportOptions) -> Iterator[Issue]:
    """Each is measured where it is drawn largest, on the board or in the kit."""
    if not (ids := _on_faces(board)):
        return
    items = [item for layer in drawing.layers if layer.name != "Pictures" for item in layer.items]
    shown = [(raster, placement.scale) for raster in _rasters(items)]
    if options.kit and options.sheets:
        from runeboard_exporters.print.kit import kit_pages

        pages = kit_pages(board, PAPERS[options.sheets], placement.scale, spinner=options.spinner)
        shown += [(raster, 1) for page in pages for raster in _rasters(page.items)]
    least: dict[object, float] = {}
    for raster, scale in shown:
        if origin := raster.bitmap.origin:
            dpi = origin.across / (size_of(raster.frame)[0] * scale / INCH)
            least[origin.source] = min(dpi, least.get(origin.source, dpi))
    for asset in map(board.asset, ids):
        if (dpi := round(least.get(source_of(asset.data), LEAST_PICTURE_DPI))) < LEAST_PICTURE_DPI:
            message = tr(
                "The picture {name} prints at {dpi} dpi where it is largest, and under {least} it looks blurred. "
                "Crop it less, or use one with more pixels.",
                name=cited(asset.name or asset.id),
                dpi=dpi,
                least=LEAST_PICTURE_DPI,
            )
            yield Issue("low-resolution", "warning", message)
