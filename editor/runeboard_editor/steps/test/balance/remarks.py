"""What Balance has to say, on cards that point at the spaces which they are about."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from runeboard_editor.problems.pinboard import Message
from runeboard_editor.steps.base import Desk
from runeboard_editor.widgets.design.tokens import Ink
from runeboard_editor.widgets.icons import Sign
from runeboard_editor.widgets.pieces import Card, button, row
from runeboard_engine.language import tr


class Remark(Card):
    def __init__(self, desk: Desk, icon: str, ink: Ink = "accent") -> None:
        super().__init__("", icon, ink)
        self._desk, self._icon = desk, icon
        self.spaces: Sequence[str] = ()
        self.pointer = button(tr("Show me where"), self._point, role="link")
        self._pointer_row = row(self.pointer, stretch=True)
        self.body.setSpacing(0)
        self.body.addWidget(self._pointer_row)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._point)
        self.say("")

    def say(self, text: str, spaces: Sequence[str] = ()) -> None:
        self.spaces, self._said = spaces, text
        self.text.setText(text)
        self.setAccessibleName(text)
        self._pointer_row.setVisible(bool(spaces))
        self.setCursor(Qt.CursorShape.PointingHandCursor if spaces else Qt.CursorShape.ArrowCursor)

    @property
    def message(self) -> Message:
        return Message(self, self._said, self.spaces)

    def set_ink(self, ink: Ink) -> None:
        for sign in self.findChildren(Sign):
            sign.show_icon(self._icon, ink)

    def _point(self) -> None:
        if self.spaces:
            self._desk.spotlight.show(self.spaces)
