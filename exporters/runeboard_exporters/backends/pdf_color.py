"""The two kinds of color that a PDF can be in: the drawing's own sRGB, or the CMYK of a press."""

import io
import zlib
from functools import cache
from typing import Any

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString

from runeboard_exporters.drawing.shapes import Bitmap, Shape
from runeboard_exporters.drawing.themes import channels
from runeboard_exporters.print.pages import size_of
from runeboard_exporters.print.press import Press

_FINE_SHAPE_MM, _FINE_LINE_MM = 8.0, 1.0
_JPEG_QUALITY = 95


class Rgb:
    version = 1, 4
    """The first with transparency."""

    def fill(self, ink: str, _shape: Shape) -> str:
        return "{:.4f} {:.4f} {:.4f} rg".format(*channels(ink))

    def stroke(self, ink: str, _shape: Shape) -> str:
        return "{:.4f} {:.4f} {:.4f} RG".format(*channels(ink))

    def picture(self, canvas: Any, bitmap: Bitmap, _name: str) -> None:
        """Over the square of one unit a side."""
        canvas.drawImage(ImageReader(io.BytesIO(bitmap.file.data)), 0, 0, 1, 1, mask="auto")

    def declare(self, _document: Any) -> None:
        """Readers take plain RGB for sRGB."""


class Cmyk:
    def __init__(self, press: Press) -> None:
        self._press, self._coverage = press, cache(press.coverage)
        # PDF 1.4 holds only profiles of version 2.
        self.version = (1, 7) if press.version > 2 else Rgb.version

    def fill(self, ink: str, shape: Shape) -> str:
        is_fine = bool(shape.text) or min(size_of(shape.box)) < _FINE_SHAPE_MM
        return "{:.4f} {:.4f} {:.4f} {:.4f} k".format(*self._coverage(ink, is_fine=is_fine))

    def stroke(self, ink: str, shape: Shape) -> str:
        return "{:.4f} {:.4f} {:.4f} {:.4f} K".format(*self._coverage(ink, is_fine=shape.width < _FINE_LINE_MM))

    def picture(self, canvas: Any, bitmap: Bitmap, name: str) -> None:
        """reportlab has no way to give a CMYK picture a mask."""
        image, document = Image.open(io.BytesIO(bitmap.file.data)), canvas._doc
        stream = _image(self._press.separated(image), is_lossy=image.format == "JPEG")
        if image.has_transparency_data:
            stream.dictionary["SMask"] = document.Reference(_image(image.convert("RGBA").getchannel("A")))
        document.Reference(stream, document.getXObjectName(f"{name}Inks"))
        canvas.doForm(f"{name}Inks")

    def declare(self, document: Any) -> None:
        """The profile says what the inks' numbers mean, and each page blends what is see-through in those inks."""
        intent = {
            "Type": "/OutputIntent",
            # The only subtype that prepress software reads. Without a GTS_PDFXVersion, it is no claim to be PDF/X.
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": PDFString("Custom"),
            "Info": PDFString(self._press.name),
            "DestOutputProfile": document.Reference(_stream(zlib.compress(self._press.profile), "/FlateDecode", N=4)),
        }
        _set(document.Catalog, "OutputIntents", PDFArray([PDFDictionary(intent)]))
        for page in document.Pages.pages:
            _set(page, "Group", PDFDictionary({"Type": "/Group", "S": "/Transparency", "CS": "/DeviceCMYK"}))


def _set(holder: Any, key: str, value: object) -> None:
    """reportlab writes only the keys that it has listed."""
    holder.__NoDefault__ = [*holder.__NoDefault__, key]
    setattr(holder, key, value)


def _stream(content: bytes, filter: str, **entries: object) -> Any:
    return PDFStream(PDFDictionary({"Filter": filter, **entries}), content)


def _image(image: Image.Image, *, is_lossy: bool = False) -> Any:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceCMYK" if image.mode == "CMYK" else "/DeviceGray",
    }
    if not is_lossy:
        return _stream(zlib.compress(image.tobytes()), "/FlateDecode", **entries)
    image.save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    # Pillow stores a JPEG's inks inverted, as Adobe does.
    return _stream(file.getvalue(), "/DCTDecode", Decode=PDFArray([1, 0] * 4), **entries)
