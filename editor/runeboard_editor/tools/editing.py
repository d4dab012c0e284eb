"""The editing commands that need more than one call to the engine."""

from collections.abc import Callable, Iterable

import shapely
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document, Selection
from runeboard_editor.media import inserting
from runeboard_editor.tools.titling import new_banner
from runeboard_editor.widgets.number_boxes import ask_number
from runeboard_engine import Board, BoardError, RuneboardError, dumps, loads
from runeboard_engine.board.layers import Placed
from runeboard_engine.board.parts import Art, Space, Text
from runeboard_engine.edits import arrange, basic, clipboard, stamping
from runeboard_engine.edits.basic import new_id, ref
from runeboard_engine.edits.cutting import Cut
from runeboard_engine.edits.decor.placing import inserted
from runeboard_engine.edits.lattice.seams import cells_among
from runeboard_engine.edits.layering import hidden_in, unlocked
from runeboard_engine.edits.live_paths.counts import own_spots
from runeboard_engine.edits.live_paths.gaps import delete_closing
from runeboard_engine.edits.live_paths.making import made_live, paths_in, whole_runs
from runeboard_engine.language import marked, tr
from runeboard_exporters.scene.labels import label_boxes

MIME_TYPE = "application/x-runeboard+json"
_DUPLICATE_OFFSET_MM = 20


def copy(document: Document) -> bool:
    try:
        data = dumps(clipboard.copy(document.board, document.selection))
    except RuneboardError as error:
        document.refused.emit(str(error))
        return False
    content = QMimeData()
    content.setData(MIME_TYPE, data)
    QApplication.clipboard().setMimeData(content)
    return True


def cut(document: Document) -> None:
    if copy(document):
        document.edit(tr("Cut"), lambda board: delete_closing(board, unlocked(board, document.selection)))


def paste(document: Document, canvas: Canvas) -> None:
    """Paste under the pointer, or else beside where the parts were."""
    content = QApplication.clipboard().mimeData()

    def add(board: Board) -> tuple[Board, Selection]:
        if not content or not content.hasFormat(MIME_TYPE):
            raise BoardError(tr("There is nothing to paste. Copy a picture, or some of a board, first."))
        clip = loads(bytes(content.data(MIME_TYPE).data()))
        cut = next((Cut(before, after) for label, before, after in document.past() if label == tr("Cut")), None)
        if canvas.pointer is None:
            return stamping.paste(board, clip, (_DUPLICATE_OFFSET_MM, _DUPLICATE_OFFSET_MM), cut)
        placed = [part for part in clipboard.contents(clip) if isinstance(part, Placed)]
        x, y = arrange.pivot([part for part in placed if not (isinstance(part, Art) and part.space)])
        by = canvas.pointer.point[0] - x, canvas.pointer.point[1] - y
        return stamping.paste(board, clip, arrange.snapped(by, canvas.pointer.step), cut)

    if not content or content.hasFormat(MIME_TYPE) or not inserting.paste(document, canvas, content):
        document.edit(tr("Paste"), add)


def duplicate(board: Board, selection: Selection) -> tuple[Board, Selection]:
    return stamping.duplicate(board, selection, (_DUPLICATE_OFFSET_MM, _DUPLICATE_OFFSET_MM))


def select_all(document: Document) -> None:
    _select_shown(document, (part for part in clipboard.all_parts(document.board) if isinstance(part, Placed)))


def _select_shown(document: Document, parts: Iterable[Placed]) -> None:
    document.select(frozenset(map(ref, parts)) - hidden_in(document.board.layers))


def select_paths(document: Document) -> None:
    board = document.board
    spots = [spot for path in paths_in(board, document.selection) for spot in own_spots(board, path)]
    _select_shown(document, spots or basic.spaces_in(board, whole_runs(board, document.selection)))


def select_where(document: Document, wanted: Callable[[Space], bool]) -> None:
    _select_shown(document, (space for space in document.board.spaces if wanted(space)))


def select_alike(document: Document, field: str) -> None:
    values = {getattr(space, field) for space in basic.spaces_in(document.board, document.selection)}
    select_where(document, lambda space: getattr(space, field) in values)


def rotate(document: Document, parent: QWidget) -> None:
    if degrees := ask_number(parent, tr("Rotate"), tr("Degrees clockwise:"), 15, -360, 360):
        document.edit(tr("Rotate"), lambda board: stamping.rotate(board, unlocked(board, document.selection), degrees))


def scale(document: Document, parent: QWidget) -> None:
    if percent := ask_number(parent, tr("Scale"), tr("Percent:"), 100, 5, 1000):
        document.edit(
            tr("Scale"), lambda board: arrange.scale(board, unlocked(board, document.selection), percent / 100)
        )


def make_live(document: Document) -> None:
    is_made = document.edit(tr("Make bendable"), lambda board: made_live(board, document.selection))
    if is_made and cells_among(document.selected):
        document.remarked.emit(tr("These cells are now a path. Bending it takes them out of their rows."))


def regrow(document: Document) -> None:
    """The selected cells of a maze, or else all."""
    from runeboard_editor.tools.mazes.growing import regrown

    document.edit(tr("Regrow"), lambda board: regrown(board, document.selection))


def _add(document: Document, label: str, part: Text | Art) -> None:
    before = document.board
    labels = [shapely.box(*box) for box in label_boxes(before).values()]
    document.edit(label, lambda board: (inserted(board, part, labels), [ref(part)]))
    width, height = document.board.width, document.board.height
    if (width, height) != (before.width, before.height):
        news = marked("There was no room beside the paths, so the board is now {width:g} × {height:g} mm.")
        document.remarked.emit(tr(news, width=width, height=height))


def add_title(document: Document) -> None:
    _add(document, tr("Add title"), new_banner(document.board))


def add_legend(document: Document) -> None:
    board = document.board
    legend = Art(id=new_id(), name="legend", x=0, y=0, width=round(min(max(board.width / 7, 50), 80)))
    _add(document, tr("Add legend"), legend)


def add_picture(document: Document, parent: QWidget, role: str) -> None:
    inserting.add_backing(document, parent, role)
