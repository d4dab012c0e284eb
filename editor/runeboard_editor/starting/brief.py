"""The dialog that generates boards, with its gallery of candidates."""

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
from runeboard_editor.forms.fold import Fold
from runeboard_editor.starting.opening import game_language, in_game_language
from runeboard_editor.steps.test.balance.job_dialog import JobDialog
from runeboard_editor.widgets.number_boxes import NumberBox, WholeBox
from runeboard_editor.widgets.pieces import configured
from runeboard_engine import Board, Brief
from runeboard_engine.balance.generation.designer import Designer
from runeboard_engine.balance.generation.search import DESIGNERS, Generated, designer_for
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import marked, tr, trn
from runeboard_exporters.drawing.themes import THEMES, theme_title
from runeboard_exporters.print.presets import BOARD_SIZES, size_label

CANDIDATES = 6
_THUMBNAIL = QSize(270, 200)
_MOST_SEED = 999_999
FEATURE_TITLES = {
    "loops": marked("Forks or islands"),
    "branches": marked("Side paths"),
    "passages": marked("Secret passages"),
    "krakens": marked("Krakens"),
    "coins": marked("Coin spaces"),
    "delays": marked("Setbacks"),
}


class BriefDialog(JobDialog):
    def __init__(self, background: Background, board: Callable[[], Board], parent: QWidget) -> None:
        super().__init__(background, parent, tr("Generate a Board"), tr("Generate"), tr("Use this board"))
        self.candidates: list[Board] = []
        self._last: Brief | None = None
        self._open_board, self.own_types = board, QCheckBox(tr("With my own spaces"))
        self.own_types.setToolTip(tr("Place the kinds of space that the open board has, with their cards."))
        self.hedges = QCheckBox(tr("In a hedge maze"))
        self.hedges.setToolTip(tr("The spots lie in corridors, between the theme's hedges or walls."))
        self.hedges.toggled.connect(lambda: self._offer_features())
        self.game, self.page, self.theme = QComboBox(), QComboBox(), QComboBox()
        for name, game in GAMES.items():
            # New Maze makes the puzzles, which have neither players nor minutes.
            if not game.is_puzzle:
                self.game.addItem(tr(game.title), name)
        self.game.setCurrentIndex(max(self.game.findData(board().rules.game), 0))
        self.page.addItem(tr("As large as it needs"), "")
        for name in BOARD_SIZES:
            self.page.addItem(size_label(name), name)
        self.page.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.page.setMinimumContentsLength(len(self.page.itemText(0)))
        self.theme.addItem(tr("The game's own"), None)
        for theme in THEMES:
            self.theme.addItem(theme_title(theme), theme)
        self.players = WholeBox(minimum=1)
        self.minutes = NumberBox(minimum=1, maximum=240, value=15)
        self.seed = WholeBox(maximum=_MOST_SEED, value=secrets.randbelow(10_000))
        self.seed.setToolTip(tr("The same number gives the same boards."))
        self.counts = {
            name: configured(WholeBox(minimum=-1, maximum=12, value=-1), specialValueText=tr("As suits"))
            for name in FEATURE_TITLES
        }
        self.gallery = configured(
            QListWidget(), iconSize=_THUMBNAIL, gridSize=_THUMBNAIL + QSize(12, 66), wordWrap=True
        )
        self.gallery.setAccessibleName(tr("Generated boards"))
        self.gallery.setViewMode(QListView.ViewMode.IconMode)
        self.gallery.setMovement(QListView.Movement.Static)
        self.gallery.setResizeMode(QListView.ResizeMode.Adjust)
        self.gallery.currentRowChanged.connect(lambda row: self.offer(self.candidates[row] if row >= 0 else None))
        self.gallery.itemDoubleClicked.connect(lambda: self.accept())
        self.game.currentIndexChanged.connect(lambda: self._follow_game())
        self._lay_out()
        self._follow_game()
        self.message.setText(tr("Say what game you want, and press Generate."))
        self.offer(None)

    def _lay_out(self) -> None:
        details = configured(QWidget(self), visible=False)
        self._form, self._details = QFormLayout(), QFormLayout(details)
        self._details.setContentsMargins(0, 0, 0, 0)
        self._form.addRow(tr("Game"), self.game)
        self._form.addRow("", self.hedges)
        self._form.addRow(tr("Players"), self.players)
        self._form.addRow(tr("Minutes"), self.minutes)
        self._form.addRow(tr("Size"), self.page)
        self._form.addRow(tr("Theme"), self.theme)
        for name, box in self.counts.items():
            self._details.addRow(tr(FEATURE_TITLES[name]), box)
        self._details.addRow(tr("Variation"), self.seed)
        self._form.addRow(self.own_types)
        self._form.addRow(Fold(lambda: details))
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
        self._form.setRowVisible(self.hedges, can_have_hedges := designer_for(game.name, hedges=True) is not None)
        self.hedges.setChecked(can_have_hedges and self.hedges.isChecked())
        self._offer_features()
        self._offer_types()

    def _designer(self) -> Designer:
        return designer_for(self.game.currentData(), self.hedges.isChecked()) or DESIGNERS[self.game.currentData()]

    def _offer_features(self) -> None:
        for name, box in self.counts.items():
            self._details.setRowVisible(box, name in self._designer().features)

    def _offer_types(self) -> None:
        is_offered = bool(self._open_board().types) and GAMES[self.game.currentData()].takes_own_rules
        self._form.setRowVisible(self.own_types, is_offered)
        self.own_types.setChecked(is_offered and self.own_types.isChecked())

    def showEvent(self, event: QShowEvent) -> None:
        self._offer_types()
        super().showEvent(event)

    def brief(self) -> Brief:
        designer, page = self._designer(), BOARD_SIZES.get(self.page.currentData())
        brief = Brief().with_types_of(self._open_board()) if self.own_types.isChecked() else Brief()
        return brief.replace(
            game=self.game.currentData(),
            hedges=self.hedges.isChecked(),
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
        return jobs.generate_boards, (self._last, CANDIDATES, game_language())

    def receive(self, result: Generated) -> None:
        board, figures = in_game_language(result.board), result.figures
        self.candidates.append(board)
        length = trn("about {count} minute", "about {count} minutes", max(1, round(figures.minutes)))
        spaces = trn("{count} space", "{count} spaces", len(board.spaces))
        size = tr("{width:g} × {height:g} mm", width=board.width, height=board.height)
        caption = f"{board.title}\n{length} · {spaces}\n{size}"
        icon = QIcon(picture := pixmaps.thumbnail(board, _THUMBNAIL.width(), _THUMBNAIL.height()))
        icon.addPixmap(picture, QIcon.Mode.Selected)
        item = QListWidgetItem(icon, caption, self.gallery)
        item.setToolTip(
            tr("The luckiest player wins {lead:.1%} more than an even share of the games.", lead=figures.lead)
        )
        self.message.setText(tr("Choose one, or press Generate for others. You can change anything afterwards."))
        if len(self.candidates) == 1:
            self.gallery.setCurrentRow(0)
