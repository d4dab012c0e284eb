"""The line under a puzzle that says how to solve it. It follows the puzzle until the designer rewords it."""

from collections import Counter

from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.typesetting import BOLD, LINE_HEIGHT, lines_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space, Text
from runeboard_engine.common.caching import by_identity
from runeboard_engine.edits.basic import put
from runeboard_engine.games.table import instruction_of

INSTRUCTION = "instruction"
"""The id of that text."""
_WIDEST_SHARE = 0.56
"""Of the page. The goal's picture stands beside it."""


def set_in_lines(board: Board, text: Text, words: str) -> Text:
    lines = lines_of(words, BOLD, board.width * _WIDEST_SHARE / text.size, font_of(board))
    return text.replace(text="\n".join(line for line, _ in lines))


@by_identity(2)
def _sorts_of(spaces: tuple[Space, ...]) -> object:
    special = Counter((each.kind, each.type, bool(each.target)) for each in spaces if each.type or each.kind != "plain")
    return special, any(each.color for each in spaces)


def _told_of(board: Board) -> object:
    """All that the instruction depends on, which is much quicker to tell than it."""
    signs = any(link.one_way for link in board.links), any(link.under for link in board.links)
    words = board.language, board.theme, board.names
    return board.rules, board.types, board.tokens, board.passages, _sorts_of(board.spaces), signs, words


def is_runeboards(board: Board, text: Text) -> bool:
    """Whether a text is the instruction, as Runeboard wrote it."""
    return text.id == INSTRUCTION and text.text.split() == instruction_of(board).split()


def with_instruction_following(before: Board, after: Board) -> Board:
    """Its last line stays where it is, above the frame. Another game leaves it empty, until the puzzle is back."""
    text = next((each for each in after.texts if each.id == INSTRUCTION and each in before.texts), None)
    if not text or _told_of(before) == _told_of(after) or not is_runeboards(before, text):
        return after
    new = set_in_lines(after, text, instruction_of(after))
    more = new.text.count("\n") - text.text.count("\n")
    return put(after, new.replace(y=round(text.y - more * LINE_HEIGHT * text.size / 2, 2)))
