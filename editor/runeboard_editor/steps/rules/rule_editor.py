"""Controls for one value of the rules, which are made anew whenever that value changes."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.forms.fold import follow_in_tab_order
from runeboard_editor.steps.rules.effect_fields import EffectFields
from runeboard_editor.steps.rules.shelf import IN_A_TURN, Occasion, Shelf
from runeboard_editor.widgets.pieces import clear
from runeboard_editor.widgets.tab_order import stops_in
from runeboard_engine import Board
from runeboard_engine.edits.components import put_component
from runeboard_engine.language import tr

_Value = TypeVar("_Value")


class RuleEditor(QWidget, Generic[_Value]):
    def __init__(
        self,
        document: Document,
        read: Callable[[Board], _Value],
        write: Callable[[Board, _Value], Board],
        occasion: Occasion = IN_A_TURN,
    ) -> None:
        super().__init__()
        self._document, self._read, self._write, self._occasion = document, read, write, occasion
        self._fields = EffectFields(document, self)
        self._shown: object = None
        self._keeps_its_widgets = False
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def _controls_for(self, value: _Value) -> QWidget:
        raise NotImplementedError

    def _shelf(self, board: Board | None = None) -> Shelf:
        return Shelf(board or self._document.board, self._occasion)

    def refresh(self) -> None:
        board = self._document.board
        shown, self._shown = self._shown, (self._read(board), self._shelf().stock(), board.spaces)
        # A number that is being stepped, or text that is being typed, keeps the keyboard.
        if shown != self._shown and not self._keeps_its_widgets:
            self._rebuild(self._read(board))

    def _rebuild(self, value: _Value) -> None:
        """The keyboard stays at the same place among the controls."""
        focused = next((at for at, each in enumerate(self._stops()) if each.hasFocus()), None)
        if focused is not None:
            self.setFocus()
        clear(self._column)
        self._column.addWidget(controls := self._controls_for(value))
        controls.show()
        follow_in_tab_order(self, controls)
        if focused is not None:
            stops = self._stops()
            stops[min(focused, len(stops) - 1)].setFocus()

    def _stops(self) -> list[QWidget]:
        return [
            each for each in stops_in(self) if each.isVisibleTo(self) and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]

    def _changed(self, change: Callable[[_Value, Shelf], _Value], board: Board) -> Board:
        shelf = self._shelf(board)
        value = change(self._read(board), shelf)
        for component in shelf.new:
            board = put_component(board, component)
        return self._write(board, value)

    def _edit(self, change: Callable[[_Value, Shelf], _Value], run: object = None) -> None:
        self._keeps_its_widgets = run is not None
        is_made = self._document.edit(tr("Change rule"), partial(self._changed, change), run)
        self._keeps_its_widgets = False
        if not is_made:
            self._shown = None
            self.refresh()

    def _draft(self, change: Callable[[_Value, Shelf], _Value], end: Callable[[], object]) -> None:
        self._document.set_draft(partial(self._changed, change), end)
