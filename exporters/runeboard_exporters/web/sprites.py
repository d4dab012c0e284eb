"""The stones, tiles and pieces that the page moves about, in the board's own look. Each has a radius of 10."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.games.game import words_of
from runeboard_engine.games.kinds import HOURGLASS
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_exporters.backends.svg import path_data
from runeboard_exporters.drawing import art, symbols
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import circle, from_svg
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, KRAKEN, SET_INKS, WHITE, Theme, mixed, theme_of
from runeboard_exporters.scene import components
from runeboard_exporters.scene.spots import edge, figure

RADIUS = 10
_BAG = from_svg("M-3-4C-11 2-10 9.5 0 9.5C10 9.5 11 2 3-4L5.5-9C2-7.5-2-10.5-5.5-8.5Z")
_QUARTERS = from_svg("M0 0V-9A9 9 0 0 1 9 0ZM0 0V9A9 9 0 0 1-9 0Z")


@dataclass(frozen=True)
class Sprite:
    name: str
    paths: list[dict[str, str]]
    """The SVG attributes of each."""
    piece: str = ""
    """The name under which a player may choose it."""


def card_pictures(board: Board) -> dict[CardPicture, str]:
    """The name of each one's sprite."""
    distinct = dict.fromkeys(face_of(board, card).picture for card in inventory_of(board).cards)
    return {picture: f"card-{number}" for number, picture in enumerate(distinct)}


def sprites(board: Board) -> Iterator[Sprite]:
    box, theme, words = in_the_box(board), theme_of(board), words_of(board)
    for color in box.stones:
        yield _sprite(f"stone-{color}", rune_stone(color, words.rune(color), RADIUS, theme, has_paper=False))
    for shape in get_args(SpaceShape):
        # With no ink of its own, so that the style sheet can give it one.
        yield Sprite(f"edge-{shape}", [{"d": path_data(edge(shape, RADIUS))}])
        for color in box.tiles:
            yield _sprite(f"tile-{shape}-{color}", _tile(Look(shape, RADIUS, color), theme))
    for name, ink in zip(game_of(board).screen_pieces, SET_INKS, strict=False):
        yield _sprite(f"piece-{name.lower()}", _piece(name, ink), name)
    for number, token in enumerate(inventory_of(board).tokens.values()):
        yield _sprite(f"token-{number}", components.token(board, token, RADIUS))
    for picture, name in card_pictures(board).items():
        yield _sprite(name, components.card_picture(picture, theme, RADIUS))
    yield _sprite("deck", Figure([glyph("cards", DARK, RADIUS)]))
    rim = mixed(GOLD, DARK, 0.55)
    coin = [Shape(circle(9.3), GOLD, rim, 1.2), Shape(circle(7.2), None, mixed(GOLD, WHITE, 0.6), 0.8)]
    yield _sprite("coin", Figure([*coin, symbols.rune("fehu", rim, 4.8)]))
    yield _sprite("hourglass", Figure([Shape(circle(9.5), KRAKEN), symbols.stroked(from_svg(HOURGLASS), WHITE, 6)]))
    bag = [Shape(_BAG, "#a8683a", DARK, 1.1), Shape(from_svg("M-3.8-4H3.8"), None, DANGER, 2)]
    yield _sprite("bag", Figure([*bag, symbols.rune("othala", WHITE, 3.4, 0, 3.4)]))


def _tile(look: Look, theme: Theme) -> Figure:
    """A space of that color, with a cue that is still clear when the tile is small."""
    assert look.color
    *body, cue = figure(look, theme).shapes
    return Figure([*body, symbols.cue(look.color, cue.fill or DARK, RADIUS * 0.56)])


def _piece(name: str, ink: str) -> Figure:
    shields = {
        "Astrid": (WHITE, Shape(_QUARTERS, DANGER)),
        "Leif": (DARK, Shape(symbols.star(8).placed(scale=8.5), GOLD)),
    }
    return _shield(*shields[name]) if name in shields else _pawn(art.piece(name), ink)


def _shield(ground: str, device: Shape) -> Figure:
    rim = Shape(circle(9.2), None, DARK, 1.5)
    return Figure(
        [Shape(circle(10), WHITE), Shape(circle(9), ground), device, rim, Shape(circle(2.4), "#c9ced6", DARK, 0.9)]
    )


def _pawn(picture: Figure, ink: str) -> Figure:
    left, top, right, bottom = picture.box
    scale = 1.85 * RADIUS / max(right - left, bottom - top)
    centered = picture.placed(-(left + right) / 2 * scale, -(top + bottom) / 2 * scale, scale)
    return Figure(
        [Shape(circle(RADIUS), WHITE), Shape(circle(8.9), mixed(ink, WHITE, 0.85), ink, 1.3), *centered.shapes]
    )


def _sprite(name: str, drawn: Figure, piece: str = "") -> Sprite:
    return Sprite(name, [_attributes(shape) for shape in drawn.shapes], piece)


def _attributes(shape: Shape) -> dict[str, str]:
    attributes = {"d": path_data(shape.outline), "fill": shape.fill or "none", "stroke": shape.stroke or "none"}
    return attributes | ({"stroke-width": f"{shape.width:.3g}"} if shape.stroke else {})
