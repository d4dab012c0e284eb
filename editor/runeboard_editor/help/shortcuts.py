"""The sheet of shortcuts."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from runeboard_editor.widgets.keys import spelled
from runeboard_editor.widgets.pieces import button, configured
from runeboard_engine.language import marked, tr

_ON_THE_BOARD = {
    marked("Zoom in or out"): marked("Wheel, pinch, or Ctrl and scroll"),
    marked("Move the view"): marked("Two fingers, middle button, or Space and drag"),
    marked("Ignore the grid"): marked("Hold Alt"),
    marked("Move the cursor, or nudge what is selected"): marked("Arrow keys, also with Shift"),
    marked("Go from space to space"): marked("Ctrl and arrow keys"),
    marked("Click at the cursor; begin or end a path"): marked("Enter key"),
    marked("Give up a gesture, or leave a playtest"): marked("Esc key"),
    marked("Draw or roll in a playtest"): marked("Space bar"),
}


def show_shortcuts(window: QWidget, groups: Mapping[str, Mapping[str, str]], show_manual: Callable[[], object]) -> None:
    """`groups` has the keys of each command, under the title of its menu."""
    on_the_board = {tr(what): spelled(tr(how)) for what, how in _ON_THE_BOARD.items()}
    tree = configured(QTreeWidget(columnCount=2), alternatingRowColors=True, accessibleName=tr("Shortcuts"))
    tree.setHeaderHidden(True)
    bold = tree.font()
    bold.setBold(True)
    for title, keys in {tr("On the board"): on_the_board, **groups}.items():
        group = QTreeWidgetItem(tree, [title])
        group.setFont(0, bold)
        group.addChildren([QTreeWidgetItem(list(row)) for row in keys.items()])
    tree.expandAll()
    tree.resizeColumnToContents(0)
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Shortcuts"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    manual = button(tr("Open the manual"), lambda: (dialog.close(), show_manual()))
    buttons.addButton(manual, QDialogButtonBox.ButtonRole.HelpRole)
    layout = QVBoxLayout(dialog)
    layout.addWidget(tree)
    layout.addWidget(buttons)
    dialog.resize(QSize(860, 620).boundedTo(window.screen().availableSize() * 0.9))
    dialog.show()
