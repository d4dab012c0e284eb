"""Every command, as a record. Menus, tool bars, context menus and the shortcut sheet are all built from these."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from PySide6.QtWidgets import QApplication

from runeboard_editor.document.document import Edited, Selection
from runeboard_editor.help import about
from runeboard_editor.media import drawings, inserting
from runeboard_editor.shell.host import Host
from runeboard_editor.steps.table import STEPS
from runeboard_editor.tools import editing
from runeboard_editor.tools.numbering import toggle_numbers
from runeboard_editor.tools.scenery import scatter_scenery
from runeboard_editor.widgets.design.scheme import choose_dark, is_dark
from runeboard_engine import Board
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.edits import arrange, basic, clipboard, layering, runs
from runeboard_engine.edits.live_paths import gaps, making
from runeboard_engine.edits.refitting import spread
from runeboard_engine.games.table import GAMES
from runeboard_samples import TEMPLATE_TITLES, TITLES

Needs = Literal["nothing", "idle", "board", "editing", "selection", "undo", "redo"]
"""When a command can be used. "idle" is whenever no game is being played."""


@dataclass(frozen=True)
class Command:
    path: str
    """Menus and title, joined by "/". A title that begins with "-" has a separator above it."""
    run: Callable[[Host], object]
    keys: str = ""
    """Shortcuts, joined by "; "."""
    needs: Needs = "editing"
    icon: str = ""
    """A command with an icon is on the tool bar."""
    setting: bool | None = None
    """For a command that is on or off and remembered, its first state."""
    is_on: Callable[[Board], bool] | None = None
    """For a command that turns something of the board on or off."""

    @property
    def menus(self) -> list[str]:
        return [menu.removeprefix("-") for menu in self.path.split("/")[:-1]]

    @property
    def title(self) -> str:
        return self.path.rpartition("/")[2].removeprefix("-")


def _edit(path: str, change: Callable[[Board, Selection], Edited], keys: str = "") -> Command:
    label = path.rpartition("/")[2].removeprefix("-")
    return Command(
        path, lambda w: w.document.edit(label, lambda board: change(board, w.document.selection)), keys, "selection"
    )


def _move(path: str, change: Callable[[Board, Selection], Edited], keys: str = "") -> Command:
    """An edit that passes over what is locked."""
    return _edit(path, lambda board, refs: change(board, layering.unlocked(board, refs)), keys)


def _flag(path: str, flag: layering.Flag, is_on: bool, keys: str = "") -> Command:
    return _edit(path, partial(layering.flagged, flag=flag, is_on=is_on), keys)


def _restack(path: str, keys: str, *, forward: bool, all_the_way: bool) -> Command:
    return _edit(path, partial(layering.restacked, forward=forward, all_the_way=all_the_way), keys)


def _with(path: str, run: Callable[..., object], value: object, keys: str = "", needs: Needs = "editing") -> Command:
    return Command(path, lambda w: run(w, value), keys, needs)


def _view_setting(path: str, keys: str, is_on: bool, icon: str = "") -> Command:
    return Command(path, lambda w: w.views.apply(), keys, "board", icon, is_on)


def _show_testers(host: Host) -> None:
    if host.has_board:
        host.go_to("test", "testers")
    else:
        host.steps.test.testers.choose_folder()


_FILE = [
    Command("File/Home", lambda w: w.go_home(), needs="board", icon="home-outline"),
    *(
        _with(
            f"File/New/{game.title}",
            lambda w, name: w.filing.new(name),
            name,
            "Ctrl+N" if place == 0 else "",
            "idle",
        )
        for place, (name, game) in enumerate(GAMES.items())
    ),
    *(
        _with(f"File/New from Template/{title}", lambda w, name: w.filing.open_sample(name), name, needs="idle")
        for name, title in TEMPLATE_TITLES.items()
    ),
    Command("File/New from Brief…", lambda w: w.generate(), "Ctrl+Shift+N", "idle", "auto-fix"),
    Command("File/New Window", lambda w: w.open_another(), needs="nothing"),
    Command("File/-Open…", lambda w: w.filing.open(), "Ctrl+O", "idle", "folder-open-outline"),
    *(
        _with(f"File/Open Sample/{title}", lambda w, name: w.filing.open_sample(name), name, needs="idle")
        for name, title in TITLES.items()
    ),
    Command("File/Import Drawing…", lambda w: drawings.import_drawing(w.filing, w.canvas), "Ctrl+Shift+O", "idle"),
    Command("File/-Save", lambda w: w.filing.save(), "Ctrl+S", "board", "content-save-outline"),
    Command("File/Save As…", lambda w: w.filing.save_as(), "Ctrl+Shift+S", "board"),
    Command("File/-Export…", lambda w: w.go_to("print", "file"), "Ctrl+E", "board", "export-variant"),
    Command("File/Share as Web Page…", lambda w: w.go_to("print", "web"), "Ctrl+Shift+E", "board"),
    Command("File/Print…", lambda w: w.go_to("print", "printer"), "Ctrl+P", "board"),
    Command("File/-Close Window", lambda w: w.close(), "Ctrl+W", "nothing"),
    Command("File/Quit", lambda _: QApplication.closeAllWindows(), "Ctrl+Q", "nothing"),
]
_EDIT = [
    Command("Edit/Undo", lambda w: w.document.history.undo(), "Ctrl+Z", "undo", "undo"),
    Command("Edit/Redo", lambda w: w.document.history.redo(), "Ctrl+Shift+Z; Ctrl+Y", "redo", "redo"),
    Command("Edit/-Cut", lambda w: editing.cut(w.document), "Ctrl+X", "selection"),
    Command("Edit/Copy", lambda w: editing.copy(w.document), "Ctrl+C", "selection"),
    Command("Edit/Paste", lambda w: editing.paste(w.document, w.canvas), "Ctrl+V"),
    _edit("Edit/Duplicate", editing.duplicate, "Ctrl+D"),
    _move("Edit/Delete", gaps.delete_closing, "Del; Backspace"),
    _move("Edit/Delete and Leave a Gap", basic.delete, "Shift+Del; Shift+Backspace"),
    Command("Edit/-Select All", lambda w: editing.select_all(w.document), "Ctrl+A"),
    Command("Edit/Select/Whole Path", lambda w: editing.select_paths(w.document), "W", "selection"),
    Command("Edit/Select/Pictures", lambda w: w.document.select(map(basic.ref, w.document.board.pictures))),
    Command("Edit/Select/Same Color", lambda w: editing.select_alike(w.document, "color"), needs="selection"),
    Command("Edit/Select/Same Type", lambda w: editing.select_alike(w.document, "type"), needs="selection"),
    Command("Edit/Select/Same Kind", lambda w: editing.select_alike(w.document, "kind"), needs="selection"),
    *(
        _with(
            f"Edit/Select/By Color/{color.title()} Spaces",
            lambda w, color: editing.select_where(w.document, lambda s: s.color == color),
            color,
        )
        for color in COLORS
    ),
    *(
        _with(
            f"Edit/Select/By Kind/{kind.title()} Spaces",
            lambda w, kind: editing.select_where(w.document, lambda s: s.kind == kind),
            kind,
        )
        for kind in get_args(SpaceKind)
    ),
    *(
        _with(
            f"Edit/Color/{(color or 'no color').title()}",
            lambda w, color: w.steps.board.palette.choose_color(color),
            color,
            str(number),
        )
        for number, color in enumerate([*COLORS, None], start=1)
    ),
    Command("Edit/Color/-Colors in Turn", lambda w: w.steps.board.palette.cycle_colors(), "0"),
    _edit("Edit/-Keep When Tuning", partial(basic.update, locked=True)),
    _edit("Edit/Let Tuning Change", partial(basic.update, locked=False)),
]
_INSERT = [
    Command("Insert/Title", lambda w: editing.add_title(w.document)),
    Command("Insert/Legend", lambda w: editing.add_legend(w.document)),
    Command("Insert/Scatter Scenery", lambda w: scatter_scenery(w.document), "Ctrl+K"),
    Command("Insert/-Picture…", lambda w: inserting.insert(w.document, w.canvas), "Ctrl+I"),
    Command("Insert/Sketch to Trace…", lambda w: editing.add_picture(w.document, w.canvas, "sketch")),
    Command("Insert/Background Picture…", lambda w: editing.add_picture(w.document, w.canvas, "background")),
]
_PATH = [
    Command("Path/Make Live", lambda w: editing.make_live(w.document), "Q", "selection"),
    _edit("Path/Make Ordinary", making.frozen),
    Command(
        "Path/Number the Spaces",
        lambda w: toggle_numbers(w.document),
        "N",
        is_on=lambda board: board.numbered_from is not None,
    ),
    _edit("Path/-Insert Spot into Link", lambda board, refs: gaps.insert_spots(board, runs.links_in(board, refs)), "I"),
    _move("Path/Space Evenly", runs.respace),
    Command(
        "Path/Recolor in Pattern",
        lambda w: w.document.edit("Recolor", lambda board: runs.recolor(board, w.document.selection, w.bench.cycle)),
        needs="selection",
    ),
    _edit("Path/-Make One-Way", partial(runs.set_one_way, one_way=True)),
    _edit("Path/Make Two-Way", partial(runs.set_one_way, one_way=False)),
    _edit("Path/Reverse", runs.reverse),
    _edit(
        "Path/Straighten", lambda board, refs: basic.update(board, map(basic.ref, runs.links_in(board, refs)), bend=0)
    ),
    _edit("Path/Unlink", lambda board, refs: basic.delete(board, map(basic.ref, runs.links_in(board, refs)))),
    _edit(
        "Path/-Take out of Secret Passage",
        lambda board, refs: basic.leave_passages(board, {s.id for s in basic.spaces_in(board, refs)}),
    ),
]
_ARRANGE = [
    _restack("Arrange/Order/Bring to Front", "Ctrl+Shift+]; Ctrl+Shift+Up", forward=True, all_the_way=True),
    _restack("Arrange/Order/Bring Forward", "Ctrl+]; Ctrl+Up", forward=True, all_the_way=False),
    _restack("Arrange/Order/Send Backward", "Ctrl+[; Ctrl+Down", forward=False, all_the_way=False),
    _restack("Arrange/Order/Send to Back", "Ctrl+Shift+[; Ctrl+Shift+Down", forward=False, all_the_way=True),
    _edit("Arrange/Group", layering.grouped, "Ctrl+J"),
    _edit("Arrange/Ungroup", layering.ungrouped, "Ctrl+Shift+J"),
    _flag("Arrange/Lock", "locked", True, "Ctrl+L"),
    _flag("Arrange/Unlock", "locked", False, "Ctrl+Shift+L"),
    _edit("Arrange/Hide", lambda board, refs: (layering.flagged(board, refs, "hidden", True), ()), "H"),
    Command("Arrange/Show All", lambda w: w.document.edit("Show all", layering.all_shown), "Shift+H"),
    *(
        _move(f"Arrange/Align/{title}", partial(arrange.align, axis=0, share=share))
        for title, share in (("Left", 0), ("Center", 0.5), ("Right", 1))
    ),
    *(
        _move(f"Arrange/Align/{title}", partial(arrange.align, axis=1, share=share))
        for title, share in (("-Top", 0), ("Middle", 0.5), ("Bottom", 1))
    ),
    _move("Arrange/Distribute Across", partial(arrange.distribute, axis=0)),
    _move("Arrange/Distribute Down", partial(arrange.distribute, axis=1)),
    Command(
        "Arrange/Snap Selection to Grid",
        lambda w: w.document.edit(
            "Snap",
            lambda board: arrange.snap(board, layering.unlocked(board, w.document.selection), w.views.grid.value()),
        ),
        needs="selection",
    ),
    Command("Arrange/-Crop…", lambda w: inserting.crop(w.document, w.canvas), needs="selection"),
    _edit("Arrange/Place Labels Automatically", partial(basic.update, label_at=None)),
    _move("Arrange/-Rotate Right", partial(arrange.rotate, degrees=90), "]"),
    _move("Arrange/Rotate Left", partial(arrange.rotate, degrees=-90), "["),
    Command("Arrange/Rotate…", lambda w: editing.rotate(w.document, w.canvas), "Ctrl+R", "selection"),
    Command("Arrange/Scale…", lambda w: editing.scale(w.document, w.canvas), "Ctrl+T", "selection"),
    Command("Arrange/Scale Everything to Fit", lambda w: w.document.edit("Scale to fit", arrange.scale_to_fit)),
    Command(
        "Arrange/Spread over the Page",
        lambda w: w.document.edit("Spread", lambda board: spread(board, (board.width, board.height))),
    ),
    _move("Arrange/-Mirror Left to Right", partial(arrange.mirror, axis=0), "M"),
    _move("Arrange/Mirror Top to Bottom", partial(arrange.mirror, axis=1), "Shift+M"),
    _edit("Arrange/Mirrored Copy Across the Board", partial(clipboard.mirrored_copy, axis=0), "Ctrl+Shift+M; Ctrl+M"),
    _edit("Arrange/Mirrored Copy Down the Board", partial(clipboard.mirrored_copy, axis=1)),
]
_VIEW = [
    *(
        _with(f"View/{row.title}", lambda w, name: w.go_to(name), name, row.keys, "board")
        for name, row in STEPS.items()
    ),
    Command("View/-Dark Colors", lambda _: choose_dark(not is_dark()), needs="nothing", icon="theme-light-dark"),
    Command("View/-Zoom In", lambda w: w.canvas.zoom(1.4), "Ctrl++; Ctrl+=", "board"),
    Command("View/Zoom Out", lambda w: w.canvas.zoom(1 / 1.4), "Ctrl+-", "board"),
    Command("View/Fit Board", lambda w: w.canvas.fit(glide=True), "Ctrl+0; F", "board", "fit-to-screen-outline"),
    _view_setting("View/-Grid", "Ctrl+G", True, "grid-large"),
    _view_setting("View/Snap to Grid", "Ctrl+Shift+G", True, "magnet"),
    _view_setting("View/Distance to the End", "Ctrl+Shift+D", False, "map-marker-distance"),
    _view_setting("View/Print Guides", "", False),
]
_PLAY = [
    Command("Play/Playtest", lambda w: w.playtest.start_or_stop(), "F5", "board", "play"),
    Command("Play/Choose Players…", lambda w: w.playtest.set_up(), "Shift+F5", "board"),
    Command("Play/-Open Game Record…", lambda w: w.playtest.open_record(), needs="nothing"),
    Command("Play/-Balance", lambda w: w.go_to("test", "balance"), "F6", icon="scale-balance"),
    Command("Play/Testers' Games", _show_testers, "F7", "idle"),
]
_HELP = [
    Command("Help/Find a Command…", lambda w: None, "Ctrl+F", "nothing", "magnify"),
    Command("Help/Shortcuts", lambda w: w.menus.show_shortcuts(), "F1", "nothing"),
    Command("Help/About Runeboard", lambda _: about.show(), needs="nothing"),
]
COMMANDS = [*_FILE, *_EDIT, *_INSERT, *_PATH, *_ARRANGE, *_VIEW, *_PLAY, *_HELP]
