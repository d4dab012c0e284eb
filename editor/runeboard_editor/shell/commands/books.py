"""The Book menu."""

from runeboard_editor.shell.commands.records import LINE, Command, Menu
from runeboard_engine.language import marked

_A_BOOK = marked("book, levels, pages")
READY_MADE = Menu(marked("A Ready-Made Game"))
ADD_A_LEVEL = Menu(
    marked("Add a Level"),
    [
        Command(marked("A New Maze"), lambda w: w.levels.add_maze(), words=_A_BOOK),
        Command(marked("A Blank Board"), lambda w: w.levels.add_blank(), words=_A_BOOK),
        READY_MADE,
        Command(marked("From Files…"), lambda w: w.levels.add_files(), words=_A_BOOK),
    ],
)
BOOK = Menu(
    marked("&Book"),
    [
        ADD_A_LEVEL,
        Command(marked("Duplicate Level"), lambda w: w.levels.duplicate()),
        Command(marked("Remove Level"), lambda w: w.levels.remove(), needs="book"),
        LINE,
        Command(marked("Previous Level"), lambda w: w.levels.turn_by(-1), "Ctrl+PgUp", "book"),
        Command(marked("Next Level"), lambda w: w.levels.turn_by(1), "Ctrl+PgDown", "book"),
        Command(marked("Move Level Earlier"), lambda w: w.levels.move_by(-1), "Ctrl+Shift+PgUp", "book"),
        Command(marked("Move Level Later"), lambda w: w.levels.move_by(1), "Ctrl+Shift+PgDown", "book"),
        Command(marked("Sort by Difficulty"), lambda w: w.levels.sort(), needs="book"),
        LINE,
        Command(marked("Give All Levels This Look"), lambda w: w.levels.share_look(), needs="book"),
        Command(marked("Give All Levels These Rules"), lambda w: w.levels.share_rules(), needs="book"),
        Command(marked("Rename Book"), lambda w: w.rename_book(), needs="book"),
    ],
)
