"""The drop-downs, numbers and ticks inside an effect's sentence."""

from collections.abc import Callable, Iterable, Mapping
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
from runeboard_editor.steps.rules.shelf import Shelf
from runeboard_editor.steps.rules.spaces import space_titles
from runeboard_editor.steps.rules.verbs import (
    VERBS,
    Verb,
    bounds_of,
    field_title,
)
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import configured, row, styled, tip
from runeboard_engine.board.components import Component
from runeboard_engine.board.effects import REFERENCES, OwnEffect, words_for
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


def adder(text: str, action: Callable[[], object] = lambda: None) -> QToolButton:
    link = styled(tool_button("plus", text, action), "link")
    link.setIcon(icons.icon("plus", "accent"))
    link.setText(text)
    link.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return link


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

    def number(
        self, name: str, bounds: tuple[int, int], value: int, write: Write, draft: Draft, sign: int = 1
    ) -> WholeBox:
        box = WholeBox(minimum=min(bounds[0], sign * value), maximum=bounds[1], value=sign * value, accessibleName=name)
        box.valueChanged.connect(lambda number: write(sign * number, box))
        box.lineEdit().textEdited.connect(lambda: draft(lambda: sign * box.typed(), box.interpretText))
        return self._unscrolled(box)

    def field(self, name: str, effect: OwnEffect, verb: Verb, shelf: Shelf, write: Write, draft: Draft) -> QWidget:
        value, board = vars(effect)[name], self._document.board
        if isinstance(value, bool):
            tick = configured(QCheckBox(field_title(name)), checked=value)
            if name == "quiet":
                tick.setToolTip(tip(tr("If this is ticked, the space where the pawn stops does nothing.")))
            tick.clicked.connect(lambda: write(tick.isChecked()))
            return tick
        if isinstance(value, int):
            return self.number(field_title(name), bounds_of(effect, name), value, write, draft, verb.sign)
        if name == "target":
            spaces = self.choice(field_title(name), space_titles(self._document, value), value, write)
            pick = tool_button(
                "cursor-default-click", tr("Use the space that is selected on the board"), partial(self._aim, write)
            )
            return row(spaces, pick)
        if name in REFERENCES:
            return self.component(name, shelf.offered(type(effect), name), value, write)
        titles: dict[str, dict[Any, str]] = {
            name: {word: word for word in words_for(type(effect), name)},
            "color": {each: designers_words(board).colored(each)["hue"] for each in COLORS},
            "partner": {"any": tr("any other player"), "leader": tr("the leader")},
            "others": {"any": tr("a player of your choice:"), "each": tr("every other player:")},
        }
        return self.choice(field_title(name), titles[name], value, write)

    def component(self, name: str, offered: Iterable[Component], id: str, write: Write) -> QComboBox:
        titles: dict[str | None, str] = {each.id: each.title for each in offered}
        if new := {"deck": tr("a new deck"), "token": tr("a new token")}.get(name):
            titles[None] = new
        return self.choice(field_title(name), titles, id, write)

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
