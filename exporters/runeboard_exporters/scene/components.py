"""The designer's cards and tokens, as the kit, the playtest and the web page all show them."""

from collections.abc import Callable, Sequence
from functools import partial

import shapely

from runeboard_engine.appearance import faces
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.faces import Emblem, Shown
from runeboard_engine.appearance.typesetting import HEAVY, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Token
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.effects import Advance, Gain
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.emblems import MADE_TO_MEASURE, covers, emblem, icon_in, is_picture, panel
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import circle, joined, polyline, rectangle
from runeboard_exporters.drawing.portraits import edged
from runeboard_exporters.drawing.shapes import Box, Figure, Raster, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, RIVAL, WHITE, Theme, legible_on, mixed, theme_of
from runeboard_exporters.scene import spots
from runeboard_exporters.scene.card_layout import BORDER, POSTER_ASPECT, frame_of, layout_of
from runeboard_exporters.scene.livery import set_inks, swatch, wears_livery

_PLACES: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(0, -1), (-1.15, 1), (1.15, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
}
_SHADES = {1: 0.0, 5: 0.35, 10: 0.7, 50: 0.0, 100: 0.35, 500: 0.7}
"""How much darker a counter of each value is."""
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


def token(board: Board, own: Token, radius: float, value: int | None = None) -> Figure:
    """With a value, its face makes room for that number, and neighboring values differ in shade."""
    theme, ink, face = theme_of(board), _ink(board, own), faces.of_token(board, own)
    if value is not None:
        ink = mixed(ink, DARK, _SHADES[value])
    if theme.saves_ink:
        disc, mark = [Shape(circle(radius * 0.9), WHITE, ink, radius * 0.08)], ink
        inlay = _inlay(face, mark, radius * 0.58, radius * 0.82, theme)
    else:
        ring = Shape(circle(radius * 0.84), None, theme.trim if wears_livery(board) else GOLD, radius * 0.07)
        disc, mark = [Shape(circle(radius), ink), ring], WHITE
        inlay = _inlay(face, mark, radius * 0.56, radius * 0.81, theme)
    if value is None:
        return Figure([*disc, *inlay.shapes])
    number = fitted_text(str(value), radius * 0.66, radius * 1.15, radius, HEAVY, theme.font)
    return Figure([*disc, *inlay.placed(0, -radius * 0.42, 0.44).shapes, number.shape(mark, 0, radius * 0.28)])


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


def die_face(board: Board, placed: PlacedCard) -> tuple[Figure, str]:
    """Of a card that is printed on a die or a spinner: its picture over its name, and an ink that goes with it."""
    theme, picture, ink = theme_of(board), face_of(board, placed).picture, _ink(board, placed.deck)
    # A drawing needs all the room, and a color is a rule only where it frees a pawn.
    is_bare = picture.icon and not icon_in(picture.icon) and not inventory_of(board).types_that_hold
    drawn = card_picture(picture._replace(color=None) if is_bare else picture, theme, 10, ink)
    match placed.effects:
        case (Gain(token=id), *_) if not (picture.is_own or picture.color):
            own = inventory_of(board).tokens[id]
            drawn, ink = token(board, own, 10), _ink(board, own)
        case (Advance(), *_) if not picture.color:
            drawn, ink = card_picture(picture, theme, 10), RIVAL
    if color := picture.color or next((look.color for look in picture.spaces), None):
        ink = theme.ink(color)
    name = fitted_text(printable(phrases_of(board).face_name(placed)), 4.6, 26, 6, HEAVY, theme.font)
    return Figure([Shape(circle(13), None), *drawn.placed(0, -3).shapes, name.shape(DARK, 0, 10.4)]), ink


def has_secret_hands(board: Board) -> bool:
    family = inventory_of(board).family
    return bool(family.hand) and not family.team


def back_aspect(deck: Deck) -> float:
    left, top, right, bottom = grown(frame_of(deck)[0], -BORDER)
    return (right - left) / (bottom - top)


def card_front(board: Board, placed: PlacedCard) -> Figure:
    """With a white border, so that a cut may be a little off."""
    theme, ink = theme_of(board), _ink(board, placed.deck)
    (face, heading, picture, text, rule, answer), (box, scale) = layout_of(board, placed), frame_of(placed.deck)
    left, top, right, _ = inner = grown(box, -BORDER)
    shapes: list[Shape | Raster] = [
        Shape(rectangle(box, 3), WHITE),
        Shape(rectangle(inner, 2.6), theme.blank, ink, 0.8),
    ]
    if not theme.saves_ink:
        band = [rectangle((left, top, right, top + 9), 2.6), rectangle((left, top + 5, right, top + 9))]
        shapes.append(Shape(joined(band), ink))
    if wears_livery(board):
        shapes.append(Shape(rectangle((left + 0.4, top + 9, right - 0.4, top + 9.8)), theme.trim))
    shapes.append(heading.block.shape(ink if theme.saves_ink else WHITE, 0, heading.band.y))
    if face.is_forced:
        # In both corners, so that it shows however a hand is fanned.
        mark = Figure([Shape(circle(1), DANGER, WHITE, 0.14), Shape(symbols.EXCLAMATION, WHITE)])
        shapes += [shape for x in (left + 4.8, right - 4.8) for shape in mark.placed(x, top + 4.7, 3.8).shapes]
    if answer:
        plate = box_about(0, answer.band.y, right - left - 4, answer.band.height + 1)
        shapes.append(Shape(rectangle(plate, 1.6), mixed(ink, WHITE, 0.88)))
        shapes += Figure([answer.block.shape(ink)]).placed(0, answer.band.y, angle=180 * face.picture.is_own).shapes
    if rule:
        shapes.append(rule.block.shape(ink, 0, rule.band.y))
    radius = picture.height / 2 * (POSTER_ASPECT if face.picture.is_own else 1)
    shapes += card_picture(face.picture, theme, radius, ink).placed(0, picture.y).shapes
    return Figure([*shapes, text.block.shape(DARK, 0, text.band.y)]).placed(scale=scale)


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


def _scenery_of(board: Board) -> Sequence[ArtName]:
    """The theme's, unless the board has enough of its own and none of that."""
    usual = theme_of(board).setting.scenery
    own = [name for name in dict.fromkeys(art.name for art in board.art) if name not in MADE_TO_MEASURE]
    return own if len(own) > len(_CORNERS) + 1 and set(own).isdisjoint(usual) else usual


def _liveried_back(
    scenery: Sequence[ArtName], deck: Deck, face: Emblem, inner: Box, ink: str, theme: Theme
) -> list[Shape | Raster]:
    """The board's ground in a frame of the deck's ink, with some of its scenery."""
    window = grown(inner, -2.2)
    shapes = [Shape(rectangle(inner, 2.6), ink, ink, 0.8), *swatch(theme, window, 0.5).shapes]
    shapes.append(Shape(rectangle(window, 1), None, theme.trim, 0.7))
    scenery = [art for art in scenery if not (isinstance(face, Shown) and face.art == art)]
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


def _veil(box: Box, ink: str) -> list[Shape]:
    """A lattice, through which a card's front cannot be made out. It leaves room for the deck's name."""
    lines = [[(x - 60, -60 * side), (x + 60, 60 * side)] for x in range(-75, 76, 3) for side in (1, -1)]
    lattice = shapely.get_parts(shapely.clip_by_rect(shapely.multilinestrings(lines), *box))
    return [
        Shape(joined(polyline(shapely.get_coordinates(line)) for line in lattice), None, ink, 0.35),
        Shape(rectangle((-24.5, 13, 24.5, 28), 2), WHITE, ink, 0.5),
    ]


def card_back(board: Board, deck: Deck) -> Figure:
    theme, face, (box, scale) = theme_of(board), faces.of_deck(board, deck), frame_of(deck)
    design: Callable[..., list[Shape | Raster]] = (
        partial(_liveried_back, _scenery_of(board)) if wears_livery(board) else _studded_back
    )
    if is_picture(face) and not theme.saves_ink:
        design = _pictured_back
    shapes = design(deck, face, grown(box, -BORDER), _ink(board, deck), theme)
    if theme.saves_ink and has_secret_hands(board):
        shapes[1:1] = _veil(grown(box, -BORDER - 1), _ink(board, deck))
    return Figure([Shape(rectangle(box, 3), WHITE), *shapes]).placed(scale=scale)
