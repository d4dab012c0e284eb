"""Who plays, and in which order."""

import json
import secrets
from collections.abc import Sequence
from typing import get_args

from pydantic import TypeAdapter, ValidationError
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.canvas import pixmaps
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox, take_typing
from runeboard_editor.widgets.pieces import row
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, GameRecord
from runeboard_engine.formats.record import Controller, Seat
from runeboard_engine.games.game import Game
from runeboard_engine.games.table import game_of
from runeboard_engine.play.seating import draw_for_seats, story_of
from runeboard_exporters.drawing.art import piece

_SEATS = TypeAdapter(tuple[Seat, ...])
_MOST_SEED = 999_999


def new_seed() -> int:
    return secrets.randbelow(_MOST_SEED + 1)


def usual_players(board: Board) -> tuple[Seat, ...]:
    """Those who played this game last, or a human and an expert; and more experts if the board says it needs them."""
    game = game_of(board)
    try:
        seats = _SEATS.validate_json(str(settings().value(f"players/{game.name}", "")))
    except ValidationError:
        seats = ()
    expert, (fewest, _) = Seat(name="", controller="expert"), game.players(board)
    seats = seats[: game.most_players] or (Seat(name=""), expert)
    return with_pieces(game, [*seats, *[expert] * (fewest - len(seats) if fewest > game.fewest_players else 0)])


def with_pieces(game: Game, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who have no piece a free one, and those who have no name their piece's."""
    free = (name for name in game.pieces if name not in {seat.piece for seat in seats})
    seats = [seat.replace(piece=seat.piece or next(free, "")) for seat in seats]
    return tuple(
        seat.replace(name=seat.name.strip() or seat.piece or game.words("seating.player", number=number))
        for number, seat in enumerate(seats, start=1)
    )


def seated(board: Board, players: Sequence[Seat], seed: int) -> tuple[GameRecord, str]:
    """A game about to begin, and the story of the draw for its order of play."""
    seating = draw_for_seats(board, len(players), seed)
    record = GameRecord(seed=seed, seats=tuple(players[player] for player in seating.order), actions=(), board=board)
    return record, story_of(board, seating, [player.name for player in players])


class SetupDialog(QDialog):
    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Players")
        self._board, self._game = board, game_of(board)
        usual = usual_players(board)
        extra = [Seat(name="", controller="casual")] * (self._game.most_players - len(usual))
        self.count = WholeBox(minimum=1, maximum=self._game.most_players, value=len(usual))
        self.seed = WholeBox(maximum=_MOST_SEED, value=new_seed())
        self.rows = [self._row(seat) for seat in with_pieces(self._game, [*usual, *extra])]
        self.draw = plain_label()
        grid = QGridLayout()
        for index, widgets in enumerate(self.rows):
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, index, column)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        play = buttons.addButton("Play", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(row(QLabel("Players"), self.count, QLabel("   Seed"), self.seed, stretch=True))
        layout.addLayout(grid)
        layout.addWidget(self.draw)
        layout.addStretch()
        layout.addWidget(buttons)
        play.setDefault(True)
        self.count.valueChanged.connect(self._refresh)
        self.seed.valueChanged.connect(self._refresh)
        self.resize(460, 150 + 36 * self._game.most_players)
        self._refresh()

    def _row(self, seat: Seat) -> tuple[QLineEdit, QComboBox, QComboBox]:
        name, controller, pieces = (
            QLineEdit("" if seat.name == seat.piece else seat.name, maxLength=40),
            QComboBox(),
            QComboBox(),
        )
        controller.addItems(get_args(Controller))
        controller.setCurrentText(seat.controller)
        for each in self._game.pieces:
            pieces.addItem(pixmaps.figure_icon(piece(each)), each)
        pieces.setCurrentText(seat.piece)
        name.textChanged.connect(self._refresh)
        pieces.activated.connect(lambda: self._keep_pieces_apart(pieces))
        return name, controller, pieces

    def _keep_pieces_apart(self, chosen: QComboBox) -> None:
        boxes = [pieces for _, _, pieces in self.rows]
        for box in boxes:
            if box is not chosen and box.currentText() == chosen.currentText():
                box.setCurrentText(
                    next(name for name in self._game.pieces if name not in [each.currentText() for each in boxes])
                )
        self._refresh()

    def players(self) -> tuple[Seat, ...]:
        seats = [
            Seat(name=name.text(), piece=pieces.currentText()).replace(controller=controller.currentText())
            for name, controller, pieces in self.rows[: self.count.value()]
        ]
        return with_pieces(self._game, seats)

    def _refresh(self, _value: object = None) -> None:
        for index, (name, controller, pieces) in enumerate(self.rows):
            name.setPlaceholderText(pieces.currentText() or "Name")
            name.setVisible(index < self.count.value())
            controller.setVisible(index < self.count.value())
            pieces.setVisible(index < self.count.value() and bool(self._game.pieces))
        self.draw.setText(seated(self._board, self.players(), self.seed.value())[1] or "They play in this order.")

    def accept(self) -> None:
        if not take_typing(self):
            return
        settings().setValue(f"players/{self._game.name}", json.dumps([seat.model_dump() for seat in self.players()]))
        super().accept()
