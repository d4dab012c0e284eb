"""The stones, tiles and pieces that the page moves about, in the board's own look. Each has a radius of 10."""

import base64
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape

from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.pieces import (
    PlayingPiece,
    pieces_of,
    rival_piece,
    screen_pieces_of,
    seat_pieces,
    shared_piece,
)
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.kinds import HOURGLASS
from runeboard_engine.games.table import in_the_box
from runeboard_engine.words.sides import start_colors
from runeboard_exporters.backends.svg import path_data
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import circle, from_svg
from runeboard_exporters.drawing.portraits import badge
from runeboard_exporters.drawing.shapes import Bitmap, Figure, Raster, Shape
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import DARK, KRAKEN, SET_INKS, WHITE, theme_of
from runeboard_exporters.scene import components, counters, tracing
from runeboard_exporters.scene.edges import edge
from runeboard_exporters.web.thumbnails import LARGE, SMALL, Thumbnails

RADIUS = 10
_POSTER = "poster"
"""The style sheet shows a card's picture large if its name begins so."""


@dataclass(frozen=True)
class Sprite:
    name: str
    markup: str
    """SVG elements."""


def card_pictures(board: Board) -> dict[CardPicture, str]:
    """The name of each one's sprite."""
    distinct = dict.fromkeys(face_of(board, card).picture for card in inventory_of(board).cards)
    return {picture: f"{_POSTER if picture.is_own else 'card'}-{number}" for number, picture in enumerate(distinct)}


def _pieces(board: Board) -> dict[str, PlayingPiece]:
    """By an id that is safe in an address, which a designer's name for it is not."""
    return {piece.character or str(number): piece for number, piece in enumerate(screen_pieces_of(board), start=1)}


def page_pieces(board: Board) -> list[dict[str, str]]:
    """Those that are only borrowed for the page are not recorded. One that shared pawns look like is offered last."""
    shared = shared_piece(board)
    return [
        {"id": id, "name": piece.key, "recorded": piece.key if pieces_of(board) else ""}
        for id, piece in sorted(_pieces(board).items(), key=lambda item: item[1] == shared)
    ]


def seated_pieces(board: Board, players: int) -> list[str]:
    """The id of the piece that each seat must take, unless players may choose."""
    ids = {piece.key: id for id, piece in _pieces(board).items()}
    return [ids[piece.key] for piece in seat_pieces(board, players)]


def _shapes(board: Board) -> list[SpaceShape]:
    """Of tiles. Those in a hand are square."""
    return sorted({"square", *(space.shape for space in board.spaces)})


def _figures(board: Board) -> Iterator[tuple[str, Figure]]:
    box, theme, words = in_the_box(board), theme_of(board), words_of(board)
    for color in box.stones:
        yield f"stone-{color}", rune_stone(color, words.rune(color), RADIUS, theme, has_paper=False)
    for shape in _shapes(board):
        for color in box.tiles:
            yield f"tile-{shape}-{color}", counters.tile(color, shape, RADIUS, theme, has_paper=False)
    for at, (id, piece) in enumerate(_pieces(board).items()):
        is_colorless = piece.character and not start_colors(board)
        yield f"piece-{id.lower()}", badge(piece, theme, SET_INKS[at % len(SET_INKS)] if is_colorless else "")
    if shared := shared_piece(board):
        yield "shared-pawn", badge(shared, theme)
    for number, rival in enumerate(inventory_of(board).rivals.values()):
        yield f"rival-{number}", badge(rival_piece(board, rival), theme)
    for number, token in enumerate(inventory_of(board).tokens.values()):
        yield f"token-{number}", components.token(board, token, RADIUS)
    for picture, name in card_pictures(board).items():
        yield name, components.card_picture(picture, theme, RADIUS)
    yield "deck", Figure([glyph("cards", DARK, RADIUS)])
    yield "coin", counters.coin(RADIUS, theme, has_paper=False)
    yield "hourglass", Figure([Shape(circle(9.5), KRAKEN), symbols.stroked(from_svg(HOURGLASS), WHITE, 6)])
    yield "bag", counters.bag(theme)


def _edges(board: Board) -> Iterator[Sprite]:
    """With no ink of their own, so that the style sheet can give them one."""
    for shape, ring in sorted({(space.shape, space.ring) for space in board.spaces}):
        yield Sprite(f"edge-{shape}-{ring}", f'<path d="{path_data(edge(shape, RADIUS, 0, ring))}"/>')


def sprites(board: Board) -> list[Sprite]:
    return [*_edges(board), *_with_pictures(_figures(board))]


def puzzle_sprites(designed: Board) -> list[Sprite]:
    """Only the board as it was designed tells which drawing belongs to the start."""
    board = for_players(designed)
    shown = {art.id for art in board.art}
    theme, tokens = theme_of(board), inventory_of(board).tokens.values()
    figures = {
        "pawn": tracing.pawn(board.model_copy(update={"art": [art for art in designed.art if art.id in shown]})),
        "taken": tracing.TAKEN,
        "opened": tracing.OPENED,
        "coin": counters.coin(RADIUS, theme, has_paper=False),
        **{f"token-{number}": tracing.held(board, token) for number, token in enumerate(tokens)},
        **{f"color-{COLORS.index(color)}": tracing.swatch(color, theme) for color in order_of(board.rules)},
    }
    return list(_with_pictures(figures.items()))


def _with_pictures(figures: Iterable[tuple[str, Figure]]) -> Iterator[Sprite]:
    """Each picture is a sprite of its own, which all that show it refer to."""
    thumbnails, pictures = Thumbnails(), dict[Bitmap, str]()

    def use(raster: Raster, pixels: int) -> str:
        bitmap = thumbnails.of(raster.bitmap, pixels)
        name, (across, down) = pictures.setdefault(bitmap, f"picture-{len(pictures)}"), bitmap.pixels
        steps = (number / side for number, side in zip(raster.matrix, (across, across, down, down, 1, 1), strict=True))
        return f'<use href="#sprite-{name}" transform="matrix({" ".join(f"{round(step, 9):.6g}" for step in steps)})"/>'

    for name, figure in figures:
        pixels = LARGE if name.startswith(_POSTER) else SMALL
        yield Sprite(
            name, "".join(use(each, pixels) if isinstance(each, Raster) else _path(each) for each in figure.shapes)
        )
    for bitmap, name in pictures.items():
        address = f"data:{bitmap.file.media_type};base64,{base64.b64encode(bitmap.file.data).decode()}"
        yield Sprite(name, f'<image width="{bitmap.pixels[0]}" height="{bitmap.pixels[1]}" href="{address}"/>')


def _path(shape: Shape) -> str:
    attributes = {"fill": shape.fill or "none", "stroke": shape.stroke or "none"}
    attributes |= {"stroke-width": f"{shape.width:.3g}"} if shape.stroke else {}
    attributes |= (
        dict.fromkeys(("fill-opacity", "stroke-opacity"), f"{shape.opacity:.3g}") if shape.opacity != 1 else {}
    )
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f'<path d="{path_data(shape.outline)}"{written}/>'
