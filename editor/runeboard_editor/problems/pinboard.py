"""Keeps the numbers by which some cards call spaces on the board, for as long as those cards are in view."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject

from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.spotlight import Spotlight, pin_on
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_editor.problems.pointing import SIGNS, pointed
from runeboard_editor.widgets.pieces import Card
from runeboard_engine import Board
from runeboard_engine.board.board import spaces_by_id


class Message(NamedTuple):
    card: Card
    text: str
    spaces: Sequence[str]
    """Those that it may name."""


class Pinboard(QObject):
    """A space has one number on all the cards. One that cannot wear it is spelled out: because it is gone, because
    the numbers have run out, or because the spotlight has numbers of its own on the board."""

    def __init__(self, parent: QObject, document: Document, canvas: Canvas, spotlight: Spotlight) -> None:
        super().__init__(parent)
        self._document, self._canvas, self._spotlight = document, canvas, spotlight
        self._board = Board()
        self._messages: Sequence[Message] = ()
        self._pins: tuple[str, ...] = ()
        self._wearable: set[str] = set()
        canvas.underlays.append(self._marks)
        # It goes dark at each edit, so this follows the board too.
        spotlight.lit.connect(self._follow)

    def post(self, board: Board, messages: Sequence[Message]) -> None:
        """`board` is the one that they were written about."""
        self._board, self._messages = board, messages
        for message in messages:
            message.card.installEventFilter(self)
            message.card.setAccessibleName(message.text)
        self._write()

    @property
    def in_view(self) -> dict[int, str]:
        """The id of the space that wears each number."""
        said = "".join(each.card.text.text() for each in self._messages if each.card.isVisible())
        return {at + 1: id for at, id in enumerate(self._pins) if SIGNS[at] in said}

    def _can_wear(self) -> set[str]:
        ids = {id for each in self._messages for id in each.spaces}
        return set() if self._spotlight.pins or not ids else ids & spaces_by_id(self._document.board.spaces).keys()

    def _follow(self) -> None:
        if self._can_wear() != self._wearable:
            self._write()

    def _write(self) -> None:
        self._pins, self._wearable = (), self._can_wear()
        for card, text, spaces in self._messages:
            if ids := [id for id in spaces if id in self._wearable]:
                text, self._pins = pointed(self._board, text, ids, self._pins)
            card.text.setText(text)
        self._canvas.update()

    def _marks(self, pixel: float) -> Marks:
        pins = self.in_view if self._pins and self._spotlight.is_on else {}
        known = spaces_by_id(self._canvas.board.spaces) if pins else {}
        return [pin_on(known[id], number, pixel) for number, id in pins.items() if id in known]

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide) and self._pins and not event.spontaneous():
            self._canvas.update()
        return False
