"""The field of the game's title, in the board's form and in that of its banner."""

from collections.abc import Callable, Sequence
from functools import partial

from runeboard_editor.document.document import Offer
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_engine import Board, Text
from runeboard_engine.edits.decor.titles import with_title
from runeboard_engine.edits.wording import with_sheet
from runeboard_samples import TEMPLATE_TITLES, sample

HINT = "The game's name: on the board, the rules, the box and the web page. Type \\n for a new line."


def _tells_its_templates_story(board: Board) -> bool:
    """It shows only in print, so nobody would think of changing it."""
    names = [name for name, title in TEMPLATE_TITLES.items() if title == board.title]
    return bool(board.sheet.story) and any(sample(name).sheet.story == board.sheet.story for name in names)


def title_field(form: Form, typed_on: Callable[[], Sequence[Text]] = tuple) -> fields.Field:
    document = form.document
    commit = form.committer("title", lambda board, title: with_title(board, title, typed_on()))

    def write(read: Callable[[], object]) -> None:
        before = document.board
        commit.write(read)
        if document.board.title != before.title and _tells_its_templates_story(before):
            question = f"The rule sheet still tells the template's story: “{before.sheet.story}”"
            document.offered.emit(Offer(question, "Remove the story", partial(with_sheet, story="")))

    # Not `add_model_field`: making the whole board's schema would slow every start.
    return fields.field_for({"type": "string"}, fields.Commit(write, commit.draft))
