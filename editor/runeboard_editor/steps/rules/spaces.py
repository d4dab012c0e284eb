"""The board's spaces as the Rules step names them, and lights them."""

from collections.abc import Sequence
from typing import Any

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_engine import Space
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.games.table import graph_of
from runeboard_engine.games.wording.phrases import designers_phrases

_MOST_SPACES_LISTED = 1_000


def space_titles(document: Document, *also: str | None) -> dict[Any, str]:
    """In order along the way. On a large board, only the first of them, and the selected one."""
    board, selected = document.board, document.selected_space
    graph, phrases = graph_of(board), designers_phrases(board)
    order = sorted(
        range(graph.size), key=lambda at: graph.size if graph.from_start[at] == NONE else graph.from_start[at]
    )
    if numbers := numbers_of(board):
        order.sort(key=lambda at: numbers[graph.spaces[at].id])
    elif all(space.label.strip().isdecimal() for space in graph.spaces if space.kind == "plain"):
        order.sort(key=lambda at: int(label) if (label := graph.spaces[at].label.strip()).isdecimal() else -1)
    ids = [*graph.names(order[:_MOST_SPACES_LISTED]), *filter(None, also), *([selected.id] if selected else [])]
    return {id: phrases.landmark(id)[:60] for id in ids}


class Lights:
    """Unlike the spotlight, it neither selects the spaces nor moves the view, and it stays through an edit."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.spaces: Sequence[Space] = ()
        canvas.underlays.insert(0, self._marks)

    def show(self, spaces: Sequence[Space]) -> None:
        self.spaces = spaces
        self._canvas.update()

    def _marks(self, pixel: float) -> Marks:
        return marks.glow(self.spaces, pixel)
