"""RGB, or the CMYK of a profile that the designer picks from disk."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from runeboard_editor.widgets import dialogs
from runeboard_engine.language import tr


class ColorChooser(QComboBox):
    changed = Signal()

    def __init__(self, profile: str | None) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.addItems([tr("As usual (RGB)"), tr("The shop's own (CMYK)…")])
        self.profile: str | None = None
        self._use(profile)
        self.activated.connect(self._take)

    def _use(self, profile: str | None) -> None:
        """A profile stays in the list, so that it can be compared with RGB or with another."""
        self.profile = profile
        if profile and self.findData(profile) < 0:
            self.insertItem(1, tr("CMYK: {name}", name=Path(profile).name), profile)
        self.setCurrentIndex(self.findData(profile) if profile else 0)

    def _take(self, index: int) -> None:
        profile = self.itemData(index)
        if index == self.count() - 1:
            kinds = f"{tr('ICC profiles')} (*.icc *.icm)"
            file = dialogs.file_to_open(self, tr("The print shop's profile"), kinds)
            profile = str(file) if file else self.profile
        self._use(profile)
        self.changed.emit()
