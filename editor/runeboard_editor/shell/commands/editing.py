"""The Edit menu."""

from functools import partial

from runeboard_editor.shell.commands.records import LINE, Command, Menu, edit, given, move
from runeboard_editor.shell.host import Host
from runeboard_editor.tools import editing
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.edits import basic
from runeboard_engine.edits.live_paths import gaps
from runeboard_engine.language import marked

_COLORS: dict[Color, tuple[str, str]] = {
    "red": (marked("Red"), marked("Red Spaces")),
    "orange": (marked("Orange"), marked("Orange Spaces")),
    "yellow": (marked("Yellow"), marked("Yellow Spaces")),
    "green": (marked("Green"), marked("Green Spaces")),
    "blue": (marked("Blue"), marked("Blue Spaces")),
    "purple": (marked("Purple"), marked("Purple Spaces")),
    "black": (marked("Black"), marked("Black Spaces")),
}
"""Each color, and the spaces that have it."""
PURPOSES: dict[SpaceKind, str] = {
    "plain": marked("Plain Spaces"),
    "start": marked("Start Spaces"),
    "end": marked("End Spaces"),
    "coin": marked("Coin Spaces"),
    "goto": marked("Spaces That Send a Pawn Elsewhere"),
    "rest": marked("Spaces That Cost a Turn"),
    "lair": marked("Lair Spaces"),
}


def _select_color(host: Host, color: Color) -> None:
    editing.select_where(host.document, lambda space: space.color == color)


def _select_purpose(host: Host, kind: SpaceKind) -> None:
    editing.select_where(host.document, lambda space: space.kind == kind)


def _paint(host: Host, color: Color | None) -> None:
    host.steps.board.palette.choose_color(color)


SELECT = Menu(
    marked("&Select"),
    [
        Command(marked("Whole Path"), lambda w: editing.select_paths(w.document), "W", "selection"),
        Command(marked("Pictures"), lambda w: w.document.select(map(basic.ref, w.document.board.pictures))),
        Command(marked("Same Color"), lambda w: editing.select_alike(w.document, "color"), needs="selection"),
        Command(marked("Same Type"), lambda w: editing.select_alike(w.document, "type"), needs="selection"),
        Command(marked("Same Purpose"), lambda w: editing.select_alike(w.document, "kind"), needs="selection"),
        Menu(marked("By Color"), [Command(_COLORS[color][1], given(_select_color, color)) for color in COLORS]),
        Menu(marked("By Purpose"), [Command(title, given(_select_purpose, kind)) for kind, title in PURPOSES.items()]),
    ],
)
COLOR = Menu(
    marked("Color"),
    [
        *(Command(_COLORS[color][0], given(_paint, color), str(key)) for key, color in enumerate(COLORS, start=1)),
        Command(marked("No Color"), lambda w: _paint(w, None), str(len(COLORS) + 1)),
        LINE,
        Command(marked("Colors in Turn"), lambda w: w.steps.board.palette.cycle_colors(), "0"),
    ],
)
REGROW = Command(
    marked("Regrow the Maze"),
    lambda w: editing.regrow(w.document),
    "Ctrl+Shift+R",
    words=marked("new walls, shuffle, carve"),
)
CLIPBOARD = [
    Command(marked("Cut"), lambda w: editing.cut(w.document), "Ctrl+X", "selection"),
    Command(marked("Copy"), lambda w: editing.copy(w.document), "Ctrl+C", "selection"),
    Command(marked("Paste"), lambda w: editing.paste(w.document, w.canvas), "Ctrl+V"),
    edit(marked("Duplicate"), editing.duplicate, "Ctrl+D"),
    move(marked("Delete"), gaps.delete_closing, "Del; Backspace"),
]
EDIT = Menu(
    marked("&Edit"),
    [
        Command(marked("Undo"), lambda w: w.document.history.undo(), "Ctrl+Z", "undo", "undo"),
        Command(marked("Redo"), lambda w: w.document.history.redo(), "Ctrl+Shift+Z; Ctrl+Y", "redo", "redo"),
        LINE,
        *CLIPBOARD,
        move(marked("Delete and Leave a Gap"), basic.delete, "Shift+Del; Shift+Backspace"),
        LINE,
        Command(marked("Select All"), lambda w: editing.select_all(w.document), "Ctrl+A"),
        SELECT,
        COLOR,
        LINE,
        REGROW,
        edit(marked("Keep When Balancing"), partial(basic.update, locked=True)),
        edit(marked("Let Balancing Change It"), partial(basic.update, locked=False)),
    ],
)
