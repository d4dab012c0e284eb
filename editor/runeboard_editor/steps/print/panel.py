"""The Print step's panel: the settings beside the pages, over what preflight finds and the buttons."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.print.choices import Choices
from runeboard_editor.steps.print.findings import Findings
from runeboard_editor.steps.print.form import ChoicesForm
from runeboard_editor.steps.print.goals import GOALS, GoalName
from runeboard_editor.steps.print.preview import Preview
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.pieces import Column, label, styled
from runeboard_engine.language import tr

_FORM_PX, _BUTTON_PX = 270, 42


def _big_button(text: str) -> QPushButton:
    button = QPushButton(text, autoDefault=True)
    button.setMinimumHeight(_BUTTON_PX)
    button.setIconSize(QSize(22, 22))
    return button


class PrintPanel(QWidget):
    def __init__(self, desk: Desk, choices: Choices) -> None:
        super().__init__()
        self.form, self.preview, self.findings = ChoicesForm(choices), Preview(), Findings(desk)
        self.summary = label("", "muted")
        self.save_other, self.save_pdf, self.print = map(_big_button, ("", tr("Save PDF"), tr("Print")))
        self.progress, self.cancel = QProgressBar(maximum=100), _big_button(tr("Cancel"))
        self.progress.setAccessibleName(tr("Saving"))
        self._is_busy = False
        self._offered: tuple[QPushButton, ...] = ()
        self._lay_out()
        self.show_buttons(choices.goal)

    def _lay_out(self) -> None:
        settings = Column()
        settings.column.addWidget(self.form)
        settings.setFixedWidth(_FORM_PX)
        top, bottom, buttons = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        top.addWidget(settings)
        top.addWidget(self.preview, 1)
        self.preview.setContentsMargins(0, GAP, 0, 0)
        for widget in (self.save_other, self.save_pdf, self.print, self.progress, self.cancel):
            buttons.addWidget(widget, 1)
        bottom.setContentsMargins(MARGIN, 0, 0, 0)
        bottom.addWidget(self.findings)
        bottom.addWidget(self.summary)
        bottom.addLayout(buttons)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, MARGIN, MARGIN)
        layout.addLayout(top, 1)
        layout.addLayout(bottom)

    @property
    def main_button(self) -> QPushButton:
        return self._button_for(self.form.choices().goal)

    def _button_for(self, goal: GoalName) -> QPushButton:
        return self.print if goal == "home" else self.save_other if GOALS[goal].saving else self.save_pdf

    def show_buttons(self, goal: GoalName, *, is_refused: bool = False) -> None:
        """Only those that make what the preview and the summary show."""
        main = self._button_for(goal)
        self._offered = (self.print, self.save_pdf) if GOALS[goal].is_on_sheets else (main,)
        self.save_other.setText(tr(GOALS[goal].saving or GOALS["web"].saving))
        for button, icon in (
            (self.save_other, GOALS[goal].icon),
            (self.save_pdf, GOALS["pdf"].icon),
            (self.print, GOALS["home"].icon),
        ):
            styled(button, "primary" if button is main else "tile")
            button.style().polish(button)
            button.setIcon(icons.icon(icon, "on_accent" if button is main else "accent"))
            button.setEnabled(not is_refused)
        self._show_row()

    def set_busy(self, is_busy: bool) -> None:
        had_keyboard, self._is_busy = self.cancel.hasFocus(), is_busy
        self.form.setEnabled(not is_busy)
        self.progress.setValue(0)
        self._show_row()
        if is_busy or had_keyboard:
            (self.cancel if is_busy else self.main_button).setFocus()

    def _show_row(self) -> None:
        for widget in (self.save_other, self.save_pdf, self.print):
            widget.setVisible(not self._is_busy and widget in self._offered)
        for each in (self.progress, self.cancel):
            each.setVisible(self._is_busy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_busy:
            self.cancel.click()
        else:
            super().keyPressEvent(event)
