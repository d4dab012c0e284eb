"""What the Testers page shows until games have come back: how to get some."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.pieces import big_button
from runeboard_editor.widgets.pieces import Card, Column, button, heading, label
from runeboard_engine.language import marked, tr

_STAGES = {
    "numeric-1-circle": marked("Save your game as a web page, and give it to your testers."),
    "numeric-2-circle": marked("They play it on a phone or a computer, and send you the game as a small file."),
    "numeric-3-circle": marked("Drop those files, or their folder, on this window."),
}


class Invitation(Column):
    def __init__(self, desk: Desk, choose_folder: Callable[[], object]) -> None:
        super().__init__()
        self.column.addWidget(heading(tr("Let others try it")))
        self.column.addWidget(label(tr("See how long they took, where they got stuck, and what they said."), "muted"))
        for icon, text in _STAGES.items():
            self.column.addWidget(card := Card(tr(text), icon, "accent"))
            card.unsetCursor()
            card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.sharer = big_button(tr("Make a web page"), lambda: desk.go_to("print", "web"))
        self.column.addWidget(self.sharer)
        self.column.addWidget(button(tr("Open a folder of games…"), choose_folder))
