"""The game has one title: its banner, its kit and its page all show the board's."""

from collections.abc import Collection

from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Text
from runeboard_engine.edits.basic import put
from runeboard_engine.edits.decor.scenery import retitled
from runeboard_engine.edits.wording import is_untitled


def _showing_the_title(board: Board) -> list[Text]:
    """Line breaks aside."""
    return [each for each in _banners(board) if text_of(board, each).split() == board.title.split()]


def _banners(board: Board) -> list[Text]:
    return [text for text in board.texts if text.style == "title"]


def title_banners(board: Board) -> list[Text]:
    """Those that show the title. A board's only banner is its title, whatever it says."""
    banners = _banners(board)
    return banners if len(banners) == 1 else _showing_the_title(board)


def with_title(board: Board, title: str, typed_on: Collection[Text] = ()) -> Board:
    """Every banner that showed the old title shows the new one, as do those on which it was typed."""
    following = {*_showing_the_title(board), *typed_on}
    return retitled(put(board, *(text.replace(text="") for text in following)), title)


def restyled(board: Board, texts: Collection[Text], style: str) -> Board:
    """Each keeps its words. The first banner of an untitled board names it."""
    changed = put(
        board, *(text.replace(style=style, text=text_of(board, text)) for text in texts if text.style != style)
    )
    if is_untitled(board) and not _banners(board) and len(banners := _banners(changed)) == 1 and banners[0].text:
        return with_title(changed, banners[0].text, banners)
    return changed
