"""Buttons for the alternatives that are not chosen on the board."""

import textwrap
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.pieces import unbroken
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.pieces import bare, button, clear
from runeboard_engine import Choice
from runeboard_engine.board import limits
from runeboard_engine.board.effects import Gain
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import step_named
from runeboard_engine.play import prompts
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene.components import token

_LETTERS = 42
_FEW, _TALL_PX = 4, 42
_TILES_ACROSS = 4
_COMING, _GOING = (QEvent.Type.Enter, QEvent.Type.FocusIn), (QEvent.Type.Leave, QEvent.Type.FocusOut)


class _ShowsTheWay(QObject):
    """On the board, while the mouse or the keyboard is on its button."""

    def __init__(self, parent: QPushButton, session: Session, way: Choice) -> None:
        super().__init__(parent)
        self._session, self._way = session, way

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in (*_COMING, *_GOING):
            self._session.selection.previewed = self._way if event.type() in _COMING else None
            self._session.travelled.emit()
        return False


def _figure_of(session: Session, choice: Choice) -> Figure | None:
    """For those who cannot read yet: the other player, or the token that an option brings."""
    board, offers, number = session.match.board, step_named(choice.step).offers, choice.number or 0
    if offers in ("seat", "partner"):
        return tokens.pawn_of(session, number)
    match session.match.position.options[number - 1].effects if offers == "option" else ():
        case (Gain(token=id, count=count), *_) if count > 0:
            return token(board, inventory_of(board).tokens[id], 9)
    return None


def _choice_button(session: Session, choice: Choice) -> QPushButton:
    title = unbroken(prompts.title(session.match, choice))
    result = button(textwrap.fill(title, _LETTERS, max_lines=8, placeholder="…"), partial(session.play, choice), title)
    if figure := _figure_of(session, choice):
        result.setIcon(pixmaps.figure_icon(figure))
        result.setIconSize(QSize(26, 26))
    if choice == session.selection.meant:
        result.setCheckable(True)
        result.setChecked(True)
    if step_named(choice.step).offers == "way":
        result.installEventFilter(_ShowsTheWay(result, session, choice))
    return result


def _hand_button(session: Session, color: Color, count: int) -> QPushButton:
    def choose() -> None:
        session.selection.tile, session.selection.hint = color, None
        session.changed.emit()

    board, words = session.match.board, words_of(session.match.board)
    fits, lay = any(choice.color == color for choice in session.offered), words("table.lay", **words.colored(color))
    result = button(str(count), choose, lay if fits else prompts.why_grayed(session.match, color))
    result.setAccessibleName(lay)
    result.setIcon(pixmaps.figure_icon(tokens.tile(color, None, "square", 9, theme_of(board))))
    result.setIconSize(QSize(26, 26))
    result.setCheckable(True)
    result.setChecked(color == session.selection.tile)
    result.setEnabled(fits)
    return result


def _buttons(session: Session) -> tuple[list[QPushButton], int]:
    """And how many of them stand in a row."""
    match, step, selection = session.match, prompts.step_of(session.match), session.selection
    if step is None or step.offers == "card" or not session.awaits_human:
        return [], 1
    back = [button(words_of(match.board)("page.another-pawn"), session.put_down)] if selection.may_put_down else []
    if step.is_on_board:
        return back, 1
    if session.is_judging:
        return [_choice_button(session, each) for each in match.choices[::-1]], 2
    if step.offers == "placement":
        hand = match.position.players[match.seat - 1].hand
        return [_hand_button(session, color, count) for color, count in hand.items()], _TILES_ACROSS
    # The rest can be chosen on the board.
    listed = selection.choices[: limits.OPTIONS if selection.legal_spaces and not back else None]
    return [*(_choice_button(session, each) for each in listed), *back], 1


class ChoicesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._grid = bare(QGridLayout(self))
        self._grid.setSpacing(4)

    def show_session(self, session: Session) -> None:
        clear(self._grid)
        self.buttons, across = _buttons(session)
        for at, each in enumerate(self.buttons):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(each, *divmod(at, across))
            each.show()
            if len(self.buttons) <= _FEW:
                each.setMinimumHeight(max(_TALL_PX, each.sizeHint().height()))
