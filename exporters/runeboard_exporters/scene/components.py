"""The designer's cards and tokens, as the kit, the playtest and the web page all show them."""

from runeboard_engine.appearance import faces
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.faces import Emblem, Shown
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, REGULAR, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Token
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.games.game import words_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.emblems import covers, emblem, icon_in, is_picture, panel
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import circle, joined, rectangle
from runeboard_exporters.drawing.portraits import edged
from runeboard_exporters.drawing.shapes import Box, Figure, Raster, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DARK, GOLD, WHITE, Theme, legible_on, mixed, theme_of
from runeboard_exporters.scene import spots
from runeboard_exporters.scene.livery import set_inks, swatch, wears_livery

CARD_SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 63.0)}
POSTER_ASPECT = 1.25
"""Of the picture on a card's front."""
_BORDER = 3.2
_WIDTH = 63.0
"""A card is laid out this wide, and then scaled."""
_PLACES: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(0, -1), (-1.15, 1), (1.15, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
}
_CORNERS = (-1, -1, -8), (1, 1, 8), (1, -1, 8), (-1, 1, -8)


def _ink(board: Board, part: Deck | Token) -> str:
    """Those in play come first, so that they keep their inks in an export, which has no others."""
    inks, inventory = set_inks(board), inventory_of(board)
    parts = inventory.decks_in_play if isinstance(part, Deck) else inventory.tokens_in_sight
    every = board.decks if isinstance(part, Deck) else board.tokens
    ids = list(dict.fromkeys(each.id for some in (parts, every) for each in some))
    return inks[ids.index(part.id) % len(inks)]


def _inlay(face: Emblem, ink: str, size: float, radius: float, theme: Theme) -> Figure:
    """An icon of some size; or else a drawing or a picture, on a white disc of some radius."""
    if icon_in(face):
        return emblem(face, ink, size, theme)
    shown = emblem(face, ink, radius * (1 if is_picture(face) else 0.94), theme)
    return Figure([Shape(circle(radius), WHITE), *shown.shapes])


def token(board: Board, own: Token, radius: float) -> Figure:
    theme, ink, face = theme_of(board), _ink(board, own), faces.of_token(board, own)
    if theme.saves_ink:
        rim = Shape(circle(radius * 0.9), WHITE, ink, radius * 0.08)
        return Figure([rim, *_inlay(face, ink, radius * 0.58, radius * 0.82, theme).shapes])
    ring = Shape(circle(radius * 0.84), None, theme.trim if wears_livery(board) else GOLD, radius * 0.07)
    return Figure([Shape(circle(radius), ink), ring, *_inlay(face, WHITE, radius * 0.56, radius * 0.81, theme).shapes])


def poster(picture: CardPicture, theme: Theme, width: float, ink: str = DARK) -> Figure:
    """A card's own face, as large as it gets. The card's color stands in a corner."""
    assert picture.icon
    height, is_filled = width / POSTER_ASPECT, is_picture(picture.icon)
    share = 1 if is_filled else 0.8 if icon_in(picture.icon) else 0.96
    shapes = list(panel(picture.icon, ink, width * share, height * share, theme).shapes)
    if is_filled:
        shapes.append(Shape(rectangle(box_about(0, 0, width, height), width * 0.008), None, ink, width * 0.012))
    if picture.color:
        fill, r = theme.ink(picture.color), width * 0.09
        dot = Figure([Shape(circle(r), fill, WHITE, r * 0.14), symbols.cue(picture.color, legible_on(fill), r * 0.55)])
        shapes += dot.placed(width / 2 - r * 1.3, height / 2 - r * 1.3).shapes
    return Figure(shapes)


def card_picture(picture: CardPicture, theme: Theme, radius: float, ink: str = DARK) -> Figure:
    """It fits a square that reaches `radius` each way."""
    if picture.is_own:
        return poster(picture, theme, 2 * radius, ink)
    if picture.icon:
        if picture.color is None:
            return emblem(picture.icon, ink, radius * (0.9 if icon_in(picture.icon) else 1), theme)
        fill = theme.ink(picture.color)
        mark = legible_on(fill)
        cue = symbols.cue(picture.color, mark, radius * 0.17, 0, radius * 0.68)
        inlay = _inlay(picture.icon, mark, radius * 0.55, radius * 0.55, theme).placed(0, -radius * 0.1)
        return Figure([Shape(circle(radius), fill), *inlay.shapes, cue])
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


def back_aspect(deck: Deck) -> float:
    left, top, right, bottom = grown(_frame(deck)[0], -_BORDER)
    return (right - left) / (bottom - top)


def card_front(board: Board, placed: PlacedCard) -> Figure:
    """With a white border, so that a cut may be a little off."""
    theme, face, ink = theme_of(board), face_of(board, placed), _ink(board, placed.deck)
    box, scale = _frame(placed.deck)
    left, top, right, bottom = inner = grown(box, -_BORDER)
    width = right - left - 6

    def text(words: str, most: float, height: float, y: float, color: str = DARK, weight: int = BOLD) -> Shape:
        return fitted_text(printable(words), most, width, height, weight, theme.font).shape(color, 0, y)

    shapes: list[Shape | Raster] = [
        Shape(rectangle(box, 3), WHITE),
        Shape(rectangle(inner, 2.6), theme.blank, ink, 0.8),
    ]
    if not theme.saves_ink:
        band = [rectangle((left, top, right, top + 9), 2.6), rectangle((left, top + 5, right, top + 9))]
        shapes.append(Shape(joined(band), ink))
    if wears_livery(board):
        shapes.append(Shape(rectangle((left + 0.4, top + 9, right - 0.4, top + 9.8)), theme.trim))
    heading = fitted_text(printable(placed.deck.title), 4.4, width, 6.5, HEAVY, theme.title_font)
    shapes.append(heading.shape(ink if theme.saves_ink else WHITE, 0, top + 4.7))
    top, bottom = top + 12, bottom - 2.5
    if face.answer:
        # A card with a picture is shown to whoever answers, so its answer is small enough for a thumb to cover.
        height, size = (5.0 + min(7, len(face.answer) // 20 * 2), 3) if face.picture.is_own else (12, 4.2)
        shapes.append(
            Shape(rectangle((left + 2, bottom - height, right - 2, bottom + 0.5), 1.6), mixed(ink, WHITE, 0.88))
        )
        answer = Figure([text(words_of(board)("kit.card.answer", answer=face.answer), size, height - 0.5, 0, ink)])
        shapes += answer.placed(0, bottom - height / 2 + 0.25, angle=180 if face.picture.is_own else 0).shapes
        bottom -= height + 2
    if face.rule:
        height = 11 + min(14, len(face.rule) / 12)
        shapes.append(text(face.rule, 4.4, height, bottom - height / 2, ink, HEAVY))
        bottom -= height + 1.5
    if face.picture.is_own:
        height = min(width / POSTER_ASPECT, (bottom - top) * (0.74 - min(0.3, len(face.text) / 600)))
        shapes += poster(face.picture, theme, height * POSTER_ASPECT, ink).placed(0, top + 0.5 + height / 2).shapes
        top += height + 2
    else:
        is_large = bool(face.picture.spaces) and len(face.text) < 30
        radius = min(
            23 if is_large else 8 if len(face.text) < 110 else 4, (bottom - top) * (0.37 if is_large else 0.17)
        )
        shapes += card_picture(face.picture, theme, radius, ink).placed(0, top + radius + 2).shapes
        top += 2 * radius + 4
    weight = BOLD if len(face.text) < 110 else REGULAR
    shapes.append(text(face.text, 7 if len(face.text) < 16 else 5.6, bottom - top, (top + bottom) / 2, weight=weight))
    return Figure(shapes).placed(scale=scale)


def _medallion(face: Emblem, ink: str, ring: str, theme: Theme) -> list[Shape | Raster]:
    return [Shape(circle(15.5, 0, -7), WHITE, ring, 1.3), *_inlay(face, ink, 9.5, 14.85, theme).placed(0, -7).shapes]


def _studded_back(deck: Deck, face: Emblem, inner: Box, ink: str, theme: Theme) -> list[Shape | Raster]:
    ground, mark = (WHITE, ink) if theme.saves_ink else (ink, WHITE)
    shapes = [Shape(rectangle(inner, 2.6), ground, ink, 0.8)]
    if not theme.saves_ink:
        stud = symbols.star(4, 0.4)
        studs = (stud.placed(x * 6.9, y * 7.1, 1.5) for x in range(-3, 4) for y in range(-5, 6) if (x + y) % 2 == 0)
        shapes.append(Shape(joined(studs), mixed(ink, WHITE, 0.22)))
        shapes.append(Shape(rectangle(grown(inner, -2), 1.6), None, mixed(ink, WHITE, 0.6), 0.4))
        shapes.append(Shape(rectangle((-24.5, 13, 24.5, 28), 2), ink))
    title = fitted_text(printable(deck.title), 7, 47, 14, HEAVY, theme.title_font)
    return [*shapes, *_medallion(face, ink, GOLD, theme), title.shape(mark, 0, 20.5)]


def _name_plate(deck: Deck, size: float, y: float, ink: str, theme: Theme) -> list[Shape]:
    title = fitted_text(printable(deck.title), size, 40, size * 1.7, HEAVY, theme.title_font)
    plate = box_about(0, y, max(26, title.width + 6), max(size * 1.6, title.height + 1))
    return [Shape(rectangle(plate, 3), ink, theme.trim, 0.6), title.shape(WHITE, 0, y)]


def _liveried_back(deck: Deck, face: Emblem, inner: Box, ink: str, theme: Theme) -> list[Shape | Raster]:
    """The board's ground in a frame of the deck's ink, with some of the theme's scenery."""
    window = grown(inner, -2.2)
    shapes = [Shape(rectangle(inner, 2.6), ink, ink, 0.8), *swatch(theme, window, 0.5).shapes]
    shapes.append(Shape(rectangle(window, 1), None, theme.trim, 0.7))
    scenery = [art for art in theme.setting.scenery if not (isinstance(face, Shown) and face.art == art)]
    for art, (x, y, angle) in zip(scenery[1:], _CORNERS, strict=False):
        drawn = panel(Shown(art=art, angle=angle), ink, 15, 14, theme)
        shapes += edged(drawn, 0.7).placed(x * (window[2] - 9.5), y * (window[3] - 9)).shapes
    medallion = Figure([Shape(circle(17.6, 0, -7), ink), *_medallion(face, ink, theme.trim, theme)])
    return [*shapes, *medallion.placed(0, 1.5).shapes, *_name_plate(deck, 6, 15, ink, theme)]


def _pictured_back(deck: Deck, face: Emblem, inner: Box, ink: str, theme: Theme) -> list[Shape | Raster]:
    width, height = 2 * inner[2], 2 * inner[3]
    if covers(face):
        ground, picture = [], panel(face, ink, width, height, theme)
    else:
        ground = [
            Shape(rectangle(inner), mixed(ink, WHITE, 0.86)),
            Shape(rectangle(grown(inner, -2.2), 1), None, WHITE, 0.7),
        ]
        picture = panel(face, ink, width - 5, height - 14, theme).placed(0, -4.5)
    return [
        *ground,
        *picture.shapes,
        # The frame is wide enough to hide the picture's square corners.
        Shape(rectangle(inner, 1.6), None, ink, 1.5),
        *_name_plate(deck, 4.4, inner[3] - 7, ink, theme),
    ]


def card_back(board: Board, deck: Deck) -> Figure:
    theme, face, (box, scale) = theme_of(board), faces.of_deck(board, deck), _frame(deck)
    design = _liveried_back if wears_livery(board) else _studded_back
    if is_picture(face) and not theme.saves_ink:
        design = _pictured_back
    shapes = design(deck, face, grown(box, -_BORDER), _ink(board, deck), theme)
    return Figure([Shape(rectangle(box, 3), WHITE), *shapes]).placed(scale=scale)
