"""Which commands can be used now, and why the others cannot."""

from runeboard_editor.shell.commands.records import Needs
from runeboard_editor.shell.host import Host
from runeboard_engine.language import marked


def obstacles(host: Host) -> dict[Needs, str]:
    """For each need, the message that says what stands in its way. It is empty if nothing does."""
    history = host.document.history
    playing = marked("Leave the playtest first.") if host.playtest.is_running else ""
    no_board = "" if host.has_board else marked("Open a board first.")
    away = no_board or ("" if host.is_at_work else marked("Go back to your board first."))
    not_editing = away or playing
    return {
        "nothing": "",
        "idle": playing,
        "board": no_board,
        "shown": away,
        "editing": not_editing,
        "selection": not_editing or ("" if host.document.selection else marked("Select something on the board first.")),
        "book": not_editing or ("" if host.document.book else marked("This is one board. Add a level first.")),
        "undo": not_editing or ("" if history.canUndo() else marked("There is nothing to undo.")),
        "redo": not_editing or ("" if history.canRedo() else marked("There is nothing to redo.")),
    }
