"""The designer's cards and tokens, as the kit, the playtest and the web page all show them."""

from runeboard_engine.appearance import icons
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Token
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.games.game import words_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import circle, joined, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DARK, GOLD, SET_INKS, WHITE, Theme, legible_on, mixed, theme_of
from runeboard_exporters.scene import spots

CARD_SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 63.0)}
_WIDTH = 63.0
"""A card is laid out this wide, and then scaled."""
_PLACES: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(0, -1), (-1.15, 1), (1.15, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
}


def _ink(parts: tuple[Deck, ...] | tuple[Token, ...], id: str) -> str:
    return SET_INKS[[part.id for part in parts].index(id) % len(SET_INKS)]


def token(board: Board, own: Token, radius: float) -> Figure:
    ink, icon = _ink(board.tokens, own.id), icons.of_token(own)
    if theme_of(board).saves_ink:
        return Figure([Shape(circle(radius * 0.9), WHITE, ink, radius * 0.08), glyph(icon, ink, radius * 0.58)])
    ring = Shape(circle(radius * 0.84), None, GOLD, radius * 0.07)
    return Figure([Shape(circle(radius), ink), ring, glyph(icon, WHITE, radius * 0.56)])


def card_picture(picture: CardPicture, theme: Theme, radius: float, ink: str = DARK) -> Figure:
    """It fits a square that reaches `radius` each way."""
    if picture.icon:
        if picture.color is None:
            return Figure([glyph(picture.icon, ink, radius * 0.9)])
        fill = theme.ink(picture.color)
        mark = legible_on(fill)
        cue = symbols.cue(picture.color, mark, radius * 0.17, 0, radius * 0.68)
        return Figure([Shape(circle(radius), fill), glyph(picture.icon, mark, radius * 0.55, 0, -radius * 0.1), cue])
    size = radius * {1: 1, 2: 0.57}.get(len(picture.spaces), 0.46)
    reach = radius - size
    return Figure(
        [
            shape
            for look, (x, y) in zip(picture.spaces, _PLACES[len(picture.spaces)], strict=True)
            for shape in spots.figure(look, theme).placed(x * reach, y * reach, size / look.radius).shapes
        ]
    )


def _frame(deck: Deck) -> tuple[Box, float]:
    width, height = CARD_SIZES[deck.size]
    return box_about(0, 0, _WIDTH, _WIDTH * height / width), width / _WIDTH


def card_front(board: Board, placed: PlacedCard) -> Figure:
    """With a white border, so that a cut may be a little off."""
    theme, face, ink = theme_of(board), face_of(board, placed), _ink(board.decks, placed.deck.id)
    box, scale = _frame(placed.deck)
    left, top, right, bottom = inner = grown(box, -3.2)
    width = right - left - 6

    def text(words: str, most: float, height: float, y: float, color: str = DARK, weight: int = BOLD) -> Shape:
        return fitted_text(printable(words), most, width, height, weight, theme.font).shape(color, 0, y)

    shapes = [Shape(rectangle(box, 3), WHITE), Shape(rectangle(inner, 2.6), theme.blank, ink, 0.8)]
    if not theme.saves_ink:
        shapes.append(
            Shape(
                joined([rectangle((left, top, right, top + 9), 2.6), rectangle((left, top + 5, right, top + 9))]), ink
            )
        )
    shapes.append(text(placed.deck.title, 4.4, 6.5, top + 4.7, ink if theme.saves_ink else WHITE, HEAVY))
    top, bottom = top + 12, bottom - 2.5
    if face.answer:
        shapes.append(Shape(rectangle((left + 2, bottom - 12, right - 2, bottom + 0.5), 1.6), mixed(ink, WHITE, 0.88)))
        answer = words_of(board)("kit.card.answer", answer=face.answer)
        shapes.append(text(answer, 4.2, 11.5, bottom - 5.75, ink))
        bottom -= 14
    if face.rule:
        height = 11 + min(14, len(face.rule) / 12)
        shapes.append(text(face.rule, 4.4, height, bottom - height / 2, ink, HEAVY))
        bottom -= height + 1.5
    is_picture = bool(face.picture.spaces) and len(face.text) < 30
    radius = min(
        23 if is_picture else 8 if len(face.text) < 110 else 4, (bottom - top) * (0.37 if is_picture else 0.17)
    )
    shapes += card_picture(face.picture, theme, radius, ink).placed(0, top + radius + 2).shapes
    top += 2 * radius + 4
    shapes.append(
        text(
            face.text,
            7 if len(face.text) < 16 else 5.6,
            bottom - top,
            (top + bottom) / 2,
            weight=BOLD if len(face.text) < 110 else REGULAR,
        )
    )
    return Figure(shapes).placed(scale=scale)


def card_back(board: Board, deck: Deck) -> Figure:
    theme, ink, icon = theme_of(board), _ink(board.decks, deck.id), icons.of_deck(deck)
    box, scale = _frame(deck)
    inner = grown(box, -3.2)
    ground, mark = (WHITE, ink) if theme.saves_ink else (ink, WHITE)
    shapes = [Shape(rectangle(box, 3), WHITE), Shape(rectangle(inner, 2.6), ground, ink, 0.8)]
    if not theme.saves_ink:
        stud = symbols.star(4, 0.4)
        studs = (stud.placed(x * 6.9, y * 7.1, 1.5) for x in range(-3, 4) for y in range(-5, 6) if (x + y) % 2 == 0)
        shapes.append(Shape(joined(studs), mixed(ink, WHITE, 0.22)))
        shapes.append(Shape(rectangle(grown(inner, -2), 1.6), None, mixed(ink, WHITE, 0.6), 0.4))
        shapes.append(Shape(rectangle((-24.5, 13, 24.5, 28), 2), ink))
    shapes += [
        Shape(circle(15.5, 0, -7), mark if not theme.saves_ink else WHITE, GOLD, 1.3),
        glyph(icon, ink, 9.5, 0, -7),
    ]
    shapes.append(fitted_text(printable(deck.title), 7, 47, 14, HEAVY, theme.font).shape(mark, 0, 20.5))
    return Figure(shapes).placed(scale=scale)
