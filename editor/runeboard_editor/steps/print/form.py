"""The settings of the export and print dialogs. A row shows only where it means something."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QToolButton, QWidget

from runeboard_editor.steps.print.choices import Choices, Purpose
from runeboard_editor.steps.print.color_chooser import ColorChooser
from runeboard_editor.widgets.number_boxes import LengthBox, WholeBox
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.options import LEAST_DPI, MOST_DPI, MOST_MARGIN_MM
from runeboard_exporters.print.presets import PAPERS, PRESETS

_AT_HOME = {
    "tiled": "true size, tiled",
    "fit": "fit on 1 sheet",
    "fit-2": "fit on 2 sheets",
    "fit-4": "fit on 4 sheets",
    "fit-6": "fit on 6 sheets",
}
_LAYOUTS = {
    "export": {key: f"Home printer: {words}" for key, words in _AT_HOME.items()} | {"sheet": "Print shop: one sheet"},
    "print": {key: words.capitalize() for key, words in _AT_HOME.items()},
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

    def __init__(self, choices: Choices, purpose: Purpose) -> None:
        super().__init__()
        self._is_for_a_file = purpose == "export"
        if not self._is_for_a_file:
            # A printer gets the pages of a PDF, and its driver chooses the inks.
            choices = choices.replace(suffix=".pdf", cmyk=None)
        self.suffix = Chooser({key: f"{each.title} ({key})" for key, each in FORMATS.items()}, choices.suffix)
        self.arrangement = Chooser(_LAYOUTS[purpose], choices.layout)
        self.paper = Chooser({key: each.title for key, each in PAPERS.items()}, choices.paper)
        self.kit = QCheckBox("Add the &kit: pieces, rules, box label")
        self.kit.setChecked(choices.kit)
        presets = {key: each.title for key, each in PRESETS.items()}
        self.preset = Chooser({None: "The board's own", **presets}, choices.preset)
        self.bleed = LengthBox(maximum=MOST_MARGIN_MM, value=choices.bleed)
        self.crop_marks = QCheckBox("Crop &marks")
        self.crop_marks.setChecked(choices.crop_marks)
        self.dpi = WholeBox(suffix=" dpi", minimum=LEAST_DPI, maximum=MOST_DPI, singleStep=50, value=choices.dpi)
        self.safe_margin = LengthBox(maximum=MOST_MARGIN_MM, value=choices.safe_margin)
        self.panels = Chooser(_PANELS, choices.panels)
        self.colors = ColorChooser(choices.cmyk)
        self.more = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setText("More se&ttings")
        self.more.setCheckable(True)
        self.more.setChecked(bool(choices.cmyk or choices.panels))
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for label, field in (
            ("&Format", self.suffix),
            ("&Layout", self.arrangement),
            ("Pape&r", self.paper),
            ("", self.kit),
            ("&Size", self.preset),
            ("&Bleed", self.bleed),
            ("", self.crop_marks),
            ("Resol&ution", self.dpi),
            ("", self.more),
            ("&Colors", self.colors),
            ("S&afe margin", self.safe_margin),
            ("F&olds", self.panels),
        ):
            self._rows.addRow(label, field)
        self.preset.currentIndexChanged.connect(self._take_preset)
        for signal in (
            *(box.currentIndexChanged for box in (self.suffix, self.arrangement, self.paper, self.preset, self.panels)),
            *(box.valueChanged for box in (self.bleed, self.dpi, self.safe_margin)),
            *(box.toggled for box in (self.kit, self.crop_marks)),
            self.colors.changed,
        ):
            signal.connect(self._change)
        self.more.toggled.connect(self._show_what_applies)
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
            cmyk=self.colors.profile,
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
        # A profile that was chosen for a shop must not stay in force unseen.
        self.more.setChecked(self.more.isChecked() or bool(self.colors.profile))
        self._show_what_applies()
        self.changed.emit()

    def _show_what_applies(self) -> None:
        choices = self.choices()
        format, is_for_home = FORMATS[choices.suffix], bool(choices.options().sheets)
        # What only a print shop cares about is folded away at home.
        shows_all = not is_for_home or self.more.isChecked()
        self.more.setArrowType(Qt.ArrowType.DownArrow if shows_all else Qt.ArrowType.RightArrow)
        for fields, applies in (
            ((self.suffix,), self._is_for_a_file),
            ((self.arrangement,), "paper" in format.options),
            ((self.paper, self.kit, self.more), is_for_home),
            ((self.preset, self.bleed, self.crop_marks), format.is_for_print and not is_for_home),
            ((self.dpi,), "dpi" in format.options),
            ((self.colors,), shows_all and self._is_for_a_file and "cmyk" in format.options),
            ((self.safe_margin, self.panels), shows_all and format.is_for_print),
        ):
            for field in fields:
                self._rows.setRowVisible(field, applies)
