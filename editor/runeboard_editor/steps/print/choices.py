"""What the designer chose in the Print step, remembered between runs."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, Self

from pydantic import ValidationError, model_validator
from PySide6.QtCore import QLocale

from runeboard_editor.steps.print.goals import GOALS, USUAL_GOALS, GoalName
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board
from runeboard_engine.board.model import Model
from runeboard_engine.games.table import game_of
from runeboard_exporters import ExportOptions
from runeboard_exporters.drawing.shapes import DEFAULT_DPI
from runeboard_exporters.formats import FORMATS

Sheets = Literal[1, 2, 4, 6] | None
_KEY = "print/choices"
_PAGE_MM = 220, 300
"""Holds both A4 and Letter."""


class Choices(Model):
    """Every field keeps its value while another goal hides it."""

    goal: GoalName = "home"
    sheets: Sheets = None
    """The most that the board may take. With None it is at true size."""
    paper: str = "a4"
    kit: bool = True
    spinner: bool = False
    """It suits one game and not the next, so it is not remembered."""
    solution: bool = False
    """Not remembered either, or the next puzzle would be given away."""
    per_page: Literal[1, 2, 4] = 1
    has_book: bool = False
    """A book is open, and is wanted whole. It is not remembered."""
    preset: str | None = None
    bleed: float = 0
    crop_marks: bool = False
    dpi: int = DEFAULT_DPI
    cmyk: str | None = None
    safe_margin: float = ExportOptions.safe_margin
    panels: tuple[int, int] | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        self._on_sheets(), self._in_one_piece()
        return self

    @property
    def suffix(self) -> str:
        return GOALS[self.goal].suffix

    @property
    def takes_inks(self) -> bool:
        """At home, the printer's driver chooses them."""
        return self.goal != "home" and "cmyk" in FORMATS[self.suffix].options

    @property
    def is_of_a_book(self) -> bool:
        """The other goals take the current level."""
        return self.has_book and self.goal in USUAL_GOALS

    def _on_sheets(self) -> ExportOptions:
        fit = self.sheets == 1
        return ExportOptions(
            paper=self.paper,
            fit=fit,
            max_sheets=None if fit else self.sheets,
            kit=self.kit,
            spinner=self.kit and self.spinner,
        )

    def _in_one_piece(self) -> ExportOptions:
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
        """Only those that the goal takes."""
        format = FORMATS[self.suffix]
        if not format.is_for_print:
            return ExportOptions()
        if self.is_of_a_book:
            return ExportOptions(paper=self.paper, per_page=self.per_page, cmyk=self.cmyk if self.takes_inks else None)
        return replace(
            self._on_sheets() if GOALS[self.goal].is_on_sheets else self._in_one_piece(),
            dpi=self.dpi if "dpi" in format.options else None,
            cmyk=self.cmyk if self.takes_inks else None,
            safe_margin=self.safe_margin,
            panels=self.panels,
            solution=self.solution,
        )

    def suited_to(self, board: Board) -> "Choices":
        """A puzzle needs no kit, and one of a page's size goes on one sheet."""
        if not game_of(board).is_puzzle:
            return self
        is_a_page = min(board.width, board.height) <= _PAGE_MM[0] and max(board.width, board.height) <= _PAGE_MM[1]
        return self.replace(kit=False, sheets=1 if is_a_page else None)


def remembered() -> Choices:
    return _parsed(str(settings().value(_KEY, "")))


@lru_cache(1)
def _parsed(text: str) -> Choices:
    try:
        return Choices.model_validate_json(text)
    except ValidationError:
        uses_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        return Choices(paper="letter" if uses_letter else "a4")


def remember(choices: Choices) -> None:
    settings().setValue(_KEY, choices.model_dump_json(exclude={"spinner", "solution", "has_book"}))
