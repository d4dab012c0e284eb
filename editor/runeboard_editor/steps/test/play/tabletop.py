"""The game on the canvas: pawns, tiles, glowing spaces and clicks."""

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Gesture, Handler, Marks, Pointer
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.session import Session
from runeboard_engine import Space
from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_exporters.drawing.shapes import Figure, Item, Stamps
from runeboard_exporters.drawing.themes import theme_of

_HINT = "#18e06a"
_PIN_SIZE = 1.8


class Tabletop(Handler):
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, session: Session, say: Callable[[str], None]) -> None:
        self._session, self._say = session, say
        self._board, self._theme = session.match.board, theme_of(session.match.board)

    def _space(self, pointer: Pointer | None) -> Space | None:
        return picking.space_at(self._board, pointer.point, pointer.slack) if pointer else None

    def hover(self, pointer: Pointer) -> None:
        if self._session.offered:
            space = self._space(pointer)
            words = words_of(self._board)
            self._say(
                self._session.match.why_not(space.id)
                or words("table.click", place=phrases_of(self._board).place(space))
                if space
                else ""
            )

    def press(self, pointer: Pointer) -> Gesture | None:
        space = self._space(pointer)
        return Click(lambda: self._click(space)) if space else None

    def _click(self, space: Space) -> None:
        if choice := self._session.choice_at(space.id):
            self._session.play(choice)
        elif self._session.offered:
            self._session.refused.emit(self._session.match.why_not(space.id) or "")

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        session = self._session
        is_draw = key in (Qt.Key.Key_Space, Qt.Key.Key_Return) and (
            session.recorded_next is not None or (session.awaits_human and session.match.awaits_chance)
        )
        if is_draw and not is_repeat:
            session.step()
        return is_draw

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        session, board = self._session, self._board
        items = self._tiles()
        items += marks.glow(
            {choice.space: board.space(choice.space) for choice in session.offered if choice.space}.values(), pixel
        )
        if session.hint and session.hint.space:
            items += marks.rings([board.space(session.hint.space)], _HINT, pixel, 6)
        if (space := self._space(pointer)) and (choice := session.choice_at(space.id)):
            if route := session.match.route(choice):
                items += marks.line(marks.way(board, route), pixel, width=4)
            if choice.color:
                items.append(self._tile(choice.color, session.match.seat, space).at(space.x, space.y))
        return items + self._pawns(pixel) + marks.pins([session.pinned] if session.pinned else [], pixel * _PIN_SIZE)

    def _tile(self, color: Color, seat: int, space: Space) -> Figure:
        return tokens.tile(color, seat, space.shape, space.radius, self._theme, self._session.piece(seat))

    def _tiles(self) -> list[Item]:
        alike = defaultdict(list)
        for id, (seat, color) in self._session.match.position.tiles.items():
            space = self._board.space(id)
            alike[self._tile(color, seat, space)].append((space.x, space.y))
        return [Stamps(figure, np.array(points)) for figure, points in alike.items()]

    def _pawns(self, pixel: float) -> list[Item]:
        session = self._session
        places = [player.space for player in session.match.position.players]
        mover = session.journey[0] if session.journey else session.match.seat
        items: list[Item] = []
        # The pawn whose turn it is goes on top.
        for seat in sorted(range(1, len(places) + 1), key=lambda each: each == mover):
            if id := places[seat - 1]:
                space = self._board.space(id)
                size = round(max(space.radius, 17 * pixel), 1)
                x, y = space.x, space.y
                if session.journey and seat == mover:
                    x, y = self._on_the_way(session.journey[1])
                elif places.count(id) > 1:
                    turn = math.tau * places[: seat - 1].count(id) / places.count(id)
                    x, y = x - size * 0.6 * math.cos(turn), y - size * 0.45 * math.sin(turn)
                items.append(tokens.standing(seat, session.piece(seat), size, self._theme).at(x, y))
        return items

    def _on_the_way(self, stops: tuple[str, ...]) -> tuple[float, float]:
        points = marks.way(self._board, stops)
        at = float(self._session.travel.currentValue() or 0) * (len(points) - 1)
        return float(np.interp(at, range(len(points)), points[:, 0])), float(
            np.interp(at, range(len(points)), points[:, 1])
        )
