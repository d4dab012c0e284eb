"""The main window. It only puts the pieces together."""

from typing import ClassVar

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QDockWidget, QLineEdit, QMainWindow, QStackedWidget, QToolBar, QWidget

from runeboard_editor.background import measuring
from runeboard_editor.background.client import Background
from runeboard_editor.balance.panel import BalancePanel
from runeboard_editor.canvas import pixmaps
from runeboard_editor.canvas.spotlight import Spotlight
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document, Offer
from runeboard_editor.document.filing import Filing
from runeboard_editor.media.drawings import DrawingDrops
from runeboard_editor.media.dropping import PictureDrops
from runeboard_editor.panels.inspector import Errands, Inspector
from runeboard_editor.panels.issues import IssuesPanel
from runeboard_editor.panels.layers import LayerList
from runeboard_editor.panels.palette import Palette
from runeboard_editor.panels.status import Status
from runeboard_editor.play.controller import Playtest
from runeboard_editor.playtests.dropping import RecordDrops
from runeboard_editor.playtests.panel import TestersPanel
from runeboard_editor.shell.issues_room import IssuesRoom
from runeboard_editor.shell.menus import Menus
from runeboard_editor.shell.views import Views
from runeboard_editor.shell.welcome import Welcome
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.table import TOOLS
from runeboard_editor.tools.toolbox import Toolbox
from runeboard_editor.widgets import keys
from runeboard_editor.widgets.notice import Notice
from runeboard_editor.widgets.pieces import configured
from runeboard_editor.widgets.profile import settings
from runeboard_editor.widgets.undo_keys import UndoKeys
from runeboard_engine.games.table import game_of
from runeboard_exporters.drawing.art import art

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_PANEL_WIDTH = 310
_USUAL_SIZE = QSize(1500, 920)


class Window(QMainWindow):
    opened: ClassVar[list["Window"]] = []
    document: Document
    filing: Filing
    canvas: Canvas
    bench: Workbench
    playtest: Playtest
    menus: Menus
    toolbox: Toolbox
    views: Views
    palette_panel: Palette

    def __init__(self, background: Background | None = None) -> None:
        super().__init__()
        self.has_board = self._keeps_warm = False
        self.document = Document(self)
        self.checker = Checker(self.document)
        self.filing = Filing(self.document, self, lambda: self.open_another().filing)
        self.canvas = Canvas()
        self.notice = Notice(self.canvas)
        self.bench = Workbench(self.document)
        self.background = background or Background(self)
        self.background.setParent(self)
        self.spotlight = Spotlight(self.document, self.canvas)
        self.playtest = Playtest(self.document, self.checker, self.canvas, self.filing)
        self._drops = PictureDrops(self.document, self.canvas, lambda: not self.playtest.is_running, self.filing)
        self.status = Status(self.checker, self.canvas)
        self.welcome = Welcome(self.filing, self.generate)
        DrawingDrops(self.welcome, self.filing)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.canvas)
        self.setCentralWidget(self._pages)
        self.setStatusBar(self.status)
        self.setWindowIcon(pixmaps.figure_icon(art("runeboard"), 128))
        self._build_bars()
        self._build_panels()
        self._connect()
        UndoKeys(self)
        self._restore_layout()
        Window.opened.append(self)

    def _build_bars(self) -> None:
        bar = configured(QToolBar("Commands", movable=False, iconSize=QSize(20, 20)), objectName="commands")
        self._options = configured(QToolBar("Options", movable=False), objectName="options")
        self.menus = Menus(self, self, bar)
        self.views = Views(self.canvas, self.menus.actions, self.menus.menu("View", "Color-Blindness Preview"))
        self._options.addSeparator()
        self._options.addWidget(self.views.grid)
        self.toolbox = Toolbox(self.bench, self.canvas, self._options)
        tools = self.menus.menu("Tools")
        tools.addActions(self.toolbox.group.actions())
        self.menuBar().insertMenu(self.menus.menu("Insert").menuAction(), tools)
        self.addToolBar(bar)
        self.addToolBar(self._options)
        self.addToolBar(Qt.ToolBarArea.LeftToolBarArea, self.toolbox.bar)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _build_panels(self) -> None:
        self.palette_panel = Palette(self.bench, self.toolbox)
        self.inspector = Inspector(
            self.document,
            Errands(
                self.toolbox.aim_goto,
                self.edit_rules,
                self.edit_look,
                self.bench.crop_wanted.emit,
                lambda: self.bench.choices.symmetry,
            ),
        )
        self.issues = IssuesPanel(self.document, self.checker)
        self.layers = LayerList(self.document)
        self.balance = BalancePanel(self.document, self.checker, self.canvas, self.background, self.filing)
        self.testers = TestersPanel(self.document, self.canvas, self.filing)
        RecordDrops((self, self.canvas, self.welcome), self.testers.add, self.filing.open)
        self.docks: dict[str, QDockWidget] = {}
        for title, panel, area in (
            ("Palette", self.palette_panel, _LEFT),
            ("Inspector", self.inspector, _RIGHT),
            ("Layers", self.layers, _RIGHT),
            ("Issues", self.issues, _RIGHT),
            ("Balance", self.balance, _RIGHT),
            ("Testers", self.testers, _RIGHT),
            ("Playtest", self.playtest.panel, _RIGHT),
        ):
            self._dock(title, panel, area)
        self.docks["Playtest"].setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        for title in ("Layers", "Balance", "Testers"):
            self.tabifyDockWidget(self.docks["Inspector"], self.docks[title])
        self.docks["Inspector"].raise_()
        self.resizeDocks([self.docks["Palette"], self.docks["Issues"]], [190, _PANEL_WIDTH], Qt.Orientation.Horizontal)
        self.resizeDocks([self.docks["Inspector"], self.docks["Issues"]], [440, 200], Qt.Orientation.Vertical)
        self.menus.menu("View", "Panels").addActions([dock.toggleViewAction() for dock in self.docks.values()][:-1])

    def _dock(self, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> None:
        dock = self.docks[title] = configured(QDockWidget(title, self), objectName=title)
        dock.setWidget(panel)
        if area == _RIGHT:
            panel.setMinimumWidth(_PANEL_WIDTH)
        self.addDockWidget(area, dock)

    def _connect(self) -> None:
        self.document.changed.connect(self._board_changed)
        self.document.selection_changed.connect(self.menus.update)
        self.document.history.indexChanged.connect(self._history_changed)
        self.document.history.cleanChanged.connect(self._history_changed)
        self.document.refused.connect(self.notice.tell)
        self.document.remarked.connect(self.notice.tell)
        self.document.offered.connect(self._offer)
        self.filing.opened.connect(self._board_opened)
        self.filing.renamed.connect(self._history_changed)
        self.filing.renamed.connect(self.notice.hide)
        self.filing.changed_on_disk.connect(self._file_changed)
        self.filing.recovery.failed.connect(self.notice.tell)
        self.toolbox.chosen.connect(lambda name: self.status.show_hint(keys.spelled(TOOLS[name].hint)))
        self.bench.editing_wanted.connect(self._start_typing)
        self.bench.rule_wanted.connect(self.edit_rules)
        self.bench.crop_wanted.connect(self.menus.actions["Crop…"].trigger)
        self.canvas.escaped.connect(self._escape)
        self.canvas.menu_wanted.connect(
            lambda *where: (self.playtest if self.playtest.is_running else self.menus).show_context_menu(*where)
        )
        self.issues.chosen.connect(self.spotlight.show_issue)
        self.balance.spaces_chosen.connect(self.spotlight.show)
        self.docks["Balance"].visibilityChanged.connect(self.balance.set_in_view)
        self.balance.game_chosen.connect(self.playtest.start)
        self.docks["Testers"].visibilityChanged.connect(self.testers.set_in_view)
        self.testers.wanted.connect(self._bring_testers_forward)
        self.testers.inbox.read.connect(IssuesRoom(self, self.docks, self.issues, self.checker).lend)
        self.testers.spaces_chosen.connect(self.spotlight.show)
        self.testers.moment_chosen.connect(self.playtest.replay)
        self.playtest.toggled.connect(self._show_mode)
        self.playtest.said.connect(self.status.show_hint)
        self.playtest.warned.connect(self.notice.tell)

    def _restore_layout(self) -> None:
        room = self.screen().availableSize()
        self.resize(_USUAL_SIZE.boundedTo(room * 0.92))
        if self.size() != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        geometry, layout = settings().value("window/geometry"), settings().value("window/layout")
        if isinstance(geometry, QByteArray):
            self.restoreGeometry(geometry)
        self.docks["Playtest"].hide()
        self._editing_layout = layout if isinstance(layout, QByteArray) else None
        self._put_away: list[QWidget] = []
        if self._editing_layout:
            self.restoreState(self._editing_layout)
        self.docks["Testers"].hide()
        self._hide_editing_panels()
        self.status.hide()
        self._history_changed()

    def _hide_editing_panels(self) -> None:
        if not self._put_away:
            panels: list[QWidget] = [*self.docks.values(), self.toolbox.bar, self._options]
            self._put_away = [panel for panel in panels if not panel.isHidden()]
            self._editing_layout = self.saveState() if self.has_board else self._editing_layout
            for panel in self._put_away:
                panel.hide()

    def _show_mode(self) -> None:
        is_playing = self.playtest.is_running
        self.spotlight.is_on = not is_playing
        self.views.set_editing(not is_playing)
        self.notice.pass_away()
        if is_playing:
            self._hide_editing_panels()
            self.bench.put_away.emit()
        self.docks["Playtest"].setVisible(is_playing)
        if not is_playing:
            for panel in self._put_away:
                panel.show()
            if self._put_away and self._editing_layout:
                self.restoreState(self._editing_layout)
            elif self._put_away:
                self.docks["Inspector"].raise_()
            self._put_away = []
            self.canvas.show_board(self.document.board)
            self.toolbox.choose("select")
        self.menus.update()

    def _board_opened(self) -> None:
        self.has_board = True
        self._pages.setCurrentWidget(self.canvas)
        self.status.show()
        self._history_changed()
        self._show_mode()
        self.toolbox.follow_board()
        self.palette_panel.cycle_colors()
        board = self.document.board
        self.toolbox.choose("select" if board.spaces else game_of(board).habits.first_tool)
        self.canvas.fit()

    def _board_changed(self) -> None:
        self.notice.pass_away()
        if not self.playtest.is_running:
            self.canvas.show_board(self.document.board)

    def _history_changed(self, _state: object = None) -> None:
        # Qt reads "[*]" in a title as the place for the mark of unsaved work.
        name = self.filing.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Runeboard" if self.has_board else "[*]Runeboard")
        self.setWindowModified(self.document.is_modified)
        self.menus.update()

    def _file_changed(self, exists: bool) -> None:
        if exists:
            self.notice.tell(
                f"Another program has changed {self.filing.name}.", {"Reload": self.filing.reload}, "Keep mine"
            )
        else:
            self.notice.tell(f"{self.filing.name} is gone from its folder.", {"Save it again": self.filing.save})

    def _offer(self, offer: Offer) -> None:
        self.notice.offer(
            offer.question, {offer.label: lambda: self.document.edit(offer.label, offer.change)}, "Leave it"
        )

    def _escape(self) -> None:
        if self.playtest.is_running:
            self.playtest.stop()
        elif self.document.selection or self.spotlight.spaces:
            self.spotlight.clear()
            self.document.select(())
        else:
            self.toolbox.choose("select")

    def _start_typing(self, field: str) -> None:
        self.show_panel("Inspector")
        self.inspector.start_typing(field)

    def show_panel(self, title: str) -> None:
        self.docks[title].show()
        self.docks[title].raise_()

    def show_testers(self) -> None:
        if self.has_board:
            self.show_panel("Testers")
        else:
            self.testers.choose_folder()

    def _bring_testers_forward(self) -> None:
        self.playtest.stop()
        self.show_panel("Testers")

    def show_shortcuts(self) -> None:
        self.menus.show_shortcuts()

    def finish_typing(self) -> None:
        """Commit what is being typed in any window, and hand the keyboard back to the canvas."""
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
            self.background.run_if_idle(measuring.warm_up, self.document.board.rules.game)

    def open_another(self) -> "Window":
        window = Window()
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.move(self.x() + 30, self.y() + 30)
        window.show()
        if self._keeps_warm:
            window.warm_up()
        return window

    def generate(self) -> None:
        from runeboard_editor.balance.brief import BriefDialog

        # The dialog is kept, and with it the brief and its candidates.
        dialog = self.findChild(BriefDialog) or BriefDialog(self.background, lambda: self.document.board, self)
        while dialog.exec() and dialog.board:
            if self.filing.may_discard():
                self.filing.adopt(dialog.board, is_unsaved=True)
                break
        self.balance.refresh()

    def edit_rules(self, type_id: object = None) -> None:
        from runeboard_editor.rules_editor.window import RulesEditor

        rules_editor = self.findChild(RulesEditor) or RulesEditor(self.bench, self.toolbox, self.filing.save, self)
        rules_editor.open_on(type_id if isinstance(type_id, str) else None)

    def edit_look(self, page: str = "Look") -> None:
        from runeboard_editor.look_editor.window import LookEditor

        (self.findChild(LookEditor) or LookEditor(self.bench, self.filing.save, self)).open_on(page)

    def export(self, suffix: str | None = None) -> None:
        from runeboard_editor.printing import ExportDialog, announce

        self.document.commit_draft()
        dialog = ExportDialog(self.document.board, self.filing.source, self, suffix)
        dialog.exec()
        if dialog.written:
            self.status.show_hint(f"Wrote {dialog.written}.")
            announce(dialog.written, self.notice)
        dialog.deleteLater()
        self.views.apply()

    def print_board(self) -> None:
        from runeboard_editor.printing import print_board

        self.document.commit_draft()
        print_board(self.document.board, self, self.notice.tell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape and Enter in a panel hand the keyboard back to the canvas.
        if event.key() == Qt.Key.Key_Escape and self.playtest.is_running:
            self.playtest.stop()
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
        self.playtest.stop()
        settings().setValue("window/geometry", self.saveGeometry())
        if self.has_board:
            settings().setValue("window/layout", self.saveState())
        self.document.history.blockSignals(True)
        for worker in (self.background, self.testers.inbox, self.checker, self.filing.recovery):
            worker.close()
        Window.opened.remove(self)
