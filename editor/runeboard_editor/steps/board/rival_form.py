"""The inspector's form for the rival whose start or track is selected."""

from collections.abc import Callable

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.tools.next_steps import rival_in_words
from runeboard_editor.widgets.pieces import button
from runeboard_engine import Board
from runeboard_engine.board.components import Rival
from runeboard_engine.edits.components import find, put_component
from runeboard_engine.language import tr


class RivalForm(Form):
    def __init__(self, document: Document, id: str, edit_rule: Callable[[str], None]) -> None:
        super().__init__(document)
        self._id = id
        self.section(tr("Rival"))
        self.add_edited("rival_name", tr("Name"), fields.text, lambda: self._rival(document.board).title, self._renamed)
        self.add("rival", "", fields.caption(), lambda: rival_in_words(document.board, self._rival(document.board)))
        change = button(tr("Change this rival…"), lambda: edit_rule(f"rivals/{id}"))
        hint = tr("Its picture, when it moves, and what it does to a pawn.")
        self.add("edit_rival", "", fields.Field(change, lambda _: None), tuple, hint)

    def _rival(self, board: Board) -> Rival:
        rival: Rival = find(board, ("rivals", self._id))
        return rival

    def _renamed(self, board: Board, name: str) -> Board:
        return put_component(board, self._rival(board).replace(name=name)) if name.strip() else board
