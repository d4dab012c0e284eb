"""What is left of a drawing without its spaces, links and labels, as a picture that lies under them."""

from collections.abc import Collection
from xml.etree.ElementTree import Element, tostring

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Picture
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.edits.basic import put, tidy
from runeboard_exporters.drawing.pictures import as_asset
from runeboard_exporters.drawing.pictures.svg import reading
from runeboard_exporters.drawing.shapes import Box
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.importing.marks import Mark, Marks


def _blank_paper(marks: Marks) -> set[Mark]:
    """The white sheet that many programs lay down first."""
    page = np.subtract(marks.page[2:], marks.page[:2])
    return {
        patch
        for patch in marks.patches[:1]
        if patch.fill and patch.fill.ink == WHITE and (np.ptp(patch.points, axis=0) > 0.95 * page).all()
    }


def has_more(marks: Marks, taken: Collection[Mark]) -> bool:
    return marks.has_images or bool(set(marks.all) - set(taken) - _blank_paper(marks))


def without(element: Element, gone: Collection[Element | None]) -> Element:
    copy = Element(element.tag, element.attrib)
    copy.text, copy.tail = element.text, element.tail
    # A group that has been emptied would only count toward the limits.
    inner = ((child, without(child, gone)) for child in element if child not in gone)
    copy.extend(kept for child, kept in inner if len(kept) or not len(child) or child.tag != "g")
    return copy


def as_file(root: Element) -> bytes:
    whole = Element("svg", root.attrib, xmlns=reading.NAMESPACE)
    whole.extend(root)
    return tostring(whole, "unicode").encode()


def the_rest(marks: Marks, taken: Collection[Mark]) -> Element:
    """An element stays if any of what it draws does."""
    taken = {*taken, *_blank_paper(marks)}
    staying = {mark.element for mark in marks.all if mark not in taken}
    return without(marks.root, {mark.element for mark in taken} - staying)


def laid_under(board: Board, root: Element, box: Box, name: str) -> Board:
    """Raises `BoardError` if it cannot be a picture."""
    asset, (left, top, right, bottom) = as_asset(as_file(root), name), box
    x, y, width, height = map(tidy, ((left + right) / 2, (top + bottom) / 2, right - left, bottom - top))
    picture = Picture(id="background", x=x, y=y, width=width, height=height, name=asset.name, asset=asset.id)
    return put(with_asset(board, asset), picture)
