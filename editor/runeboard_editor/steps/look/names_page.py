"""The language of a game, its names for things, and its runes."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import configured, row
from runeboard_engine import Board
from runeboard_engine.board import limits
from runeboard_engine.board.wording import Language, Names, Thing
from runeboard_engine.edits.translation import with_language
from runeboard_engine.edits.wording import things_of, with_names, with_runes
from runeboard_engine.words.catalog import words_of

_LANGUAGES: dict[Language, str] = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
_TITLES: dict[Thing, str] = {
    "start": "Where players begin",
    "end": "What they race to",
    "stone": "What they draw to move",
    "tile": "What they lay",
    "coin": "What they find and spend",
    "lair": "Where they lose a turn",
    "keepers": "Who lives there",
    "kraken": "What lurks in the zones",
    "passage": "The hidden shortcut",
}
_ABOUT_LANGUAGE = (
    "For all that players read: the board, the kit, the log and the web page. The title, the story, cards and your own "
    "names stay as they are, also those that came with a template, so retype them in that language."
)
_ABOUT_NAMES = "Type the bare name, with no “the”. With no plural, players read “3 × crystal”."
_EXAMPLES: dict[Thing, str] = {
    "end": "kind.end.legend",
    "stone": "kit.stone",
    "tile": "table.in-bag",
    "coin": "log.coin",
    "keepers": "step.pay.prompt",
    "kraken": "log.seized",
    "passage": "step.passage.prompt",
}


class WordsPage(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.rows.setVerticalSpacing(6)
        self.names: dict[str, fields.Field] = {}
        """By their keys in the file."""
        self.example = plain_label(wrap=False)
        self.example.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.section("Language")
        self.rows.addRow(plain_label(_ABOUT_LANGUAGE))
        commit = self.committer("language", with_language)
        self.add("language", "Players read", fields.choice(_LANGUAGES, commit), lambda: document.board.language)
        runes = fields.field_for({"type": "boolean"}, self.committer("runes", with_runes))
        configured(runes.widget, text="Show runes on spaces and in the kit")
        self.add("runes", "Runes", runes, lambda: document.board.shows_runes)
        self.section("Names")
        self.rows.addRow(plain_label(_ABOUT_NAMES))
        for thing, title in _TITLES.items():
            self.add(thing, title, self._names_of(thing, title), lambda: document.board)
        self.section("How it reads")
        self.rows.addRow(self.example)

    def _name(self, key: str, title: str) -> fields.Field:
        commit = self.committer("name", lambda board, name: with_names(board, **{key: name}))
        self.names[key] = field = fields.line(commit, str.strip)
        configured(field.widget, maxLength=limits.LABEL_LENGTH, accessibleName=title)
        return field

    def _names_of(self, thing: Thing, title: str) -> fields.Field:
        one, key = self._name(thing, title), f"{thing}_plural"
        many = self._name(key, f"{title}: plural") if key in Names.model_fields else None

        def show(board: Board) -> None:
            usual, name = (
                words_of(board.model_copy(update={"names": Names()})).nouns[thing],
                getattr(board.names, thing),
            )
            one.show(name)
            configured(one.widget, placeholderText=usual.one)
            if many:
                many.show(getattr(board.names, key))
                configured(many.widget, placeholderText="plural (optional)" if name else usual.many)

        return fields.Field(row(one.widget, many.widget) if many else one.widget, show)

    def refresh(self) -> None:
        super().refresh()
        board = self.document.board
        things = things_of(board)
        for thing in _TITLES:
            self.rows.setRowVisible(self.fields[thing].widget, thing in things)
        words = words_of(board)
        example = partial(words, who=words("seating.player", number=1), count=3)
        self.example.setText("\n".join(example(key) for thing, key in _EXAMPLES.items() if thing in things))
        # The form may wrap its labels for another width than it has, which would squeeze the last lines.
        self.setMinimumHeight(self.rows.sizeHint().height())
