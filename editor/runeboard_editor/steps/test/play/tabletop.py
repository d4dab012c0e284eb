"""The game on the canvas: pawns, tiles, glowing spaces and clicks."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Gesture, Handler, Marks, Pointer
from runeboard_editor.steps.test.play import figures, hand, highlight, tokens
from runeboard_editor.steps.test.play.next_thing import next_thing
from runeboard_editor.steps.test.play.session import Session
from runeboard_engine import Space
from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play import prompts
from runeboard_exporters.drawing.shapes import Figure, Item, Stamps
from runeboard_exporters.drawing.themes import theme_of

_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_PRESSES = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter
_DIGITS = range(Qt.Key.Key_1, Qt.Key.Key_9 + 1)
_PIN_SIZE = 1.8


class Tabletop(Handler):
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, session: Session, say: Callable[[str], None]) -> None:
        self._session, self._say = session, say
        self._board, self._theme = session.match.board, theme_of(session.match.board)
        self._inks = tokens.inks_at(session)

    def _space(self, pointer: Pointer | None) -> Space | None:
        """A pawn may be taken by its head, or in its yard, which both lie outside its space."""
        if pointer is None:
            return None
        selection, under = self._session.selection, picking.space_at(self._board, pointer.point, pointer.slack)
        wanted = *selection.legal_spaces, *selection.movable
        if not selection.offered or (under and (under.id in wanted or selection.choice_at(under.id))):
            return under
        held = [each.space for each in figures.stands_at(self._session, pointer.pixel) if each.covers(*pointer.point)]
        return next((self._board.space(id) for id in held if id in wanted or not under), under)

    def hover(self, pointer: Pointer) -> None:
        if self._session.offered:
            self._say(self._about(space) if (space := self._space(pointer)) else "")

    def _about(self, space: Space) -> str:
        selection, words = self._session.selection, words_of(self._board)
        if (choice := selection.choice_at(space.id)) and choice.origin:
            return prompts.title(self._session.match, choice)
        return selection.why_not(space.id) or words("table.click", place=phrases_of(self._board).place(space))

    def press(self, pointer: Pointer) -> Gesture | None:
        space = self._space(pointer)
        return Click(lambda: self._session.choose_space(space.id)) if space else None

    def double_click(self, pointer: Pointer) -> Gesture | None:
        """On a pawn, it makes that pawn's only move."""
        session, space = self._session, self._space(pointer)
        if space and space.id == session.selection.picked and (choice := session.selection.ready):
            return Click(lambda: session.play(choice))
        return self.press(pointer)

    def back_out(self) -> bool:
        return self._session.put_down()

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        session, selection = self._session, self._session.selection
        if key in _ARROWS and selection.offered:
            session.aim(_ARROWS[key])
            return True
        if key in _DIGITS and not is_repeat and (choice := hand.choice_at(session, _DIGITS.index(key))):
            session.play(choice)
            return True
        # While a space is to be chosen, holding Space pans the board. And nobody should skip the end by mistake.
        is_choosing = bool(selection.offered) and not (selection.aimed or selection.ready or session.recorded_next)
        if key not in _PRESSES or session.outcome or (is_choosing and key == Qt.Key.Key_Space):
            return False
        if (thing := next_thing(session)) and thing.act and not is_repeat:
            thing.act()
        return bool(thing and thing.act)

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        session, board, selection = self._session, self._board, self._session.selection
        legal = tuple(map(board.space, selection.legal_spaces))
        # The colors of tiles decide what may be laid, so they are not dimmed.
        items = [*highlight.veil(legal, board.width, board.height), *self._tiles(), *self._preview(pointer, pixel)]
        aimed = [board.space(selection.aimed)] if selection.aimed else []
        rings = [*highlight.rings(legal, pixel), *highlight.rings(aimed, pixel, is_chosen=True)]
        items += marks.rings(map(board.space, selection.other_pawns), marks.GLOW, pixel)
        pawns = figures.figures(session, pixel)
        # A pawn is taller than its space, and must not hide a legal one behind it. One to be picked stands in its ring.
        items += [*rings, *pawns] if selection.is_picking or session.match.step == "pawn" else [*pawns, *rings]
        return items + marks.pins([session.pinned] if session.pinned else [], pixel * _PIN_SIZE)

    def _preview(self, pointer: Pointer | None, pixel: float) -> list[Item]:
        """What would come of the space under the mouse, or else of what the player has come to."""
        session, board, selection = self._session, self._board, self._session.selection
        hovered, choice = self._space(pointer), selection.previewed or selection.ready
        routes = selection.routes_of(choice) if choice else selection.routes_at(selection.aimed or "")
        if hovered and (selection.choice_at(hovered.id) or hovered.id in selection.movable):
            choice, routes = selection.choice_at(hovered.id), selection.routes_at(hovered.id) or routes
        items: list[Item] = []
        for route in filter(None, routes):
            items += marks.line(marks.way(board, route), pixel, width=4)
            if route[-1] not in selection.legal_spaces:
                items += marks.rings([board.space(route[-1])], marks.ACCENT, pixel, 4)
        if choice and choice.color and choice.space:
            space = board.space(choice.space)
            items.append(self._tile(choice.color, session.match.seat, space).at(space.x, space.y))
        return items

    def _tile(self, color: Color, seat: int, space: Space) -> Figure:
        # In a maze, it must not hide the walls.
        rim, radius = self._inks[seat - 1], space.radius - wall_width(self._board) * 0.4
        return tokens.tile(
            color, rim, space.shape, max(radius, space.radius / 2), self._theme, self._session.piece(seat), space.angle
        )

    def _tiles(self) -> list[Item]:
        alike = defaultdict(list)
        for id, (seat, color) in self._session.match.position.tiles.items():
            space = self._board.space(id)
            alike[self._tile(color, seat, space)].append((space.x, space.y))
        return [Stamps(figure, np.array(points)) for figure, points in alike.items()]
