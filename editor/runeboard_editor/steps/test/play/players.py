"""Who is playing, what each has, and what is left in the box."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.pieces import BOTS
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import bare, clear, row, styled, tip
from runeboard_engine import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.tabletop import Player, Position
from runeboard_engine.games.table import in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.language import tr
from runeboard_engine.play.standings import pawns_home
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import counters
from runeboard_exporters.scene.components import token as own_token

_CARD_PX, _HAND_PX = 22, 180


def picture(figure: Figure, size: int, hint: str = "") -> QLabel:
    label = QLabel()
    label.setPixmap(pixmaps.figure_pixmap(figure, size))
    label.setFixedWidth(size + 1)
    label.setToolTip(tip(hint) if hint else "")
    label.setAccessibleName(hint)
    return label


def token_count(board: Board, token: Token, count: int) -> list[QWidget]:
    """What the table shares is shown beside the most that it can have, if the designer has set that."""
    hint = words_of(board)("table.tokens", number=count, token=token.title)
    has_limit = token.shared and token.most != Token.model_fields["most"].default
    number = QLabel(f"{count}/{token.most}" if has_limit else str(count))
    is_score = token.id == inventory_of(board).family.score
    return [
        picture(own_token(board, token, 9), 22 if token.shared else 18, hint),
        styled(number, "strong") if is_score else number,
    ]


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


class PlayersView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._table = bare(QVBoxLayout(self))
        self._table.setSpacing(1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._shown: object = None

    def show_session(self, session: Session) -> None:
        position, outcome = session.match.position, session.outcome
        self._theme, self._words = theme_of(session.match.board), words_of(session.match.board)
        active = outcome.winners if outcome else (session.mover,)
        if (shown := (position, active, session, session.laid_out)) != self._shown:
            self._shown = shown
            self._show_table(session, position, active)
            for child in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
                # Qt would wait until after the next frame, which would flicker.
                child.setVisible(self._table.indexOf(child) >= 0)

    def _coin(self) -> Figure:
        return counters.coin(10, self._theme, has_paper=False)

    def _tile(self, color: Color) -> Figure:
        return tokens.tile(color, None, "square", 9, self._theme)

    def _counts(self, counts: Mapping[Color, int]) -> list[QWidget]:
        return [
            widget
            for color, count in counts.items()
            for widget in (picture(self._tile(color), 16, self._words.color(color)), QLabel(str(count)))
        ]

    def _show_table(self, session: Session, position: Position, active: tuple[int, ...]) -> None:
        clear(self._table)
        for seat, player in enumerate(position.players, start=1):
            self._table.addWidget(self._player(session, seat, player, seat in active))
        box, words = in_the_box(session.match.board), self._words
        if box.coins:
            piles = [words("table.stack", number=position.stack)]
            if any(space.kind == "lair" for space in session.match.board.spaces):
                piles.append(words("table.hoard", number=position.hoard))
            self._table.addWidget(row(picture(self._coin(), 16), plain_label("    ".join(piles))))
        if chart := box.chart:
            self._table.addWidget(
                row(plain_label(words("table.bag"), wrap=False), *self._counts(position.bag), stretch=True)
            )
            entries = [
                row(
                    picture(self._tile(color), 16, self._words.color(color)),
                    QLabel(words("table.then")),
                    *(picture(self._tile(each), 16, words.color(each)) for each in after),
                    stretch=True,
                )
                for color, after in chart.items()
            ]
            each_row = 2 if all(len(after) <= 2 for after in chart.values()) else 1
            self._table.addWidget(plain_label(words("table.chart")))
            for first in range(0, len(entries), each_row):
                self._table.addWidget(row(*entries[first : first + each_row]))

    def _player(self, session: Session, seat: int, player: Player, is_active: bool) -> QWidget:
        who = session.seats[seat - 1]
        name = _NameLabel(who.name, "" if who.controller == "human" else f" ({self._words('page.bot')})")
        if who.controller != "human":
            name.setToolTip(tip(f"{who.name} ({tr(BOTS[who.controller])})"))
        frame = styled(QFrame(), "card") if is_active else QFrame()
        frame.setFixedHeight(30)
        layout = QHBoxLayout(frame)
        layout.setContentsMargins(*((2, 0, 6, 0) if is_active else (3, 1, 7, 1)))
        layout.setSpacing(3)
        layout.addWidget(picture(tokens.pawn_of(session, seat), 26))
        layout.addWidget(name, 1)
        holdings = self._counts(player.hand)
        if player.coins:
            holdings += [
                picture(self._coin(), 16, self._words("table.coins", count=player.coins)),
                QLabel(str(player.coins)),
            ]
        board = session.match.board
        family = inventory_of(board).family
        if not family.shared_pawns and (home := pawns_home(board, player)):
            holdings.append(styled(plain_label(home, wrap=False), "small"))
        if session.hands.shows(seat) and seat != session.laid_out:
            size = min(_CARD_PX, _HAND_PX // max(len(player.cards), 1) - 4)
            holdings += [picture(tokens.card(board, card), size, phrases_of(board).card(card)) for card in player.cards]
        # The score is last, so that all stand in one column.
        for token in sorted(board.tokens, key=lambda token: token.id == family.score):
            if not token.shared and (player.tokens.get(token.id) or token.id == family.score):
                holdings += token_count(board, token, player.tokens[token.id])
        if player.lost_turns:
            key = "table.owed-briefly" if player.hand else "table.owed"
            holdings.append(QLabel(self._words(key, count=player.lost_turns)))
        for widget in holdings:
            layout.addWidget(widget)
        return frame
