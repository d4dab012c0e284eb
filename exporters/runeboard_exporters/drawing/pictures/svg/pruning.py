"""A plain SVG's tree without what it does not show: hidden layers, spare parts, and the names of things."""

import re
from contextlib import suppress
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Identity

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, colors, values
from runeboard_exporters.drawing.pictures.svg.properties import MARKERS, Style
from runeboard_exporters.drawing.pictures.svg.walking import Place, Walker, corners_of, on_the_page

_FIRST_POINT = re.compile(rf"[mM]\s*({values.NUMBER})[\s,]*({values.NUMBER})")
_REARRANGING = {"letter-spacing", "word-spacing", "writing-mode", "textLength", "rotate", "dx", "baseline-shift"}
_WIDEST_FONT = 2.5
"""In widths of a usual one."""
_NAMES = ("id", "class", "name")


def _paints(style: Style) -> bool:
    try:
        return any(
            float(style[f"{part}-opacity"]) and colors.paint(style[part], style["color"])[1]
            for part in ("fill", "stroke")
        )
    except ValueError:
        return True


def _is_measured_by(element: Element, named: dict[str, Element]) -> bool:
    """Whether it has an effect that depends on the box about all that it holds, or that may move things."""
    clip = named.get(found[1]) if (found := values.ADDRESS.match(element.get("clip-path", ""))) else None
    is_clipped_so = clip is not None and clip.get("clipPathUnits") == "objectBoundingBox"
    return is_clipped_so or any(element.get(name, "none") != "none" for name in ("filter", "mask"))


def _room_of_text(text: Element, place: Place) -> Floats:
    """More than any font would take. Raises `ValueError` if that cannot be told."""
    rows, inner = place.rows(text), list(text.iter())
    is_plain = all(not _REARRANGING & each.attrib.keys() for each in (*place.trail, *inner)) and not any(
        each.tag in ("textPath", "tref") or re.search("[ ,]", each.get("x", "") + each.get("y", "")) for each in inner
    )
    if not is_plain or place.style["direction"] != "ltr" or any(len(row.typed) >= limits.LABEL_LENGTH for row in rows):
        raise ValueError("rearranged")
    largest = max((row.size for row in rows), default=0)
    boxes = [replace(row, y=row.y + largest, size=largest * _WIDEST_FONT).corners for row in rows]
    return np.concatenate([np.empty((0, 2)), *boxes, *(each - (0, largest) for each in boxes)])


def _a_point_of(element: Element, place: Place) -> Size:
    """Not a number, if none can be told at a glance."""
    if first := _FIRST_POINT.match(element.get("d", "")):
        return float(first[1]), float(first[2])
    for names in (("cx", "cy"), ("x", "y")):
        if element.attrib.keys() >= set(names) and not len(element):
            return place.lengths(element, names, "0")
    return np.nan, np.nan


class _Finder(Walker[None]):
    """Of the elements that show. In any doubt, one does."""

    def __init__(self, root: Element, page: Size) -> None:
        super().__init__(root)
        self._page = page
        self.shown: set[Element] = set()
        self.whole: set[Element] = set()
        """Those that are needed with all that they hold."""

    def _is_off_the_page(self, element: Element, place: Place) -> bool:
        # Most things begin on the page, which saves reading them.
        x, y = place.matrix.transformPoint(_a_point_of(element, place))
        if 0 <= x <= self._page[0] and 0 <= y <= self._page[1]:
            return False
        points = place.put(_room_of_text(element, place) if element.tag == "text" else corners_of(element, place))
        reach = 0.0
        if place.style["stroke"] != "none":
            reach = values.length(place.style["stroke-width"], areas.diagonal(place.view))
            reach *= max(float(place.style["stroke-miterlimit"]), 2) / 2 * float(np.hypot.reduce(place.matrix[:4]))
        return bool((points.max(axis=0) < -reach).any() or (points.min(axis=0) - reach > self._page).any())

    def _is_measured(self, place: Place) -> bool:
        return any(_is_measured_by(each, self.named) for each in place.trail)

    def _shows(self, element: Element, place: Place) -> bool:
        if element.tag == "text" and not any(_paints(place.style | each.attrib) for each in element.iter()):
            return False
        if any(place.style[name] != "none" for name in MARKERS):
            return True
        if self._is_measured(place):
            return True
        if element.tag in areas.SHAPES and not _paints(place.style):
            return False
        with suppress(ValueError):
            return not self._is_off_the_page(element, place)
        return True

    def drawn(self, element: Element, place: Place) -> list[None]:
        if self._shows(element, place):
            self.shown.update(place.trail)
            self.whole.add(element)
        return []

    def finished(self, element: Element, place: Place, found: list[None]) -> list[None]:
        # A filter can paint by itself.
        if element.get("filter", "none") != "none":
            self.shown.update(place.trail)
        return found

    def walk(self, element: Element, outer: Place) -> list[None]:
        try:
            is_clear = element.get("opacity") == "0" and not self._is_measured(outer)
            return [] if is_clear else super().walk(element, outer)
        except (ValueError, ArithmeticError):
            self.shown.update((*outer.trail, element))
            self.whole.add(element)
            return []


def _addresses(element: Element) -> list[str]:
    found = [each for value in element.attrib.values() if "url(" in value for each in values.ADDRESS.findall(value)]
    return [*found, address] if (address := element.get("href", "")).startswith("#") else found


def _needed(finder: _Finder) -> set[Element]:
    """What shows, and the gradients, clips, markers and so on that it refers to."""
    named, needed, done = finder.named, set(finder.shown), set[Element]()
    waiting = list(finder.whole)
    for element in finder.shown - finder.whole:
        # The walk has followed a `use` already, and found how much of its original shows.
        waiting += [named[each] for each in _addresses(element) if each in named and each != element.get("href")]
    while waiting:
        if (element := waiting.pop()) not in done:
            done.add(element)
            waiting += [named[each] for each in _addresses(element) if each in named]
            waiting += [each for each in element if each.get("display") != "none"]
    return needed | done


def _blanked(words: str | None) -> str | None:
    """Hidden words still take their room, so other letters of about their width stand in for them."""
    return words and "".join(
        each if each.isspace() else "0" if each.isdigit() else "N" if each.isupper() else "n" for each in words
    )


class _Copier:
    def __init__(self, needed: set[Element], named: dict[str, Element]) -> None:
        self._needed = needed
        wanted = {address for element in needed for address in _addresses(element)}
        order = {element: at for at, element in enumerate(named.values())}
        addresses = sorted(wanted & named.keys(), key=lambda each: -order[named[each]])
        self._new = {address: f"#n{number}" for number, address in enumerate(addresses)}
        self._ids = {named[address]: new[1:] for address, new in self._new.items()}

    def _value(self, name: str, value: str) -> str:
        if name == "href":
            return self._new.get(value, "#") if value.startswith("#") else value
        return values.ADDRESS.sub(lambda found: f"url({self._new.get(found[1], '#')})", value)

    def copy(self, element: Element, is_visible: bool = True) -> Element | None:
        """An element that is not needed stays, bare of words, if it holds one that is."""
        # A text that is needed shows, perhaps through a `use`, unless only some of its spans do.
        is_visible = is_visible or (element.tag == "text" and element.find(".//*[@visibility='visible']") is None)
        is_visible = element.get("visibility", "visible" if is_visible else "hidden") == "visible"
        copy = Element(element.tag, {name: self._value(name, value) for name, value in sorted(element.items())})
        for name in _NAMES:
            copy.attrib.pop(name, None)
        if element in self._ids:
            copy.set("id", self._ids[element])
        has_words = element in self._needed and element.tag in ("text", "tspan", "textPath", "a")
        copy.text = (element.text if is_visible else _blanked(element.text)) if has_words else None
        for child in element:
            if (kept := self.copy(child, is_visible)) is not None:
                copy.append(kept)
            tail = (child.tail if is_visible else _blanked(child.tail)) if has_words else None
            if tail and len(copy):
                copy[-1].tail = (copy[-1].tail or "") + tail
            elif tail:
                copy.text = (copy.text or "") + tail
        return copy if len(copy) or element in self._needed else None


def only_what_shows(root: Element) -> Element:
    """A copy that looks the same. The root must state its size."""
    page = values.stated_size(root)
    assert page
    finder = _Finder(root, page)
    with np.errstate(all="ignore"):
        finder.walk(sized := on_the_page(root, page), Place(Identity, page))
    if sized in finder.whole:
        finder.whole.add(root)
    finder.shown.add(root)
    copy = _Copier(_needed(finder), finder.named).copy(root)
    assert copy is not None
    return copy
