"""Everything that a game needs beside its board, a bag and dice."""

from runeboard_engine.board.board import Board
from runeboard_engine.games.table import game_of
from runeboard_exporters.print.kit.cards import card_pages
from runeboard_exporters.print.kit.contents import contents
from runeboard_exporters.print.kit.label import label_page
from runeboard_exporters.print.kit.packing import component_pages
from runeboard_exporters.print.kit.rule_sheet import rule_pages
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.presets import Paper


def kit_pages(board: Board, paper: Paper, scale: float = 1, *, spinner: bool = False) -> list[Page]:
    """The components, sized for a board that is printed at `scale`, the cards, the label, and last the rules.

    A puzzle is solved with a pencil, and has no box.
    """
    if game_of(board).is_puzzle:
        return rule_pages(board, [], paper)
    groups = contents(board, scale, spinner=spinner)
    return [
        *component_pages(board, groups, paper),
        *card_pages(board, paper),
        label_page(board, groups, paper),
        *rule_pages(board, groups, paper),
    ]
