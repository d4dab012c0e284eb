"""The Board step: the palette on the left, and what is selected on the right."""

from functools import cached_property
from typing import TYPE_CHECKING

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.board.inspector import Inspector
from runeboard_editor.steps.board.palette import Palette
from runeboard_editor.steps.board.part_form import Errands
from runeboard_editor.steps.board.tabs import Tabs
from runeboard_editor.tools.editing import add_title
from runeboard_editor.tools.titling import lacks_a_title
from runeboard_editor.widgets.tab_order import stops_in, tab_after
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.decor.titles import title_banners
from runeboard_engine.language import tr

if TYPE_CHECKING:
    from runeboard_editor.steps.board.layers import LayerList


class BoardStep(Step):
    """Its pages are "layers", "spaces", "art", "symmetry", "rival", and any field of the selection to type in."""

    width, side_width, has_tools = 252, 236, True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        bench, self._is_in_the_window = desk.bench, False
        self.panel = self.palette = Palette(desk, self._name_the_game)
        self.inspector = Inspector(
            desk.document,
            Errands(
                desk.toolbox.aim_goto, bench.rule_wanted.emit, bench.crop_wanted.emit, lambda: bench.choices.symmetry
            ),
        )
        pages = {tr("Details"): lambda: self.inspector, tr("Layers"): lambda: self.layers}
        self.side = self._tabs = Tabs(tr("What is on the board"), pages)

    @cached_property
    def layers(self) -> "LayerList":
        from runeboard_editor.steps.board.layers import LayerList

        return LayerList(self.desk.document)

    def enter(self, page: str | None) -> None:
        if not self._is_in_the_window:
            self._is_in_the_window = True
            tab_after(self.desk.toolbox.bar.grid.shown[-1], stops_in(self.palette))
        if page in ("spaces", "art"):
            self.palette.tabs.setCurrentIndex(int(page == "art"))
        elif page == "rival":
            self.desk.toolbox.choose("rival")
        elif page == "symmetry":
            self.desk.toolbox.choose_symmetry()
        elif page == "layers":
            self._tabs.setCurrentIndex(1)
        elif page:
            self._tabs.setCurrentIndex(0)
            self.inspector.start_typing(page)

    def _name_the_game(self) -> None:
        document = self.desk.document
        if not lacks_a_title(document.board) and not title_banners(document.board):
            add_title(document)
        banners = title_banners(document.board)
        document.select(map(ref, banners[:1]))
        self.enter("text" if banners else "title")
