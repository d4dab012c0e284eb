"""What is left of a board's texts, drawings, pictures and zones when it is cut out along its edge."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.fonts import font_of, title_font_of
from runeboard_engine.appearance.footprints import footprints, longest_line
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.typesetting import BOLD, HEAVY, LINE_HEIGHT, Line, letter_spans, set_lines
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import centers
from runeboard_engine.board.parts import Art, Picture, Text, Zone

_SLACK_MM = 0.01


def _meets(room: BaseGeometry, page: BaseGeometry) -> bool:
    return bool(room.intersects(page) and not room.touches(page))


def on_the_board(board: Board) -> Board:
    """Without what lies beside it. A text that runs over the edge keeps the letters that are on the board."""
    page, rooms = shapely.box(0, 0, board.width, board.height), dict(footprints(board))

    def is_on(part: Art | Picture) -> bool:
        return _meets(rooms[part] if isinstance(part, Art) and part in rooms else room_of(part), page)

    def left_of(text: Text) -> Iterator[Text]:
        room = rooms.get(text, shapely.Point(text.x, text.y))
        if _meets(room, page):
            yield from [text] if page.covers(room) or not text.text.strip() else _cut(board, text, page)

    # A zone counts for any space, also for one that is itself off the board.
    points = np.vstack([(0, 0), (board.width, board.height), centers(board.spaces)])
    played_on = shapely.box(*points.min(axis=0), *points.max(axis=0))

    def matters(zone: Zone) -> bool:
        return bool(shapely.MultiPoint(zone.polygon).envelope.distance(played_on) <= zone.danger + _SLACK_MM)

    return board.model_copy(
        update={
            "texts": tuple(kept for text in board.texts for kept in left_of(text)),
            "zones": tuple(filter(matters, board.zones)),
            "art": tuple(filter(is_on, board.art)),
            "pictures": tuple(filter(is_on, board.pictures)),
        }
    )


def _cut(board: Board, text: Text, page: BaseGeometry) -> Iterator[Text]:
    """Its letters that are on the board, if any are, about the middle of where they were."""
    weight, font = (BOLD, font_of(board)) if text.style == "plain" else (HEAVY, title_font_of(board))
    lines, angle = set_lines(text.text, weight, longest_line(board) / text.size, font), np.radians(text.angle)
    axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) * text.size
    # In sizes of the type, from the text's middle and along its lines.
    page = shapely.transform(page, lambda points: (points - (text.x, text.y)) @ np.linalg.inv(axes))
    rows = [_letters(line, weight, (at - (len(lines) - 1) / 2) * LINE_HEIGHT) for at, line in enumerate(lines)]
    shown = [[(letter, box) for letter, box in row if page.intersects(box)] for row in rows]
    if shown == rows:
        yield text
    elif words := "\n".join("".join(letter for letter, _ in row).strip() for row in shown).strip():
        bounds = shapely.total_bounds([box for row in shown for _, box in row])
        x, y = (bounds.reshape(2, 2).mean(axis=0) @ axes + (text.x, text.y)).round(2).tolist()
        yield text.replace(text=words[: len(text.text)], x=x, y=y)


def _letters(line: Line, weight: int, y: float) -> list[tuple[str, BaseGeometry]]:
    return [
        (letter, shapely.box(left - line.width / 2, y - 0.5, right - line.width / 2, y + 0.5))
        for letter, (left, right) in zip(line.text, letter_spans(line, weight), strict=True)
    ]
