"""A list of effects as plain sentences, with drop-downs and numbers. What branches has lists of its own inside."""

from collections.abc import Callable
from functools import partial
from typing import Any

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

from runeboard_editor.steps.rules.counts import CountFields, CountsChange
from runeboard_editor.steps.rules.effect_fields import adder, tool_button
from runeboard_editor.steps.rules.flow import Sentence
from runeboard_editor.steps.rules.rule_editor import RuleEditor
from runeboard_editor.steps.rules.shelf import Shelf
from runeboard_editor.steps.rules.verbs import Verb, branch_title, verb_of, verbs_on, with_verb
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import configured, label, literal, row
from runeboard_engine.board import limits
from runeboard_engine.board.effects import Choose, EffectList, If, Option, OwnEffect, branches, with_branches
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


def _inside(path: Path, change: _Change) -> _Change:
    return lambda effects, shelf: _changed_at(effects, path, lambda inner: change(inner, shelf))


class Sentences(RuleEditor[EffectList]):
    def _controls_for(self, value: EffectList) -> QWidget:
        return self._list(value, ())

    def _edit_list(self, path: Path, change: _Change) -> None:
        self._edit(_inside(path, change))

    def _replace(self, path: Path, at: int, make: Callable[[Any, Shelf], OwnEffect], *, run: object = None) -> None:
        self._edit(_inside(path, _replacing(at, make)), run)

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
                column.addWidget(self._indented(row(adder(tr("Add an option"), more), stretch=True)))
        link = adder(tr("And then…") if effects else tr("Add what happens…"))
        link.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        link.setMenu(menu := QMenu(link))
        for verb in verbs_on(self._shelf()):
            menu.addAction(literal(verb.in_a_menu), partial(self._append, path, verb))
        column.addWidget(link)
        return holder

    def _append(self, path: Path, verb: Verb) -> None:
        self._edit_list(path, lambda old, shelf: (*old, verb.new(shelf)))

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
        titles = {each: each.title for each in (*verbs_on(self._shelf()), verb)}
        fields: dict[str, QWidget] = {
            "verb": self._fields.choice(tr("What happens"), titles, verb, partial(self._change_verb, path, at))
        }
        needs = self._needs(effect, path, at) if isinstance(effect, If) and effect.has is not None else {}
        fields |= needs or {name: self._field(name, effect, verb, path, at) for name in verb.fields}
        numbers = [each for each in fields.values() if isinstance(each, WholeBox)]
        sentence = Sentence(fields)

        def reword() -> None:
            rest = verb.rest(abs(numbers[0].value()) if numbers else 1)
            sentence.say("{verb}" + rest.replace("{has}", "".join(f"{{{name}}}" for name in needs)))

        reword()
        for box in numbers:
            box.valueChanged.connect(reword)
        earlier = tool_button(
            "arrow-up",
            tr("Do this earlier"),
            partial(self._edit_list, path, lambda old, _: (*old[: at - 1], old[at], old[at - 1], *old[at + 1 :])),
        )
        remove = tool_button(
            "close", tr("Remove this"), partial(self._edit_list, path, lambda old, _: (*old[:at], *old[at + 1 :]))
        )
        return row(sentence, *([earlier] if at else []), remove)

    def _change_verb(self, path: Path, at: int, verb: Verb) -> None:
        self._replace(path, at, lambda old, shelf: with_verb(old, verb, shelf))

    def _field(self, name: str, effect: OwnEffect, verb: Verb, path: Path, at: int) -> QWidget:
        def write(new: object, run: object = None) -> None:
            self._replace(
                path, at, lambda old, shelf: old.replace(**{name: shelf.add(name) if new is None else new}), run=run
            )

        def draft(read: Callable[[], object], end: Callable[[], object]) -> None:
            self._draft(_inside(path, _replacing(at, lambda old, _: old.replace(**{name: read()}))), end)

        return self._fields.field(name, effect, verb, self._shelf(), write, draft)

    def _needs(self, effect: If, path: Path, at: int) -> dict[str, QWidget]:
        def of_the_list(change: CountsChange) -> _Change:
            return _inside(path, _replacing(at, lambda old, shelf: old.replace(has=change(old.has, shelf))))

        return CountFields(
            self._fields,
            self._shelf(),
            lambda change, run: self._edit(of_the_list(change), run),
            lambda change, end: self._draft(of_the_list(change), end),
            least=1,
            may_be_empty=False,
        ).widgets(effect.needs)
