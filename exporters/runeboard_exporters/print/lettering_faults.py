"""Preflight of fonts, and of characters that cannot be drawn."""

import itertools
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from runeboard_engine.appearance.card_faces import face_of
from runeboard_engine.appearance.fonts import Font, font_of, name_of, title_font_of
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.typefaces import fault_of, is_only_in_color
from runeboard_engine.appearance.typesetting import missing_characters
from runeboard_engine.board.assets import Cutout
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.language import marked, spoken, tr, trn
from runeboard_engine.language.speech import ENGLISH
from runeboard_exporters.print.mentions import cited, ids_of, some_of
from runeboard_exporters.print.options import ExportOptions

_NEVER_PRINTED = {"schema_address", "font", "title_font", "assets", "pictures", "notes", "links", "passages", "zones"}
_NEVER_PRINTED |= {"art", "style"}
_READ_AS_SHOWN = {"title", "spaces", "texts", "types", "decks", "tokens", "rivals"}
_ON_THE_BOARD = {"names"}
"""Whatever other fields a board has are taken to be in the kit, so that a new one is checked from the start."""


class _Printed(NamedTuple):
    text: str
    font: Font
    space: str | None = None


def _strings(value: object) -> Iterator[str]:
    match value:
        case str():
            yield value
        case dict():
            yield from _strings(tuple(value.values()))
        case tuple():
            yield from itertools.chain.from_iterable(map(_strings, value))
        case BaseModel() if not isinstance(value, Cutout):
            yield from _strings(vars(value))


def _words(board: Board, options: ExportOptions) -> Iterator[str]:
    inventory, phrases = inventory_of(board), phrases_of(board)
    for own in inventory.types_in_play:
        yield from (own.title, phrases.caption(own), phrases.rule(own))
    yield from (rival.title for rival in inventory.rivals.values())
    if options.sheets or options.crop_marks:
        yield board.title
    others = [name for name in Board.model_fields if name not in _NEVER_PRINTED | _READ_AS_SHOWN]
    yield from _strings(tuple(getattr(board, name) for name in others if options.kit or name in _ON_THE_BOARD))
    if options.kit:
        ids = {deck.id for deck in inventory.decks_in_play}
        yield from (each.title for each in (*inventory.decks_in_play, *inventory.tokens_in_play))
        yield from (each for card in inventory.cards if card.deck.id in ids for each in face_of(board, card)[:3])


def _printed(board: Board, options: ExportOptions) -> list[_Printed]:
    font, title_font, words = font_of(board), title_font_of(board), words_of(board)
    return [
        *(_Printed(words.label(space.label), font, space.id) for space in board.spaces if space.label),
        *(_Printed(text_of(board, text), font if text.style == "plain" else title_font) for text in board.texts),
        *(_Printed(text, font) for text in dict.fromkeys(_words(board, options))),
    ]


def _in_color(text: str, font: Font) -> list[str]:
    return [each for each in dict.fromkeys(text) if is_only_in_color(font, each)]


def _identified(character: str) -> str:
    """Unicode's names are only in English, so a translation leaves them out."""
    name = unicodedata.name(character, "unnamed")
    return f"{character} (U+{ord(character):04X}{f' {name}' if spoken() == ENGLISH else ''})"


def _caught(
    printed: Sequence[_Printed], code: str, test: Callable[[str, Font], list[str]], message: str
) -> Iterator[Issue]:
    found = {pair: test(*pair) for pair in dict.fromkeys(each[:2] for each in printed)}
    if characters := list(dict.fromkeys(itertools.chain(*found.values()))):
        guilty = [each for each in printed if found[each[:2]]]
        message = tr(
            message,
            characters=trn("{count} character", "{count} characters", len(characters)),
            names=some_of([_identified(each) for each in characters]),
            texts=some_of([cited(each.text) for each in guilty]),
        )
        yield Issue(code, "warning", message, ids_of([each.space for each in guilty]))


def lettering_faults(board: Board, options: ExportOptions) -> Iterator[Issue]:
    for font in dict.fromkeys((font_of(board), title_font_of(board))):
        if fault := fault_of(font):
            message = tr(
                "The font {name} {fault}, so Noto Sans stands in. Choose the font again.",
                name=cited(name_of(font)),
                fault=fault,
            )
            yield Issue("missing-font", "warning", message)
    printed = _printed(board, options)
    yield from _caught(
        printed,
        "missing-character",
        missing_characters,
        marked(
            "The font lacks {characters}, which would show as boxes: {names}, in {texts}. Choose a font that has them."
        ),
    )
    yield from _caught(
        printed,
        "color-character",
        _in_color,
        marked(
            "The font has {characters} only as pictures, which cannot be printed, so a built-in font stands in: "
            "{names}, in {texts}."
        ),
    )
