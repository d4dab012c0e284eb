"""The Print step."""

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.print.watch import PrintWatch
from runeboard_editor.widgets.pieces import Column


class PrintStep(Step):
    """Its pages are "file" (Export), "web" (Share as Web Page) and "printer" (Print)."""

    def __init__(self, desk: Desk, watch: PrintWatch) -> None:
        super().__init__(desk)
        self.panel = Column()
