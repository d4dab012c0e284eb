"""Components in rows under their headings, over as many sheets as they take."""

import math
from collections.abc import Sequence

from runeboard_engine.appearance.runs import left_to_right
from runeboard_engine.appearance.typesetting import REGULAR
from runeboard_engine.board.board import Board
from runeboard_engine.games.core.game import words_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.text import capitalized
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print import stationery
from runeboard_exporters.print.kit.contents import Group
from runeboard_exporters.print.options import MOST_COMPONENTS, MOST_SHEETS
from runeboard_exporters.print.pages import Page, picture_area
from runeboard_exporters.print.presets import Paper

_HEADING_MM = 14.0
_BETWEEN_GROUPS_MM = 4.0
_CALLED = {
    "piece": marked("a piece"),
    "pawn": marked("a pawn"),
    "stone": "{stone.a}",
    "coin": "{coin.a}",
    "tile": "{tile.a}",
    "chart": marked("a color chart"),
    "token": marked("a token"),
    "die": marked("a die"),
    "track": marked("a track for counting"),
    "spinner": marked("a spinner"),
    "lot": marked("a number to draw"),
}


def component_pages(board: Board, groups: Sequence[Group], paper: Paper) -> list[Page]:
    if (total := sum(group.total for group in groups)) > MOST_COMPONENTS:
        raise ExportError(
            tr(
                "The kit would have {total:,} components, and the limit is {most:,}. "
                "Lower the counts in the board's rules.",
                total=total,
                most=MOST_COMPONENTS,
            )
        )
    sheets = _pack(board, groups, paper)
    pages = []
    for number, items in enumerate(sheets, start=1):
        name = words_of(board)(
            "kit.title-of-several" if len(sheets) > 1 else "kit.title", number=number, total=len(sheets)
        )
        furniture = [*stationery.letterhead(board, paper, name), *stationery.rulers(board, paper)]
        pages.append(Page(name, paper.width, paper.height, items=[*furniture, *items]))
    return pages


def _pack(board: Board, groups: Sequence[Group], paper: Paper) -> list[list[Item]]:
    left, top, right, bottom = picture_area(paper)
    theme = theme_of(board)
    sheets: list[list[Item]] = []
    y = math.inf
    for group in groups:
        waiting = [component for component, count in group.counts for _ in range(count)]
        width, height = waiting[0].width, waiting[0].height
        if width > right - left or height > bottom - top - _HEADING_MM:
            raise ExportError(
                in_their_words(
                    board,
                    "{Part} of {width:,.0f} × {height:,.0f} mm does not fit on {paper} paper. "
                    "Choose larger paper, or make the board's spaces smaller.",
                    part=in_their_words(board, _CALLED[group.noun]),
                    width=width,
                    height=height,
                    paper=paper.title,
                )
            )
        across, down = width + group.gap, height + group.gap
        columns = int((right - left + group.gap) / across + 1e-9)
        # Rows of about equal length look tidier than a full one and a stub.
        columns = math.ceil(len(waiting) / math.ceil(len(waiting) / columns))
        for start in range(0, len(waiting), columns):
            needs_sheet = y + height + (0 if start else _HEADING_MM) > bottom + 1e-9
            if needs_sheet:
                if len(sheets) == MOST_SHEETS:
                    raise ExportError(
                        tr("The components would take more than the limit of {most} sheets.", most=MOST_SHEETS)
                    )
                sheets.append([])
                y = top
            if needs_sheet or not start:
                title = words_of(board)("kit.continued", title=group.title) if start else group.title
                sheets[-1] += [
                    *stationery.heading(left_to_right(capitalized(title)), 5.2, left, y + 3.5, right, theme),
                    stationery.words(group.hint, 3, left, y + 9.5, weight=REGULAR, room=right - left, font=theme.font),
                ]
                y += _HEADING_MM
            row = waiting[start : start + columns]
            first = (left + right) / 2 - across * ((len(row) if group.gap else columns) - 1) / 2
            sheets[-1] += [each.figure.at(first + index * across, y + height / 2) for index, each in enumerate(row)]
            y += down
        y += _BETWEEN_GROUPS_MM
    return sheets
