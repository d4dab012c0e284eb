"""The option that says whose the painted lanes are."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QComboBox

from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.sides import Owner, owners_of, side_icon
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import tip
from runeboard_engine.edits.lanes import LIKELY
from runeboard_engine.language import tr

_LETTERS = 15


class OwnerBox(QComboBox):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(minimumContentsLength=_LETTERS)
        self._bench = bench
        self._owners: tuple[Owner, ...] | None = None
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(tr("Only for"))
        self.setToolTip(tip(tr("Whose lane it is. The ring under the pointer shows the color.")))
        self.activated.connect(lambda: setattr(bench.choices, "owner", self.currentData()))
        bench.document.changed.connect(self.follow)

    def showEvent(self, _event: QEvent) -> None:
        self.follow()

    def follow(self) -> None:
        if not self.isVisible():
            return
        board, choices = self._bench.document.board, self._bench.choices
        if (owners := owners_of(board)) != self._owners:
            self._owners = owners
            self.clear()
            self.addItem(icons.icon("auto-fix"), tr("The fitting color"), LIKELY)
            for owner in owners:
                self.addItem(side_icon(board, owner.side), owner.title, owner.start)
            self.addItem(icons.icon("eraser"), tr("Erase lanes"), None)
        starts = [LIKELY, *(owner.start for owner in owners), None]
        choices.owner = choices.owner if choices.owner in starts else LIKELY
        self.setCurrentIndex(starts.index(choices.owner))
