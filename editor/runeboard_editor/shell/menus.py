"""Build the menu bar and the context menu from the commands, and keep them true to the window."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Pointer
from runeboard_editor.document.filing import recent_files
from runeboard_editor.help.shortcuts import show_shortcuts
from runeboard_editor.shell.commands import COMMANDS, MENUS
from runeboard_editor.shell.commands.arranging import ARRANGE
from runeboard_editor.shell.commands.books import READY_MADE
from runeboard_editor.shell.commands.drawing import INSERT, PATH, TOOLS
from runeboard_editor.shell.commands.editing import CLIPBOARD, COLOR, REGROW, SELECT
from runeboard_editor.shell.commands.files import FILE, RECENT
from runeboard_editor.shell.commands.needs import obstacles
from runeboard_editor.shell.commands.records import Command, Menu, plain, trail
from runeboard_editor.shell.host import Host
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.keys import shortcuts_of, usable
from runeboard_editor.widgets.pieces import literal
from runeboard_editor.widgets.profile import settings
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.layering import with_their_groups
from runeboard_engine.language import listed, tr
from runeboard_samples import TEMPLATE_TITLES, TITLES

_ON_THE_GROUND = "Paste", "Select All", "Fit Board"  # not a message
_UNDO, _REDO, _PLAYTEST = "Undo", "Redo", "Playtest"  # not a message


class Menus(QObject):
    def __init__(self, host: Host, window: QMainWindow) -> None:
        super().__init__(window)
        self._host, self._window = host, window
        self.actions: dict[str, QAction] = {}
        """By the command's English title."""
        self._menus: dict[str, QMenu] = {}
        for menu in MENUS:
            self._add_menu(window.menuBar(), menu)
        self.recent = self.menu(RECENT.title)
        self.recent.aboutToShow.connect(self._list_recent)
        self.menu(READY_MADE.title).aboutToShow.connect(self._list_ready_made)
        self.menu(TOOLS.title).addActions(host.toolbox.group.actions())
        for action in host.toolbox.group.actions():
            action.setMenuRole(QAction.MenuRole.NoRole)
        window.menuBar().installEventFilter(self)

    def menu(self, *path: str) -> QMenu:
        """By its English title, which may follow those of the menus above it."""
        return self._menus[path[-1]]

    def _add_menu(self, parent: QMenu | QMenuBar, record: Menu) -> None:
        menu = self._menus[record.title] = QMenu(tr(record.message), self._window)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        parent.addMenu(menu)
        for row in record.rows:
            if isinstance(row, Menu):
                self._add_menu(menu, row)
            elif row:
                menu.addAction(self._action(row))
            else:
                menu.addSeparator()

    def _action(self, command: Command) -> QAction:
        action = self.actions[command.title] = QAction(command.text, self._window)
        action.setMenuRole(command.role)
        action.setShortcuts(usable(command.keys))
        action.setCheckable(command.setting is not None or command.is_on is not None)
        if command.setting is not None:
            action.setChecked(bool(settings().value(f"view/{command.title}", command.setting, bool)))
            action.toggled.connect(lambda is_on: settings().setValue(f"view/{command.title}", is_on))
        if command.icon:
            name, keys = plain(command.text).removesuffix("…"), shortcuts_of(action)
            action.setIconText(name)
            action.setToolTip(f"{name} ({keys[0]})" if keys else name)
            action.setIcon(icons.icon(command.icon, "on_accent" if command.title == _PLAYTEST else "text"))
            # An icon would take the place of the check mark, and Playtest's has the color of a menu.
            action.setIconVisibleInMenu(not action.isCheckable() and command.title != _PLAYTEST)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        # Those of the File menu take what is being typed themselves, so that the typing can go on after them.
        if all(command is not each for _, each in FILE.commands()):
            self._host.finish_typing()
        command.run(self._host)
        if command.is_on:
            self.update()

    def update(self) -> None:
        host, history = self._host, self._host.document.history
        hindered = obstacles(host)
        for command in COMMANDS:
            action = self.actions[command.title]
            action.setEnabled(not hindered[command.needs])
            if command.is_on:
                action.setChecked(command.is_on(host))
        self.recent.setEnabled(not hindered["idle"])
        self.menu(READY_MADE.title).setEnabled(not hindered["editing"])
        host.toolbox.group.setEnabled(not hindered["editing"])
        undone, redone = literal(history.undoText()), literal(history.redoText())
        self.actions[_UNDO].setText(tr("Undo {edit}", edit=undone) if undone else tr("Undo"))
        self.actions[_REDO].setText(tr("Redo {edit}", edit=redone) if redone else tr("Redo"))
        playtest = tr("Back to Editing") if host.playtest.is_running else tr("Playtest")
        self.actions[_PLAYTEST].setText(playtest)
        self.actions[_PLAYTEST].setIconText(playtest)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        # The system, or another window, may have turned the colors dark.
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and self._window.isVisible():
            self.update()
        return False

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            self.recent.addAction(literal(str(path)), partial(self._host.filing.open, path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No boards yet")).setEnabled(False)

    def _list_ready_made(self) -> None:
        if (menu := self.menu(READY_MADE.title)).isEmpty():
            for name, title in (TEMPLATE_TITLES | TITLES).items():
                menu.addAction(literal(tr(title)), partial(self._host.levels.add_example, name))

    def show_context_menu(self, pointer: Pointer, where: QPoint) -> None:
        document = self._host.document
        part = picking.part_at(document.board, pointer.point, pointer.slack)
        if part is None or ref(part) not in document.selection:
            document.select(with_their_groups(document.board, [ref(part)] if part else ()))
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        titles = [command.title for command in CLIPBOARD] if part else _ON_THE_GROUND
        menu.addActions([self.actions[title] for title in titles])
        menu.addActions([self.actions[REGROW.title]] if walls_of(document.board) else [])
        menu.addSeparator()
        for record in (COLOR, PATH, ARRANGE, SELECT) if part else (INSERT, SELECT):
            menu.addMenu(self.menu(record.title))
        menu.popup(where)

    def show_search(self) -> None:
        from runeboard_editor.help.search import Search
        from runeboard_editor.shell.findable import entries

        if not any(each.isVisible() for each in self._window.findChildren(Search)):
            Search(self._window, list(entries(self._host, self.actions, self.menu)), self.show_manual)

    def show_manual(self, words: str = "") -> None:
        from runeboard_editor.help.manual import show_manual

        show_manual(self._window, words)

    def show_shortcuts(self) -> None:
        groups: dict[str, dict[str, str]] = {}
        for menu in MENUS:
            rows = {
                trail(*(tr(each.message) for each in above[1:]), command.text): self.actions[command.title]
                for above, command in menu.commands()
            }
            rows = rows or {plain(action.text()): action for action in self.menu(menu.title).actions()}
            groups[plain(tr(menu.message))] = {
                title: listed(keys, "or") for title, action in rows.items() if (keys := shortcuts_of(action))
            }
        show_shortcuts(self._window, {title: keys for title, keys in groups.items() if keys}, self.show_manual)
