"""The pages of a book before anything is on them: their margins, their places for boards, and their feet."""

from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.appearance.typesetting import HEAVY, REGULAR
from runeboard_engine.words.catalog import Words
from runeboard_exporters.drawing.lettering import Align
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Box, Item, Shape
from runeboard_exporters.drawing.themes import WHITE, Theme
from runeboard_exporters.print.pages import Page, Window
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.print.stationery import GRAY, words

BINDING_MM = 10.0
"""More margin on the side where a sheet is bound, which is the left of an odd page and the right of an even one."""
_FOOT_MM, _GAP_MM = 7.0, 7.0


@dataclass(frozen=True)
class Leaves:
    """Pages are numbered from the cover, so that a printer's range of pages means what is printed on them."""

    paper: Paper
    title: str
    theme: Theme
    said: Words

    def printable(self, number: int) -> Box:
        margin, is_odd = self.paper.margin, number % 2
        right = self.paper.width - margin - BINDING_MM * (not is_odd)
        return margin + BINDING_MM * is_odd, margin, right, self.paper.height - margin

    def body(self, number: int) -> Box:
        left, top, right, bottom = self.printable(number)
        return left, top, right, bottom - _FOOT_MM

    def page(self, number: int, name: str, windows: Sequence[Window], items: Sequence[Item]) -> Page:
        """With its number at the outer corner, and the book's title at the inner one."""
        left, _, right, bottom = self.printable(number)
        y, font, room = bottom - 2, self.theme.font, (right - left) * 0.7
        sides: tuple[tuple[float, Align], ...] = (left, "left"), (right, "right")
        (inner, from_inner), (outer, from_outer) = sides if number % 2 else sides[::-1]
        foot = [
            words(self.title, 3, inner, y, from_inner, ink=GRAY, weight=REGULAR, room=room, font=font),
            words(str(number), 4, outer, y, from_outer, ink=self.theme.strong, weight=HEAVY, font=font),
        ]
        return Page(
            name, self.paper.width, self.paper.height, items=[*items, *foot], is_back=not number % 2, insets=windows
        )

    def badge(self, level: int, x: float, y: float, size: float) -> list[Shape]:
        """A level's number in a disc."""
        theme, disc = self.theme, circle(size / 2 - 0.2, x, y)
        ground, ink = (None, theme.strong) if theme.saves_ink else (theme.strong, WHITE)
        number = words(
            str(level), size * 0.56, x, y, "center", ink=ink, weight=HEAVY, room=size * 0.74, font=theme.font
        )
        return [Shape(disc, ground, theme.strong, 0.4), number]


def slots(box: Box, count: int) -> list[Box]:
    """One, two, four or six, in reading order. The longer side of the box takes the more."""
    left, top, right, bottom = box
    few = 2 if count > 2 else 1
    across, down = (count // few, few) if right - left > bottom - top else (few, count // few)
    width, height = (right - left + _GAP_MM) / across, (bottom - top + _GAP_MM) / down
    return [
        (x, y, x + width - _GAP_MM, y + height - _GAP_MM)
        for row in range(down)
        for column in range(across)
        for x, y in [(left + column * width, top + row * height)]
    ]
