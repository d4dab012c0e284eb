"""Preflight of fonts, and of characters that cannot be drawn."""

import itertools
import unicodedata
from collections.abc import Iterator

from runeboard_engine.appearance.card_faces import face_of
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.typesetting import can_read_font, missing_characters
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.faults import quote
from runeboard_engine.games.issue import Issue
from runeboard_engine.games.phrases import phrases_of
from runeboard_engine.words.english import counted
from runeboard_exporters.print.mentions import ids_of, some_of
from runeboard_exporters.print.options import ExportOptions


def _texts(board: Board, options: ExportOptions) -> list[tuple[str, str | None]]:
    """The designer's words that get printed, each with its space."""
    texts: list[tuple[str, str | None]] = [(space.label, space.id) for space in board.spaces if space.label]
    texts += [(text_of(board, text), None) for text in board.texts]
    inventory, phrases = inventory_of(board), phrases_of(board)
    texts += [
        (each, None) for own in inventory.types_in_play for each in (own.title, phrases.caption(own), phrases.rule(own))
    ]
    if options.kit:
        decks = inventory.decks_in_play
        ids = {deck.id for deck in decks}
        texts += [(each.title, None) for each in (*decks, *inventory.tokens_in_play)]
        texts += [(each, None) for card in inventory.cards if card.deck.id in ids for each in face_of(board, card)[:3]]
    return [*texts, (board.title, None)] if options.sheets or options.crop_marks else texts


def lettering_faults(board: Board, options: ExportOptions) -> Iterator[Issue]:
    font = board.font
    if font and not can_read_font(font):
        message = f"The font {quote(font)} cannot be read, so Noto Sans stands in. Choose the font again."
        yield Issue("missing-font", "warning", message)
    texts = _texts(board, options)
    lacking = {text: missing_characters(text, font) for text in dict.fromkeys(text for text, _ in texts)}
    if characters := list(dict.fromkeys(itertools.chain(*lacking.values()))):
        names = [f"{each} (U+{ord(each):04X} {unicodedata.name(each, 'unnamed')})" for each in characters]
        message = (
            f"The font lacks {counted(len(characters), 'character')}, which would show as boxes: {some_of(names)}, in "
            f"{some_of([quote(text) for text in lacking if lacking[text]])}. Choose another font for the board."
        )
        yield Issue("missing-character", "warning", message, ids_of([id for text, id in texts if lacking[text]]))
