"""The New from Brief dialog, with its gallery of candidates."""

import secrets
from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QListView,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.background import jobs
from runeboard_editor.background.client import Background
from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.balance.job_dialog import JobDialog
from runeboard_editor.widgets.number_boxes import NumberBox, WholeBox
from runeboard_editor.widgets.pieces import configured
from runeboard_engine import Board, Brief
from runeboard_engine.balance.generation.brief import FEATURES
from runeboard_engine.balance.generation.search import DESIGNERS, Generated
from runeboard_engine.games.table import GAMES
from runeboard_exporters.drawing.themes import THEMES
from runeboard_exporters.print.presets import BOARD_SIZES

CANDIDATES = 6
_THUMBNAIL = QSize(270, 200)
_MOST_SEED = 999_999


class BriefDialog(JobDialog):
    def __init__(self, background: Background, board: Callable[[], Board], parent: QWidget) -> None:
        super().__init__(background, parent, "New from Brief", "Generate", "Use this board")
        self.candidates: list[Board] = []
        self._last: Brief | None = None
        self._open_board, self.own_types = board, QCheckBox("Place the open board's types")
        self.game, self.page, self.theme = QComboBox(), QComboBox(), QComboBox()
        for name, game in GAMES.items():
            self.game.addItem(game.title, name)
        self.game.setCurrentIndex(self.game.findData(board().rules.game))
        self.page.addItems(["What it needs", *BOARD_SIZES])
        self.page.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.theme.addItem("The game's own", None)
        for name, theme in THEMES.items():
            self.theme.addItem(theme.title, name)
        self.players = WholeBox(minimum=1)
        self.minutes = NumberBox(suffix=" minutes", minimum=1, maximum=240, value=15)
        self.seed = WholeBox(maximum=_MOST_SEED, value=secrets.randbelow(10_000))
        self.counts = {
            name: configured(WholeBox(minimum=-1, maximum=12, value=-1), specialValueText="To suit")
            for name in FEATURES
        }
        self.gallery = configured(
            QListWidget(), iconSize=_THUMBNAIL, gridSize=_THUMBNAIL + QSize(12, 60), wordWrap=True
        )
        self.gallery.setViewMode(QListView.ViewMode.IconMode)
        self.gallery.setMovement(QListView.Movement.Static)
        self.gallery.setResizeMode(QListView.ResizeMode.Adjust)
        self.gallery.currentRowChanged.connect(lambda row: self.offer(self.candidates[row] if row >= 0 else None))
        self.gallery.itemDoubleClicked.connect(lambda: self.accept())
        self.game.currentIndexChanged.connect(lambda: self._follow_game())
        self._lay_out()
        self._follow_game()
        self.message.setText("Describe the game that you want, and press Generate.")
        self.offer(None)

    def _lay_out(self) -> None:
        self._form = QFormLayout()
        rows = {
            "Game": self.game,
            "Players": self.players,
            "Length": self.minutes,
            "Page": self.page,
            "Theme": self.theme,
        }
        for title, widget in {
            **rows,
            **{name.title(): box for name, box in self.counts.items()},
            "Seed": self.seed,
        }.items():
            self._form.addRow(title, widget)
        self._form.addRow(self.own_types)
        self._form.addRow(self.start_button)
        self._form.addRow(self.progress)
        body = QHBoxLayout()
        body.addLayout(self._form)
        body.addWidget(self.gallery, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(body)
        layout.addWidget(self.message)
        layout.addWidget(self.buttons)
        self.resize(QSize(1140, 620).boundedTo(self.screen().availableSize() * 0.9))

    def _follow_game(self) -> None:
        game = GAMES[self.game.currentData()]
        self.players.setMaximum(game.most_players)
        self.players.setValue(game.usual_players)
        for name, box in self.counts.items():
            self._form.setRowVisible(box, name in DESIGNERS[game.name].features)
        self._offer_types()

    def _offer_types(self) -> None:
        is_offered = bool(self._open_board().types) and GAMES[self.game.currentData()].takes_own_rules
        self._form.setRowVisible(self.own_types, is_offered)
        self.own_types.setChecked(is_offered and self.own_types.isChecked())

    def showEvent(self, event: QShowEvent) -> None:
        self._offer_types()
        super().showEvent(event)

    def brief(self) -> Brief:
        designer, page = DESIGNERS[self.game.currentData()], BOARD_SIZES.get(self.page.currentText())
        brief = Brief().with_types_of(self._open_board()) if self.own_types.isChecked() else Brief()
        return brief.replace(
            game=self.game.currentData(),
            players=self.players.value(),
            minutes=self.minutes.value(),
            page=page[::-1] if page and designer.is_portrait else page,
            theme=self.theme.currentData(),
            seed=self.seed.value(),
            **{
                name: box.value() for name, box in self.counts.items() if box.value() >= 0 and name in designer.features
            },
        )

    def job(self) -> tuple[Callable[..., None], tuple[object, ...]]:
        if self.brief() == self._last:
            # Asking again means wanting others.
            self.seed.setValue((self.seed.value() + CANDIDATES) % _MOST_SEED)
        self._last = self.brief()
        self.gallery.clear()
        self.candidates = []
        return jobs.generate_boards, (self._last, CANDIDATES)

    def receive(self, result: Generated) -> None:
        board, figures = result.board, result.figures
        self.candidates.append(board)
        caption = (
            f"{board.title}: {figures.minutes:.1f} minutes, lead {figures.lead:.1%}\n"
            f"{len(board.spaces)} spaces on {board.width:g} × {board.height:g} mm"
        )
        icon = QIcon(picture := pixmaps.thumbnail(board, _THUMBNAIL.width(), _THUMBNAIL.height()))
        icon.addPixmap(picture, QIcon.Mode.Selected)
        self.gallery.addItem(QListWidgetItem(icon, caption))
        self.message.setText("The lead is how far the luckiest seat or start is above an even share of the wins.")
        if len(self.candidates) == 1:
            self.gallery.setCurrentRow(0)
