"""Pages: what a PDF, a PNG, the preview and a printer all paint. Lengths are millimeters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from runeboard_exporters.drawing.shapes import Box, Drawing, Item, grown
from runeboard_exporters.print.presets import Paper, Size

OVERLAP_MM = 10.0
"""Of neighboring sheets."""
BAND_MM = 7.0
"""Inside a sheet's margin, for its name, rulers and marks: a printer might not reach them in the margin itself."""


@dataclass(frozen=True)
class Window:
    """The part `view` of a drawing, and nothing outside it, with its top left corner at a point of the page."""

    drawing: Drawing
    view: Box
    x: float = 0
    y: float = 0
    scale: float = 1

    def on_page(self, box: Box) -> Box:
        x, y = self.x - self.view[0] * self.scale, self.y - self.view[1] * self.scale
        return x + box[0] * self.scale, y + box[1] * self.scale, x + box[2] * self.scale, y + box[3] * self.scale

    @property
    def box(self) -> Box:
        return self.on_page(self.view)


@dataclass(frozen=True)
class Page:
    name: str
    width: float
    height: float
    window: Window | None = None
    items: Sequence[Item] = ()
    """Painted over the window."""
    trim: Box | None = None
    bleed: Box | None = None
    is_back: bool = False
    """It belongs on the other side of the page before it."""
    insets: Sequence[Window] = ()
    """Further windows, where a page of a book shows several boards."""

    @property
    def windows(self) -> list[Window]:
        return [self.window, *self.insets] if self.window else list(self.insets)


def two_sided(pages: Mapping[int, Page]) -> list[Page]:
    """Some pages by their numbers, for a printer that turns every sheet over. Only a card's front gets a back."""
    sides: list[Page] = []
    for number, page in pages.items():
        if page.is_back and number - 1 in pages:
            sides[-1] = page
        else:
            sides += [page, Page("", page.width, page.height, is_back=True)]
    return sides


def size_of(box: Box) -> Size:
    return box[2] - box[0], box[3] - box[1]


def middle_of(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def overlaps(box: Box, other: Box) -> bool:
    return box[0] <= other[2] and other[0] <= box[2] and box[1] <= other[3] and other[1] <= box[3]


def picture_area(paper: Paper, band: float = BAND_MM) -> Box:
    return grown((0, 0, paper.width, paper.height), -paper.margin - band)


def centered(drawing: Drawing, view: Box, area: Box, scale: float) -> Window:
    (x, y), (width, height) = middle_of(area), size_of(view)
    return Window(drawing, view, x - width * scale / 2, y - height * scale / 2, scale)
