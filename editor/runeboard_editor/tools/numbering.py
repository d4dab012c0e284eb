"""The commands that number the spaces."""

from runeboard_editor.document.document import Document, Offer
from runeboard_engine.edits.numbers import numbered, typed_numbers, without_typed_numbers
from runeboard_engine.language import tr, trn


def toggle_numbers(document: Document) -> None:
    if document.board.numbered_from is not None:
        document.edit(tr("Remove the numbers"), lambda board: board.replace(numbered_from=None))
    elif document.edit(tr("Number the spaces"), numbered):
        offer_automatic_numbers(document)


def offer_automatic_numbers(document: Document, news: str = "") -> None:
    if count := len(typed_numbers(document.board)):
        typed = trn(
            "{count} space has a typed number, which does not follow your edits.",
            "{count} of the spaces have a typed number, which does not follow your edits.",
            count,
        )
        text = f"{news} {typed}".strip()
        document.offered.emit(Offer(text, tr("Number them automatically"), without_typed_numbers))
