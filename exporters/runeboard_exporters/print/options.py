"""What can be asked of an export, and its limits."""

import os
from dataclasses import dataclass, fields

from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.common.lengths import INCH
from runeboard_engine.formats.disk import StrPath
from runeboard_engine.language import listed, marked, tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.print.presets import PAPERS, PRESETS

LEAST_DPI, MOST_DPI = 10, 2400
MOST_MARGIN_MM = 100
MOST_PANELS = 8
MOST_PIXELS = 200_000_000
MOST_PIXELS_A_SIDE = 32_000
"""Qt paints no further than 32,767."""
MOST_PDF_SIDE_MM = 200 * INCH
"""The largest page that PDF readers must take."""
MOST_SHEETS = 200
MOST_COMPONENTS = 2_000
PER_PAGE = 1, 2, 4


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    """How to export. Lengths are millimeters. Raises `ExportError` for values that cannot be met."""

    bleed: float | None = None
    """Artwork past each edge. None takes the preset's, or none."""
    crop_marks: bool = False
    dpi: int | None = None
    """Of a PNG. None is 300."""
    paper: str | None = None
    """Tile a PDF over sheets of "a4", "letter" or "a3"."""
    fit: bool = False
    """Shrink the board onto one sheet of the paper, which is A4 unless given."""
    max_sheets: int | None = None
    """Make the board as large as fits on so many sheets, and at most true size. The paper is A4 unless given."""
    kit: bool = False
    """Add the components, a box label and the rule sheet. The paper is A4 unless given."""
    spinner: bool = False
    """The kit has a spinner in place of the dice, with the same odds."""
    solution: bool = False
    """Draw a puzzle's solution on it."""
    preset: str | None = None
    """Make one sheet of a named size, such as "a2" or "tgc-18x18"."""
    cmyk: StrPath | None = None
    """The file of a print shop's ICC profile. A PDF is then in its inks, and not in sRGB."""
    safe_margin: float = INCH / 8
    """Preflight warns of spaces and text that are nearer than this to an edge."""
    panels: tuple[int, int] | None = None
    """For preflight, how many parts the board folds into, across and down. None takes the preset's."""
    per_page: int | None = None
    """Puzzles on each page of a book's PDF: 1, 2 or 4. None is 1."""

    def __post_init__(self) -> None:
        if self.per_page is not None and (type(self.per_page) is not int or self.per_page not in PER_PAGE):
            raise ExportError(tr("A page of a book has 1, 2 or 4 puzzles, not {value}.", value=quote(self.per_page)))
        if self.bleed is not None:
            _require_within(tr("The bleed"), self.bleed, 0, MOST_MARGIN_MM, " mm")
        _require_within(tr("The safe margin"), self.safe_margin, 0, MOST_MARGIN_MM, " mm")
        if self.dpi is not None:
            _require_within(tr("The resolution"), self.dpi, LEAST_DPI, MOST_DPI, " dpi")
        if self.max_sheets is not None:
            if type(self.max_sheets) is not int:
                raise ExportError(
                    tr("The number of sheets must be a whole number, not {value}.", value=quote(self.max_sheets))
                )
            _require_within(tr("The number of sheets"), self.max_sheets, 1, MOST_SHEETS)
            if self.fit and self.max_sheets > 1:
                raise ExportError(
                    tr(
                        "Fit means one sheet, so it cannot go with {sheets} sheets. Leave one out.",
                        sheets=self.max_sheets,
                    )
                )
        if self.panels is not None:
            if not isinstance(self.panels, tuple) or [type(count) for count in self.panels] != [int, int]:
                raise ExportError(tr("The panels must be two whole numbers: across and down."))
            for count in self.panels:
                _require_within(tr("The number of panels each way"), count, 1, MOST_PANELS)
        if self.cmyk is not None and not (isinstance(self.cmyk, str | os.PathLike) and self.cmyk):
            raise ExportError(
                tr("CMYK needs the name of the print shop's ICC profile, not {value}.", value=quote(self.cmyk))
            )
        for name, known in (("paper", list(PAPERS)), ("preset", list(PRESETS))):
            if getattr(self, name) is not None:
                object.__setattr__(self, name, _one_of(name, getattr(self, name), known))
        if self.spinner and not self.kit:
            raise ExportError(tr("The spinner is part of the kit. Ask for the kit too."))
        if self.sheets and self.preset:
            raise ExportError(
                tr("A preset makes one sheet for a print shop, so it cannot go with paper, fit, sheets or kit.")
            )
        if self.sheets and self.crop_marks:
            raise ExportError(
                tr(
                    "Sheets for a home printer have cut marks of their own, "
                    "so crop marks cannot go with paper, fit, sheets or kit."
                )
            )

    @property
    def sheets(self) -> str | None:
        """The paper of a home printer, or None for one sheet of the board's own size."""
        return self.paper or ("a4" if self.fit or self.max_sheets or self.kit else None)


def chosen(options: ExportOptions) -> list[str]:
    """The names of the options that are not at their defaults."""
    return [field.name for field in fields(options) if getattr(options, field.name) != field.default]


def _require_within(name: str, value: object, least: float, most: float, unit: str = "") -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise ExportError(
            tr(
                "{option} must be from {least:,} to {most:,}{unit}, not {value}.",
                option=name,
                least=least,
                most=most,
                unit=unit,
                value=quote(value),
            )
        )


def _one_of(name: str, value: object, known: list[str]) -> str:
    word = str(value).strip().lower()
    if word not in known:
        wrong = marked("The paper cannot be {value}.") if name == "paper" else marked("The preset cannot be {value}.")
        right = tr("It can be {values}.", values=listed(known, "or"))
        raise ExportError(f"{tr(wrong, value=quote(value))}{suggest(word, known)} {right}")
    return word
