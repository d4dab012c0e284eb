"""What a game calls its things."""

from functools import partial

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.widgets.pieces import configured, label, row
from runeboard_engine import Board
from runeboard_engine.board import limits
from runeboard_engine.board.wording import Names, Thing
from runeboard_engine.edits.wording import things_of, things_on, with_names
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import words_of

_TITLES: dict[Thing, str] = {
    "start": marked("Where players begin"),
    "end": marked("What they race to"),
    "stone": marked("What they draw to move"),
    "tile": marked("What they lay"),
    "coin": marked("What they find and spend"),
    "lair": marked("Where they lose a turn"),
    "keepers": marked("Who lives there"),
    "kraken": marked("What lurks in the danger zones"),
    "passage": marked("The hidden shortcut"),
}
_EXAMPLES: dict[Thing, str] = {
    "end": "kind.end.legend",
    "stone": "kit.stone",
    "tile": "table.in-bag",
    "coin": "log.coin",
    "keepers": "step.pay.prompt",
    "kraken": "log.seized",
    "passage": "step.passage.prompt",
}


class NamesPage(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.names: dict[str, fields.Field] = {}
        """By their keys in the file."""
        self.example = label("", "muted")
        self.section(tr("Names of things"))
        self.rows.addRow(
            label(tr("Type just the name, with no “the”. It is used on the board and in the rules."), "muted")
        )
        for thing, title in _TITLES.items():
            self.add(thing, tr(title), self._names_of(thing, tr(title)), lambda: document.board)
        self._later = label(tr("More things can be named here once they are on the board."), "small")
        self.rows.addRow(self._later)
        self.section(tr("How it reads"))
        self.rows.addRow(self.example)

    def _name(self, key: str, title: str) -> fields.Field:
        commit = self.committer(title, lambda board, name: with_names(board, **{key: name}))
        self.names[key] = field = fields.line(commit, str.strip)
        configured(field.widget, maxLength=limits.LABEL_LENGTH, accessibleName=title)
        return field

    def _names_of(self, thing: Thing, title: str) -> fields.Field:
        one, key = self._name(thing, title), f"{thing}_plural"
        many = self._name(key, tr("{title}: plural", title=title)) if key in Names.model_fields else None

        def show(board: Board) -> None:
            usual, name = (
                words_of(board.model_copy(update={"names": Names()})).nouns[thing],
                getattr(board.names, thing),
            )
            one.show(name)
            configured(one.widget, placeholderText=usual.one)
            if many:
                many.show(getattr(board.names, key))
                configured(many.widget, placeholderText=tr("plural (optional)") if name else usual.many)

        return fields.Field(row(one.widget, many.widget) if many else one.widget, show, is_wide=True)

    def refresh(self) -> None:
        super().refresh()
        board = self.document.board
        named = {thing for thing in _TITLES if any(getattr(board.names, key, "") for key in (thing, f"{thing}_plural"))}
        things = things_on(board) | named
        for thing in _TITLES:
            self.set_shown(thing, thing in things)
        self._later.setVisible(bool(things_of(board) - things))
        words = words_of(board)
        example = partial(words, who=words("seating.player", number=1), count=3)
        self.example.setText("\n".join(example(key) for thing, key in _EXAMPLES.items() if thing in things_on(board)))
