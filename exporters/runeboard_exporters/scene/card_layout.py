"""Where the words and the picture go on a card's front, and how large they are."""

from typing import NamedTuple

from runeboard_engine.appearance.card_faces import Face, face_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.common.lengths import POINT
from runeboard_engine.games.core.game import words_of
from runeboard_exporters.drawing.lettering import Block, hyphenated_to_fit
from runeboard_exporters.drawing.shapes import Box, box_about, grown
from runeboard_exporters.drawing.themes import theme_of

CARD_SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 63.0)}
POSTER_ASPECT = 1.25
"""Of the picture on a card's front."""
BORDER = 3.2
_WIDTH = 63.0
"""A card is laid out this wide, and then scaled."""
_EASY_TO_READ, _SMALLEST_ANSWER = 8 * POINT, 6.5 * POINT


class Band(NamedTuple):
    """A strip across the card."""

    y: float
    """Of its middle."""
    height: float


class Lettered(NamedTuple):
    block: Block
    band: Band


class Layout(NamedTuple):
    face: Face
    heading: Lettered
    picture: Band
    text: Lettered
    rule: Lettered | None
    answer: Lettered | None

    @property
    def blocks(self) -> list[Block]:
        return [each.block for each in (self.heading, self.text, self.rule, self.answer) if each]


def frame_of(deck: Deck) -> tuple[Box, float]:
    """The card as it is laid out, and the scale at which it prints."""
    width, height = CARD_SIZES[deck.size]
    return box_about(0, 0, _WIDTH, _WIDTH * height / width), width / _WIDTH


def layout_of(board: Board, placed: PlacedCard) -> Layout:
    theme, face, (box, scale) = theme_of(board), face_of(board, placed), frame_of(placed.deck)
    left, top, right, bottom = grown(box, -BORDER)
    width = right - left - 6

    def lettered(words: str, most: float, band: Band, weight: int = BOLD, *, is_title: bool = False) -> Lettered:
        font = theme.title_font if is_title else theme.font
        sizes = _EASY_TO_READ / scale, most
        room = width - 14 if is_title and face.is_forced else width
        block = hyphenated_to_fit(printable(words), board.language, sizes, room, band.height, weight, font)
        return Lettered(block, band)

    heading = lettered(placed.deck.title, 4.4, Band(top + 4.7, 6.5), HEAVY, is_title=True)
    top, bottom, rule, answer = top + 12, bottom - 2.5, None, None
    if face.answer:
        # A card with a picture is shown to whoever answers, so its answer is small enough for a thumb to cover.
        small = (5.0 + min(7, len(face.answer) // 20 * 2), max(3, _SMALLEST_ANSWER / scale))
        height, size = small if face.picture.is_own else (12, 4.2)
        words = words_of(board)("kit.card.answer", answer=face.answer)
        answer = lettered(words, size, Band(bottom - height / 2 + 0.25, height - 0.5))
        bottom -= height + 2
    if face.rule:
        height = 11 + min(14, len(face.rule) / 12)
        rule = lettered(face.rule, 4.4, Band(bottom - height / 2, height), HEAVY)
        bottom -= height + 1.5
    if face.picture.is_own:
        height = min(width / POSTER_ASPECT, (bottom - top) * (0.74 - min(0.3, len(face.text) / 600)))
        picture, top = Band(top + 0.5 + height / 2, height), top + height + 2
    else:
        is_large = bool(face.picture.spaces) and len(face.text) < 30
        radius = min(
            23 if is_large else 8 if len(face.text) < 110 else 4, (bottom - top) * (0.37 if is_large else 0.17)
        )
        picture, top = Band(top + radius + 2, 2 * radius), top + 2 * radius + 4
    size, weight = 7 if len(face.text) < 16 else 5.6, BOLD if len(face.text) < 110 else REGULAR
    text = lettered(face.text, size, Band((top + bottom) / 2, bottom - top), weight)
    return Layout(face, heading, picture, text, rule, answer)
