"""Type a title, or any other text, where it stands on the board."""

from collections.abc import Callable, Collection
from functools import partial

import shapely

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.typist import Typing
from runeboard_editor.document.document import Document, Edited, Offer
from runeboard_engine import Board
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.board.parts import Text
from runeboard_engine.edits.basic import delete, new_id, put, ref
from runeboard_engine.edits.decor.placing import inserted
from runeboard_engine.edits.decor.titles import title_banners, with_title
from runeboard_engine.edits.wording import is_untitled, with_sheet
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Box
from runeboard_exporters.scene.labels import label_boxes
from runeboard_samples.translation import tells_another_themes_story, tells_its_templates_story


def new_banner(board: Board) -> Text:
    return Text(id=new_id(), x=board.width / 2, y=0, style="title", size=round(min(max(board.width / 28, 3), 100)))


def lacks_a_title(board: Board) -> bool:
    return is_untitled(board) and not any(text.style == "title" for text in board.texts)


def with_banner(board: Board, title: str, typed_on: Collection[Text] = ()) -> Board:
    """A board's first title brings its banner."""
    titled = with_title(board, title, typed_on)
    if not (lacks_a_title(board) and title.strip()) or is_untitled(titled):
        return titled
    return inserted(titled, new_banner(board), [shapely.box(*box) for box in label_boxes(board).values()])


def offer_to_drop_the_story(document: Document, before: Board) -> None:
    """After a template is renamed, or gets another theme. Its story shows only in print, so it is easily forgotten."""
    board = document.board
    is_renamed = board.title != before.title and tells_its_templates_story(before)
    if is_renamed or (board.theme != before.theme and tells_another_themes_story(board)):
        question = tr("The rule sheet still tells the template's story: “{story}”", story=board.sheet.story)
        document.offered.emit(Offer(question, tr("Remove the story"), partial(with_sheet, story="")))


def first_title(document: Document) -> Typing:
    board, size = document.board, new_banner(document.board).size
    box = board.width / 4, size, board.width * 3 / 4, 3 * size
    return _typing(document, box, "", tr("Title"), tr("Change title"), lambda now, words: _named(now, words, ()))


def typing_on(document: Document, text: Text) -> Typing:
    """A text that is not on the board yet is added, and one that is left empty is removed."""
    board = document.board
    box, words = picking.box_of(board, text), text_of(board, text)
    if text in title_banners(board):
        return _typing(document, box, words, tr("Title"), tr("Change title"), lambda now, new: _named(now, new, [text]))

    def worded(now: Board, new: str) -> Edited:
        typed = text.text if new == words else new
        return (put(now, text.replace(text=typed)), [ref(text)]) if new.strip() else delete(now, [ref(text)])

    return _typing(document, box, words, tr("Text"), tr("Change text") if words else tr("Add text"), worded)


def _named(board: Board, title: str, typed_on: Collection[Text]) -> Board:
    return with_banner(board, title.strip(), typed_on) if title.strip() else board


def _typing(
    document: Document, box: Box, words: str, name: str, label: str, change: Callable[[Board, str], Edited]
) -> Typing:
    def draft(typed: str | None, commit: Callable[[], object]) -> None:
        document.set_draft(None if typed is None else lambda board: change(board, typed), commit)

    def commit(typed: str) -> None:
        before = document.board
        document.edit(label, lambda board: change(board, typed))
        offer_to_drop_the_story(document, before)

    return Typing(box, words, name, draft, commit)
