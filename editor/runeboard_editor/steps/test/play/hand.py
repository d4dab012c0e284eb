"""The hand of cards that may be seen. A secret one has no widgets until its holder asks for it."""

import textwrap
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGraphicsOpacityEffect, QGridLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.steps.test.pieces import unbroken
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.pieces import bare, clear, label, literal, styled, tip
from runeboard_engine import Choice
from runeboard_engine.appearance.card_faces import Face, face_of
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.games.core.game import words_of

_MOST_ACROSS, _LETTERS_ACROSS, _LETTERS_IN_A_ROW = 4, 42, 38
_MOST_LINES = 3
_BARRED = 0.45
"""The opacity of a card that another one keeps from being played."""
_LARGE_PX, _SMALL_PX = 48, 32


def _laid_out(session: Session) -> Sequence[PlacedCard]:
    return session.match.position.players[seat - 1].cards if (seat := session.laid_out) else ()


def choice_at(session: Session, place: int) -> Choice | None:
    """What plays the card at a place of the hand, if it may be played now."""
    cards = _laid_out(session)[place : place + 1]
    fitting = (
        each for card in cards for each in session.offered if (each.deck, each.number) == (card.deck.id, card.number)
    )
    return next(fitting, None)


def _across(faces: Sequence[Face]) -> int:
    """Cards of a few words stand side by side, and others lie in rows."""
    across = min(len(faces), _MOST_ACROSS)
    letters = _LETTERS_ACROSS // across
    for face in faces:
        lines = [
            line for each in (face.text, face.rule) for line in textwrap.wrap(each, letters, break_long_words=False)
        ]
        if len(lines) > _MOST_LINES or any(len(line) > letters for line in lines):
            return 1
    return across


class HandView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QToolButton] = []
        self.title, self._grid = label("", "muted"), bare(QGridLayout())
        self._grid.setSpacing(4)
        column = bare(QVBoxLayout(self))
        column.setSpacing(2)
        column.addWidget(self.title)
        column.addLayout(self._grid)

    def show_session(self, session: Session) -> None:
        clear(self._grid)
        board, seat, cards = session.match.board, session.laid_out, _laid_out(session)
        self.title.setText(words_of(board)("table.hand", who=session.seats[seat - 1].name) if seat else "")
        across = _across([face_of(board, card) for card in cards]) if cards else 1
        self.buttons = [self._button(session, card, place, across) for place, card in enumerate(cards)]
        for at, each in enumerate(self.buttons):
            self._grid.addWidget(each, *divmod(at, across))
            each.show()

    def _button(self, session: Session, card: PlacedCard, place: int, across: int) -> QToolButton:
        board, words, choice = session.match.board, words_of(session.match.board), choice_at(session, place)
        face, is_upright = face_of(board, card), across > 1
        lines = [unbroken(each) for each in (face.text, face.rule) if each]
        letters = _LETTERS_ACROSS // across if is_upright else _LETTERS_IN_A_ROW
        result = styled(QToolButton(), "tile")
        result.setText(literal("\n".join(textwrap.fill(each, letters) for each in lines)))
        result.setToolTip(tip(" ".join(lines)) + (tip(words("table.forced")) if card.card.forced else ""))
        result.setAccessibleName(" ".join(lines))
        pixels, style = _LARGE_PX if is_upright else _SMALL_PX, Qt.ToolButtonStyle
        result.setIcon(tokens.vivid_icon(tokens.card(board, card), pixels))
        result.setIconSize(QSize(pixels, pixels))
        result.setToolButtonStyle(style.ToolButtonTextUnderIcon if is_upright else style.ToolButtonTextBesideIcon)
        result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        result.setEnabled(choice is not None)
        if choice:
            result.setCheckable(True)
            result.setChecked(choice == session.selection.meant)
            result.clicked.connect(lambda: session.play(choice))
        elif session.offered:
            result.setGraphicsEffect(QGraphicsOpacityEffect(result, opacity=_BARRED))
        return result
