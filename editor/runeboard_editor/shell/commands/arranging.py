"""The Arrange menu."""

from functools import partial

from runeboard_editor.media import inserting
from runeboard_editor.shell.commands.records import LINE, Command, Menu, board_edit, edit, hosted_edit, move
from runeboard_editor.shell.host import Host
from runeboard_editor.tools import editing
from runeboard_engine import Board
from runeboard_engine.edits import arrange, basic, clipboard, layering, stamping
from runeboard_engine.edits.refitting import spread
from runeboard_engine.language import marked


def _restack(message: str, keys: str, *, forward: bool, all_the_way: bool) -> Command:
    return edit(message, partial(layering.restacked, forward=forward, all_the_way=all_the_way), keys)


def _snap(host: Host, board: Board) -> Board:
    return arrange.snap(board, layering.unlocked(board, host.document.selection), host.views.grid.value())


_ORDER = [
    _restack(marked("Bring to Front"), "Ctrl+Shift+]; Ctrl+Shift+Up", forward=True, all_the_way=True),
    _restack(marked("Bring Forward"), "Ctrl+]; Ctrl+Up", forward=True, all_the_way=False),
    _restack(marked("Send Backward"), "Ctrl+[; Ctrl+Down", forward=False, all_the_way=False),
    _restack(marked("Send to Back"), "Ctrl+Shift+[; Ctrl+Shift+Down", forward=False, all_the_way=True),
]
_ALIGN = [
    move(marked("Left Edges"), partial(arrange.align, axis=0, share=0)),
    move(marked("Centers, in a Column"), partial(arrange.align, axis=0, share=0.5)),
    move(marked("Right Edges"), partial(arrange.align, axis=0, share=1)),
    LINE,
    move(marked("Top Edges"), partial(arrange.align, axis=1, share=0)),
    move(marked("Centers, in a Row"), partial(arrange.align, axis=1, share=0.5)),
    move(marked("Bottom Edges"), partial(arrange.align, axis=1, share=1)),
    LINE,
    move(marked("Distribute Across"), partial(arrange.distribute, axis=0)),
    move(marked("Distribute Down"), partial(arrange.distribute, axis=1)),
    hosted_edit(marked("Snap Selection to Grid"), _snap),
]
_TURN = [
    move(marked("Rotate Right"), partial(stamping.rotate, degrees=90), "]"),
    move(marked("Rotate Left"), partial(stamping.rotate, degrees=-90), "["),
    Command(marked("Rotate…"), lambda w: editing.rotate(w.document, w.canvas), "Ctrl+R", "selection"),
    LINE,
    move(marked("Mirror Left to Right"), partial(arrange.mirror, axis=0), "M"),
    move(marked("Mirror Top to Bottom"), partial(arrange.mirror, axis=1), "Shift+M"),
    edit(marked("Mirrored Copy Across the Board"), partial(clipboard.mirrored_copy, axis=0), "Ctrl+Shift+M; Ctrl+M"),
    edit(marked("Mirrored Copy Down the Board"), partial(clipboard.mirrored_copy, axis=1)),
]
ARRANGE = Menu(
    marked("&Arrange"),
    [
        Menu(marked("Front and Back"), _ORDER),
        Menu(marked("Align"), _ALIGN),
        Menu(marked("Rotate and Mirror"), _TURN),
        LINE,
        edit(marked("&Group"), layering.grouped, "Ctrl+J"),
        edit(marked("Ungroup"), layering.ungrouped, "Ctrl+Shift+J"),
        edit(marked("Lock"), partial(stamping.lock, is_on=True), "Ctrl+L"),
        edit(marked("Unlock"), partial(stamping.lock, is_on=False), "Ctrl+Shift+L"),
        edit(marked("Hide"), lambda board, refs: (layering.flagged(board, refs, "hidden", True), ()), "H"),
        board_edit(marked("Show All"), layering.all_shown, "Shift+H"),
        LINE,
        Command(marked("Crop…"), lambda w: inserting.crop(w.document, w.canvas), needs="selection"),
        Command(
            marked("Scale…"),
            lambda w: editing.scale(w.document, w.canvas),
            "Ctrl+T",
            "selection",
            words=marked("resize, bigger, smaller"),
        ),
        edit(marked("Place Labels Automatically"), partial(basic.update, label_at=None)),
        LINE,
        board_edit(marked("Scale Everything to Fit"), arrange.scale_to_fit),
        board_edit(marked("Spread over the Page"), lambda board: spread(board, (board.width, board.height))),
    ],
)
