"""Takes a deck's cards from a table that is loaded or pasted. It asks only where the table leaves a doubt."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from runeboard_editor.steps.rules.columns import ColumnsDialog, Rereader, likely_columns
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.dialogs import CANCEL
from runeboard_engine import BoardError, Card, Deck
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.questions import asks
from runeboard_engine.edits.reloading import reloaded
from runeboard_engine.formats import card_table
from runeboard_engine.formats.card_table import Table
from runeboard_engine.formats.disk import read_file
from runeboard_engine.formats.tables.sheet import some
from runeboard_engine.language import marked, tr, trn

_REPLACE, _ADD = marked("Replace them"), marked("Add to them")


class Loaded(NamedTuple):
    cards: list[Card]
    """All that the deck is to have."""
    report: str


def _is_plain(table: Table, deck: Deck, *, is_pasted: bool) -> bool:
    """Whether it can be read in one way only, and all of its rows are cards."""
    columns, unused = table.columns, table.unused(table.columns)
    if table.origin.sample or table.origin.other_sheets:
        return False
    if not table.sheet.rows:
        return True
    if not table.header:
        return is_pasted and table.filled == [0] and not table.sheet.notes
    if unused and (len(columns) == 1 or (asks(deck) and "answer" not in columns)):
        return False
    try:
        return not card_table.take(table).notes
    except BoardError:
        return False


def _loaded(parent: QWidget, deck: Deck, table: Table, reread: Rereader | None) -> Loaded | None:
    columns = likely_columns(table)
    if not _is_plain(table, deck, is_pasted=reread is None):
        dialog = ColumnsDialog(table, parent, reread)
        is_accepted, table, columns = dialog.exec(), dialog.table, dialog.columns()
        dialog.deleteLater()
        if not is_accepted:
            return None
    cards, unused = card_table.take(table, columns).cards, table.unused(columns)
    told = [trn("Took {count} row.", "Took {count} rows.", len(cards))]
    told += [tr("Left alone: {columns}.", columns=some(unused))] if unused else []
    report = " ".join([*told, table.origin.sheets_told]).strip()
    if not deck.cards:
        return Loaded(cards, report)
    replacing, lost = reloaded(deck.cards, cards)
    question = trn("The deck has {count} row already.", "The deck has {count} rows already.", len(deck.cards))
    if lost:
        question += " " + tr("Replacing them loses the effects or pictures of {cards}.", cards=card_table.named(lost))
    how = dialogs.ask(parent, tr("Cards"), question, [_ADD, _REPLACE, CANCEL])
    return None if how == CANCEL else Loaded([*deck.cards, *cards] if how == _ADD else replacing, report)


def from_text(parent: QWidget, deck: Deck, text: str) -> Loaded | None:
    """None if the designer gives up. Raises `BoardError`."""
    return _loaded(parent, deck, card_table.table_of_text(text), None)


def from_file(parent: QWidget, deck: Deck, path: Path, language: Language) -> Loaded | None:
    """None if the designer gives up. Raises `BoardError`."""

    def read(data: bytes) -> tuple[Table, Rereader]:
        reread = partial(card_table.table_of, data, language=language)
        return reread(), reread

    return _loaded(parent, deck, *read_file(path, read))
