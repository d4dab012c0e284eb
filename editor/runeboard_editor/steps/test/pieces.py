"""Small pieces that the step's pages share."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.forms.fold import Fold
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.design.tokens import TITLE_FONT, TITLE_PX
from runeboard_editor.widgets.pieces import button
from runeboard_engine import SaveError
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.language import marked, tr

BOTS = {"expert": marked("Clever bot"), "casual": marked("Casual bot"), "random": marked("Random bot")}
_BIG_PX = 48
_BESIDE_A_MARK = re.compile(" +(?=[?!:;»](?!\\w))|(?<=«) +(?=\\S)|(?<=\\d) (?=×)|(?<=×) ")


def unbroken(text: str) -> str:
    """French is typed with plain spaces before some marks, where a line must not break. Nor may it beside ×."""
    return _BESIDE_A_MARK.sub("\xa0", text)


def say(label: QLabel, text: str) -> None:
    """With nothing to say, it takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


def big_button(text: str, action: Callable[[], object]) -> QPushButton:
    big = button(text, action, role="primary")
    font = QFont(TITLE_FONT)
    font.setPixelSize(TITLE_PX)
    big.setFont(font)
    big.setMinimumHeight(_BIG_PX)
    big.setIconSize(QSize(22, 22))
    big.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return big


def chooser(name: str, titles: Mapping[str, str] | None = None) -> QComboBox:
    """It is as narrow as it has to be. `titles` are marked messages, by the value that each stands for."""
    box = QComboBox(minimumContentsLength=7)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    for value, title in (titles or {}).items():
        box.addItem(tr(title), value)
    return box


def stacked(*widgets: QWidget) -> QWidget:
    column = QVBoxLayout(holder := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        column.addWidget(widget)
    return holder


def folded(title: str, body: QWidget) -> Fold:
    """For a body that is kept up to date while it is closed."""
    fold = Fold(lambda: body, title)
    body.setParent(fold)
    body.hide()
    return fold


def save_report(parent: QWidget, suggestion: Path, page: Callable[[], bytes]) -> None:
    if path := dialogs.file_to_save(parent, tr("Save the report"), tr("Web pages (*.html)"), suggestion, ".html"):
        try:
            write_atomically(path, page())
        except SaveError as error:
            dialogs.tell(parent, tr("Cannot save the report"), str(error))


class Snug(QScrollArea):
    """As tall as what it holds. It scrolls only if the panel is short of room, and never shrinks below `least`."""

    def __init__(self, content: QWidget, least: int) -> None:
        super().__init__(widgetResizable=True)
        self._content, self._least = content, least
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        content = self._content
        wrapped = content.heightForWidth(self.viewport().width())
        return QSize(0, wrapped if wrapped > 0 else content.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self._least, self.sizeHint().height()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)
