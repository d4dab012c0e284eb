"""The commands that number the spaces."""

from runeboard_editor.document.document import Document, Offer
from runeboard_engine.edits.numbers import numbered, typed_numbers, without_typed_numbers


def toggle_numbers(document: Document) -> None:
    if document.board.numbered_from is not None:
        document.edit("Remove the numbers", lambda board: board.replace(numbered_from=None))
    elif document.edit("Number the spaces", numbered):
        offer_automatic_numbers(document)


def offer_automatic_numbers(document: Document, news: str = "") -> None:
    if count := len(typed_numbers(document.board)):
        text = f"{news} {count:,} of the spaces have a typed number, which does not follow your edits.".strip()
        document.offered.emit(Offer(text, "Number them automatically", without_typed_numbers))
