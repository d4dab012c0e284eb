"""The field of the game's title, in the board's form and in that of its banner."""

from collections.abc import Callable, Sequence
from functools import partial

from runeboard_editor.document.document import Offer
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.tools.titling import with_banner
from runeboard_engine import Text
from runeboard_engine.edits.wording import with_sheet
from runeboard_engine.language import marked, tr
from runeboard_samples.translation import tells_its_templates_story

HINT = marked("The game's name: on the board, the rules, the box and the web page. Type \\n for a new line.")


def title_field(form: Form, typed_on: Callable[[], Sequence[Text]] = tuple) -> fields.Field:
    document = form.document
    commit = form.committer(tr("Title"), lambda board, title: with_banner(board, title, typed_on()))

    def write(read: Callable[[], object]) -> None:
        before = document.board
        commit.write(read)
        if document.board.title != before.title and tells_its_templates_story(before):
            question = tr("The rule sheet still tells the template's story: “{story}”", story=before.sheet.story)
            document.offered.emit(Offer(question, tr("Remove the story"), partial(with_sheet, story="")))

    return fields.text(fields.Commit(write, commit.draft), tr("Name your game"))
