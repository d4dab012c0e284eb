"""The question of what is wanted, and its settings. A row shows only where it means something."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QFormLayout, QPushButton, QWidget

from runeboard_editor.steps.print.choices import Choices, Sheets
from runeboard_editor.steps.print.color_chooser import ColorChooser
from runeboard_editor.steps.print.goals import GOALS, USUAL_GOALS, GoalName
from runeboard_editor.steps.print.plan import sheets_title
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.number_boxes import LengthBox, WholeBox
from runeboard_editor.widgets.pieces import button, heading, tip
from runeboard_engine import Board
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr, trn
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.options import LEAST_DPI, MOST_DPI, MOST_MARGIN_MM, PER_PAGE
from runeboard_exporters.print.presets import PAPERS, PRESETS

_SHEETS: tuple[Sheets, ...] = None, 1, 2, 4, 6
_PANELS: dict[tuple[int, int] | None, str] = {
    None: marked("None, or the shop's"),
    (2, 1): marked("In two, side by side"),
    (1, 2): marked("In two, top to bottom"),
    (2, 2): marked("In four"),
    (3, 2): marked("In six, three across"),
    (2, 3): marked("In six, three down"),
}


class Chooser(QComboBox):
    """Keeps its values in Python, because Qt would turn a tuple into a list."""

    def __init__(self, entries: Mapping[Any, str], value: object) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._values = list(entries)
        self.addItems(list(entries.values()))
        self.setMaxVisibleItems(len(entries))
        self.choose(value)

    @property
    def value(self) -> object:
        return self._values[self.currentIndex()]

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


class ChoicesForm(QWidget):
    changed = Signal()
    goal_picked = Signal()
    """By the designer's own click."""

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._goal = choices.goal
        self._group = QButtonGroup(self)
        self.goals = {name: self._tile(name) for name in GOALS}
        self.sheets = Chooser(dict.fromkeys(_SHEETS, ""), choices.sheets)
        self.paper = Chooser({key: each.title for key, each in PAPERS.items()}, choices.paper)
        self.kit = QCheckBox(tr("With pieces, cards and rules"))
        self.kit.setChecked(choices.kit)
        self.spinner = QCheckBox(tr("A spinner in place of dice"))
        self.spinner.setChecked(choices.spinner)
        self.solution = QCheckBox(tr("With the solution"))
        self.per_page = Chooser(
            {count: trn("{count} puzzle", "{count} puzzles", count) for count in PER_PAGE}, choices.per_page
        )
        self.one_level = QCheckBox(tr("Only this level"))
        self._may_spin = self._is_puzzle = self._is_in_a_book = False
        self._usual = self._suited = choices
        """The sheets and the kit that were chosen for games, and those that suited the last board."""
        presets = {key: each.label for key, each in PRESETS.items()}
        self.preset = Chooser({None: tr("The board's own"), **presets}, choices.preset)
        self.bleed = LengthBox(maximum=MOST_MARGIN_MM, value=choices.bleed)
        self.crop_marks = QCheckBox(tr("Marks for cutting"))
        self.crop_marks.setChecked(choices.crop_marks)
        self.dpi = WholeBox(suffix=" dpi", minimum=LEAST_DPI, maximum=MOST_DPI, singleStep=50, value=choices.dpi)
        self.safe_margin = LengthBox(maximum=MOST_MARGIN_MM, value=choices.safe_margin)
        self.panels = Chooser({key: tr(title) for key, title in _PANELS.items()}, choices.panels)
        self.colors = ColorChooser(choices.cmyk)
        self.more = button(tr("More"), self._show_what_applies, tr("Other kinds of file, and more settings."), "link")
        self.more.setCheckable(True)
        self.more.setProperty("folds", True)
        self._lay_out()
        self.preset.currentIndexChanged.connect(self._take_preset)
        self.kit.toggled.connect(self._show_what_applies)
        for signal in (
            *(box.currentIndexChanged for box in (self.sheets, self.per_page, self.paper, self.preset, self.panels)),
            *(box.valueChanged for box in (self.bleed, self.dpi, self.safe_margin)),
            *(box.toggled for box in (self.kit, self.spinner, self.solution, self.one_level, self.crop_marks)),
            self.colors.changed,
        ):
            signal.connect(self.changed)
        self.aim_at(choices.goal)

    def _tile(self, name: GoalName) -> QPushButton:
        goal = GOALS[name]
        tile = button(tr(goal.title), partial(self._pick, name), tr(goal.hint), "tile")
        tile.setCheckable(True)
        tile.setIcon(icons.icon(goal.icon, "accent"))
        tile.setIconSize(QSize(26, 26) if name in USUAL_GOALS else QSize(18, 18))
        self._group.addButton(tile)
        return tile

    def _lay_out(self) -> None:
        self._rows = rows = QFormLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setVerticalSpacing(5)
        rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        rows.addRow(heading(tr("What would you like?")))
        usual = [self.goals[name] for name in USUAL_GOALS]
        self._other_goals = [tile for tile in self.goals.values() if tile not in usual]
        for widget in (*usual, self.more, *self._other_goals):
            rows.addRow(widget)
        for title, field, hint in (
            ("", self.one_level, tr("As a game of its own, in place of the whole book.")),
            (tr("On each page"), self.per_page, ""),
            (tr("Size of the board"), self.sheets, ""),
            (tr("Paper"), self.paper, ""),
            ("", self.kit, tr("With a label for the box, too.")),
            ("", self.spinner, tr("It has the same odds, and needs only a pencil and a paper clip.")),
            ("", self.solution, tr("A line shows the way from the start to the finish.")),
            (tr("Size of the sheet"), self.preset, ""),
            (tr("Extra edge to cut off (bleed)"), self.bleed, ""),
            ("", self.crop_marks, tr("A white border with crop marks.")),
            (tr("Sharpness"), self.dpi, ""),
            (tr("Inks"), self.colors, tr("Leave this, unless the shop gives you an ICC profile.")),
            (tr("Warn of what is this near an edge"), self.safe_margin, ""),
            (tr("Folds"), self.panels, tr("You are warned of what lies on a fold.")),
        ):
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.installEventFilter(self)
            if hint:
                field.setToolTip(tip(hint))
            if title:
                field.setAccessibleName(title)
                rows.addRow(title, field)
            else:
                rows.addRow(field)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Scrolling the form must not change the fields that pass under the pointer."""
        if is_wheel := event.type() == QEvent.Type.Wheel:
            event.ignore()
        return is_wheel

    def choices(self) -> Choices:
        return Choices().replace(
            goal=self._goal,
            sheets=self.sheets.value,
            paper=self.paper.value,
            kit=self.kit.isChecked(),
            spinner=self.spinner.isChecked(),
            solution=self.solution.isChecked(),
            per_page=self.per_page.value,
            has_book=self._is_in_a_book and not self.one_level.isChecked(),
            preset=self.preset.value,
            bleed=self.bleed.value(),
            crop_marks=self.crop_marks.isChecked(),
            dpi=self.dpi.value(),
            cmyk=self.colors.profile,
            safe_margin=self.safe_margin.value(),
            panels=self.panels.value,
        )

    def lasting_choices(self) -> Choices:
        """What suits a puzzle is not kept for the next game."""
        usual = self._usual if self._is_puzzle else self.choices()
        return self.choices().replace(sheets=usual.sheets, kit=usual.kit)

    def _suit(self, board: Board) -> None:
        self._usual, is_puzzle = self.lasting_choices(), game_of(board).is_puzzle
        suited = self._usual.suited_to(board)
        if is_puzzle != self._is_puzzle or (is_puzzle and suited.sheets != self._suited.sheets):
            self._is_puzzle, self._suited = is_puzzle, suited
            with QSignalBlocker(self):
                self.sheets.choose(suited.sheets)
                self.kit.setChecked(suited.kit)
                self.solution.setChecked(False)
            self.kit.setText(tr("With the rules") if is_puzzle else tr("With pieces, cards and rules"))
            self.kit.setToolTip("" if is_puzzle else tip(tr("With a label for the box, too.")))

    def aim_at(self, goal: GoalName) -> None:
        is_new, self._goal = goal != self._goal, goal
        self.goals[goal].setChecked(True)
        self.more.setChecked(self.more.isChecked() or goal not in USUAL_GOALS)
        self._show_what_applies()
        if is_new:
            self.changed.emit()

    def show_sizes(self, board: Board, *, is_in_a_book: bool = False) -> None:
        self._is_in_a_book = is_in_a_book
        self._suit(board)
        game = game_of(board)
        self._may_spin = game.spins(board, is_wanted=True) and not game.spins(board, is_wanted=False)
        self.spinner.setChecked(self.spinner.isChecked() and self._may_spin)
        self._show_what_applies()
        choices = self.choices().replace(goal="home", has_book=False)
        for at, sheets in enumerate(_SHEETS):
            self.sheets.setItemText(at, sheets_title(board, choices.replace(sheets=sheets)))

    def _pick(self, goal: GoalName) -> None:
        self.aim_at(goal)
        self.goal_picked.emit()

    def _take_preset(self) -> None:
        preset = PRESETS.get(str(self.preset.value))
        self.bleed.setValue(preset.bleed if preset else 0)
        if preset and preset.bleed:
            # A vendor counts pixels, and has no use for a border.
            self.crop_marks.setChecked(False)
            self.dpi.setValue(Choices().dpi)

    def _show_what_applies(self) -> None:
        choices, shows_all = self.choices(), self.more.isChecked()
        format, is_on_sheets = FORMATS[choices.suffix], GOALS[choices.goal].is_on_sheets
        in_one_piece, is_one = format.is_for_print and not is_on_sheets, not choices.is_of_a_book
        self.more.setIcon(icons.icon("chevron-down" if shows_all else "chevron-right", "accent"))
        # What is in force never folds away.
        for fields, applies in (
            *(([tile], shows_all or tile.isChecked()) for tile in self._other_goals),
            ((self.one_level,), self._is_in_a_book and choices.goal in USUAL_GOALS),
            ((self.per_page,), is_on_sheets and not is_one),
            ((self.paper,), is_on_sheets),
            ((self.sheets, self.kit), is_on_sheets and is_one),
            ((self.spinner,), is_on_sheets and is_one and choices.kit and self._may_spin),
            ((self.solution,), is_one and self._is_puzzle and "solution" in format.options),
            ((self.preset, self.bleed, self.crop_marks), in_one_piece),
            ((self.dpi,), "dpi" in format.options),
            ((self.colors,), choices.takes_inks and (shows_all or in_one_piece or bool(choices.cmyk))),
            ((self.safe_margin,), is_one and format.is_for_print and (shows_all or in_one_piece)),
            ((self.panels,), is_one and format.is_for_print and (shows_all or in_one_piece or bool(choices.panels))),
        ):
            for field in fields:
                self._rows.setRowVisible(field, applies)
