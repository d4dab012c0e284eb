"""Build menus, the tool bar, context menus and the shortcut sheet from the commands."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMainWindow,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Pointer
from runeboard_editor.document.filing import recent_files
from runeboard_editor.shell.commands import COMMANDS, Command, Needs
from runeboard_editor.shell.host import Host
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.keys import shortcuts_of, spelled, usable
from runeboard_editor.widgets.pieces import configured, literal
from runeboard_editor.widgets.profile import settings
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.layering import with_their_groups

_ON_SELECTION = ("Cut", "Copy", "Paste", "Duplicate", "Delete")
_MNEMONICS = {"Path": "Pa&th", "Tools": "T&ools"}
_MOUSE = {
    "Zoom": "Wheel, pinch, or Ctrl and scroll",
    "Pan": "Two fingers, middle button, or Space and drag",
    "Ignore the grid": "Hold Alt",
    "Nudge by 1 mm, or 10 mm": "Arrow keys, or with Shift",
    "Give up a gesture, or leave a playtest": "Esc",
    "Draw or roll in a playtest": "Space",
}


class Menus:
    def __init__(self, host: Host, window: QMainWindow) -> None:
        self._host, self._window = host, window
        self.actions: dict[str, QAction] = {}
        """By the command's title."""
        self._menus: dict[tuple[str, ...], QMenu] = {}
        self._commands = [(command, self._add(command)) for command in COMMANDS]
        self.recent = QMenu("Open Recent", window)
        self.recent.aboutToShow.connect(self._list_recent)
        self.menu("File").insertMenu(self.menu("File", "Open Sample").menuAction(), self.recent)
        tools = self.menu("Tools")
        tools.addActions(host.toolbox.group.actions())
        window.menuBar().insertMenu(self.menu("Insert").menuAction(), tools)

    def menu(self, *path: str) -> QMenu:
        if path not in self._menus:
            parent = self.menu(*path[:-1]) if len(path) > 1 else self._window.menuBar()
            self._menus[path] = QMenu(
                path[-1] if len(path) > 1 else _MNEMONICS.get(path[0], f"&{path[0]}"), self._window
            )
            parent.addMenu(self._menus[path])
        return self._menus[path]

    def _add(self, command: Command) -> QAction:
        menu = self.menu(*command.menus)
        if "/-" in command.path:
            menu.addSeparator()
        action = self.actions[command.title] = QAction(command.title, self._window)
        menu.addAction(action)
        action.setShortcuts(usable(command.keys))
        action.setCheckable(command.setting is not None or command.is_on is not None)
        if command.setting is not None:
            action.setChecked(bool(settings().value(f"view/{command.title}", command.setting, bool)))
            action.toggled.connect(lambda is_on: settings().setValue(f"view/{command.title}", is_on))
        if command.icon:
            action.setToolTip(
                f"{command.title.removesuffix('…')} ({''.join(shortcuts_of(action)[:1])})".removesuffix(" ()")
            )
            action.setIcon(icons.icon(command.icon, "on_accent" if command.title == "Playtest" else "text"))
            action.setIconVisibleInMenu(command.setting is None)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        # Those of the File menu take what is being typed themselves, so that the typing can go on after them.
        if command.menus[0] != "File":
            self._host.finish_typing()
        command.run(self._host)

    def update(self) -> None:
        host = self._host
        is_idle = not host.playtest.is_running
        is_editing, history = host.is_at_work and is_idle, host.document.history
        met: dict[Needs, bool] = {
            "nothing": True,
            "idle": is_idle,
            "board": host.has_board,
            "editing": is_editing,
            "selection": is_editing and bool(host.document.selection),
            "undo": is_editing and history.canUndo(),
            "redo": is_editing and history.canRedo(),
        }
        for command, action in self._commands:
            action.setEnabled(met[command.needs])
            if command.is_on:
                action.setChecked(command.is_on(host.document.board))
        self.recent.setEnabled(is_idle)
        host.toolbox.group.setEnabled(is_editing)
        self.actions["Undo"].setText(f"Undo {literal(history.undoText())}".strip())
        self.actions["Redo"].setText(f"Redo {literal(history.redoText())}".strip())
        self.actions["Playtest"].setText("Playtest" if is_idle else "Back to Editing")

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            self.recent.addAction(literal(str(path)), partial(self._host.filing.open, path))
        if self.recent.isEmpty():
            self.recent.addAction("None yet").setEnabled(False)

    def show_context_menu(self, pointer: Pointer, where: QPoint) -> None:
        document = self._host.document
        part = picking.part_at(document.board, pointer.point, pointer.slack)
        if part is None or ref(part) not in document.selection:
            document.select(with_their_groups(document.board, [ref(part)] if part else ()))
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(
            [self.actions[title] for title in (_ON_SELECTION if part else ("Paste", "Select All", "Fit Board"))]
        )
        menu.addSeparator()
        for path in (
            (("Edit", "Color"), ("Path",), ("Arrange",), ("Edit", "Select"))
            if part
            else (("Insert",), ("Edit", "Select"))
        ):
            menu.addMenu(self.menu(*path))
        menu.popup(where)

    def show_shortcuts(self) -> None:
        groups: dict[str, dict[str, str]] = {
            "Tools": {action.text(): action.shortcut().toString() for action in self._host.toolbox.actions.values()},
            "Canvas": {what: spelled(how) for what, how in _MOUSE.items()},
        }
        for command, action in self._commands:
            if command.keys:
                groups.setdefault(command.menus[0], {})[": ".join([*command.menus[1:], command.title])] = " or ".join(
                    shortcuts_of(action)
                )
        tree = configured(QTreeWidget(columnCount=2), alternatingRowColors=True)
        tree.setHeaderHidden(True)
        for title, keys in groups.items():
            QTreeWidgetItem(tree, [title]).addChildren([QTreeWidgetItem(list(row)) for row in keys.items()])
        tree.expandAll()
        tree.resizeColumnToContents(0)
        dialog = QDialog(self._window)
        dialog.setWindowTitle("Shortcuts")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        layout = QVBoxLayout(dialog)
        layout.addWidget(tree)
        layout.addWidget(buttons)
        dialog.resize(560, 600)
        dialog.show()
