"""The Tools, Insert and Path menus."""

from functools import partial

from runeboard_editor.document.document import Selection
from runeboard_editor.media import inserting
from runeboard_editor.shell.commands.records import LINE, Command, Menu, edit, hosted_edit, move
from runeboard_editor.tools import editing
from runeboard_editor.tools.numbering import toggle_numbers
from runeboard_editor.tools.scenery import scatter_scenery
from runeboard_engine import Board
from runeboard_engine.edits import basic, runs
from runeboard_engine.edits.live_paths import gaps, making
from runeboard_engine.language import marked


def _links(board: Board, refs: Selection) -> list[basic.Ref]:
    return [basic.ref(link) for link in runs.links_in(board, refs)]


TOOLS = Menu(marked("T&ools"))
"""The toolbox has its rows."""
INSERT = Menu(
    marked("&Insert"),
    [
        Command(marked("Title"), lambda w: editing.add_title(w.document), words=marked("name, banner, heading")),
        Command(marked("Legend"), lambda w: editing.add_legend(w.document)),
        Command(
            marked("Scatter Scenery"),
            lambda w: scatter_scenery(w.document),
            "Ctrl+K",
            words=marked("decorate, art, trees"),
        ),
        Command(
            marked("Maze in a Shape…"), lambda w: w.making.reshape_maze(), words=marked("outline, word, name, picture")
        ),
        LINE,
        Command(
            marked("Picture…"),
            lambda w: inserting.insert(w.document, w.canvas),
            "Ctrl+I",
            words=marked("photo, image, logo"),
        ),
        Command(marked("Sketch to Trace…"), lambda w: editing.add_picture(w.document, w.canvas, "sketch")),
        Command(marked("Background Picture…"), lambda w: editing.add_picture(w.document, w.canvas, "background")),
    ],
)
PATH = Menu(
    marked("Pa&th"),
    [
        Command(marked("Make Bendable"), lambda w: editing.make_live(w.document), "Q", "selection"),
        edit(marked("Make Rigid"), making.frozen),
        Command(
            marked("Number the Spaces"),
            lambda w: toggle_numbers(w.document),
            "N",
            is_on=lambda w: w.document.board.numbered_from is not None,
        ),
        LINE,
        edit(
            marked("Insert Space into Link"),
            lambda board, refs: gaps.insert_spots(board, runs.links_in(board, refs)),
            "I",
        ),
        move(marked("Space Evenly"), runs.respace),
        hosted_edit(
            marked("Recolor in Pattern"), lambda w, board: runs.recolor(board, w.document.selection, w.bench.cycle)
        ),
        LINE,
        edit(marked("Make One-Way"), partial(runs.set_one_way, one_way=True)),
        edit(marked("Make Two-Way"), partial(runs.set_one_way, one_way=False)),
        edit(marked("Reverse"), runs.reverse),
        edit(marked("Straighten"), lambda board, refs: basic.update(board, _links(board, refs), bend=0)),
        edit(marked("Unlink"), lambda board, refs: basic.delete(board, _links(board, refs))),
        LINE,
        edit(
            marked("Take out of Secret Passage"),
            lambda board, refs: basic.leave_passages(board, {space.id for space in basic.spaces_in(board, refs)}),
        ),
    ],
)
