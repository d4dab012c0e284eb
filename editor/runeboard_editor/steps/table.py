"""The steps, in the order of the work. Each is imported and built when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from runeboard_editor.steps.attention import StepName
from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.print.watch import PrintWatch
from runeboard_editor.steps.test.step import TestStep
from runeboard_engine.language import marked

if TYPE_CHECKING:
    from runeboard_editor.steps.board.step import BoardStep
    from runeboard_editor.steps.look.step import LookStep
    from runeboard_editor.steps.print.step import PrintStep
    from runeboard_editor.steps.rules.step import RulesStep


class StepRow(NamedTuple):
    title: str
    icon: str
    keys: str
    hint: str


STEPS: dict[StepName, StepRow] = {
    "board": StepRow(marked("Board"), "map-marker-path", "Ctrl+1", marked("Draw the path, and place spaces and art.")),
    "rules": StepRow(
        marked("Rules"), "cards-outline", "Ctrl+2; F4", marked("Choose how it is played, and write cards.")
    ),
    "look": StepRow(marked("Look"), "palette-outline", "Ctrl+3; F3", marked("Choose its theme, language and pieces.")),
    "test": StepRow(
        marked("Test"), "dice-5-outline", "Ctrl+4", marked("Play it, and see if it is fair and how long it takes.")
    ),
    "print": StepRow(marked("Print"), "printer-outline", "Ctrl+5", marked("Print it, or save a PDF or a web page.")),
}


class Steps:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        # Any step can start a playtest.
        self.test = TestStep(desk)
        self.print_watch = PrintWatch(desk)

    def __getitem__(self, name: StepName) -> Step:
        step: Step = getattr(self, name)
        return step

    @cached_property
    def board(self) -> "BoardStep":
        from runeboard_editor.steps.board.step import BoardStep

        return BoardStep(self._desk)

    @cached_property
    def rules(self) -> "RulesStep":
        from runeboard_editor.steps.rules.step import RulesStep

        return RulesStep(self._desk)

    @cached_property
    def look(self) -> "LookStep":
        from runeboard_editor.steps.look.step import LookStep

        return LookStep(self._desk)

    @cached_property
    def print(self) -> "PrintStep":
        from runeboard_editor.steps.print.step import PrintStep

        return PrintStep(self._desk, self.print_watch)

    def close(self) -> None:
        self.print_watch.close()
        for name in STEPS.keys() & vars(self).keys():
            getattr(self, name).close()
