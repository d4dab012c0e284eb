"""Some of each of several tokens, inside one sentence: what a player must have, or gains in passing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from runeboard_editor.steps.rules.effect_fields import EffectFields, adder, tool_button
from runeboard_editor.steps.rules.flow import Sentence
from runeboard_editor.steps.rules.rule_editor import RuleEditor
from runeboard_editor.steps.rules.shelf import Shelf
from runeboard_editor.steps.rules.verbs import field_title
from runeboard_editor.widgets.pieces import row
from runeboard_engine.board import limits
from runeboard_engine.board.effects import Gain
from runeboard_engine.language import marked, tr

Counts = Mapping[str, int]
CountsChange = Callable[[Counts, Shelf], Counts]


class CountFields(NamedTuple):
    fields: EffectFields
    shelf: Shelf
    edit: Callable[[CountsChange, object], None]
    """With the run of edits that it belongs to, if any."""
    draft: Callable[[CountsChange, Callable[[], object]], None]
    least: int
    may_be_empty: bool
    first: str = marked("Gain or pay tokens")
    """What the button says that adds the first."""

    def widgets(self, counts: Counts) -> dict[str, QWidget]:
        """In order, under names for a `Sentence`."""

        def add() -> None:
            self.edit(lambda old, shelf: {**old, shelf.another_token(old): 1}, None)

        widgets = [self._pair(counts, token) for token in counts]
        if len(counts) < limits.TOKENS:
            widgets.append(adder(tr("Another token") if counts else tr(self.first), add))
        return {f"count{at}": widget for at, widget in enumerate(widgets)}

    def _pair(self, counts: Counts, token: str) -> QWidget:
        def count(new: Any, run: object = None) -> None:
            self.edit(lambda old, _: {**old, token: new}, run)

        def draft(read: Callable[[], Any], end: Callable[[], object]) -> None:
            self.draft(lambda old, _: {**old, token: read()}, end)

        def exchanged(new: Any, old: Counts, shelf: Shelf) -> Counts:
            return {(new or shelf.add("token")) if id == token else id: each for id, each in old.items()}

        def exchange(new: object, run: object = None) -> None:
            self.edit(partial(exchanged, new), run)

        def remove() -> None:
            self.edit(lambda old, _: {id: each for id, each in old.items() if id != token}, None)

        free = [each for each in self.shelf.offered(Gain, "token") if each.id == token or each.id not in counts]
        widgets: list[QWidget] = [
            self.fields.number(field_title("count"), (self.least, limits.MOST_OF_A_TOKEN), counts[token], count, draft),
            self.fields.component("token", free, token, exchange),
        ]
        if self.may_be_empty or len(counts) > 1:
            widgets.append(tool_button("close", tr("Remove this token"), remove))
        return row(*widgets)


class Gains(RuleEditor[Counts]):
    def _controls_for(self, value: Counts) -> QWidget:
        least = -limits.MOST_OF_A_TOKEN
        return Sentence(
            CountFields(self._fields, self._shelf(), self._edit, self._draft, least, may_be_empty=True).widgets(value)
        )


class Needs(RuleEditor[Counts]):
    def _controls_for(self, value: Counts) -> QWidget:
        lock = marked("Make it a locked door")
        fields = CountFields(self._fields, self._shelf(), self._edit, self._draft, 1, may_be_empty=True, first=lock)
        widgets = fields.widgets(value)
        wording = tr("The pawn may enter only if it has {value}") if value else tr("The pawn may always enter. {value}")
        return Sentence(widgets, wording.replace("{value}", "".join(f"{{{name}}}" for name in widgets)))
