"""What the editing tools share."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtCore import QObject, Signal

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Click, Gesture, Handler, Pointer
from runeboard_editor.canvas.typist import Typing
from runeboard_editor.document.document import Document, Edit
from runeboard_editor.tools import titling
from runeboard_engine import Board, BoardError
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.model import Color, Point
from runeboard_engine.board.parts import DEFAULT_RADIUS, Link, ReadyShape, Space, SpaceShape, Text
from runeboard_engine.checks.layout import OVERLAP_MM
from runeboard_engine.edits.basic import Ref, color_cycle, new_id, put, ref
from runeboard_engine.edits.lanes import LIKELY
from runeboard_engine.edits.symmetry import Symmetry, symmetric
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.scene import draw

Filling = Literal["walls", "maze"]


@dataclass
class Choices:
    """What the palette and the option bar have set."""

    radius: float = DEFAULT_RADIUS
    gap: float = 3
    cell_shape: SpaceShape = "square"
    filling: Filling | None = None
    """Of a new grid. None leaves its cells open to each other."""
    pattern: list[Color | None] = field(default_factory=list)
    """Empty for the game's own colors in turn."""
    special: SpecialSpace | None = None
    art: ArtName = "nessie"
    shape: ReadyShape = "spiral"
    count: int = 63
    symmetry: Symmetry | None = None
    owner: str | None = LIKELY
    """Of the lanes that are painted. None erases them."""


class Workbench(QObject):
    """The tools' view of the window."""

    editing_wanted = Signal(str)
    """The name of a field of the selection that should get the keyboard."""
    rule_wanted = Signal(object)
    """The Rules step should open, on this page if there is one."""
    tool_wanted = Signal(str)
    """The name of the tool that should be in hand next."""
    crop_wanted = Signal()
    """The selected picture should be cropped."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document
        self.choices = Choices()

    @property
    def cycle(self) -> Sequence[Color | None]:
        return self.choices.pattern or color_cycle(self.document.board)


class Tool(Handler):
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.document, self.choices = bench, bench.document, bench.choices

    @property
    def board(self) -> Board:
        return self.document.board

    @property
    def stride(self) -> float:
        return 2 * self.choices.radius + self.choices.gap

    def origin(self) -> Point | None:
        space = self.document.selected_space
        return (space.x, space.y) if space else None

    def invitation(self) -> Typing | None:
        return titling.first_title(self.document) if titling.lacks_a_title(self.board) else None

    def double_click(self, pointer: Pointer) -> Gesture | None:
        part = picking.part_at(self.board, pointer.point, 0)
        return self.retyping(part) if isinstance(part, Text) else self.press(pointer)

    def retyping(self, text: Text) -> Gesture:
        def begin() -> None:
            self.document.select([ref(text)] if text in self.board.texts else [])
            self.type_over(titling.typing_on(self.document, text))

        return Click(begin)

    def edit(self, label: str, change: Edit) -> bool:
        """Make an edit, and the same at each image of the symmetry."""

        def repeated(board: Board) -> tuple[Board, Iterable[Ref]]:
            result = change(board)
            drawn, chosen = result if isinstance(result, tuple) else (result, self.document.selection)
            return symmetric(board, drawn, symmetry) if (symmetry := self.choices.symmetry) else drawn, chosen

        return self.document.edit(label, repeated)

    def sketch(self, parts: Sequence[Space | Link], board: Board | None = None) -> list[Item]:
        """New parts, with their images."""
        board = board or self.board
        if self.choices.symmetry and parts:
            with suppress(BoardError):
                after = symmetric(board, put(board, *parts), self.choices.symmetry)
                parts = [*after.spaces[len(board.spaces) :], *after.links[len(board.links) :]]
        return sketch(board, parts)

    def space_at(self, pointer: Pointer) -> Space | None:
        return picking.space_at(self.board, pointer.point, pointer.slack / 2)

    def space_in_the_way(self, pointer: Pointer) -> Space | None:
        """The space that was clicked, or one that a new space here would overlap: a near miss means that one."""
        return self.space_at(pointer) or picking.space_at(self.board, pointer.snapped, self.choices.radius - OVERLAP_MM)

    def new_space(self, pointer: Pointer, color: Color | None = None) -> Space:
        x, y = pointer.snapped
        return Space(id=new_id(), x=x, y=y, color=color, radius=self.choices.radius)


def sketch(board: Board, parts: Sequence[Space | Link]) -> list[Item]:
    """How some spaces and links would look on a board, with the old spaces that those links reach."""
    links = [part for part in parts if isinstance(part, Link)]
    spaces = {part.id: part for part in parts if isinstance(part, Space)}
    anchors = {id: board.space(id) for link in links for id in link.id if id not in spaces}
    return fragment(board, [*(space.replace(label="") for space in anchors.values()), *spaces.values()], links)


def fragment(board: Board, spaces: Sequence[Space], links: Sequence[Link]) -> list[Item]:
    ids = {space.id for space in spaces}
    piece = board.model_copy(
        update={
            "spaces": tuple(space.replace(target=None) if space.target else space for space in spaces),
            "links": tuple(links),
            "passages": tuple(
                each.model_copy(update={"spaces": tuple(id for id in each.spaces if id in ids)})
                for each in board.passages
            ),
            **dict.fromkeys(("texts", "art", "pictures", "notes"), ()),
        }
    )
    return draw(piece, draft=True, whole=board).items
