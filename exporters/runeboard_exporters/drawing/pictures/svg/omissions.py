"""What a designer is told of a drawing that does not come out whole."""

from runeboard_engine.common.faults import quote

FLOWED = "Flowed text is left out, as it is in a browser. In Inkscape, choose Convert to Text from the Text menu."
HTML = "Text that is written as HTML is left out. Save the drawing with its text as SVG text, or as paths."
LINKED = "A linked picture is left out. Embed it in the drawing."
PAINT = "A mesh gradient, or another fill that the file does not hold, is left out. Use a plain gradient or a color."
FONTS = "The fonts inside the drawing are left out, so its text may look different. Convert the text to paths."
RULES = "Some style rules are left out, as they take too long to apply. Save the drawing with presentation attributes."


def unread(name: str, value: str) -> str:
    return f"The style {quote(f'{name}: {value}')} cannot be read, and is left out."
