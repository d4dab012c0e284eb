"""A list of effects as plain sentences, with drop-downs and numbers. What branches has lists of its own inside."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.document.document import Document
from runeboard_editor.forms.fold import follow_in_tab_order
from runeboard_editor.steps.rules.effect_fields import EffectFields, tool_button
from runeboard_editor.steps.rules.flow import Sentence
from runeboard_editor.steps.rules.verbs import (
    VERBS,
    Shelf,
    Verb,
    branch_title,
    shown_fields,
    verb_of,
)
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import clear, configured, label, literal, row, styled
from runeboard_editor.widgets.tab_order import stops_in
from runeboard_engine import Board
from runeboard_engine.board import limits
from runeboard_engine.board.effects import Choose, EffectList, Option, OwnEffect, branches, with_branches
from runeboard_engine.edits.components import put_component
from runeboard_engine.language import tr

Path = tuple[tuple[int, int], ...]
"""The way into a nested list: each an effect's place, and which of its branches."""
_Change = Callable[[EffectList, Shelf], EffectList]


def _changed_at(effects: EffectList, path: Path, change: Callable[[EffectList], EffectList]) -> EffectList:
    if not path:
        return change(effects)
    (at, branch), lists = path[0], branches(effects[path[0][0]])
    lists[branch] = _changed_at(lists[branch], path[1:], change)
    return (*effects[:at], with_branches(effects[at], lists), *effects[at + 1 :])


def _replacing(at: int, make: Callable[[Any, Shelf], OwnEffect]) -> _Change:
    return lambda old, shelf: (*old[:at], make(old[at], shelf), *old[at + 1 :])


class Sentences(QWidget):
    def __init__(
        self, document: Document, read: Callable[[Board], EffectList], write: Callable[[Board, EffectList], Board]
    ) -> None:
        super().__init__()
        self._document, self._read, self._write = document, read, write
        self._fields = EffectFields(document, self)
        self._shown: object = None
        self._keeps_its_widgets = False
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        board = self._document.board
        names = [(each.id, each.title) for each in (*board.decks, *board.tokens)]
        shown, self._shown = self._shown, (self._read(board), names, board.spaces)
        # A number that is being stepped, or text that is being typed, keeps the keyboard.
        if shown != self._shown and not self._keeps_its_widgets:
            self._rebuild(self._read(board))

    def _rebuild(self, effects: EffectList) -> None:
        """The keyboard stays at the same place among the controls."""
        focused = next((at for at, each in enumerate(self._controls()) if each.hasFocus()), None)
        if focused is not None:
            self.setFocus()
        clear(self._column)
        self._column.addWidget(listing := self._list(effects, ()))
        listing.show()
        follow_in_tab_order(self, listing)
        if focused is not None:
            controls = self._controls()
            controls[min(focused, len(controls) - 1)].setFocus()

    def _controls(self) -> list[QWidget]:
        return [
            each for each in stops_in(self) if each.isVisibleTo(self) and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]

    def _changed(self, path: Path, change: _Change, board: Board) -> Board:
        shelf = Shelf(board)
        effects = _changed_at(self._read(board), path, lambda effects: change(effects, shelf))
        for component in shelf.new:
            board = put_component(board, component)
        return self._write(board, effects)

    def _edit(self, path: Path, change: _Change, *, run: object = None) -> None:
        self._keeps_its_widgets = run is not None
        is_made = self._document.edit(tr("Change rule"), partial(self._changed, path, change), run)
        self._keeps_its_widgets = False
        if not is_made:
            self._shown = None
            self.refresh()

    def _replace(self, path: Path, at: int, make: Callable[[Any, Shelf], OwnEffect], *, run: object = None) -> None:
        self._edit(path, _replacing(at, make), run=run)

    def _list(self, effects: EffectList, path: Path) -> QWidget:
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for at, effect in enumerate(effects):
            column.addWidget(self._sentence(effect, path, at))
            for branch, inner in enumerate(branches(effect)):
                column.addWidget(self._branch(effect, inner, path, at, branch))
            if isinstance(effect, Choose) and len(effect.options) < limits.OPTIONS:
                more = partial(self._replace, path, at, lambda old, _: old.replace(options=(*old.options, Option())))
                column.addWidget(self._indented(row(self._adder(tr("Add an option"), more), stretch=True)))
        adder = self._adder(tr("And then…") if effects else tr("Add what happens…"))
        adder.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        adder.setMenu(menu := QMenu(adder))
        for verb in VERBS:
            menu.addAction(literal(verb.in_a_menu), partial(self._append, path, verb))
        column.addWidget(adder)
        return holder

    def _append(self, path: Path, verb: Verb) -> None:
        self._edit(path, lambda old, shelf: (*old, verb.make(shelf)))

    def _adder(self, text: str, action: Callable[[], object] = lambda: None) -> QToolButton:
        adder = styled(tool_button("plus", text, action), "link")
        adder.setIcon(icons.icon("plus", "accent"))
        adder.setText(text)
        adder.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return adder

    def _indented(self, *widgets: QWidget) -> QWidget:
        holder, inside = QWidget(), QVBoxLayout()
        layout = QHBoxLayout(holder)
        layout.setContentsMargins(10, 0, 0, 0)
        layout.addWidget(configured(QFrame(frameShape=QFrame.Shape.VLine), enabled=False))
        layout.addLayout(inside, 1)
        layout.setSpacing(4)
        inside.setSpacing(2)
        for widget in widgets:
            inside.addWidget(widget)
        return holder

    def _branch(self, effect: OwnEffect, inner: EffectList, path: Path, at: int, branch: int) -> QWidget:
        nested = self._list(inner, (*path, (at, branch)))
        if not isinstance(effect, Choose):
            return self._indented(label(branch_title(effect, branch), "strong"), nested)
        text = QLineEdit(
            effect.options[branch].text, placeholderText=tr("What to call it"), maxLength=limits.LABEL_LENGTH
        )
        text.setAccessibleName(title := tr("Option {number}", number=branch + 1))

        def with_options(old: Choose, *new: Option) -> OwnEffect:
            return old.replace(options=(*old.options[:branch], *new, *old.options[branch + 1 :]))

        def rename(old: Choose, _shelf: Shelf) -> OwnEffect:
            return with_options(old, old.options[branch].replace(text=text.text()))

        text.textEdited.connect(lambda: self._replace(path, at, rename, run=text))
        remove = tool_button(
            "close", tr("Remove this option"), partial(self._replace, path, at, lambda old, _: with_options(old))
        )
        return self._indented(row(QLabel(title), text, remove), nested)

    def _sentence(self, effect: OwnEffect, path: Path, at: int) -> QWidget:
        verb = verb_of(effect)
        titles = {each: each.title for each in VERBS}
        fields: dict[str, QWidget] = {
            "verb": self._fields.choice(tr("What happens"), titles, verb, partial(self._change_verb, path, at))
        }
        fields |= {name: self._field(name, effect, verb, path, at) for name in shown_fields(type(effect))}
        numbers = [each for each in fields.values() if isinstance(each, WholeBox)]
        sentence = Sentence(fields)

        def reword() -> None:
            sentence.say("{verb}" + verb.rest(abs(numbers[0].value()) if numbers else 1))

        reword()
        for box in numbers:
            box.valueChanged.connect(reword)
        earlier = tool_button(
            "arrow-up",
            tr("Do this earlier"),
            partial(self._edit, path, lambda old, _: (*old[: at - 1], old[at], old[at - 1], *old[at + 1 :])),
        )
        remove = tool_button(
            "close", tr("Remove this"), partial(self._edit, path, lambda old, _: (*old[:at], *old[at + 1 :]))
        )
        return row(sentence, *([earlier] if at else []), remove)

    def _change_verb(self, path: Path, at: int, verb: Verb) -> None:
        def changed(old: OwnEffect, shelf: Shelf) -> OwnEffect:
            if old.do != verb.do:
                return verb.make(shelf)
            if verb == verb_of(old):
                return old
            return old.replace(
                **{name: verb.sign * abs(vars(old)[name] or 1) for name in ("by", "count") if name in vars(old)}
            )

        self._replace(path, at, changed)

    def _field(self, name: str, effect: OwnEffect, verb: Verb, path: Path, at: int) -> QWidget:
        def write(new: object, run: object = None) -> None:
            self._replace(
                path, at, lambda old, shelf: old.replace(**{name: shelf.add(name) if new is None else new}), run=run
            )

        def draft(read: Callable[[], object], end: Callable[[], object]) -> None:
            typed = _replacing(at, lambda old, _: old.replace(**{name: read()}))
            self._document.set_draft(partial(self._changed, path, typed), end)

        return self._fields.field(name, effect, verb, write, draft)
