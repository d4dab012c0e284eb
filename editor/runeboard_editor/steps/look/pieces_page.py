"""The playing pieces, as the standees that the kit prints, each with its name and its face."""

from functools import partial, reduce

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLabel, QToolButton, QVBoxLayout

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.fold import follow_in_tab_order
from runeboard_editor.forms.form import Form
from runeboard_editor.media.picker import FaceButton
from runeboard_editor.media.picker_drops import Inlet
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import button, configured, label, row, styled, tip
from runeboard_engine import Board
from runeboard_engine.appearance.pieces import LONGEST_NAME, boxed_pieces, stored_pieces
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Asset, Cutout
from runeboard_engine.board.components import Piece
from runeboard_engine.edits import pieces
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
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


class PieceCard(QFrame):
    """It edits whichever piece has its place in the list."""

    def __init__(self, form: Form, at: int) -> None:
        super().__init__()
        styled(self, "card")
        self._document, self._at, self._drawn = form.document, at, object()
        self.standee = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        rename = form.committer(tr("Name"), lambda board, name: pieces.change_piece(board, at, {"name": name}))
        self.name = fields.line(rename, str.strip)
        configured(
            self.name.widget,
            maxLength=LONGEST_NAME,
            minimumWidth=40,
            accessibleName=tr("Name of piece {number}", number=at + 1),
        )
        self.face = FaceButton(form.document, self._piece, self._with_face, nothing=tr("Usual face"))
        self.face.receive_on(self)
        self.name.widget.setAcceptDrops(False)
        self.remover = configured(QToolButton(autoRaise=True), icon=icons.icon("close"))
        self.remover.setAccessibleName(tr("Remove piece {number}", number=at + 1))
        self.remover.clicked.connect(self._remove)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.setSpacing(4)
        for widget in (self.standee, row(self.name.widget, self.remover), self.face):
            layout.addWidget(widget)

    def _piece(self) -> Piece | None:
        return next(iter(stored_pieces(self._document.board)[self._at :]), None)

    def _with_face(self, board: Board, face: dict[str, object]) -> Board:
        return pieces.change_piece(board, self._at, face)

    def _remove(self) -> None:
        # What is being typed belongs to the list as it is now.
        self.remover.setFocus()
        self._document.edit(tr("Remove piece"), lambda board: pieces.remove_piece(board, self._at))

    def refresh(self) -> None:
        board = self._document.board
        stored, piece, theme = stored_pieces(board), boxed_pieces(board)[self._at], theme_of(board)
        if (drawn := (piece, theme, wears_livery(board))) != self._drawn:
            self._drawn, figure = drawn, front(piece, 24, theme, has_livery=wears_livery(board))
            self.standee.setPixmap(pixmaps.figure_pixmap(figure, _STANDEE_PIXELS))
        self.name.show(stored[self._at].name)
        self.name.widget.setProperty("placeholderText", piece.name)
        self.face.refresh()
        most = game_of(board).players(board)[1]
        self.remover.setEnabled(len(stored) > most or not pieces.is_blank(stored[self._at]))
        why_not = tr("The game needs a piece for each player.")
        self.remover.setToolTip(tip(tr("Remove piece") if self.remover.isEnabled() else why_not))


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
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        for column in range(_COLUMNS):
            self._grid.setColumnStretch(column, 1)
        self.rows.setVerticalSpacing(8)
        self.section(tr("Playing pieces"))
        self.rows.addRow(label(tr("Drop family photos here, and each becomes a piece to print and stand up."), "muted"))
        self.rows.addRow(row(self.buttons["photos"], self.buttons["add"]))
        self.rows.addRow(self._grid)
        self.rows.addRow(self.buttons["reset"])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.inlet.paste(QApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def _reset(self) -> None:
        self.document.edit(tr("Use the usual pieces"), lambda board: board.replace(pieces=()))

    def refresh(self) -> None:
        count = len(stored_pieces(self.document.board))
        for at in range(len(self.cards), count):
            self.cards.append(card := PieceCard(self, at))
            self._grid.addWidget(card, *divmod(at, _COLUMNS))
            follow_in_tab_order(self.cards[at - 1].face.cropper if at else self.buttons["add"], card)
        for at, card in enumerate(self.cards):
            if at < count:
                card.refresh()
            else:
                # Nothing that was half typed there may be written as it loses the keyboard.
                card.name.show("")
            card.setVisible(at < count)
        self.buttons["add"].setEnabled(count < limits.OWN_PIECES)
        self.buttons["reset"].setEnabled(bool(self.document.board.pieces))

    def _take(self, assets: list[Asset]) -> None:
        portraits = [(pieces.name_in(asset.name), _head_in(asset)) for asset in assets]
        self.document.edit(
            tr("Add photos"), lambda board: pieces.with_portraits(reduce(with_asset, assets, board), portraits)
        )
