"""The palette: spaces and art to drag onto the board, over what finishes it with one click."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from runeboard_editor.media import inserting
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.board.art_shelf import ArtShelf
from runeboard_editor.steps.board.hand import Hand
from runeboard_editor.steps.board.space_shelf import SpaceShelf
from runeboard_editor.steps.board.tabs import Tabs
from runeboard_editor.tools import editing
from runeboard_editor.tools.scenery import scatter_scenery
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.chips import Chip, ChipGrid
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.pieces import bare, styled, tip
from runeboard_engine.board.model import Color
from runeboard_engine.edits.dropping import Drawing
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.language import marked, tr

_TOUCHES = {
    "title": (marked("Add title"), "format-title", marked("Name your game, on a banner.")),
    "scenery": (
        marked("Add scenery"),
        "pine-tree",
        marked("Fill the free room with drawings. Click again for others."),
    ),
    "legend": (marked("Add legend"), "map-legend", marked("Tell the players what each sign on the board means.")),
    "picture": (marked("Your own picture"), "image-plus", marked("Add a photo or a drawing from your computer.")),
}
_TOUCH_PX = 52


class Palette(QWidget):
    def __init__(self, desk: Desk, name_the_game: Callable[[], None]) -> None:
        super().__init__()
        self._desk, self.hand = desk, Hand(desk.bench, desk.toolbox, desk.canvas)
        self.spaces = SpaceShelf(self.hand, lambda: desk.bench.rule_wanted.emit(self._page_of_rule()))
        self.tabs = Tabs(tr("Palette"), {tr("Spaces"): lambda: self.spaces, tr("Art"): lambda: self.art})
        self.tabs.currentChanged.connect(self._follow)
        deeds: dict[str, Callable[[], object]] = {
            "title": name_the_game,
            "scenery": partial(scatter_scenery, desk.document),
            "legend": partial(editing.add_legend, desk.document),
            "picture": partial(inserting.insert, desk.document, desk.canvas),
        }
        self.touches = {name: self._touch(*_TOUCHES[name], deed) for name, deed in deeds.items()}
        column = bare(QVBoxLayout(self))
        column.addWidget(self.tabs, 1)
        column.addWidget(self._foot())
        self.setMinimumWidth(len(deeds) * _TOUCH_PX + GAP)
        desk.document.changed.connect(self._follow)
        self.hand.changed.connect(self._hand_changed)
        self.spaces.follow()

    @cached_property
    def art(self) -> ArtShelf:
        return ArtShelf(self.hand)

    def _touch(self, title: str, icon: str, hint: str, deed: Callable[[], object]) -> Chip:
        def clicked() -> None:
            self._desk.document.commit_draft()
            deed()

        chip = Chip(tr(title), partial(icons.icon, icon, "accent"), 22)
        chip.setCheckable(False)
        chip.setToolTip(tip(tr(hint)))
        chip.clicked.connect(clicked)
        return chip

    def _foot(self) -> QFrame:
        foot, grid = styled(QFrame(), "panel"), ChipGrid(_TOUCH_PX, len(self.touches))
        grid.show_only(list(self.touches.values()))
        layout = QVBoxLayout(foot)
        layout.setContentsMargins(0, 4, 0, 4)
        layout.addWidget(grid)
        return foot

    def choose_color(self, color: Color | None) -> None:
        self.hand.choose_color(color)

    def cycle_colors(self) -> None:
        self.hand.set_pattern([])

    def _page_of_rule(self) -> str | None:
        """For the type that is in hand, or selected."""
        space, held = self._desk.document.selected_space, self.hand.held
        own = held.type if isinstance(held, SpecialSpace) else space.type if space else None
        return own and f"types/{own}"

    def _hand_changed(self) -> None:
        """A tool's key brings forward the shelf that it takes from."""
        if held := self.hand.held:
            self.tabs.setCurrentIndex(int(isinstance(held, Drawing)))
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            (self.art if self.tabs.currentIndex() else self.spaces).follow()

    def showEvent(self, _event: QEvent) -> None:
        self._follow()
