"""Before a game: who plays, and the button that starts it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QToolButton, QWidget

from runeboard_editor.steps.test.pieces import BOTS, big_button, chooser, folded, say, stacked
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.steps.test.play.setup import (
    MOST_SEED,
    new_seed,
    own_pieces,
    remember_players,
    seated,
    unnamed,
    usual_players,
    with_pieces,
)
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, Role
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox, take_typing
from runeboard_editor.widgets.pieces import Column, bare, button, heading, label, literal, row, styled, tip
from runeboard_engine import Board
from runeboard_engine.appearance.pieces import LONGEST_NAME, seat_pieces
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.table import GAMES, game_of, in_the_box
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.themes import theme_of

_CONTROLLERS = {"human": marked("Person"), **BOTS}
_COLORS_BY_START = marked("Each player has the color of their start.")
_COLORS_BY_DRAW = marked("The draw for the order of play decides who gets which start and color.")
_ICON_PX = 26
_BY_CHANCE = -1
_MOST_PLAYERS = max(game.most_players for game in GAMES.values())


class SeatRow(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.piece = QComboBox(iconSize=QSize(_ICON_PX, _ICON_PX))
        self.piece.setAccessibleName(tr("Piece of player {number}", number=number))
        # Closed, it shows only the picture.
        self.piece.setFixedWidth(_ICON_PX + 32)
        self.piece.view().setMinimumWidth(180)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name of player {number}", number=number))
        self.controller = chooser(tr("Who plays as player {number}", number=number), _CONTROLLERS)
        self.controller.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.remover = styled(QToolButton(), "quiet")
        self.remover.setIcon(icons.icon("close", "muted"))
        self.remover.setAccessibleName(tr("Remove player {number}", number=number))
        self.remover.setToolTip(tip(self.remover.accessibleName()))
        layout = bare(QHBoxLayout(self))
        layout.setSpacing(4)
        for widget in (self.piece, self.name, self.controller, self.remover):
            layout.addWidget(widget, int(widget is self.name))

    @property
    def seat(self) -> Seat:
        seat = Seat(name=self.name.text(), piece=self.piece.currentText())
        return seat.replace(controller=self.controller.currentData())


class Lobby(Column):
    started = Signal(tuple, int)
    """With the players and a seed."""

    def __init__(self, open_record: Callable[[], object], resume: Callable[[], object]) -> None:
        super().__init__()
        self._board, self._count = Board(), 0
        self._pieces_shown: object = None
        self.rows = [SeatRow(number) for number in range(1, _MOST_PLAYERS + 1)]
        self.adder = button(tr("Add a player"), self._add, role="link")
        self.adder.setIcon(icons.icon("plus", "accent"))
        self.start = big_button(tr("Start the game"), self._start)
        self.start.setIcon(icons.icon("play", "on_accent"))
        self.resumer, self.left_off = big_button(tr("Go on with the game"), resume), label("", "muted")
        self.resumer.setIcon(icons.icon("play", "on_accent"))
        self._unfinished = stacked(heading(tr("Your last game")), self.left_off, self.resumer)
        self._unfinished.setContentsMargins(0, 0, 0, GAP)
        self.column.addWidget(self._unfinished)
        self._unfinished.hide()
        self.seed = WholeBox(minimum=_BY_CHANCE, maximum=MOST_SEED, value=_BY_CHANCE, specialValueText=tr("By chance"))
        self.seed.setAccessibleName(tr("Luck number"))
        self.draw, self.colors = label("", "muted"), label("", "muted")
        tools = stacked(
            row(plain_label(tr("Luck number"), wrap=False), self.seed),
            label(tr("The same number brings the same dice, stones and cards."), "muted"),
            self.draw,
            button(tr("Open a saved game…"), open_record),
        )
        self.tools = folded(tr("Tester's tools"), tools)
        invitation = label(tr("Try your game on screen, with friends or against bots."), "muted")
        for widget in (heading(tr("Who plays?")), invitation, *self.rows, row(self.adder, stretch=True), self.colors):
            self.column.addWidget(widget)
        self.column.addSpacing(GAP)
        self.column.addWidget(self.start)
        self.column.addWidget(self.tools)
        self.seed.valueChanged.connect(lambda: self._show_draw())
        for at, each in enumerate(self.rows):
            each.name.textEdited.connect(lambda: self._remember())
            each.controller.activated.connect(lambda: self._remember())
            each.piece.activated.connect(partial(self._give_piece, at))
            each.remover.clicked.connect(partial(self._remove, at))

    @property
    def players(self) -> tuple[Seat, ...]:
        return with_pieces(self._board, self._seats)

    @property
    def _seats(self) -> list[Seat]:
        return [each.seat for each in self.rows[: self._count]]

    def show_board(self, board: Board) -> None:
        self._board, pieces, theme = board, own_pieces(board), theme_of(board)
        if (pieces, theme) != self._pieces_shown:
            self._pieces_shown = pieces, theme
            pawns = (tokens.standing(1, piece, theme.ink(piece.color), 9, theme) for piece in pieces)
            pictures = list(map(tokens.vivid_icon, pawns))
            for each in self.rows:
                each.piece.clear()
                each.piece.setVisible(bool(pieces))
                for piece, picture in zip(pieces, pictures, strict=True):
                    each.piece.addItem(picture, piece.key)
        self._show_seats([unnamed(board, seat) for seat in usual_players(board)])

    def show_unfinished(self, game: Session | None, *, can_go_on: bool) -> None:
        self._unfinished.setVisible(game is not None)
        self.resumer.setVisible(can_go_on)
        if game:
            self.left_off.setText(
                tr("It is waiting, with {name} to play.", name=game.seat.name)
                if can_go_on
                else tr("The board now plays differently, so it can only go on if you undo that change.")
            )
        role: Role = "tile" if can_go_on else "primary"
        if self.start.property("role") != role:
            self.start.setText(literal(tr("Start a new game") if can_go_on else tr("Start the game")))
            self.start.setIcon(icons.icon("play", "text" if can_go_on else "on_accent"))
            styled(self.start, role).style().polish(self.start)

    def _show_seats(self, seats: Sequence[Seat]) -> None:
        self._count = len(seats)
        are_fixed = bool(seat_pieces(self._board, len(seats)))
        note = _COLORS_BY_DRAW if in_the_box(self._board).stones else _COLORS_BY_START
        say(self.colors, tr(note) if are_fixed else "")
        nameless = with_pieces(self._board, [seat.replace(name="") for seat in seats])
        for each, seat, usual in zip(self.rows, seats, nameless, strict=False):
            each.name.setText(seat.name)
            each.name.setPlaceholderText(usual.name)
            each.piece.setCurrentText(usual.piece)
            each.piece.setEnabled(not are_fixed)
            each.controller.setCurrentIndex(each.controller.findData(seat.controller))
            each.remover.setEnabled(len(seats) > 1)
        for at, each in enumerate(self.rows):
            each.setVisible(at < len(seats))
        self.adder.setVisible(len(seats) < game_of(self._board).most_players)
        self._show_draw()

    def _show_draw(self) -> None:
        seed = self.seed.value()
        say(self.draw, "" if seed == _BY_CHANCE else seated(self._board, self.players, seed)[1])

    def _remember(self, seats: Sequence[Seat] = ()) -> None:
        if seats:
            self._show_seats(seats)
        remember_players(self._board, self.players)
        self._show_draw()

    def _add(self) -> None:
        self._remember([*self._seats, Seat(name="", controller="casual")])

    def _remove(self, at: int, _checked: bool = False) -> None:
        self._remember(self._seats[:at] + self._seats[at + 1 :])

    def _give_piece(self, at: int, _index: int) -> None:
        """Whoever had it gets a free one."""
        seats = self._seats
        wanted = seats[at].piece
        self._remember([s.replace(piece="") if s.piece == wanted and n != at else s for n, s in enumerate(seats)])

    def _start(self) -> None:
        if take_typing(self):
            self.started.emit(self.players, new_seed() if self.seed.value() == _BY_CHANCE else self.seed.value())
