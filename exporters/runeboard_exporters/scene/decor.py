"""What the designer places for looks: art, text and pictures."""

from dataclasses import replace
from functools import lru_cache

import shapely

from runeboard_engine.appearance.footprints import BANNER_MARGINS, Setting, banner_tail, setting_of, text_of
from runeboard_engine.appearance.legend import TEXT_SIZE
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Art, Picture, Text
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.art import WIDTH, art, line_art
from runeboard_exporters.drawing.art.climbers import ladder, snake
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import from_shapely, joined, polygon, polyline, rectangle
from runeboard_exporters.drawing.pictures import bitmap_of
from runeboard_exporters.drawing.shapes import Box, Caption, Figure, Item, Raster, Shape, box_about
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, WHITE, Theme, mixed, theme_of
from runeboard_exporters.scene import legend

_SKETCH_OPACITY = 0.5
_AT_THE_EDGE_MM = 0.5
_CUT_OFF = "#999999"


def _moved(box: Box, x: float, y: float) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


@lru_cache(256)
def sized_art(name: str, width: float, angle: float, mirrored: bool, theme: Theme) -> Figure:
    if name in ("snake", "ladder"):
        figure = (snake(90, 4, 0) if name == "snake" else ladder(90, 7)).placed(-45)
    elif name == "target":
        figure = Figure(
            [replace(ring, stroke=DARK, width=1) for ring in symbols.target(WIDTH / 2, DANGER, WHITE, GOLD)]
        )
    else:
        figure = art(name)
    figure = line_art(figure) if theme.saves_ink else figure
    return figure.placed(0, 0, width / WIDTH, angle, mirrored)


def art_figure(board: Board, placed: Art) -> Figure:
    theme = theme_of(board)
    if placed.name == "legend":
        return legend.legend(board, theme, placed.width, placed.angle)
    return sized_art(placed.name, placed.width, placed.angle, placed.mirrored, theme)


def art_box(board: Board, placed: Art) -> Box:
    return _moved(art_figure(board, placed).box, placed.x, placed.y)


def artworks(board: Board) -> list[Item]:
    """The drawings, which lie under the paths and the spaces."""
    return [art_figure(board, placed).at(placed.x, placed.y) for placed in board.art if placed.name != "legend"]


def text_figure(board: Board, text: Text) -> Figure:
    return _lettered(setting_of(board, text), text.style, text.size, text.angle, theme_of(board))


def text_box(board: Board, text: Text) -> Box:
    figure = text_figure(board, text)
    return (
        _moved(figure.box, text.x, text.y)
        if text_of(board, text).strip()
        else box_about(text.x, text.y, text.size, text.size)
    )


@lru_cache(512)
def _lettered(setting: Setting, style: str, size: float, angle: float, theme: Theme) -> Figure:
    block = typeset(setting.words, size, setting.weight, setting.wrap, font=theme.font)
    if style == "plain":
        shapes = [Shape(block.outline, None, theme.blank, size * 0.24), block.shape(DARK)]
    else:
        ink, (across, down) = DARK if theme.saves_ink else theme.frame, BANNER_MARGINS
        shapes = [*_banner(block.width + size * across, block.height + size * down, size, theme), block.shape(ink)]
    return Figure(shapes).placed(angle=angle)


def _banner(width: float, height: float, size: float, theme: Theme) -> list[Shape]:
    x, y, line = width / 2, height / 2, size * 0.045
    corners = banner_tail(x, y, size)
    tail, fold = polygon(corners), polygon([(x, y), corners[-1], (corners[-1][0], y)])
    cloth = WHITE if theme.saves_ink else "#c8402f"
    rules = joined(
        polyline([(size * 0.25 - x, level), (x - size * 0.25, level)]) for level in (size * 0.14 - y, y - size * 0.14)
    )
    return [
        Shape(joined([tail, tail.placed(mirrored=True)]), cloth, DARK, line),
        Shape(joined([fold, fold.placed(mirrored=True)]), mixed(cloth, DARK, 0.45), DARK, line),
        Shape(rectangle((-x, -y, x, y), size * 0.08), theme.blank, DARK, line),
        Shape(rules, None, theme.trim if theme.saves_ink else "#d9a441", line * 0.8),
    ]


def texts(board: Board) -> tuple[list[Item], list[Caption]]:
    """The legends and the texts, which lie over everything so that they can be read."""
    items: list[Item] = []
    captions = []
    for placed in board.art:
        if placed.name == "legend":
            figure = art_figure(board, placed)
            items.append(figure.at(placed.x, placed.y))
            size = TEXT_SIZE * placed.width / WIDTH
            captions.append(Caption("Legend", _moved(figure.box, placed.x, placed.y), size))
    for text in board.texts:
        if (words := text_of(board, text)).strip():
            items.append(text_figure(board, text).at(text.x, text.y))
            captions.append(Caption(words, text_box(board, text), text.size))
    return items, captions


def _raster(board: Board, picture: Picture, opacity: float) -> Raster | None:
    bitmap, box = bitmap_of(board, picture), box_about(picture.x, picture.y, picture.width, picture.height)
    return Raster(bitmap, box, opacity) if bitmap else None


def pictures(board: Board, page: Box, editing: bool) -> list[Item]:
    items: list[Item] = []
    for picture in sorted(board.pictures, key=lambda each: each.role == "sketch"):
        if picture.role == "sketch" and not editing:
            continue
        image = _raster(board, picture, _SKETCH_OPACITY if picture.role == "sketch" else 1)
        if image and picture.role == "background":
            # The stretched copy only shows in the bleed, so the picture stays true to the spaces.
            stretched = _into_bleed(image.box, board, page)
            items += [image] if stretched == image.box else [replace(image, box=stretched), image]
        elif image:
            items.append(image)
        elif editing:
            box = box_about(picture.x, picture.y, picture.width, picture.height)
            notice = typeset(
                f"Missing picture {picture.name}: it is damaged, or past the limit of pixels",
                5,
                wrap=max(picture.width, 30),
            )
            items += [Shape(rectangle(box), WHITE, DANGER, 0.5, 0.6), notice.shape(DANGER, picture.x, picture.y)]
    if editing and (boxes := [shapely.box(*item.box) for item in items if isinstance(item, Raster)]):
        items.append(
            Shape(from_shapely(shapely.union_all(boxes).difference(shapely.box(*page))), _CUT_OFF, opacity=0.8)
        )
    return items


def decoration(board: Board, part: Art | Text | Picture) -> list[Item]:
    """One part by itself, as the editor shows it."""
    if isinstance(part, Picture):
        box = box_about(part.x, part.y, part.width, part.height)
        return [_raster(board, part, _SKETCH_OPACITY) or Shape(rectangle(box), None, DANGER, 0.5)]
    return [(art_figure(board, part) if isinstance(part, Art) else text_figure(board, part)).at(part.x, part.y)]


def _into_bleed(box: Box, board: Board, page: Box) -> Box:
    """Stretch a picture that reaches an edge of the board over the bleed there."""
    left, top, right, bottom = box
    return (
        min(left, page[0]) if left <= _AT_THE_EDGE_MM else left,
        min(top, page[1]) if top <= _AT_THE_EDGE_MM else top,
        max(right, page[2]) if right >= board.width - _AT_THE_EDGE_MM else right,
        max(bottom, page[3]) if bottom >= board.height - _AT_THE_EDGE_MM else bottom,
    )
