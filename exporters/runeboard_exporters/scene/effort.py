"""How much a board asks to be drawn. A small file can ask for hundreds of megabytes of outlines."""

from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import MOST_CHARACTERS_INSIDE
from runeboard_engine.common.caching import by_identity
from runeboard_engine.language import tr
from runeboard_exporters.drawing.errors import TooLargeError
from runeboard_exporters.drawing.pictures import require_few_pixels
from runeboard_exporters.drawing.pictures.budget import past_the_limit
from runeboard_exporters.drawing.shapes import Drawing, Raster, Shape, Stamps


def _lengths(board: Board) -> list[int]:
    labels = [len(space.label) for space in board.spaces if len(space.label) > MOST_CHARACTERS_INSIDE]
    return labels + [len(text_of(board, text)) for text in board.texts]


def require_drawable(board: Board) -> None:
    """What can be told before drawing."""
    if (letters := sum(_lengths(board))) > limits.LETTERS:
        raise TooLargeError(
            tr(
                "The labels and texts have {letters:,} characters, and the limit of an export is {limit:,}. "
                "Shorten or remove some.",
                letters=letters,
                limit=limits.LETTERS,
            )
        )
    require_few_pixels(board)


def require_few_points(drawing: Drawing) -> None:
    figures = {item.figure for item in drawing.items if isinstance(item, Stamps)}
    shapes = [item for item in drawing.items if isinstance(item, Shape | Raster)]
    shapes += [shape for figure in figures for shape in figure.shapes]
    if (points := sum(len(shape.outline.points) for shape in shapes)) > limits.DRAWN_POINTS:
        raise TooLargeError(
            tr(
                "The board's outlines have {points:,} points, and the limit of an export is {limit:,}. Use less text "
                "and fewer drawings, or give drawings and spaces the same size, so that they are drawn once.",
                points=points,
                limit=limits.DRAWN_POINTS,
            )
        )


@by_identity(2)
def abridged(board: Board) -> Board:
    """For the canvas, which has to show even a board with too much on it: its words cut short, and files left out."""
    if board.assets and (left_out := past_the_limit(board)):
        board = board.replace(
            assets=[each.replace(data="") if each.data in left_out else each for each in board.assets]
        )
    lengths = _lengths(board)
    if sum(lengths) <= limits.LETTERS:
        return board
    most = max(2 * MOST_CHARACTERS_INSIDE, limits.LETTERS // len(lengths) // 2)

    def cut(words: str) -> str:
        return words if len(words) <= most else words[: most - 1] + "…"

    return board.replace(
        spaces=[space.replace(label=cut(space.label)) if len(space.label) > most else space for space in board.spaces],
        texts=[text.replace(text=cut(text_of(board, text))) for text in board.texts],
    )
