"""The main window. It only puts the pieces together."""

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QMainWindow, QVBoxLayout, QWidget

from runeboard_editor.background import warming
from runeboard_editor.background.client import Background
from runeboard_editor.canvas import pixmaps
from runeboard_editor.canvas.spotlight import Spotlight
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.document.filing import Filing
from runeboard_editor.media.drawings import DrawingDrops
from runeboard_editor.media.dropping import PictureDrops
from runeboard_editor.shell.checking import Checking
from runeboard_editor.shell.commands.books import ADD_A_LEVEL, BOOK
from runeboard_editor.shell.header import Header
from runeboard_editor.shell.making import Making
from runeboard_editor.shell.menus import Menus
from runeboard_editor.shell.news import show_news
from runeboard_editor.shell.status import Status
from runeboard_editor.shell.views import Views
from runeboard_editor.shell.workspace import Workspace
from runeboard_editor.starting.blank_offer import BlankOffer
from runeboard_editor.starting.guide import Guide
from runeboard_editor.steps.attention import Attention, StepName
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.table import STEPS, Steps
from runeboard_editor.steps.test.play.controller import Playtest
from runeboard_editor.steps.test.testers.dropping import RecordDrops
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.table import TOOLS, first_tool
from runeboard_editor.tools.toolbox import Toolbox
from runeboard_editor.widgets import keys
from runeboard_editor.widgets.design.scheme import dress
from runeboard_editor.widgets.notice import Notice
from runeboard_editor.widgets.pieces import bare
from runeboard_editor.widgets.profile import settings
from runeboard_editor.widgets.undo_keys import UndoKeys
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.art import art

if TYPE_CHECKING:
    from runeboard_editor.shell.levels.arranging import Arranger
    from runeboard_editor.shell.levels.strip import Strip
    from runeboard_editor.starting.welcome import Welcome

_USUAL_SIZE = QSize(1500, 920)
_KEYS_HINT = marked(
    "Arrows move the cursor, and Enter clicks. Where you would drag, one Enter begins and the next ends."
)
_VISIONS, _CROP = ("View", "Color-Blindness Preview"), "Crop…"  # not a message
_SOLUTION = "Solution and Dead Ends"  # not a message


class Window(QMainWindow):
    opened: ClassVar[list["Window"]] = []
    document: Document
    filing: Filing
    canvas: Canvas
    bench: Workbench
    toolbox: Toolbox
    desk: Desk
    steps: Steps
    playtest: Playtest
    menus: Menus
    views: Views
    guide: Guide
    making: Making

    def __init__(self, background: Background | None = None) -> None:
        dress()
        super().__init__()
        self.has_board = self._keeps_warm = False
        self._before_playing: tuple[StepName, str | None] | None = None
        self._set_desk(background or Background(self))
        self.steps = Steps(self.desk)
        self.playtest = self.steps.test.playtest
        self.making = Making(self, self.desk, self._resume_step)
        self.menus = Menus(self, self)
        self.views = Views(self.canvas, self.menus.actions, self.menus.menu(*_VISIONS))
        self.toolbox.options.addWidget(self.views.grid)
        self.guide, self.blank_offer = Guide(self.desk, self.menus.actions), BlankOffer(self.desk)
        self.checking = Checking(self.desk, self.status.verdict, self.menus.actions[_SOLUTION])
        self.header = Header(self.menus.actions, self.desk.attention, self.go_to)
        self.workspace = Workspace(self.desk, self.steps, [self.guide, self.checking.issues])
        self._lay_out()
        self._drops = PictureDrops(self.document, self.canvas, lambda: not self.playtest.is_running, self.filing)
        self._take_records(self, self.canvas)
        self._connect()
        UndoKeys(self)
        self._restore_size()
        self._history_changed()
        Window.opened.append(self)

    def _set_desk(self, background: Background) -> None:
        self.background = background
        background.setParent(self)
        self.document = Document(self)
        self.checker = Checker(self.document)
        self.filing = Filing(self.document, self, lambda: self.open_another().filing)
        self.canvas = Canvas()
        self.notice = Notice(self.canvas)
        self.bench = Workbench(self.document)
        self.toolbox = Toolbox(self.bench, self.canvas)
        self.spotlight = Spotlight(self.document, self.canvas)
        self.status = Status(self.checker)
        self.desk = Desk(
            self.document,
            self.checker,
            self.filing,
            self.canvas,
            self.bench,
            self.toolbox,
            background,
            self.spotlight,
            self.notice,
            Attention(self),
            self.go_to,
            self.status.show_hint,
            lambda: self.levels.share_look(),
        )

    def _lay_out(self) -> None:
        self.setCentralWidget(whole := QWidget())
        self._pages = bare(QVBoxLayout(whole))
        self._pages.addWidget(self.header)
        self._pages.addWidget(self.workspace, 1)
        self.setStatusBar(self.status)
        self._show_work(False)
        self.setWindowIcon(pixmaps.figure_icon(art("runeboard"), 128))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _take_records(self, *widgets: QWidget) -> None:
        RecordDrops(widgets, lambda paths: self.steps.test.testers.add(paths), self.filing.open)

    def _connect(self) -> None:
        show_news(self.desk)
        self.document.changed.connect(self._board_changed)
        self.document.selection_changed.connect(self.menus.update)
        self.document.history.indexChanged.connect(self._history_changed)
        self.document.history.cleanChanged.connect(self._history_changed)
        self.filing.opened.connect(self._board_opened)
        self.document.book_changed.connect(self._book_changed)
        self.document.turned.connect(self._level_turned)
        self.filing.renamed.connect(self._history_changed)
        self.toolbox.chosen.connect(self._tool_chosen)
        self.bench.editing_wanted.connect(lambda field: self.go_to("board", field))
        self.bench.rule_wanted.connect(lambda page: self.go_to("rules", page))
        self.bench.crop_wanted.connect(self.menus.actions[_CROP].trigger)
        self.canvas.keyed.connect(lambda: self.status.show_hint(tr(_KEYS_HINT)))
        self.canvas.escaped.connect(self._escape)
        self.canvas.menu_wanted.connect(
            lambda *where: (self.playtest if self.playtest.is_running else self.menus).show_context_menu(*where)
        )
        self.workspace.stepped.connect(self._stepped)
        self.playtest.toggled.connect(self._show_mode)

    def _restore_size(self) -> None:
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        if self.size() != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if isinstance(geometry := settings().value("window/geometry"), QByteArray):
            self.restoreGeometry(geometry)

    @cached_property
    def welcome(self) -> "Welcome":
        from runeboard_editor.starting.welcome import Welcome

        welcome = Welcome(self.filing, self.menus.actions, self.go_back)
        DrawingDrops(welcome, self.filing)
        self._take_records(welcome)
        self._pages.addWidget(welcome, 1)
        return welcome

    @cached_property
    def levels(self) -> "Arranger":
        from runeboard_editor.shell.levels.arranging import Arranger

        return Arranger(self.desk, self.playtest.stop)

    @cached_property
    def strip(self) -> "Strip":
        from runeboard_editor.shell.levels.strip import Strip

        strip = Strip(self.desk, self.levels, self.menus.menu(BOOK.title), self.menus.menu(ADD_A_LEVEL.title))
        self.workspace.put_under(strip)
        return strip

    def _book_changed(self) -> None:
        self.strip.follow()
        self._history_changed()

    def rename_book(self) -> None:
        self.strip.title.setFocus()
        self.strip.title.selectAll()

    def go_home(self) -> None:
        """The open board stays as it is, behind the welcome page."""
        self.playtest.stop()
        self._show_work(False)
        self.welcome.show()
        self.menus.update()

    def go_back(self) -> None:
        self.go_to(self.workspace.current or "board")

    @property
    def is_at_work(self) -> bool:
        return not self.workspace.isHidden()

    def go_to(self, name: StepName, page: str | None = None) -> None:
        if self.has_board:
            self.finish_typing()
            self._show_work(True)
            self._before_playing = None
            self.workspace.go_to(name, page)

    def _show_work(self, is_shown: bool) -> None:
        if "welcome" in vars(self):
            self.welcome.setVisible(not is_shown)
        for widget in (self.header, self.workspace, self.status):
            widget.setVisible(is_shown)

    def show_problems(self) -> None:
        self.checking.go_to_details()

    def _stepped(self, name: StepName) -> None:
        self.header.show_step(name)
        self.checking.set_drawing(self.workspace.step.has_tools and not self.playtest.is_running)
        if not self.playtest.is_running:
            self._show_hint()
        self.guide.enter(name)
        self.menus.update()

    def _tool_chosen(self, name: str) -> None:
        if name != "select" and not self.workspace.step.has_tools:
            self.go_to("board")
        self._show_hint()

    def _show_hint(self) -> None:
        has_tools, step = self.workspace.step.has_tools, STEPS[self.workspace.current or "board"]
        self.status.show_hint(keys.spelled(tr(TOOLS[self.toolbox.current].hint if has_tools else step.hint)))

    def _show_mode(self) -> None:
        is_playing = self.playtest.is_running
        self.guide.follow_playtest(is_playing)
        self.spotlight.is_on = not is_playing
        self.views.set_editing(not is_playing)
        self.checking.set_on(not is_playing)
        self.notice.pass_away()
        if is_playing:
            came_from = self._before_playing or (self.workspace.current or "board", self.steps.test.page)
            self.go_to("test", "play")
            self._before_playing = came_from
        else:
            self.canvas.show_board(self.document.board)
            self.toolbox.choose("select")
            if self._before_playing:
                name, page = self._before_playing
                self.go_to(name, page if name == "test" else None)
        self.workspace.show_tools()
        self.menus.update()

    def _board_opened(self) -> None:
        self.has_board = True
        self._history_changed()
        self.go_to("board")
        self._show_mode()
        self.toolbox.follow_board()
        self.steps.board.palette.cycle_colors()
        board = self.document.board
        self.toolbox.choose(first_tool(board))
        self.canvas.fit()
        if (book := self.document.book) and book.damage:
            self.levels.tell_of_damage(min(set(range(len(book.levels))).difference(dict(book.sound()))))

    def _level_turned(self) -> None:
        """The step and the tool stay as they are."""
        self.playtest.stop()
        self.canvas.cancel_gesture()
        self.spotlight.clear()
        self.toolbox.follow_board()
        self.canvas.fit()
        self.playtest.begin_if_puzzle()

    def _board_changed(self) -> None:
        if not self.playtest.is_running:
            self.canvas.show_board(self.document.board)

    def _history_changed(self, _state: object = None) -> None:
        # Qt reads "[*]" in a title as the place for the mark of unsaved work.
        name = self.filing.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Runeboard" if self.has_board else "[*]Runeboard")
        self.setWindowModified(self.document.is_modified)
        self.menus.update()

    def _escape(self) -> None:
        if self.playtest.is_running:
            self.playtest.stop()
        elif self.checking.markers.bubble:
            self.checking.markers.dismiss()
        elif self.document.selection or self.spotlight.spaces:
            self.spotlight.clear()
            self.document.select(())
        else:
            self.toolbox.choose("select")

    def finish_typing(self) -> None:
        """Commit what is being typed, and hand the keyboard back to the canvas."""
        self.document.commit_draft()
        if isinstance(focused := self.focusWidget(), QLineEdit | QAbstractSpinBox):
            focused.clearFocus()
            self.canvas.setFocus()

    def warm_up(self) -> None:
        """From now on, have the background process ready for the open board's game before anybody asks."""
        if not self._keeps_warm:
            self._keeps_warm = True
            self.filing.opened.connect(self.warm_up)
        if self in Window.opened:
            self.background.run_if_idle(warming.warm_up, self.document.board.rules.game)

    def open_another(self) -> "Window":
        window = Window()
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.move(self.x() + 30, self.y() + 30)
        window.show()
        if self._keeps_warm:
            window.warm_up()
        return window

    def _resume_step(self) -> None:
        if self.is_at_work:
            self.workspace.step.enter(None)

    def showEvent(self, _event: QShowEvent) -> None:
        if not self.has_board:
            self.welcome.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape and Enter in a panel hand the keyboard back to the canvas.
        if event.key() == Qt.Key.Key_Escape and self.playtest.is_running:
            self.playtest.stop()
        elif event.key() == Qt.Key.Key_Escape and not self.is_at_work:
            self.go_back()
        elif event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.canvas.setFocus()
        else:
            keys.trigger_by_place(self, event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self not in Window.opened:
            return
        if not self.filing.may_discard():
            event.ignore()
            return
        settings().setValue("window/geometry", self.saveGeometry())
        self._before_playing = None
        self.steps.close()
        if "strip" in vars(self):
            self.strip.tiles.survey.close()
        self.document.history.blockSignals(True)
        for worker in (self.background, self.checker, self.filing.recovery):
            worker.close()
        Window.opened.remove(self)
