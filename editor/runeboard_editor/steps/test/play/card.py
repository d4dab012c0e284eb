"""The card that lies on the table. Its answer stays hidden until somebody wants it, or it has been judged."""

from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.pieces import unbroken
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.design.tokens import Role
from runeboard_editor.widgets.pieces import styled
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.hyphenation import with_long_words_broken
from runeboard_engine.board.inventory import PlacedCard
from runeboard_engine.board.wording import Language
from runeboard_engine.games.core.game import words_of
from runeboard_engine.language import tr
from runeboard_engine.play import prompts
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Figure, Shape, box_about
from runeboard_exporters.drawing.themes import WHITE, Theme, theme_of
from runeboard_exporters.scene.card_layout import POSTER_ASPECT
from runeboard_exporters.scene.components import poster

_POSTER_PIXELS = 190


class _Words(QLabel):
    """Never cut short: it takes the height that it needs, and breaks a word that is wider than itself."""

    def __init__(self, role: Role) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        styled(self, role)
        self._words = ""
        self._language: Language = "en"

    def show_words(self, words: str, language: Language) -> None:
        self._words, self._language = unbroken(words), language
        self.setVisible(bool(words))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        width, measure = self.width(), self.fontMetrics().horizontalAdvance
        self.setText(with_long_words_broken(self._words, self._language, lambda word: measure(word.rstrip()) < width))
        # The height for a width is never less than the least that was set.
        self.setMinimumHeight(0)
        self.setMinimumHeight(max(0, self.heightForWidth(width)))


class CardView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "card")
        self.deck, self.text, self.rule, self.answer = (
            _Words("muted"),
            _Words("strong"),
            _Words("muted"),
            _Words("strong"),
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(2)
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setAccessibleName(tr("The card's picture"))
        self._shown: object = None
        for label in (self.deck, self.picture, self.text, self.rule, self.answer):
            label.setMinimumWidth(100)
            layout.addWidget(label)

    def show_card(self, session: Session, card: PlacedCard) -> None:
        match = session.match
        face, step = face_of(match.board, card), prompts.step_of(match)
        since_drawn = takewhile(lambda action: not action.deck or action.step == "deal", reversed(match.actions))
        is_judged = not (step and step.is_judged) and any(action.step == "answer" for action in since_drawn)
        answer = words_of(match.board)("step.answer.revealed", answer=face.answer)
        self._show_picture(face.picture, theme_of(match.board))
        # The buttons of a choice say what its rule would.
        shown = (
            card.deck.title,
            face.text,
            "" if session.offered and step and step.offers == "option" else face.rule,
            answer if face.answer and (session.shows_answer or is_judged) else "",
        )
        for label, text in zip((self.deck, self.text, self.rule, self.answer), shown, strict=True):
            label.show_words(text, match.board.language)

    def _show_picture(self, picture: CardPicture, theme: Theme) -> None:
        self.picture.setVisible(picture.is_own)
        if picture.is_own and (picture, theme) != self._shown:
            # On paper of its own, since the desktop's may be dark.
            paper = Shape(rectangle(box_about(0, 0, 50, 50 / POSTER_ASPECT), 1), WHITE)
            self._shown, drawn = (picture, theme), Figure([paper, *poster(picture, theme, 50).shapes])
            self.picture.setPixmap(pixmaps.figure_pixmap(drawn, _POSTER_PIXELS))
            self.picture.setFixedHeight(round(_POSTER_PIXELS / POSTER_ASPECT) + 4)
