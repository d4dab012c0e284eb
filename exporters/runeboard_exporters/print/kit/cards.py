"""Sheets of cards. Each is followed by its backs, which line up when it is turned over on its long edge."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.typesetting import REGULAR
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.own_sheet import decks_of_cards
from runeboard_engine.language import tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.shapes import Figure, Item, Shape
from runeboard_exporters.print import stationery
from runeboard_exporters.print.options import MOST_SHEETS
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.presets import Paper
from runeboard_exporters.print.stationery import TICK_MM
from runeboard_exporters.scene.card_layout import CARD_SIZES
from runeboard_exporters.scene.components import card_back, card_front, has_secret_hands

_SIDE_MM, _HEAD_MM = 9.0, 12.0
"""The least that stays free beside the cards, and above and below them."""


class Grid(NamedTuple):
    """Centered on the paper, so that it is its own mirror image. Cards touch, and one cut serves two."""

    columns: int
    rows: int
    width: float
    height: float
    angle: int
    paper: Paper

    def middle(self, index: int, *, is_back: bool) -> tuple[float, float]:
        row, column = divmod(index, self.columns)
        across = (column - (self.columns - 1) / 2) * self.width
        return self.paper.width / 2 + (-across if is_back else across), self.paper.height / 2 + (
            row - (self.rows - 1) / 2
        ) * self.height

    def cut_marks(self) -> Shape:
        """A cross at every corner, so that each strip keeps marks at both edges, whichever cuts come first."""
        xs = [self.paper.width / 2 + (at - self.columns / 2) * self.width for at in range(self.columns + 1)]
        ys = [self.paper.height / 2 + (at - self.rows / 2) * self.height for at in range(self.rows + 1)]
        lines = [
            ((x - dx, y - dy), (x + dx, y + dy)) for x in xs for y in ys for dx, dy in ((TICK_MM, 0), (0, TICK_MM))
        ]
        return stationery.marks(lines)


def grid_for(deck: Deck, paper: Paper) -> Grid:
    """Upright, unless more fit on their sides."""
    sizes = CARD_SIZES[deck.size]
    grids = [
        Grid(
            int((paper.width - 2 * _SIDE_MM) / width),
            int((paper.height - 2 * _HEAD_MM) / height),
            width,
            height,
            angle,
            paper,
        )
        for (width, height), angle in ((sizes, 0), (sizes[::-1], 90))
    ]
    grid = max(grids, key=lambda each: each.columns * each.rows)
    if not grid.columns * grid.rows:
        raise ExportError(tr("A card does not fit on {paper} paper. Choose larger paper.", paper=paper.title))
    return grid


def _sheets(deck: Deck, paper: Paper) -> int:
    grid = grid_for(deck, paper)
    return math.ceil(deck.total / (grid.columns * grid.rows))


def printed_decks(board: Board) -> list[Deck]:
    return decks_of_cards(board) if game_of(board).takes_own_rules else []


def count_card_pages(board: Board, paper: Paper) -> int:
    return 2 * sum(_sheets(deck, paper) for deck in printed_decks(board))


def card_pages(board: Board, paper: Paper) -> list[Page]:
    if (pages := count_card_pages(board, paper)) > MOST_SHEETS:
        raise ExportError(
            tr(
                "The cards would take {pages:,} pages, and the limit is {most}. Use fewer, or mini cards.",
                pages=pages,
                most=MOST_SHEETS,
            )
        )
    return [page for deck in printed_decks(board) for page in _deck_pages(board, deck, paper)]


def _deck_pages(board: Board, deck: Deck, paper: Paper) -> Iterator[Page]:
    grid, said, total = grid_for(deck, paper), words_of(board), _sheets(deck, paper)
    cards = [each for each in inventory_of(board).cards if each.deck is deck and each.card.count]
    fronts = [
        figure for each in cards for figure in [card_front(board, each).placed(angle=grid.angle)] * each.card.count
    ]
    back, each_sheet = card_back(board, deck).placed(angle=-grid.angle), grid.columns * grid.rows
    for number in range(1, total + 1):
        some = fronts[(number - 1) * each_sheet : number * each_sheet]
        fields = {"deck": deck.title[:40], "number": number, "total": total}
        yield _page(board, said("kit.card.fronts", **fields), grid, some, is_back=False)
        yield _page(board, said("kit.card.backs", **fields), grid, [back] * len(some), is_back=True)


def _page(board: Board, name: str, grid: Grid, cards: Sequence[Figure], *, is_back: bool) -> Page:
    paper, small = grid.paper, stationery.SMALL_PRINT
    left, right = paper.margin, paper.width - paper.margin
    top = min(paper.margin + stationery.ROW_MM, (paper.height - grid.rows * grid.height) / 2 - 5.5)
    items: list[Item] = [figure.at(*grid.middle(index, is_back=is_back)) for index, figure in enumerate(cards)]
    items += [*stationery.stamp(board, left, top, (right - left) * 0.55)]
    items.append(stationery.words(name, small, right, top, "right", room=(right - left) * 0.4, font=font_of(board)))
    if not is_back:
        hint = words_of(board)("kit.card.secret" if has_secret_hands(board) else "kit.card.hint")
        items += [
            grid.cut_marks(),
            stationery.words(
                hint, small, left, paper.height - top, weight=REGULAR, room=right - left, font=font_of(board)
            ),
        ]
    return Page(name, paper.width, paper.height, items=items, is_back=is_back)
