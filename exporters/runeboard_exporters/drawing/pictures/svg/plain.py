"""An SVG file -> a plain tree: one with no style sheet and no choice left, which shows what a browser would.

Tracing, rendering, storing and importing all start from it, so they cannot disagree about CSS.
"""

import re
import textwrap
from contextlib import suppress
from xml.etree.ElementTree import Element, SubElement

from runeboard_exporters.drawing.pictures.svg import omissions, placing, reading, sheets, styles, typed, values
from runeboard_exporters.drawing.pictures.svg.walking import SEEN

_XHTML = "http://www.w3.org/1999/xhtml"
_CHOICES = (*SEEN, "switch", "foreignObject")
_LINE_HEIGHT = 1.2
_ABOVE_THE_FIRST = {"flex-start": 0, "center": 0.5, "flex-end": 1}
"""The share of a label's further lines that draw.io sets above its one-line stand-in, by their alignment."""


def _passes(element: Element) -> bool:
    """Takes its conditions off. Browsers claim every feature, and no extension but HTML."""
    element.attrib.pop("requiredFeatures", None)
    languages = element.attrib.pop("systemLanguage", "en")
    return element.attrib.pop("requiredExtensions", _XHTML) == _XHTML and bool(re.search(r"\ben\b", languages))


def _write_out(label: reading.Undrawn, text: Element) -> None:
    """The text that draw.io writes beside a label in HTML has one line, and is cut short."""
    layout = {name: value for name, value, _ in sheets.inline(label.style)}
    above = _ABOVE_THE_FIRST.get(layout.get("align-items", "").removeprefix("unsafe "))
    with suppress(ValueError, ArithmeticError):
        size, y = values.length(text.get("font-size", "")), values.length(text.get("y", ""))
        # A label that does not wrap is given a width of one pixel.
        letters = int(values.length(layout.get("width", "")) / size / typed.LETTER_WIDTH) or 10_000
        lines = [each for line in label.lines for each in textwrap.wrap(line, letters, break_long_words=False)]
        if above is not None and 0 < len(lines) <= 200:
            text.text, text[:] = None, []
            for at, line in enumerate(lines):
                down = (at - above * (len(lines) - 1)) * size * _LINE_HEIGHT
                SubElement(text, "tspan", x=text.get("x", "0"), y=f"{y + down:g}").text = line


def _choose(switch: Element, remarks: reading.Remarks) -> None:
    """The first child that passes, or if that is HTML, its stand-in."""
    passing = [each for each in switch if each.tag in _CHOICES and _passes(each)]
    chosen = next((each for each in passing if each.tag != "foreignObject"), None)
    if chosen is not None and (label := remarks.undrawn.get(passing[0])):
        if chosen.tag == "text":
            _write_out(label, chosen)
        elif chosen.tag == "image":
            remarks.lettered[chosen] = " ".join(label.lines)
    switch.tag = "g"
    for child in switch:
        if child.tag in _CHOICES and child is not (passing[0] if chosen is None and passing else chosen):
            child.set("display", "none")


def _settle(element: Element, remarks: reading.Remarks, is_hidden: bool) -> None:
    """Makes every choice, and takes out what cannot be drawn, with a word of it if it would have shown."""
    if not _passes(element):
        element.set("display", "none")
    if element.tag == "switch":
        _choose(element, remarks)
    is_hidden = is_hidden or element.get("display") == "none"
    if not is_hidden and element in remarks.linked:
        remarks.left_out.add(omissions.LINKED)
    if not is_hidden and element in remarks.undrawn and remarks.undrawn[element].lines:
        remarks.left_out.add(omissions.FLOWED if element.tag == "flowRoot" else omissions.HTML)
    for child in element:
        _settle(child, remarks, is_hidden)
    if len(element) and element.tag not in ("text", "tspan"):
        element[:] = [each for each in element if each.tag not in (*reading.UNDRAWN, "style")]


def plain_tree(data: bytes, remarks: reading.Remarks) -> Element:
    """Raises `BoardError`."""
    root = reading.read(data, remarks)
    moves = styles.apply_styles(root, remarks.left_out)
    _settle(root, remarks, False)
    placing.place(root, moves)
    return root
