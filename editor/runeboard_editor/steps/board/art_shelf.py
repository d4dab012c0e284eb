"""The palette's drawings, with their search."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.board.hand import Hand
from runeboard_editor.steps.board.space_shelf import CHIP_PX
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.chips import Chip, ChipGrid
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.pieces import Column, bare, label
from runeboard_engine.appearance.settings import Setting, setting_of
from runeboard_engine.board.drawing_titles import art_matching, art_title
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.edits.dropping import Drawing
from runeboard_engine.language import tr
from runeboard_exporters.drawing.themes import THEMES
from runeboard_exporters.scene.decor import sized_art

_PICTURE_PX = 46


def _picture(name: ArtName) -> QIcon:
    if name == "legend":
        return icons.icon("map-legend", "accent")
    return pixmaps.figure_icon(sized_art(name, 50, 0, False, THEMES["loch"]), _PICTURE_PX)


class ArtShelf(QWidget):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self._hand = hand
        self._setting: Setting | None = None
        self.search = QLineEdit(placeholderText=tr("Search: castle, animals…"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the art"))
        self.search.addAction(icons.icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._show_found)
        self.search.installEventFilter(self)
        self.grid = ChipGrid(CHIP_PX, 3, 2)
        self.chips = {
            name: hand.offer(Chip(art_title(name), partial(_picture, name), _PICTURE_PX), Drawing(name))
            for name in art_matching("")
        }
        self.nothing = label(tr("No drawing has that name. You can add a picture of your own below."), "muted")
        self._scroller = Column()
        self._scroller.column.addWidget(self.grid)
        self._scroller.column.addWidget(self.nothing)
        column, top = bare(QVBoxLayout(self)), QVBoxLayout()
        top.setContentsMargins(MARGIN, GAP, MARGIN, 0)
        top.addWidget(self.search)
        column.addLayout(top)
        column.addWidget(self._scroller, 1)

    def follow(self) -> None:
        if (setting := setting_of(self._hand.document.board)) != self._setting:
            self._setting = setting
            self._show_found()
        held = self._hand.held
        for name, chip in self.chips.items():
            chip.setChecked(held == Drawing(name))

    def _show_found(self) -> None:
        """Until something is typed, the theme's own drawings come first."""
        typed, setting = self.search.text().strip(), setting_of(self._hand.document.board)
        own = () if typed else (*setting.scenery, *setting.pieces, setting.start, setting.end, setting.monster)
        names = dict.fromkeys([*filter(None, own), *art_matching(typed)])
        self.grid.show_only([self.chips[name] for name in names])
        self.nothing.setVisible(not names)
        self._scroller.verticalScrollBar().setValue(0)

    def eventFilter(self, _search: QObject, event: QEvent) -> bool:
        """Enter takes the first that was found, and Down goes to it."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or not self.grid.shown:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.grid.shown[0].click()
        elif event.key() == Qt.Key.Key_Down:
            self.grid.shown[0].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            return False
        return True
