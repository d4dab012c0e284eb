"""The top of the playtest panel: what has been drawn, what can be done, and what everyone has."""

import textwrap
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.card import CardView
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, clear, heading, row, tip
from runeboard_engine import Choice, Match
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.board import limits
from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import Player, Position, words_of
from runeboard_engine.games.core.steps import Step, step_named
from runeboard_engine.games.table import in_the_box
from runeboard_engine.play import prompts
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import SET_INKS, theme_of
from runeboard_exporters.scene import counters
from runeboard_exporters.scene.components import card_picture
from runeboard_exporters.scene.components import token as own_token

_MOST_BUTTONS = limits.OPTIONS
_BUTTON_LETTERS = 42


def _picture(figure: Figure, size: int, hint: str = "") -> QLabel:
    label = QLabel()
    label.setPixmap(pixmaps.figure_pixmap(figure, size))
    label.setFixedWidth(size + 1)
    label.setToolTip(hint)
    return label


class _NameLabel(QLabel):
    """Short of room, it gives up the note and then the name's middle: names that are alike differ at the end."""

    def __init__(self, name: str, note: str) -> None:
        super().__init__(name + note, textFormat=Qt.TextFormat.PlainText)
        self._name, self._whole = name, name + note
        self.setToolTip(tip(self._whole))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        metrics, room = self.fontMetrics(), self.width()
        fits = metrics.horizontalAdvance(self._whole) <= room
        self.setText(self._whole if fits else metrics.elidedText(self._name, Qt.TextElideMode.ElideMiddle, room))


class TurnView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.drawn, self.title, self.prompt = QLabel(), heading(""), plain_label()
        self.buttons: list[QPushButton] = []
        self.card = CardView()
        self.drawn.setFixedSize(58, 58)
        self.drawn.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words, top = QVBoxLayout(), QHBoxLayout()
        words.addWidget(self.title)
        words.addWidget(self.prompt)
        top.addWidget(self.drawn)
        top.addLayout(words, 1)
        self._choices, self._table = QVBoxLayout(), QVBoxLayout()
        self._choices.setSpacing(3)
        self._table.setSpacing(2)
        answers = QWidget()
        answers.setLayout(self._choices)
        answers.setMinimumHeight(62)
        self._choices.setContentsMargins(0, 0, 0, 0)
        self._choices.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(top)
        layout.addWidget(self.card)
        layout.addWidget(answers)
        layout.addLayout(self._table)
        self._shown: object = None

    def show_session(self, session: Session) -> None:
        match, position = session.match, session.match.position
        self._theme, self._words, step = theme_of(match.board), words_of(match.board), prompts.step_of(match)
        seat = session.journey[0] if session.journey else match.seat
        is_over = match.outcome is not None and not session.journey
        self.title.setText(self._words("table.over" if is_over else "table.turn", who=session.seats[seat - 1].name))
        self.prompt.setText(match.outcome.reason if match.outcome and is_over else self._prompt(session))
        self._show_drawn(session, step)
        self.card.show_session(session)
        self._show_choices(session, step, position)
        if (shown := (position, seat, session.seats, self._theme, self._words)) != self._shown:
            self._shown = shown
            self._show_table(session, position, seat)

    def _prompt(self, session: Session) -> str:
        if session.hint:
            return self._words("table.advice", choice=prompts.title(session.match, session.hint))
        if session.is_judging:
            is_written = session.match.position.question is not None
            return " ".join(
                [*([] if is_written else [self._words("step.answer.unwritten")]), prompts.prompt(session.match)]
            )
        if session.awaits_human:
            return self._words("table.press") if session.match.awaits_chance else prompts.prompt(session.match)
        return self._words("table.paused" if session.is_paused and not session.journey else "table.playing")

    def _show_drawn(self, session: Session, step: Step | None) -> None:
        if last := prompts.last_draw(session.match):
            # The last turn's is smaller, and not grayed, since its color is part of the game.
            pixels = 36 if session.awaits_human and step and step.opens_turn else 56
            self.drawn.setPixmap(pixmaps.figure_pixmap(self._figure_of(session.match, last), pixels))
        else:
            self.drawn.clear()
        self.drawn.setAccessibleName(str(last or ""))

    def _figure_of(self, match: Match, draw: Choice) -> Figure:
        mark = step_named(draw.step).mark
        if mark == "card":
            card = prompts.card_in_view(match)
            return card_picture(
                face_of(match.board, card).picture if card else CardPicture(icon="help"), self._theme, 10, SET_INKS[0]
            )
        if draw.faces:
            return tokens.dice(draw.faces, self._theme.font)
        if mark == "stone" and draw.color:
            return rune_stone(draw.color, self._words.rune(draw.color), 10, self._theme, has_paper=False)
        return tokens.die(draw.number or 0, has_pips=mark == "die", font=self._theme.font)

    def _show_choices(self, session: Session, step: Step | None, position: Position) -> None:
        clear(self._choices)
        match, self.buttons = session.match, []
        if step is None or step.is_on_board or not session.awaits_human:
            return
        if session.is_judging:
            self.buttons = [
                button(prompts.title(match, each), partial(session.play, each)) for each in match.choices[::-1]
            ]
            if position.question and position.question.answer and not session.shows_answer:
                self.buttons.insert(0, button(self._words("step.answer.reveal"), session.step))
        elif match.awaits_chance:
            self.buttons = [button(prompts.prompt(match), session.step)]
            self.buttons[0].setMinimumHeight(44)
        elif step.offers == "placement":
            hand = position.players[match.seat - 1].hand
            self.buttons = [self._hand_button(session, color, count) for color, count in hand.items()]
        else:
            offered = session.offered[:_MOST_BUTTONS]
            titles = [prompts.title(match, each) for each in offered]
            self.buttons = [
                button(
                    textwrap.fill(title, _BUTTON_LETTERS, max_lines=8, placeholder="…"),
                    partial(session.play, each),
                    title,
                )
                for title, each in zip(titles, offered, strict=True)
            ]
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for widget in [row(*self.buttons)] if step.offers == "placement" else self.buttons:
            self._choices.addWidget(widget)

    def _hand_button(self, session: Session, color: Color, count: int) -> QPushButton:
        def choose() -> None:
            session.tile = color
            session.changed.emit()

        fits = any(choice.color == color for choice in session.offered)
        lay = self._words("table.lay", **self._words.colored(color))
        result = button(str(count), choose, lay if fits else prompts.why_grayed(session.match, color))
        result.setIcon(pixmaps.figure_icon(self._tile(color)))
        result.setIconSize(QSize(28, 28))
        result.setMinimumWidth(36)
        result.setCheckable(True)
        result.setChecked(color == session.tile)
        result.setEnabled(fits)
        return result

    def _coin(self) -> Figure:
        return counters.coin(10, self._theme, has_paper=False)

    def _tile(self, color: Color) -> Figure:
        return tokens.tile(color, None, "square", 9, self._theme)

    def _counts(self, counts: Mapping[Color, int]) -> list[QWidget]:
        return [
            widget
            for color, count in counts.items()
            for widget in (_picture(self._tile(color), 16, self._words.color(color)), QLabel(str(count)))
        ]

    def _show_table(self, session: Session, position: Position, active: int) -> None:
        clear(self._table)
        for seat, player in enumerate(position.players, start=1):
            self._table.addWidget(self._player(session, seat, player, seat == active))
        box, words = in_the_box(session.match.board), self._words
        if box.coins:
            piles = words("table.stack", number=position.stack), words("table.hoard", number=position.hoard)
            self._table.addWidget(row(_picture(self._coin(), 16), plain_label("    ".join(piles))))
        if chart := box.chart:
            self._table.addWidget(row(QLabel(words("table.bag")), *self._counts(position.bag), stretch=True))
            entries = [
                row(
                    _picture(self._tile(color), 16, self._words.color(color)),
                    QLabel(words("table.then")),
                    *(_picture(self._tile(each), 16, words.color(each)) for each in after),
                    stretch=True,
                )
                for color, after in chart.items()
            ]
            each_row = 2 if all(len(after) <= 2 for after in chart.values()) else 1
            self._table.addWidget(QLabel(words("table.chart")))
            for first in range(0, len(entries), each_row):
                self._table.addWidget(row(*entries[first : first + each_row]))

    def _player(self, session: Session, seat: int, player: Player, is_active: bool) -> QWidget:
        who = session.seats[seat - 1]
        name = _NameLabel(who.name, "" if who.controller == "human" else f" ({who.controller})")
        frame = QFrame(frameShape=QFrame.Shape.StyledPanel if is_active else QFrame.Shape.NoFrame)
        frame.setFixedHeight(32)
        layout = QHBoxLayout(frame)
        layout.setContentsMargins(3, 1, 5, 1)
        layout.setSpacing(3)
        layout.addWidget(_picture(tokens.standing(seat, session.piece(seat), 9, self._theme), 26))
        layout.addWidget(name, 1)
        holdings = self._counts(player.hand)
        if player.coins:
            holdings += [
                _picture(self._coin(), 16, tip(self._words("table.coins", count=player.coins))),
                QLabel(str(player.coins)),
            ]
        board = session.match.board
        for token in (token for token in board.tokens if player.tokens.get(token.id)):
            hint = tip(self._words("table.tokens", number=player.tokens[token.id], token=token.title))
            holdings += [_picture(own_token(board, token, 9), 18, hint), QLabel(str(player.tokens[token.id]))]
        if player.lost_turns:
            key = "table.owed-briefly" if player.hand else "table.owed"
            holdings.append(QLabel(self._words(key, count=player.lost_turns)))
        for widget in holdings:
            layout.addWidget(widget)
        return frame
