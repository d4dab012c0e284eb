"""Every command, as a record. The menus, the header, the search and the sheet of shortcuts are built from these."""

from runeboard_editor.shell.commands.arranging import ARRANGE
from runeboard_editor.shell.commands.books import BOOK
from runeboard_editor.shell.commands.drawing import INSERT, PATH, TOOLS
from runeboard_editor.shell.commands.editing import EDIT
from runeboard_editor.shell.commands.files import FILE
from runeboard_editor.shell.commands.viewing import HELP, PLAY, VIEW

MENUS = FILE, EDIT, TOOLS, INSERT, PATH, ARRANGE, BOOK, VIEW, PLAY, HELP
COMMANDS = [command for menu in MENUS for _, command in menu.commands()]
