"""Pages -> vector PDF. Only this module and `pdf_color` use reportlab."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from runeboard_engine.appearance.typesetting import NOTO_SANS, printable
from runeboard_engine.common.lengths import POINT
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_exporters.backends.pdf_color import Cmyk, Rgb
from runeboard_exporters.drawing.shapes import Bitmap, Box, Drawing, Figure, Item, Lines, Raster, Shape, Stamps, grown
from runeboard_exporters.print.pages import Page, Window, size_of
from runeboard_exporters.print.press import Press

_OPERATORS = {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
_INVISIBLE = 3
_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def _reportlab() -> Iterator[None]:
    """Its fonts and settings are shared by all documents. ASCII85 would only make a file larger and slower."""
    with _ONE_AT_A_TIME:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


@cache
def _font() -> str:
    pdfmetrics.registerFont(TTFont("NotoSans", NOTO_SANS))
    return "NotoSans"


class _Writer:
    """Draws in millimeters, y down. A drawing or a figure becomes one form, however often it is shown."""

    def __init__(self, output: io.BytesIO, color: Rgb | Cmyk) -> None:
        # Any other initial font would be listed, unembedded, in every file.
        font: Any = _font()
        self.canvas: Any = Canvas(
            output, invariant=True, pageCompression=1, initialFontName=font, pdfVersion=color.version
        )
        self._color = color
        self._names: dict[object, str] = {}
        self._opacities: dict[str, Any] = {}

    def page(self, page: Page, progress: Progress) -> None:
        canvas = self.canvas
        boards = [self._form(each.drawing, each.drawing.items, each.drawing.box, progress) for each in page.windows]
        overlay = self._form(object(), page.items, (0, 0, page.width, page.height)) if page.items else None
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        canvas.setTrimBox(page.trim and _in_points(page.trim, page))
        canvas.setBleedBox(page.bleed and _in_points(page.bleed, page))
        canvas.bookmarkPage(key := f"page{canvas.getPageNumber()}")
        canvas.addOutlineEntry(page.name, key)
        canvas.addLiteral(f"q {1 / POINT:.8f} 0 0 {-1 / POINT:.8f} 0 {page.height / POINT:.5f} cm")
        for window, board in zip(page.windows, boards, strict=True):
            self._window(window, board)
        if overlay:
            canvas.doForm(overlay)
        canvas.addLiteral("Q")
        for shape in _lettering(page):
            self._searchable(shape, page)
        canvas.showPage()

    def _window(self, window: Window, form: str) -> None:
        (width, height), (x, y, _, _) = size_of(window.box), window.on_page((0, 0, 0, 0))
        self.canvas.addLiteral(f"q {window.x:.4f} {window.y:.4f} {width:.4f} {height:.4f} re W n")
        self.canvas.addLiteral(f"{window.scale:.8f} 0 0 {window.scale:.8f} {x:.4f} {y:.4f} cm")
        self.canvas.doForm(form)
        self.canvas.addLiteral("Q")

    def _form(
        self, key: Drawing | Figure | object, items: Sequence[Item], box: Box, progress: Progress = ignore
    ) -> str:
        if key in self._names:
            return self._names[key]
        # Forms are finished one by one, the inner ones first, because reportlab loses track when they nest.
        for index, item in enumerate(items):
            progress(index / len(items) / 2)
            if isinstance(item, Stamps):
                self._form(item.figure, item.figure.shapes, item.figure.box)
            elif isinstance(item, Raster):
                self._picture(item.bitmap)
        name = self._names[key] = f"F{len(self._names)}"
        self.canvas.beginForm(name, *grown(box, 1))
        self.canvas.addLiteral("1 J 1 j")
        for index, item in enumerate(items):
            progress(0.5 + index / len(items) / 2)
            self._item(item)
        self._end_form(name)
        return name

    def _picture(self, bitmap: Bitmap) -> None:
        """A form of one unit a side, since reportlab decodes a picture each time that it is drawn."""
        if bitmap not in self._names:
            name = self._names[bitmap] = f"F{len(self._names)}"
            self.canvas.beginForm(name, 0, 0, 1, 1)
            self._color.picture(self.canvas, bitmap, name)
            self._end_form(name)

    def _end_form(self, name: str) -> None:
        canvas, document = self.canvas, self.canvas._doc
        # All of it is ASCII, and reportlab would look up every character in a table.
        code, canvas._code = canvas._code, []
        canvas.endForm()
        form = document.idToObject[document.getXObjectName(name)]
        form.stream += "\n".join(["", *code]).encode("ascii")
        # reportlab leaves opacities out of a form's resources, so that everything would print opaque.
        resources = {"ExtGState": pdfdoc.PDFDictionary(self._opacities), "XObject": form.XObjects}
        form.Resources = pdfdoc.PDFDictionary({kind: each for kind, each in resources.items() if each})
        self._opacities = {}

    def _opacity(self, opacity: float) -> str:
        name = f"A{round(opacity * 1000)}"
        self._opacities[name] = pdfdoc.PDFDictionary({"ca": opacity, "CA": opacity})
        return f"/{name} gs"

    def _item(self, item: Item) -> None:
        canvas = self.canvas
        if isinstance(item, Stamps):
            for x, y in item.points.tolist():
                canvas.addLiteral(f"q 1 0 0 1 {x:.3f} {y:.3f} cm")
                canvas.doForm(self._names[item.figure])
                canvas.addLiteral("Q")
        elif isinstance(item, Raster):
            # The first row of a PDF's image is at the top of a square whose y runs up.
            a, b, c, d, x, y = item.matrix
            matrix = " ".join(f"{round(number, 3) + 0.0:.3f}" for number in (a, b, -c, -d, x + c, y + d))
            canvas.addLiteral(f"q {self._opacity(item.opacity)} {matrix} cm")
            canvas.doForm(self._names[item.bitmap])
            canvas.addLiteral("Q")
        else:
            self._shape(item.shape if isinstance(item, Lines) else item)

    def _shape(self, shape: Shape) -> None:
        if not shape.outline.verbs:
            return
        path = "".join(map(_OPERATORS.__getitem__, shape.outline.verbs)) % tuple(shape.outline.points.ravel().tolist())
        color = self._color
        fill = f"{color.fill(shape.fill, shape)} " if shape.fill else ""
        stroke = f"{color.stroke(shape.stroke, shape)} {shape.width:.3f} w " if shape.stroke and shape.width else ""
        rule = "*" if shape.is_even_odd and fill else ""
        if shape.opacity != 1:
            # In one operation, a see-through stroke would replace the fill under it.
            passes = [f"{ink}{path}{verb}" for ink, verb in ((fill, f"f{rule}"), (stroke, "S")) if ink]
            self.canvas.addLiteral(f"q {self._opacity(shape.opacity)} {' '.join(passes)} Q")
        elif fill or stroke:
            self.canvas.addLiteral(f"{fill}{stroke}{path}{'B' if fill and stroke else 'f' if fill else 'S'}{rule}")

    def _searchable(self, shape: Shape, page: Page) -> None:
        """Invisible text over lettering, so that rules and sheet names can be found, copied and read aloud."""
        line = " ".join(shape.text.split())
        left, bottom, right, top = _in_points(shape.box, page)
        size = min(max(top - bottom, 1), 10)
        text = self.canvas.beginText(left, top - size * 0.8)
        text.setFont(_font(), size)
        text.setTextRenderMode(_INVISIBLE)
        text.setHorizScale(100 * (right - left) / (pdfmetrics.stringWidth(line, _font(), size) or 1))
        text.textOut(line)
        font: Any = pdfmetrics.getFont(_font())
        if is_foreign := any(ord(letter) not in font.face.charToGlyph for letter in line):
            self.canvas.addLiteral(f"/Span <</ActualText <FEFF{line.encode('utf-16-be', 'replace').hex()}>>> BDC")
        self.canvas.drawText(text)
        if is_foreign:
            self.canvas.addLiteral("EMC")


def _lettering(page: Page) -> Iterator[Shape]:
    return (item for item in page.items if isinstance(item, Shape) and item.text.strip())


def _in_points(box: Box, page: Page) -> Box:
    left, top, right, bottom = box
    return left / POINT, (page.height - bottom) / POINT, right / POINT, (page.height - top) / POINT


def to_pdf(pages: Sequence[Page], title: str, progress: Progress = ignore, press: Press | None = None) -> bytes:
    """In the inks of a press, or else in sRGB. The same pages always give the same bytes."""
    color = Cmyk(press) if press else Rgb()
    with _reportlab():
        writer = _Writer(output := io.BytesIO(), color)
        writer.canvas.setTitle(printable(title))
        writer.canvas.setCreator("Runeboard")
        writer.canvas.setAuthor("")
        writer.canvas.setSubject("")
        # Asks a reader's print dialog to start at true size.
        writer.canvas.setViewerPreference("PrintScaling", "None")
        for index, page in enumerate(pages):
            progress(index / len(pages))
            writer.page(page, portion(progress, index, len(pages)))
        color.declare(writer.canvas._doc)
        writer.canvas.save()
    return output.getvalue()
