"""The export dialog's settings. A row shows only where it means something."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from runeboard_editor.printing.choices import Choices
from runeboard_editor.widgets.number_boxes import LengthBox, WholeBox
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.options import LEAST_DPI, MOST_DPI, MOST_MARGIN_MM
from runeboard_exporters.print.presets import PAPERS, PRESETS

_LAYOUTS = {
    "tiled": "Home printer: true size, tiled",
    "fit": "Home printer: fit one page",
    "sheet": "Print shop: one sheet",
}
_PANELS: dict[tuple[int, int] | None, str] = {
    None: "None, or the vendor's",
    (2, 1): "In two, side by side",
    (1, 2): "In two, top to bottom",
    (2, 2): "In four",
    (3, 2): "In six, three across",
    (2, 3): "In six, three down",
}


class Chooser(QComboBox):
    """Keeps its values in Python, because Qt would turn a tuple into a list."""

    def __init__(self, entries: Mapping[Any, str], value: object) -> None:
        super().__init__()
        self._values = list(entries)
        self.addItems(list(entries.values()))
        self.setMaxVisibleItems(len(entries))
        self.choose(value)

    @property
    def value(self) -> object:
        return self._values[self.currentIndex()]

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


class ExportForm(QWidget):
    changed = Signal()

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.suffix = Chooser({key: f"{each.title} ({key})" for key, each in FORMATS.items()}, choices.suffix)
        self.arrangement = Chooser(_LAYOUTS, choices.layout)
        self.paper = Chooser({key: each.title for key, each in PAPERS.items()}, choices.paper)
        self.kit = QCheckBox("Add the &kit: pieces and rules")
        self.kit.setChecked(choices.kit)
        presets = {key: each.title for key, each in PRESETS.items()}
        self.preset = Chooser({None: "The board's own", **presets}, choices.preset)
        self.bleed = LengthBox(maximum=MOST_MARGIN_MM, value=choices.bleed)
        self.crop_marks = QCheckBox("Crop &marks")
        self.crop_marks.setChecked(choices.crop_marks)
        self.dpi = WholeBox(suffix=" dpi", minimum=LEAST_DPI, maximum=MOST_DPI, singleStep=50, value=choices.dpi)
        self.safe_margin = LengthBox(maximum=MOST_MARGIN_MM, value=choices.safe_margin)
        self.panels = Chooser(_PANELS, choices.panels)
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for label, field in (
            ("&Format", self.suffix),
            ("&Layout", self.arrangement),
            ("&Paper", self.paper),
            ("", self.kit),
            ("&Size", self.preset),
            ("&Bleed", self.bleed),
            ("", self.crop_marks),
            ("&Resolution", self.dpi),
            ("S&afe margin", self.safe_margin),
            ("F&olds", self.panels),
        ):
            self._rows.addRow(label, field)
        self.preset.currentIndexChanged.connect(self._take_preset)
        for signal in (
            *(box.currentIndexChanged for box in (self.suffix, self.arrangement, self.paper, self.preset, self.panels)),
            *(box.valueChanged for box in (self.bleed, self.dpi, self.safe_margin)),
            *(box.toggled for box in (self.kit, self.crop_marks)),
        ):
            signal.connect(self._change)
        self._show_what_applies()

    def choices(self) -> Choices:
        return Choices().replace(
            suffix=self.suffix.value,
            layout=self.arrangement.value,
            paper=self.paper.value,
            kit=self.kit.isChecked(),
            preset=self.preset.value,
            bleed=self.bleed.value(),
            crop_marks=self.crop_marks.isChecked(),
            dpi=self.dpi.value(),
            safe_margin=self.safe_margin.value(),
            panels=self.panels.value,
        )

    def _take_preset(self) -> None:
        preset = PRESETS.get(str(self.preset.value))
        self.bleed.setValue(preset.bleed if preset else 0)
        if preset and preset.bleed:
            # A vendor counts pixels, and has no use for a border.
            self.crop_marks.setChecked(False)
            self.dpi.setValue(Choices().dpi)

    def _change(self) -> None:
        self._show_what_applies()
        self.changed.emit()

    def _show_what_applies(self) -> None:
        choices = self.choices()
        format, is_for_home = FORMATS[choices.suffix], bool(choices.options().sheets)
        for fields, applies in (
            ((self.arrangement,), "paper" in format.options),
            ((self.paper, self.kit), is_for_home),
            ((self.preset, self.bleed, self.crop_marks), format.is_for_print and not is_for_home),
            ((self.dpi,), "dpi" in format.options),
            ((self.safe_margin, self.panels), format.is_for_print),
        ):
            for field in fields:
                self._rows.setRowVisible(field, applies)
