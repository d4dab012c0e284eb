"""The Board step: the palette on the left, and what is selected on the right."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.board.inspector import Errands, Inspector
from runeboard_editor.steps.board.layers import LayerList
from runeboard_editor.steps.board.palette import Palette


class BoardStep(Step):
    """Its pages are "layers", and the name of a field of the selection that should get the keyboard."""

    width, side_width, has_tools = 230, 270, True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        bench = desk.bench
        self.panel = self.palette = Palette(bench, desk.toolbox)
        self.inspector = Inspector(
            desk.document,
            Errands(
                desk.toolbox.aim_goto,
                bench.rule_wanted.emit,
                partial(desk.go_to, "look"),
                bench.crop_wanted.emit,
                lambda: bench.choices.symmetry,
            ),
        )
        self.layers = LayerList(desk.document)
        self.side = self._tabs = QTabWidget()
        self._tabs.addTab(self.inspector, "Inspector")
        self._tabs.addTab(self.layers, "Layers")
        self.palette._follow_board()
        self.inspector._refresh()

    def enter(self, page: str | None) -> None:
        if page == "layers":
            self._tabs.setCurrentWidget(self.layers)
        elif page:
            self._tabs.setCurrentWidget(self.inspector)
            self.inspector.start_typing(page)
