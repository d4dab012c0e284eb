"""The board under a report's maps: cut down to what is played on, and plain enough for the heat to stand out."""

from dataclasses import replace

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.landmarks import drawings_of, is_small
from runeboard_engine.board.board import Board
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Box, Drawing, Item, Layer, Shape, box_about, grown, union
from runeboard_exporters.drawing.themes import WHITE, mixed, theme_of
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.decor import art_box
from runeboard_exporters.scene.labels import as_printed, label_boxes, label_items
from runeboard_exporters.scene.path_styles import paths

_MARGIN_MM = 5


@by_identity(2)
def backdrop_of(board: Board) -> tuple[Board, Drawing]:
    """The board without texts, legend, far drawings and a background picture, and its drawing."""
    left, top, right, bottom = union(_space_boxes(board))
    art = [each for each in board.art if each.name != "legend" and left < each.x < right and top < each.y < bottom]
    board = board.replace(art=art, texts=(), pictures=[each for each in board.pictures if is_small(board, each)])
    drawing, theme = draw(board, has_ground=False), theme_of(board)
    box = _played_on(board) if board.spaces else drawing.box
    plainer: dict[str, list[Item]] = {
        "Background": [Shape(rectangle(box), mixed(theme.ground, WHITE, 0.8))],
        "Labels": _labels(board),
    }
    # The heat map draws a maze's walls again.
    plainer |= {"Walls": []} if is_maze(board) else {"Paths": paths(board, theme, None)}
    layers = [Layer(layer.name, plainer.get(layer.name, layer.items)) for layer in drawing.layers]
    return board, replace(drawing, box=box, layers=layers)


def _space_boxes(board: Board) -> list[Box]:
    return [box_about(space.x, space.y, 2.4 * space.radius, 2.4 * space.radius) for space in board.spaces]


def _played_on(board: Board) -> Box:
    boxes = [*_space_boxes(board), *label_boxes(board).values(), *(art_box(board, art) for art in drawings_of(board))]
    boxes += [box_about(x, y, 0, 0) for zone in board.zones for x, y in zone.polygon]
    left, top, right, bottom = grown(union(boxes), _MARGIN_MM)
    return union(
        [(max(left, 0), max(top, 0), min(right, board.width), min(bottom, board.height)), *_space_boxes(board)]
    )


def _labels(board: Board) -> list[Item]:
    """Only those beside their spaces, since the heat covers the others."""
    items: list[Item] = []
    for id, (left, top, right, bottom) in label_boxes(board).items():
        space = as_printed(board, board.space(id))
        items += label_items(space, ((left + right) / 2 - space.x, (top + bottom) / 2 - space.y), theme_of(board))
    return items
