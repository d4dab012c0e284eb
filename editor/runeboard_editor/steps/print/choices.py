"""What the designer chose in the export and print dialogs, remembered between runs."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, Self

from pydantic import ValidationError, model_validator
from PySide6.QtCore import QLocale

from runeboard_editor.widgets.profile import settings
from runeboard_engine.board.model import Model
from runeboard_exporters import ExportOptions
from runeboard_exporters.drawing.shapes import DEFAULT_DPI
from runeboard_exporters.formats import FORMATS

Layout = Literal["tiled", "fit", "fit-2", "fit-4", "fit-6", "sheet"]
Purpose = Literal["export", "print"]
_MAX_SHEETS = {"fit-2": 2, "fit-4": 4, "fit-6": 6}


class Choices(Model):
    """Every field keeps its value while another format hides it."""

    suffix: str = ".pdf"
    layout: Layout = "tiled"
    paper: str = "a4"
    kit: bool = True
    preset: str | None = None
    bleed: float = 0
    crop_marks: bool = False
    dpi: int = DEFAULT_DPI
    cmyk: str | None = None
    safe_margin: float = ExportOptions.safe_margin
    panels: tuple[int, int] | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.suffix not in FORMATS:
            raise ValueError("unknown format")
        self._for_home(), self._for_a_shop()
        return self

    def _for_home(self) -> ExportOptions:
        return ExportOptions(
            paper=self.paper,
            fit=self.layout == "fit",
            max_sheets=_MAX_SHEETS.get(self.layout),
            kit=self.kit,
            cmyk=self.cmyk,
            safe_margin=self.safe_margin,
            panels=self.panels,
        )

    def _for_a_shop(self) -> ExportOptions:
        return ExportOptions(
            preset=self.preset,
            bleed=self.bleed,
            crop_marks=self.crop_marks,
            dpi=self.dpi,
            cmyk=self.cmyk,
            safe_margin=self.safe_margin,
            panels=self.panels,
        )

    def options(self) -> ExportOptions:
        """Only those that the format and the layout take."""
        format = FORMATS[self.suffix]
        if not format.is_for_print:
            return ExportOptions()
        if "paper" in format.options and self.layout != "sheet":
            return self._for_home()
        return replace(
            self._for_a_shop(),
            dpi=self.dpi if "dpi" in format.options else None,
            cmyk=self.cmyk if "cmyk" in format.options else None,
        )


def remembered(purpose: Purpose = "export") -> Choices:
    """Printing starts from the export's settings, and then keeps its own, so that it never undoes those for a shop."""
    return _parsed(str(settings().value(f"{purpose}/choices", settings().value("export/choices", ""))))


@lru_cache(1)
def _parsed(text: str) -> Choices:
    try:
        return Choices.model_validate_json(text)
    except ValidationError:
        uses_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        return Choices(paper="letter" if uses_letter else "a4")


def remember(choices: Choices, purpose: Purpose = "export") -> None:
    settings().setValue(f"{purpose}/choices", choices.model_dump_json())
