"""All that the search finds."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from runeboard_editor.document.filing import recent_files
from runeboard_editor.help.places import PLACES, Place
from runeboard_editor.help.search import Entry
from runeboard_editor.shell.commands import MENUS
from runeboard_editor.shell.commands.drawing import TOOLS as TOOLS_MENU
from runeboard_editor.shell.commands.files import RECENT
from runeboard_editor.shell.commands.needs import obstacles
from runeboard_editor.shell.commands.records import plain, trail
from runeboard_editor.shell.commands.viewing import SEARCH, VIEW, VISIONS
from runeboard_editor.shell.host import Host
from runeboard_editor.steps.table import STEPS
from runeboard_editor.tools.table import TOOLS
from runeboard_editor.widgets.keys import shortcuts_of
from runeboard_engine.language import tr


def _in_both(*messages: str) -> str:
    return " ".join(plain(text) for message in messages for text in (tr(message), message))


def _keys(action: QAction) -> str:
    return next(iter(shortcuts_of(action)), "")


def _go_to(host: Host, place: Place) -> None:
    # A selection's own settings would stand in front of the board's.
    host.document.select(())
    host.go_to(place.step, place.page)


def entries(host: Host, actions: Mapping[str, QAction], menu: Callable[[str], QMenu]) -> Iterator[Entry]:
    hindered = {need: tr(message) for need, message in obstacles(host).items()}
    for place in PLACES:
        step, go = STEPS[place.step].title, partial(_go_to, host, place)
        yield Entry(tr(place.title), tr(step), go, place.title, _in_both(place.words, step), "", hindered["board"])
    for name, action in host.toolbox.actions.items():
        if action.isVisible():
            row, where = TOOLS[name], plain(tr(TOOLS_MENU.message))
            words = _in_both(TOOLS_MENU.message, row.hint)
            yield Entry(
                plain(action.text()), where, action.trigger, row.title, words, _keys(action), hindered["editing"]
            )
    for above, command in (each for top in MENUS for each in top.commands() if each[1] is not SEARCH):
        action, menus = actions[command.title], [each.message for each in above]
        where, words = trail(*map(tr, menus)), _in_both(command.words, *menus)
        title = plain(action.text())
        yield Entry(title, where, action.trigger, command.title, words, _keys(action), hindered[command.needs])
    where = trail(tr(VIEW.message), tr(VISIONS.message))
    for action in menu(VISIONS.title).actions():
        yield Entry(plain(action.text()), where, action.trigger, "", VISIONS.title, "", hindered["shown"])
    for path in recent_files():
        yield Entry(path.name, tr(RECENT.message), partial(host.filing.open, path), obstacle=hindered["idle"])
