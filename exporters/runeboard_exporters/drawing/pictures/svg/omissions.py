"""What a designer is told of a drawing that does not come out whole."""

from typing import NamedTuple

from runeboard_engine.common.faults import quote
from runeboard_engine.language import marked, tr


class Omission(NamedTuple):
    """A picture is read once and kept, so its sentence is translated only when it is told."""

    message: str
    style: str = ""

    def __str__(self) -> str:
        return tr(self.message, style=quote(self.style))


FLOWED = Omission(
    marked("Flowed text is left out, as it is in a browser. In Inkscape, choose Convert to Text from the Text menu.")
)
HTML = Omission(
    marked("Text that is written as HTML is left out. Save the drawing with its text as SVG text, or as paths.")
)
LINKED = Omission(marked("A linked picture is left out. Embed it in the drawing."))
PAINT = Omission(
    marked(
        "A mesh gradient, or another fill that the file does not hold, is left out. Use a plain gradient or a color."
    )
)
FONTS = Omission(
    marked("The fonts inside the drawing are left out, so its text may look different. Convert the text to paths.")
)
RULES = Omission(
    marked(
        "Some style rules are left out, as they take too long to apply. Save the drawing with presentation attributes."
    )
)


def unread(name: str, value: str) -> Omission:
    return Omission(marked("The style {style} cannot be read, and is left out."), f"{name}: {value}")
