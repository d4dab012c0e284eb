"""A page -> PNG."""

import io
import sys
from collections.abc import Callable
from typing import Any

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from runeboard_engine.board.board import Board
from runeboard_engine.common.lengths import INCH
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.language import tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.shapes import DEFAULT_DPI
from runeboard_exporters.print.options import MOST_PIXELS, MOST_PIXELS_A_SIDE, ExportOptions
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.presets import PRESETS
from runeboard_exporters.print.sheet import one_sheet, sheet_size

_PIXELS_A_BAND = 6_000_000
_PERCEPTUAL = b"\0"
_QT_BYTE_ORDER = "BGRX" if sys.byteorder == "little" else "XRGB"


def is_turned(board: Board, options: ExportOptions) -> bool:
    preset, (width, height) = PRESETS.get(options.preset or ""), sheet_size(board, options)
    return preset is not None and round(width) != round(height) and preset.is_upright == (width > height)


def pixel_size(board: Board, options: ExportOptions) -> tuple[int, int]:
    """Each whole side is rounded once, as vendors count. Raises `ExportError` past the limits."""
    dpi = options.dpi or DEFAULT_DPI
    width, height = (max(1, round(side / INCH * dpi)) for side in sheet_size(board, options))
    if width * height > MOST_PIXELS or max(width, height) > MOST_PIXELS_A_SIDE:
        raise ExportError(
            tr(
                "At {dpi:g} dpi the PNG would have {width:,} × {height:,} pixels. The limit is {most} million, "
                "and {side:,} a side. Lower the dpi, or export PDF or SVG.",
                dpi=dpi,
                width=width,
                height=height,
                most=MOST_PIXELS // 10**6,
                side=MOST_PIXELS_A_SIDE,
            )
        )
    return (height, width) if is_turned(board, options) else (width, height)


class _WatchedBuffer(io.BytesIO):
    """Pillow tells nothing while it compresses, so each write is the chance to cancel."""

    def __init__(self, on_write: Callable[[], None]) -> None:
        super().__init__()
        self._on_write = on_write

    def write(self, data: Any) -> int:
        self._on_write()
        return super().write(data)


def _painted(page: Page, width: int, height: int, progress: Progress) -> Image.Image:
    """In bands, so that the whole picture is in memory only once."""
    from runeboard_exporters.backends.page_painter import page_image

    image, step = Image.new("RGB", (width, height)), _PIXELS_A_BAND // width
    tops = range(0, height, step)
    for index, top in enumerate(tops):
        rows = range(top, min(top + step, height))
        band = page_image(page, width, height, rows, portion(progress, index, len(tops)))
        image.paste(Image.frombytes("RGB", (width, len(rows)), band.constBits(), "raw", _QT_BYTE_ORDER), (0, top))
    return image


def to_png(board: Board, options: ExportOptions, progress: Progress = ignore) -> bytes:
    width, height = pixel_size(board, options)[:: -1 if is_turned(board, options) else 1]
    (chunks := PngInfo()).add(b"sRGB", _PERCEPTUAL)
    try:
        image = _painted(one_sheet(board, options), width, height, portion(progress, 0, 2))
        image = image.transpose(Image.Transpose.ROTATE_270) if is_turned(board, options) else image
        output = _WatchedBuffer(lambda: progress(0.75))
        image.save(output, "PNG", dpi=(options.dpi or DEFAULT_DPI,) * 2, compress_level=3, pnginfo=chunks)
    except MemoryError:
        raise ExportError(
            tr(
                "There is not enough memory for {width:,} × {height:,} pixels. Lower the dpi.",
                width=width,
                height=height,
            )
        ) from None
    return output.getvalue()
