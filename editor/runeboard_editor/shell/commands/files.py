"""The File menu."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from runeboard_editor.media import drawings
from runeboard_editor.shell.commands.records import LINE, Command, Menu, given
from runeboard_editor.starting.kinds import KINDS
from runeboard_editor.starting.opening import open_blank, open_blank_maze, open_example
from runeboard_engine.language import marked
from runeboard_samples import TEMPLATE_TITLES, TITLES

_USUAL_KIND = next(kind for kind in KINDS if kind.example == "little-loch")


def _examples(titles: Mapping[str, str]) -> list[Command]:
    return [
        Command(title, given(lambda w, name: open_example(w.filing, name), name), needs="idle")
        for name, title in titles.items()
    ]


_BLANKS = [
    Command(
        kind.title,
        given(lambda w, kind: open_blank(w.filing, kind), kind),
        "Ctrl+N" if kind is _USUAL_KIND else "",
        "idle",
    )
    for kind in KINDS
]
_BLANK_MAZE = Command(marked("A maze to draw by hand"), lambda w: open_blank_maze(w.filing), needs="idle")
RECENT = Menu(marked("Open Recent"))
FILE = Menu(
    marked("&File"),
    [
        Command(marked("Home"), lambda w: w.go_home(), "", "board", "home-outline", words=marked("welcome page")),
        Command(
            marked("New Maze…"),
            lambda w: w.making.make_maze(),
            needs="idle",
            icon="sign-direction",
            words=marked("labyrinth, puzzle, name, hedge, generate"),
        ),
        Command(
            marked("New Book of Mazes…"),
            lambda w: w.making.make_book(),
            needs="idle",
            icon="book-open-variant",
            words=marked("labyrinths, puzzles, levels, activity book"),
        ),
        Menu(marked("New Blank Board"), [*_BLANKS, _BLANK_MAZE]),
        Menu(marked("New from Template"), _examples(TEMPLATE_TITLES)),
        Command(
            marked("Generate a Board…"),
            lambda w: w.making.generate(),
            "Ctrl+Shift+N",
            "idle",
            "auto-fix",
            words=marked("automatic, random, surprise"),
        ),
        Command(marked("New Window"), lambda w: w.open_another(), needs="nothing"),
        LINE,
        Command(marked("Open…"), lambda w: w.filing.open(), "Ctrl+O", "idle", "folder-open-outline"),
        RECENT,
        Menu(marked("Open Example"), _examples(TITLES)),
        Command(
            marked("Import Drawing or Map…"),
            lambda w: drawings.import_drawing(w.filing, w.canvas),
            "Ctrl+Shift+O",
            "idle",
            "draw",
            words="SVG, Inkscape, Illustrator, Graphviz, Tiled, TMX, TMJ",
        ),
        LINE,
        Command(marked("Save"), lambda w: w.filing.save(), "Ctrl+S", "board", "content-save-outline"),
        Command(marked("Save As…"), lambda w: w.filing.save_as(), "Ctrl+Shift+S", "board"),
        LINE,
        Command(
            marked("Export…"),
            lambda w: w.go_to("print", "file"),
            "Ctrl+E",
            "board",
            "export-variant",
            words=marked("save as PDF, PNG, SVG, JSON, picture"),
        ),
        Command(
            marked("Share as Web Page…"),
            lambda w: w.go_to("print", "web"),
            "Ctrl+Shift+E",
            "board",
            words=marked("HTML, browser, online, send"),
        ),
        Command(marked("Print…"), lambda w: w.go_to("print", "printer"), "Ctrl+P", "board", "printer-outline"),
        LINE,
        Command(marked("Close Window"), lambda w: w.close(), "Ctrl+W", "nothing"),
        Command(
            marked("Quit"),
            lambda _: QApplication.closeAllWindows(),
            "Ctrl+Q",
            "nothing",
            role=QAction.MenuRole.QuitRole,
        ),
    ],
)
