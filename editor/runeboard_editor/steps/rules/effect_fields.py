"""The drop-downs, numbers and ticks inside an effect's sentence."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QToolButton,
    QWidget,
)

from runeboard_editor.document.document import Document
from runeboard_editor.steps.rules.flow import fit_to_its_text
from runeboard_editor.steps.rules.spaces import space_titles
from runeboard_editor.steps.rules.verbs import (
    VERBS,
    Verb,
    bounds_of,
    field_title,
)
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import configured, row, tip
from runeboard_engine.board.effects import OwnEffect, words_for
from runeboard_engine.board.model import COLORS
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import designers_words

_Widget = TypeVar("_Widget", bound=QWidget)
Draft = Callable[[Callable[[], object], Callable[[], object]], None]
"""Tells of a value that is still being typed: how to read it, and how to have it written."""


class Write(Protocol):
    def __call__(self, new: object, run: object = None) -> None:
        """None asks for a new deck or token. Changes with the same `run` share an undo step."""


def tool_button(icon: str, name: str, action: Callable[[], object]) -> QToolButton:
    tool = configured(QToolButton(autoRaise=True), accessibleName=name, toolTip=name)
    tool.setIcon(icons.icon(icon))
    tool.clicked.connect(lambda: action())
    return tool


class EffectFields(QObject):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document

    def choice(self, name: str, titles: Mapping[Any, str], value: object, chosen: Callable[[Any], None]) -> QComboBox:
        box, values = configured(QComboBox(), accessibleName=name), list(titles)
        box.addItems(list(titles.values()))
        box.setCurrentIndex(values.index(value))
        box.setMaxVisibleItems(len(VERBS))
        fit_to_its_text(box)
        box.activated.connect(lambda index: chosen(values[index]))
        return self._unscrolled(box)

    def field(self, name: str, effect: OwnEffect, verb: Verb, write: Write, draft: Draft) -> QWidget:
        value, board = vars(effect)[name], self._document.board
        if isinstance(value, bool):
            tick = configured(QCheckBox(field_title(name)), checked=value)
            if name == "quiet":
                tick.setToolTip(tip(tr("If this is ticked, the space where the pawn stops does nothing.")))
            tick.clicked.connect(lambda: write(tick.isChecked()))
            return tick
        if isinstance(value, int):
            least, most = bounds_of(effect, name)
            box = WholeBox(
                minimum=min(least, verb.sign * value),
                maximum=most,
                value=verb.sign * value,
                accessibleName=field_title(name),
            )
            box.valueChanged.connect(lambda number: write(verb.sign * number, box))
            box.lineEdit().textEdited.connect(lambda: draft(lambda: verb.sign * box.typed(), box.interpretText))
            return self._unscrolled(box)
        if name == "target":
            spaces = self.choice(field_title(name), space_titles(self._document, value), value, write)
            pick = tool_button(
                "cursor-default-click", tr("Use the space that is selected on the board"), partial(self._aim, write)
            )
            return row(spaces, pick)
        titles: dict[str, dict[Any, str]] = {
            name: {word: word for word in words_for(type(effect), name)},
            "color": {each: designers_words(board).colored(each)["hue"] for each in COLORS},
            "rival": {"any": tr("any other player"), "leader": tr("the leader")},
            "deck": {**{each.id: each.title for each in board.decks}, None: tr("a new deck")},
            "token": {**{each.id: each.title for each in board.tokens}, None: tr("a new token")},
        }
        return self.choice(field_title(name), titles[name], value, write)

    def _aim(self, write: Callable[[str], None]) -> None:
        if space := self._document.selected_space:
            write(space.id)
        else:
            self._document.refused.emit(tr("Click one space on the board first."))

    def _unscrolled(self, widget: _Widget) -> _Widget:
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(self)
        return widget

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Scrolling the page must not change the fields that pass under the pointer."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False
