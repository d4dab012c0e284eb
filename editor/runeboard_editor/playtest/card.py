"""The card that lies on the table. Its answer stays hidden until somebody wants it, or it has been judged."""

from itertools import takewhile

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QVBoxLayout

from runeboard_editor.playtest.session import Session
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import heading
from runeboard_engine.appearance.card_faces import face_of
from runeboard_engine.games.game import words_of
from runeboard_engine.play import prompts


class CardView(QFrame):
    def __init__(self) -> None:
        super().__init__(frameShape=QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.deck, self.text, self.rule, self.answer = plain_label(), heading("", 1.2), plain_label(), heading("")
        layout = QVBoxLayout(self)
        layout.setSpacing(2)
        for label in (self.deck, self.text, self.rule, self.answer):
            label.setMinimumWidth(100)
            layout.addWidget(label)
        self.hide()

    def show_session(self, session: Session) -> None:
        match, card = session.match, prompts.card_in_view(session.match)
        self.setVisible(card is not None)
        if card is None:
            return
        face, step = face_of(match.board, card), prompts.step_of(match)
        since_drawn = takewhile(lambda action: not action.deck, reversed(match.actions))
        is_judged = not (step and step.is_judged) and any(action.step == "answer" for action in since_drawn)
        answer = words_of(match.board)("step.answer.revealed", answer=face.answer)
        shown = (
            card.deck.title,
            face.text,
            face.rule,
            answer if face.answer and (session.shows_answer or is_judged) else "",
        )
        for label, text in zip((self.deck, self.text, self.rule, self.answer), shown, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
