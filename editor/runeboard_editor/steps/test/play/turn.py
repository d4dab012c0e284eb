"""Whose turn it is, what they are asked, and what has been drawn. It is in the players' words."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.pieces import unbroken
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import bare, heading, styled
from runeboard_engine import Choice, Match
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import step_named
from runeboard_engine.language import tr
from runeboard_engine.play import prompts
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import SET_INKS, theme_of
from runeboard_exporters.scene.components import card_picture

_PAWN_PX, _DRAWN_PX, _OLD_DRAW_PX = 48, 56, 36
_LEAST_HEIGHT = 82
"""Enough for two lines of a prompt, so that the big button stays under the mouse."""


def headline(session: Session) -> str:
    words, outcome = words_of(session.match.board), session.outcome
    if outcome is None:
        return words("table.turn", who=session.seats[session.mover - 1].name)
    if outcome.winner:
        return words("ending.won.headline", who=session.seats[outcome.winner - 1].name)
    return words("table.over")


def _prompt(session: Session) -> str:
    match, words = session.match, words_of(session.match.board)
    if session.outcome:
        return session.outcome.reason
    if session.hint:
        return words("table.advice", choice=prompts.title(match, session.hint))
    if session.aimed and (choice := session.choice_at(session.aimed)):
        return prompts.title(match, choice)
    if session.is_judging:
        is_written = match.position.question is not None
        return " ".join([*([] if is_written else [words("step.answer.unwritten")]), prompts.prompt(match)])
    if session.awaits_human:
        return words("table.press") if match.awaits_chance else prompts.prompt(match)
    return words("table.paused") if session.is_paused and not session.journey else ""


def _figure_of(match: Match, draw: Choice) -> Figure:
    mark, theme = step_named(draw.step).mark, theme_of(match.board)
    if mark == "card":
        card = prompts.card_in_view(match)
        picture = face_of(match.board, card).picture if card else CardPicture(icon="help")
        return card_picture(picture, theme, 10, SET_INKS[0])
    if draw.faces:
        return tokens.dice(draw.faces, theme.font)
    if mark == "stone" and draw.color:
        return rune_stone(draw.color, words_of(match.board).rune(draw.color), 10, theme, has_paper=False)
    return tokens.die(draw.number or 0, has_pips=mark == "die", font=theme.font)


def _name_of(match: Match, draw: Choice) -> str:
    if draw.deck:
        return tr("A card was drawn")
    return tr("Last drawn: {what}", what=words_of(match.board).color(draw.color) if draw.color else draw.number)


class TurnView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "card").setMinimumHeight(_LEAST_HEIGHT)
        self.pawn, self.drawn = (QLabel(alignment=Qt.AlignmentFlag.AlignCenter) for _ in range(2))
        self.title, self.prompt = heading(""), plain_label()
        self.drawn.setFixedSize(_DRAWN_PX + 2, _DRAWN_PX + 2)
        words = bare(QVBoxLayout())
        words.addStretch()
        for label in (self.title, self.prompt):
            label.setMinimumWidth(100)
            words.addWidget(label)
        words.addStretch()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(GAP // 2, GAP // 2, GAP, GAP // 2)
        layout.addWidget(self.pawn)
        layout.addLayout(words, 1)
        layout.addWidget(self.drawn)

    def show_session(self, session: Session) -> None:
        match, outcome, step = session.match, session.outcome, prompts.step_of(session.match)
        self.title.setText(headline(session))
        self.prompt.setText(unbroken(_prompt(session)))
        seat = outcome.winner if outcome else session.mover
        self.pawn.setVisible(seat is not None)
        if seat:
            self.pawn.setPixmap(pixmaps.figure_pixmap(tokens.pawn_of(session, seat), _PAWN_PX))
        last = prompts.last_draw(match)
        self.drawn.setVisible(last is not None)
        if last:
            # The last turn's is smaller, and not grayed, since its color is part of the game.
            pixels = _OLD_DRAW_PX if session.awaits_human and step and step.opens_turn else _DRAWN_PX
            self.drawn.setPixmap(pixmaps.figure_pixmap(_figure_of(match, last), pixels))
            self.drawn.setAccessibleName(_name_of(match, last))
