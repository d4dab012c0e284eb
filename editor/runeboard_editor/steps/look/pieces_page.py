"""The playing pieces and the rivals, as the standees that the kit prints, each with its name and its face."""

from collections.abc import Sequence
from functools import partial, reduce

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLabel, QToolButton, QVBoxLayout

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.colors import color_name
from runeboard_editor.forms.fold import follow_in_tab_order
from runeboard_editor.forms.form import Form
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.media.picker_drops import Inlet
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import button, configured, heading, label, row, styled, tip
from runeboard_engine import Board
from runeboard_engine.appearance.pieces import LONGEST_NAME, PlayingPiece, boxed_pieces, rival_piece, stored_pieces
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.components import Piece, Rival
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.edits import pieces
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.edits.components import put_component
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_engine.words.sides import start_colors
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.kit.standees import front
from runeboard_exporters.scene.livery import wears_livery

_COLUMNS = 3
_STANDEE_PIXELS = 116
_HEADROOM = 0.25


def _head_in(asset: Asset) -> Cutout:
    """The square of a tall photo in which a head is most likely."""
    source = sound_source(asset.data)
    share = min(1, source.size[0] / source.size[1]) if source and source.is_photo else 1
    top = round((1 - share) * _HEADROOM, 4)
    return Cutout(asset=asset.id, crop=(0, top, 1, min(1, top + max(round(share, 4), 0.001))))


class _StandeeCard(QFrame):
    """A standee over its name and its face. It edits whichever has its place in the list."""

    def __init__(self, form: Form, at: int, called: str) -> None:
        super().__init__()
        styled(self, "card")
        self._document, self._at, self._drawn = form.document, at, object()
        self.standee = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        rename = form.committer(tr("Name"), lambda board, name: self._changed(board, {"name": name}))
        self.name = fields.line(rename, str.strip)
        configured(self.name.widget, maxLength=LONGEST_NAME, minimumWidth=40, accessibleName=called)
        self.face = FaceButton(form.document, self._record, self._changed, nothing=tr("Usual face"))
        self.face.receive_on(self)
        self.name.widget.setAcceptDrops(False)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(6, 6, 6, 6)
        self._column.setSpacing(4)

    def _record(self) -> Piece | Rival | None:
        raise NotImplementedError

    def _changed(self, board: Board, changes: dict[str, object]) -> Board:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def _show(self, piece: PlayingPiece, typed: str) -> None:
        board = self._document.board
        theme, has_livery, has_cue = theme_of(board), wears_livery(board), len(start_colors(board)) > 1
        if (drawn := (piece, theme, has_livery, has_cue)) != self._drawn:
            self._drawn, figure = drawn, front(piece, 24, theme, has_livery=has_livery, has_cue=has_cue)
            self.standee.setPixmap(pixmaps.figure_pixmap(figure, _STANDEE_PIXELS))
        self.name.show(typed)
        self.name.widget.setProperty("placeholderText", piece.name)
        self.face.refresh()


class PieceCard(_StandeeCard):
    def __init__(self, form: Form, at: int) -> None:
        super().__init__(form, at, tr("Name of piece {number}", number=at + 1))
        self.remover = configured(QToolButton(autoRaise=True), icon=icons.icon("close"))
        self.remover.setAccessibleName(tr("Remove piece {number}", number=at + 1))
        self.remover.clicked.connect(self._remove)
        recolor = form.committer(tr("Color"), self._with_color)
        self.color = fields.choice({color: color_name(color) for color in COLORS}, recolor)
        configured(self.color.widget, minimumWidth=40, accessibleName=tr("Color of piece {number}", number=at + 1))
        self.color.widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.color.widget.installEventFilter(form)
        for widget in (self.standee, row(self.name.widget, self.remover), self.face, self.color.widget):
            self._column.addWidget(widget)
        self._column.addStretch()

    def _record(self) -> Piece | None:
        return next(iter(stored_pieces(self._document.board)[self._at :]), None)

    def _changed(self, board: Board, changes: dict[str, object]) -> Board:
        return pieces.change_piece(board, self._at, changes)

    def _start(self, board: Board) -> str | None:
        color = boxed_pieces(board)[self._at].color
        return next((id for id, own in start_colors(board).items() if own == color), None)

    def _with_color(self, board: Board, color: Color) -> Board:
        return pieces.with_start_color(board, start, color) if (start := self._start(board)) else board

    def _remove(self) -> None:
        # What is being typed belongs to the list as it is now.
        self.remover.setFocus()
        self._document.edit(tr("Remove piece"), lambda board: pieces.remove_piece(board, self._at))

    def refresh(self) -> None:
        board = self._document.board
        stored, piece = stored_pieces(board), boxed_pieces(board)[self._at]
        self._show(piece, stored[self._at].name)
        self.color.show(piece.color)
        self.color.widget.setVisible(bool(self._start(board)) and pieces.may_recolor_starts(board))
        most = game_of(board).players(board)[1]
        self.remover.setEnabled(len(stored) > most or not pieces.is_blank(stored[self._at]))
        why_not = tr("The game needs a piece for each player.")
        self.remover.setToolTip(tip(tr("Remove piece") if self.remover.isEnabled() else why_not))


def _rivals(board: Board) -> Sequence[Rival]:
    return board.rivals if inventory_of(board).rivals else ()


class RivalCard(_StandeeCard):
    def __init__(self, form: Form, at: int) -> None:
        super().__init__(form, at, tr("Name of rival {number}", number=at + 1))
        for widget in (self.standee, self.name.widget, self.face):
            self._column.addWidget(widget)

    def _record(self) -> Rival | None:
        return next(iter(self._document.board.rivals[self._at :]), None)

    def _changed(self, board: Board, changes: dict[str, object]) -> Board:
        if self._at >= len(board.rivals):
            return board
        rival = board.rivals[self._at]
        return board if (changed := rival.replace(**changes)) == rival else put_component(board, changed)

    def refresh(self) -> None:
        rival = self._document.board.rivals[self._at]
        self._show(rival_piece(self._document.board, rival), rival.name)


def _new_grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(6)
    for column in range(_COLUMNS):
        grid.setColumnStretch(column, 1)
    return grid


class PiecesPage(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.cards: list[PieceCard] = []
        self.inlet = Inlet(self, self._take, limits.OWN_PIECES)
        self.buttons = {
            "photos": button(tr("Add photos…"), self.inlet.browse, role="primary"),
            "add": button(tr("Add a piece"), partial(document.edit, tr("Add a piece"), pieces.add_piece)),
            "reset": button(tr("Use the usual pieces"), self._reset, tr("Those of the theme, or else of the game.")),
        }
        self.rivals: list[RivalCard] = []
        self._grid, self._rivals_grid = _new_grid(), _new_grid()
        self._of_starts = label(tr("Each piece has the color of its start and its lane."), "muted")
        self._of_rivals = heading(tr("Rivals"))
        self.rows.setVerticalSpacing(8)
        self.section(tr("Playing pieces"))
        self.rows.addRow(label(tr("Drop family photos here, and each becomes a piece to print and stand up."), "muted"))
        self.rows.addRow(row(self.buttons["photos"], self.buttons["add"]))
        self.rows.addRow(self._of_starts)
        self.rows.addRow(self._grid)
        self.rows.addRow(self.buttons["reset"])
        self.rows.addRow(self._of_rivals)
        self.rows.addRow(self._rivals_grid)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.inlet.paste(QApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def _reset(self) -> None:
        self.document.edit(tr("Use the usual pieces"), lambda board: board.replace(pieces=()))

    def refresh(self) -> None:
        board = self.document.board
        count, rivals = len(stored_pieces(board)), len(_rivals(board))
        for at in range(len(self.cards), count):
            self.cards.append(card := PieceCard(self, at))
            self._grid.addWidget(card, *divmod(at, _COLUMNS))
            follow_in_tab_order(self.cards[at - 1].color.widget if at else self.buttons["add"], card)
        for at in range(len(self.rivals), rivals):
            self.rivals.append(rival := RivalCard(self, at))
            self._rivals_grid.addWidget(rival, *divmod(at, _COLUMNS))
            follow_in_tab_order(self.rivals[at - 1].face.cropper if at else self.buttons["reset"], rival)
        for cards, shown in ((self.cards, count), (self.rivals, rivals)):
            for at, each in enumerate(cards):
                if at < shown:
                    each.refresh()
                else:
                    # Nothing that was half typed there may be written as it loses the keyboard.
                    each.name.show("")
                each.setVisible(at < shown)
        self.rows.setRowVisible(self._of_starts, bool(start_colors(board)))
        self.rows.setRowVisible(self._of_rivals, bool(rivals))
        self.buttons["add"].setEnabled(count < limits.OWN_PIECES)
        self.buttons["reset"].setEnabled(bool(self.document.board.pieces))

    def _take(self, assets: list[Asset]) -> None:
        portraits = [(pieces.name_in(asset.name), _head_in(asset)) for asset in assets]
        self.document.edit(
            tr("Add photos"), lambda board: pieces.with_portraits(reduce(with_asset, assets, board), portraits)
        )
