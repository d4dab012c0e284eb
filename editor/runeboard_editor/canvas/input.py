"""How the canvas hands input to tools."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt

from runeboard_editor.canvas.typist import Typing
from runeboard_engine import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import Ref
from runeboard_exporters.drawing.shapes import Figure, Item, Lines

_SLACK_PX = 5


@dataclass(frozen=True)
class Pointer:
    """Where the mouse, or the keyboard's cursor, is on the board."""

    point: Point
    snapped: Point
    pixel: float
    """The size of a screen pixel in millimeters."""
    step: float
    """The grid that `snapped` is on."""
    shift: bool = False
    control: bool = False

    @property
    def slack(self) -> float:
        return _SLACK_PX * self.pixel


@dataclass(frozen=True)
class Shifted:
    """Items to be painted somewhere else than where they were drawn, which saves drawing them again."""

    items: Sequence[Item]
    dx: float
    dy: float


@dataclass(frozen=True)
class Carried:
    """Spaces in motion, painted from cached images even if no two are alike, over plain lines for their links."""

    figures: Sequence[Figure]
    points: Floats
    links: Sequence[Lines]


Marks = Sequence[Item | Shifted | Carried]
Draft = Callable[[Board], Board]


class Gesture:
    """From a press to its release. It only previews until `finish`, so it can be dropped at any moment."""

    lifted: frozenset[Ref] = frozenset()
    """Parts that it draws itself, and that the canvas should leave out."""

    def drag(self, pointer: Pointer) -> None:
        """Called once the mouse has really moved."""

    def next_place(self, heading: Point) -> Point | None:
        """Where an arrow key takes it, if it knows better than its handler."""
        return None

    def finish(self, pointer: Pointer) -> None:
        """Commit, as one undo step."""

    def draft(self) -> Draft | None:
        """The edit that finishing now would make. It is pickled, so it is a `partial` of an engine's edit."""
        return None

    def marks(self, pixel: float) -> Marks:
        return ()


class Click(Gesture):
    """Acts on release, so that Escape can still call it off."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = action

    def finish(self, pointer: Pointer) -> None:
        self._action()


class Handler:
    """Whatever has the canvas: an editing tool, or the playtester."""

    cursor = Qt.CursorShape.CrossCursor
    only_drags = False
    type_over: Callable[[Typing], None]
    """The canvas sets it, to open a field over some words."""

    @property
    def stride(self) -> float | None:
        """How far an arrow key moves the keyboard's cursor, in millimeters. None for no cursor."""
        return None

    def origin(self) -> Point | None:
        """Where that cursor should appear."""
        return None

    def next_place(self, point: Point, heading: Point) -> Point | None:
        """Where an arrow key takes that cursor, if not a stride further."""
        return None

    def drags_from(self, pointer: Pointer) -> bool:
        """Whether Enter here begins a drag, which the next Enter ends."""
        return self.only_drags

    def visit(self, space: Space, pointer: Pointer) -> None:
        """That cursor has jumped to a space."""

    def invitation(self) -> Typing | None:
        """The title that the board is waiting for."""
        return None

    def press(self, pointer: Pointer) -> Gesture | None:
        return None

    def double_click(self, pointer: Pointer) -> Gesture | None:
        return self.press(pointer)

    def hover(self, pointer: Pointer) -> None:
        """The mouse moved with no button down."""

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        """Return whether the key was used."""
        return False

    def back_out(self) -> bool:
        """Escape or a right click. Return whether there was anything to give up."""
        return False

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return ()
