"""The top of the playtest panel: what has been drawn, what can be done, and what everyone has."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.playtest import tokens
from runeboard_editor.playtest.session import Session
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, clear, heading, row
from runeboard_engine import Choice
from runeboard_engine.board.model import Color
from runeboard_engine.games.game import Player, Position
from runeboard_engine.play.narration import place_name
from runeboard_engine.words.english import counted
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of

_PROMPTS = {
    "stone": "Draw a stone",
    "roll": "Roll the die",
    "tile": "Drawing tiles",
    "roll-to-draw": "Roll to draw tiles",
    "roll-to-lay": "Roll to lay tiles",
    "escape": "Roll to escape the Kraken",
    "move": "Click a glowing space.",
    "passage": "Take the secret passage?",
    "pay": "Pay the Vikings a coin?",
    "buy": "Spend a coin on an extra turn?",
    "discard": "The hand is too full. Return a tile.",
    "lay": "Click a glowing space. For another color, pick it first.",
}
_ANSWERS = {"pay": ("Face the Lair", "Pay the Vikings"), "buy": ("End the turn", "Buy an extra turn")}
_MOST_BUTTONS = 8


def _picture(figure: Figure, size: int, hint: str = "") -> QLabel:
    label = QLabel()
    label.setPixmap(pixmaps.figure_pixmap(figure, size))
    label.setFixedWidth(size + 1)
    label.setToolTip(hint)
    return label


class TurnView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.drawn, self.title, self.prompt = QLabel(), heading("", 1.15), plain_label()
        self.buttons: list[QPushButton] = []
        self.drawn.setFixedSize(58, 58)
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
        layout.addWidget(answers)
        layout.addLayout(self._table)
        self._shown: object = None

    def show_session(self, session: Session) -> None:
        match, position = session.match, session.match.position
        self._theme = theme_of(match.board)
        seat = session.journey[0] if session.journey else match.seat
        is_over = match.outcome is not None and not session.journey
        self.title.setText("Game over" if is_over else f"{session.seats[seat - 1].name}'s turn")
        self.prompt.setText(match.outcome.reason if match.outcome and is_over else self._prompt(session))
        self._show_drawn(session)
        self._show_choices(session, position)
        if (position, seat, session.seats) != self._shown:
            self._shown = position, seat, session.seats
            self._show_table(session, position, seat)

    def _prompt(self, session: Session) -> str:
        if session.hint:
            return f"The expert would choose: {self._title(session, session.hint)}."
        if session.awaits_human and session.match.step:
            return "Press the button, or Space." if session.match.awaits_chance else _PROMPTS[session.match.step]
        return "Paused." if session.is_paused and not session.journey else "Playing…"

    def _show_drawn(self, session: Session) -> None:
        last = next(
            (
                each
                for each in reversed(session.match.actions)
                if each.step in ("stone", "roll", "roll-to-draw", "roll-to-lay", "escape")
            ),
            None,
        )
        is_stale = session.awaits_human and session.match.step in ("stone", "roll", "roll-to-draw")
        if last is None:
            self.drawn.clear()
        else:
            figure = (
                tokens.stone(last.color, self._theme)
                if last.color
                else tokens.die(last.number or 0, has_pips=last.step != "escape")
            )
            self.drawn.setPixmap(pixmaps.figure_pixmap(figure, 56))
        self.drawn.setEnabled(not is_stale)
        self.drawn.setAccessibleName(str(last or ""))

    def _title(self, session: Session, choice: Choice) -> str:
        if choice.step in _ANSWERS:
            return _ANSWERS[choice.step][bool(choice.accept)]
        if choice.space is None:
            return f"Return {choice.color}"
        if choice.space == session.match.position.players[session.match.seat - 1].space and choice.step == "passage":
            return "Stay here"
        place = place_name(session.match.board.space(choice.space))[:36]
        return f"{choice.color} on {place}" if choice.color else f"To {place}"

    def _show_choices(self, session: Session, position: Position) -> None:
        clear(self._choices)
        step = session.match.step
        self.buttons = []
        if step and session.awaits_human and session.match.awaits_chance:
            self.buttons = [button(_PROMPTS[step], session.step)]
            self.buttons[0].setMinimumHeight(44)
        elif step == "lay" and session.offered:
            hand = position.players[session.match.seat - 1].hand
            self.buttons = [self._hand_button(session, color, count) for color, count in hand.items()]
        elif step != "move":
            self.buttons = [
                button(self._title(session, each), partial(session.play, each))
                for each in session.offered[:_MOST_BUTTONS]
            ]
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for widget in [row(*self.buttons)] if step == "lay" else self.buttons:
            self._choices.addWidget(widget)

    def _hand_button(self, session: Session, color: Color, count: int) -> QPushButton:
        def choose() -> None:
            session.tile = color
            session.changed.emit()

        result = button(str(count), choose, f"Lay {color} where it fits")
        result.setIcon(pixmaps.figure_icon(self._tile(color)))
        result.setIconSize(QSize(28, 28))
        result.setMinimumWidth(36)
        result.setCheckable(True)
        result.setChecked(color == session.tile)
        result.setEnabled(any(choice.color == color for choice in session.offered))
        return result

    def _tile(self, color: Color) -> Figure:
        return tokens.tile(color, None, "square", 9, self._theme)

    def _counts(self, counts: Mapping[Color, int]) -> list[QWidget]:
        return [
            widget
            for color, count in counts.items()
            for widget in (_picture(self._tile(color), 16, color), QLabel(str(count)))
        ]

    def _show_table(self, session: Session, position: Position, active: int) -> None:
        clear(self._table)
        for seat, player in enumerate(position.players, start=1):
            self._table.addWidget(self._player(session, seat, player, seat == active))
        rules = session.match.board.rules
        if getattr(rules, "coins", 0):
            self._table.addWidget(
                row(
                    _picture(tokens.COIN, 16),
                    QLabel(f"Stack: {position.stack}    Vikings' hoard: {position.hoard}"),
                    stretch=True,
                )
            )
        if chart := getattr(rules, "follows", None):
            self._table.addWidget(row(QLabel("Bag:"), *self._counts(position.bag), stretch=True))
            entries = [
                row(
                    _picture(self._tile(color), 16, color),
                    QLabel("then"),
                    *(_picture(self._tile(each), 16, each) for each in after),
                    stretch=True,
                )
                for color, after in chart.items()
            ]
            each_row = 2 if all(len(after) <= 2 for after in chart.values()) else 1
            self._table.addWidget(QLabel("Color chart:"))
            for first in range(0, len(entries), each_row):
                self._table.addWidget(row(*entries[first : first + each_row]))

    def _player(self, session: Session, seat: int, player: Player, is_active: bool) -> QWidget:
        who = session.seats[seat - 1]
        name = plain_label(who.name if who.controller == "human" else f"{who.name} ({who.controller})", wrap=False)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        frame = QFrame(frameShape=QFrame.Shape.StyledPanel if is_active else QFrame.Shape.NoFrame)
        frame.setFixedHeight(32)
        layout = QHBoxLayout(frame)
        layout.setContentsMargins(3, 1, 5, 1)
        layout.setSpacing(3)
        layout.addWidget(_picture(tokens.pawn(seat, who.piece, 9), 26))
        layout.addWidget(name, 1)
        holdings = self._counts(player.hand)
        if player.coins:
            holdings += [_picture(tokens.COIN, 16, counted(player.coins, "coin")), QLabel(str(player.coins))]
        if player.lost_turns:
            holdings.append(
                QLabel(f"loses {player.lost_turns}" if player.hand else f"loses {counted(player.lost_turns, 'turn')}")
            )
        for widget in holdings:
            layout.addWidget(widget)
        return frame
