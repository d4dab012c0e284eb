"""The game on the canvas: pawns, tiles, glowing spaces and clicks."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np
from PySide6.QtCore import Qt

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Gesture, Handler, Marks, Pointer
from runeboard_editor.steps.test.play import highlight, tokens
from runeboard_editor.steps.test.play.next_thing import next_thing
from runeboard_editor.steps.test.play.session import Session
from runeboard_engine import Space
from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_exporters.drawing.shapes import Figure, Item, Stamps
from runeboard_exporters.drawing.themes import theme_of

_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_PRESSES = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter
_LEAST_PAWN_PX, _PAWN_SHARE = 17, 0.7
_PIN_SIZE = 1.8


class Tabletop(Handler):
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, session: Session, say: Callable[[str], None]) -> None:
        self._session, self._say = session, say
        self._board, self._theme = session.match.board, theme_of(session.match.board)
        self._inks = tokens.inks_at(session)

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
        if key in _ARROWS and session.legal_spaces:
            session.aim(_ARROWS[key])
            return True
        # While a space is to be chosen, holding Space pans the board. And nobody should skip the end by mistake.
        is_choosing = bool(session.offered) and not (session.aimed or session.recorded_next)
        if key not in _PRESSES or session.outcome or (is_choosing and key == Qt.Key.Key_Space):
            return False
        if (thing := next_thing(session)) and thing.act and not is_repeat:
            thing.act()
        return bool(thing and thing.act)

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        session, board = self._session, self._board
        legal = tuple(map(board.space, session.legal_spaces))
        # The colors of tiles decide what may be laid, so they are not dimmed.
        items = [*highlight.veil(legal, board.width, board.height), *self._tiles()]
        aimed = board.space(session.aimed) if session.aimed else None
        hovered = self._space(pointer)
        if (space := hovered if hovered in legal else aimed) and (choice := session.choice_at(space.id)):
            if route := session.match.route(choice):
                items += marks.line(marks.way(board, route), pixel, width=4)
            if choice.color:
                items.append(self._tile(choice.color, session.match.seat, space).at(space.x, space.y))
        # A pawn is taller than its space, and must not hide a legal one behind it.
        items += [*self._pawns(pixel), *highlight.rings(legal, pixel)]
        items += highlight.rings([aimed] if aimed else [], pixel, is_chosen=True)
        return items + marks.pins([session.pinned] if session.pinned else [], pixel * _PIN_SIZE)

    def _tile(self, color: Color, seat: int, space: Space) -> Figure:
        rim = self._inks[seat - 1]
        return tokens.tile(color, rim, space.shape, space.radius, self._theme, self._session.piece(seat))

    def _tiles(self) -> list[Item]:
        alike = defaultdict(list)
        for id, (seat, color) in self._session.match.position.tiles.items():
            space = self._board.space(id)
            alike[self._tile(color, seat, space)].append((space.x, space.y))
        return [Stamps(figure, np.array(points)) for figure, points in alike.items()]

    def _standing(self, pixel: float) -> Iterator[tuple[int, float, float, float]]:
        """Each pawn's seat, place and size. Those that share a space stand in a ring."""
        session = self._session
        places = [player.space for player in session.match.position.players]
        for seat, id in enumerate(places, start=1):
            if id:
                space = self._board.space(id)
                x, y, size = space.x, space.y, max(space.radius * _PAWN_SHARE, _LEAST_PAWN_PX * pixel)
                if session.journey and seat == session.mover:
                    x, y = self._on_the_way(session.journey[1])
                elif (crowd := places.count(id)) > 1:
                    turn, size = math.tau * places[: seat - 1].count(id) / crowd, size * (1 - 0.04 * crowd)
                    reach = size * (0.5 + 0.2 * crowd)
                    x, y = x - reach * math.cos(turn), y - reach * 0.7 * math.sin(turn)
                yield seat, x, y, round(size, 1)

    def _pawns(self, pixel: float) -> list[Item]:
        session, outcome = self._session, self._session.outcome
        marked = outcome.winner if outcome else session.mover
        items: list[Item] = []
        # From the back to the front, and the pawn whose turn it is on top.
        for seat, x, y, size in sorted(self._standing(pixel), key=lambda each: (each[0] == marked, each[2])):
            items.append(tokens.standing(seat, session.piece(seat), self._inks[seat - 1], size, self._theme).at(x, y))
            if seat == marked:
                items.append(tokens.over_the_head(size, has_won=outcome is not None).at(x, y))
        return items

    def _on_the_way(self, stops: tuple[str, ...]) -> tuple[float, float]:
        points = marks.way(self._board, stops)
        at = float(self._session.travel.currentValue() or 0) * (len(points) - 1)
        return float(np.interp(at, range(len(points)), points[:, 0])), float(
            np.interp(at, range(len(points)), points[:, 1])
        )
