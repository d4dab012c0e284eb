"""The field of the game's title, in the board's form and in that of its banner."""

from collections.abc import Callable, Sequence

from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.tools.titling import offer_to_drop_the_story, with_banner
from runeboard_engine import Text
from runeboard_engine.language import marked, tr

HINT = marked("The game's name: on the board, the rules, the box and the web page. Type \\n for a new line.")


def title_field(form: Form, typed_on: Callable[[], Sequence[Text]] = tuple) -> fields.Field:
    document = form.document
    commit = form.committer(tr("Title"), lambda board, title: with_banner(board, title, typed_on()))

    def write(read: Callable[[], object]) -> None:
        before = document.board
        commit.write(read)
        offer_to_drop_the_story(document, before)

    return fields.text(fields.Commit(write, commit.draft), tr("Name your game"))
