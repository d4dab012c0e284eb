"""The inspector: the selection's fields, or the board's if nothing is selected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.board.board_form import BoardForm, numberings
from runeboard_editor.steps.board.part_form import Errands
from runeboard_editor.widgets.design.tokens import WIDE_GAP
from runeboard_editor.widgets.pieces import Column
from runeboard_editor.widgets.tab_order import stops_in, tab_after
from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board.parts import Part
from runeboard_engine.words.catalog import designers_words


class Inspector(Column):
    def __init__(self, document: Document, errands: Errands) -> None:
        super().__init__()
        self._document, self._errands = document, errands
        self._forms: list[tuple[object, Form]] = []
        self._selected: list[Part] = []
        self._unfolded: set[type[Form]] = set()
        self._is_stale = True
        self.column.setSpacing(WIDE_GAP)
        document.selection_changed.connect(self._changed)

    @property
    def forms(self) -> list[Form]:
        self._catch_up()
        return [form for _, form in self._forms]

    def _form_with(self, name: str) -> Form:
        return next(form for form in self.forms if name in form.fields)

    def widget_for(self, name: str) -> QWidget:
        """If it is folded away, its fold opens."""
        return self._form_with(name).reveal(name)

    def start_typing(self, name: str) -> None:
        self.ensureWidgetVisible(self.widget_for(name))
        self._form_with(name).start_typing(name)

    def showEvent(self, _event: QEvent) -> None:
        self._catch_up()

    def _changed(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self._catch_up()

    def _wanted(self) -> list[tuple[object, Callable[[], Form]]]:
        wanted: list[tuple[object, Callable[[], Form]]] = []
        if self._selected:
            # The first window has no selection, and need not wait for these.
            from runeboard_editor.steps.board.selection_forms import forms_for

            wanted += forms_for(self._document, lambda: self._selected, self._errands)
        board = self._document.board
        return wanted or [((numberings(board), is_maze(board)), partial(BoardForm, self._document))]

    def _catch_up(self) -> None:
        if not self._is_stale:
            return
        self._is_stale, self._selected = False, self._document.selected
        words, old = designers_words(self._document.board), self._forms
        self._forms = []
        for at, (shape, make) in enumerate(self._wanted()):
            # Forms are kept while they fit, so that the keyboard stays in its field.
            kept = next((form for key, form in old if key == (shape, words)), None)
            self._forms.append(((shape, words), form := kept or self._made(make)))
            if not kept:
                self.column.insertWidget(at, form)
            form.refresh()
        for entry in old:
            if entry not in self._forms:
                self.column.removeWidget(entry[1])
                entry[1].hide()
                entry[1].deleteLater()
        if self._forms != old:
            tab_after(self, [stop for _, form in self._forms for stop in stops_in(form)])

    def _made(self, make: Callable[[], Form]) -> Form:
        """Its fold is as the last one's of its sort was left."""
        form = make()
        for fold in form.folds:
            fold.set_open(type(form) in self._unfolded)
            fold.toggled.connect(partial(self._remember, type(form)))
        return form

    def _remember(self, sort: type[Form], is_open: bool) -> None:
        self._unfolded = self._unfolded | {sort} if is_open else self._unfolded - {sort}
