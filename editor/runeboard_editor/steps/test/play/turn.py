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
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import step_named
from runeboard_engine.language import tr
from runeboard_engine.play import prompts
from runeboard_engine.play.standings import rival_that_ended
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import theme_of

_PAWN_PX, _DRAWN_PX, _OLD_DRAW_PX = 48, 56, 36
_LEAST_HEIGHT = 82
"""Enough for two lines of a prompt, so that the big button stays under the mouse."""


def headline(session: Session) -> str:
    words, outcome = words_of(session.match.board), session.outcome
    if outcome:
        return prompts.headline(session.match)
    is_passed = session.awaits_human and session.hands.is_covered and not _has_just_played(session.match)
    return words("table.pass" if is_passed else "table.turn", who=session.seats[session.mover - 1].name)


def _has_just_played(match: Match) -> bool:
    return [seat for seat, _ in match.counted("turn")][-2:-1] == [match.seat]


def figures_in_front(session: Session) -> list[Figure]:
    """The player whose turn it is; at the end, those who have won, or else the rival that has."""
    if session.outcome is None:
        return [tokens.pawn_of(session, session.mover)]
    rival = rival_that_ended(session.match)
    winners = [tokens.crowned(tokens.pawn_of(session, seat)) for seat in session.outcome.winners]
    return winners or ([tokens.rival_of(session.match.board, rival)] if rival else [])


def _prompt(session: Session) -> str:
    match, words = session.match, words_of(session.match.board)
    if session.outcome:
        return session.outcome.reason
    if session.offered:
        return session.selection.prompt()
    if session.is_judging:
        is_written = match.position.question is not None
        return " ".join([*([] if is_written else [words("step.answer.unwritten")]), prompts.prompt(match)])
    if session.awaits_human:
        return words("table.press" if match.awaits_chance else "table.look-away")
    return words("table.paused") if session.is_paused and not session.journey else ""


def _figure_of(match: Match, draw: Choice) -> Figure:
    mark, theme = step_named(draw.step).mark, theme_of(match.board)
    if mark == "card":
        return tokens.card(match.board, prompts.card_in_view(match))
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
        match, step = session.match, prompts.step_of(session.match)
        self.title.setText(headline(session))
        self.prompt.setText(unbroken(_prompt(session)))
        figures = figures_in_front(session)
        self.pawn.setVisible(len(figures) == 1)
        if len(figures) == 1:
            self.pawn.setPixmap(pixmaps.figure_pixmap(figures[0], _PAWN_PX))
        last = prompts.last_draw(match)
        self.drawn.setVisible(last is not None)
        if last:
            # The last turn's is smaller, and not grayed, since its color is part of the game.
            pixels = _OLD_DRAW_PX if session.awaits_human and step and step.opens_turn else _DRAWN_PX
            self.drawn.setPixmap(pixmaps.figure_pixmap(_figure_of(match, last), pixels))
            self.drawn.setAccessibleName(_name_of(match, last))
