"""Who plays, and in which order."""

import json
import secrets
from collections.abc import Sequence
from typing import get_args

from pydantic import TypeAdapter, ValidationError
from PySide6.QtCore import QSize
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
from runeboard_engine.appearance.pieces import piece_called, pieces_of
from runeboard_engine.formats.record import Controller, Seat
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of
from runeboard_engine.play.seating import draw_for_seats, story_of
from runeboard_exporters.drawing.portraits import badge
from runeboard_exporters.drawing.themes import theme_of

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
    seats = tuple(_unnamed(board, seat) for seat in seats[: game.most_players]) or (Seat(name=""), expert)
    return with_pieces(board, [*seats, *[expert] * (fewest - len(seats) if fewest > game.fewest_players else 0)])


def _unnamed(board: Board, seat: Seat) -> Seat:
    """Without a name that it only borrowed, from its piece or its number, and that would not suit another board."""
    numbered = (words_of(board)("seating.player", number=at + 1) for at in range(game_of(board).most_players))
    return seat.replace(name="") if seat.name in (seat.piece, *numbered) else seat


def with_pieces(board: Board, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who have no piece of this board a free one, and those who have no name their piece's."""
    keys: list[str] = []
    for seat in seats:
        piece = piece_called(board, seat.piece)
        keys.append(piece.key if piece and piece.key not in keys else "")
    free = (piece.key for piece in pieces_of(board) if piece.key not in keys)
    seats = [seat.replace(piece=key or next(free, "")) for seat, key in zip(seats, keys, strict=True)]
    return tuple(
        seat.replace(name=seat.name.strip() or seat.piece or words_of(board)("seating.player", number=number))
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
        self._pieces = {each.key: pixmaps.figure_icon(badge(each, theme_of(board))) for each in pieces_of(board)}
        usual = usual_players(board)
        extra = [Seat(name="", controller="casual")] * (self._game.most_players - len(usual))
        self.count = WholeBox(minimum=1, maximum=self._game.most_players, value=len(usual))
        self.seed = WholeBox(maximum=_MOST_SEED, value=new_seed())
        self.rows = [self._row(seat) for seat in with_pieces(self._board, [*usual, *extra])]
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
        for key, icon in self._pieces.items():
            pieces.addItem(icon, key)
        pieces.setIconSize(QSize(26, 26))
        pieces.setCurrentText(seat.piece)
        name.textChanged.connect(self._refresh)
        pieces.activated.connect(lambda: self._keep_pieces_apart(pieces))
        return name, controller, pieces

    def _keep_pieces_apart(self, chosen: QComboBox) -> None:
        boxes = [pieces for _, _, pieces in self.rows]
        for box in boxes:
            if box is not chosen and box.currentText() == chosen.currentText():
                box.setCurrentText(
                    next(name for name in self._pieces if name not in [each.currentText() for each in boxes])
                )
        self._refresh()

    def players(self) -> tuple[Seat, ...]:
        seats = [
            Seat(name=name.text(), piece=pieces.currentText()).replace(controller=controller.currentText())
            for name, controller, pieces in self.rows[: self.count.value()]
        ]
        return with_pieces(self._board, seats)

    def _refresh(self, _value: object = None) -> None:
        for index, (name, controller, pieces) in enumerate(self.rows):
            name.setPlaceholderText(pieces.currentText() or "Name")
            name.setVisible(index < self.count.value())
            controller.setVisible(index < self.count.value())
            pieces.setVisible(index < self.count.value() and bool(self._pieces))
        self.draw.setText(seated(self._board, self.players(), self.seed.value())[1] or "They play in this order.")

    def accept(self) -> None:
        if not take_typing(self):
            return
        seats = [_unnamed(self._board, seat).model_dump() for seat in self.players()]
        settings().setValue(f"players/{self._game.name}", json.dumps(seats))
        super().accept()
