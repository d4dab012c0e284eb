"""What a command and a menu are. Their titles are in English, with "&" before the letter that Alt reaches."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from PySide6.QtGui import QAction

from runeboard_editor.document.document import Edit, Edited, Selection
from runeboard_editor.shell.host import Host
from runeboard_engine import Board
from runeboard_engine.edits import layering
from runeboard_engine.language import tr

Needs = Literal["nothing", "idle", "board", "shown", "editing", "selection", "book", "undo", "redo"]
"""When a command can be used. "idle" is whenever no game is being played, and "shown" is off the welcome page."""
Change = Callable[[Board, Selection], Edited]
_Value = TypeVar("_Value")
LINE = None
"""Between the rows of a menu."""


def plain(title: str) -> str:
    """Without its mnemonic."""
    return re.sub("&(.)", r"\1", title)


def trail(*titles: str) -> str:
    return " › ".join(map(plain, titles))


@dataclass(frozen=True)
class Command:
    message: str
    run: Callable[[Host], object]
    keys: str = ""
    """Shortcuts, joined by "; "."""
    needs: Needs = "editing"
    icon: str = ""
    setting: bool | None = None
    """For a command that is on or off and remembered, its first state."""
    is_on: Callable[[Host], bool] | None = None
    """For a command that turns on or off something that is kept elsewhere."""
    words: str = ""
    """Others by which the search finds it."""
    role: QAction.MenuRole = QAction.MenuRole.NoRole
    """Its place on a Mac, which Qt would otherwise guess from the title."""
    is_a_name: bool = False
    """It is the same in every language."""

    @property
    def title(self) -> str:
        """What the code knows it by, whatever the language."""
        return plain(self.message)

    @property
    def text(self) -> str:
        return self.message if self.is_a_name else tr(self.message)


@dataclass(frozen=True)
class Menu:
    message: str
    rows: Sequence["Command | Menu | None"] = ()

    @property
    def title(self) -> str:
        return plain(self.message)

    def commands(self, *above: "Menu") -> Iterator[tuple[tuple["Menu", ...], Command]]:
        """Each with the menus that lead to it."""
        for row in self.rows:
            if isinstance(row, Menu):
                yield from row.commands(*above, self)
            elif row:
                yield (*above, self), row


def given(run: Callable[[Host, _Value], object], value: _Value) -> Callable[[Host], object]:
    return lambda host: run(host, value)


def board_edit(message: str, change: Edit, keys: str = "") -> Command:
    return Command(message, lambda w: w.document.edit(plain(tr(message)), change), keys)


def edit(message: str, change: Change, keys: str = "") -> Command:
    """An edit of what is selected."""
    return hosted_edit(message, lambda host, board: change(board, host.document.selection), keys)


def hosted_edit(message: str, change: Callable[[Host, Board], Edited], keys: str = "") -> Command:
    """One that needs more of the window than the selection."""
    return Command(
        message, lambda w: w.document.edit(plain(tr(message)), lambda board: change(w, board)), keys, "selection"
    )


def move(message: str, change: Change, keys: str = "") -> Command:
    """An edit that passes over what is locked."""
    return edit(message, lambda board, refs: change(board, layering.unlocked(board, refs)), keys)
