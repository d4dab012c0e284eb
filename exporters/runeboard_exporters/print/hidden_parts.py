"""What is hidden in the editor, and so may be forgotten, although every export has it."""

from collections.abc import Iterator

from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.overhang import on_the_board
from runeboard_engine.board.board import Board
from runeboard_engine.board.layers import mention
from runeboard_engine.common.faults import quote
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.words.english import counted
from runeboard_exporters.drawing.pictures import of_role
from runeboard_exporters.print.mentions import some_of


def hidden_parts(board: Board) -> Iterator[Issue]:
    if not (hidden := set(board.layers.hidden)):
        return
    shown = on_the_board(board)
    texts = [" ".join(text_of(board, each).split()) for each in shown.texts if mention(each) in hidden]
    pictures = [each.name or each.id for each in of_role(shown, "background") if mention(each) in hidden]
    art = [each.name.replace("-", " ") for each in shown.art if mention(each) in hidden]
    spaces = tuple(each.id for each in board.spaces if mention(each) in hidden)
    zones = [each for each in board.zones if mention(each) in hidden]
    names = [
        *(f"the text {quote(text)}" for text in texts if text),
        *(f"the picture {quote(name)}" for name in pictures),
        *("the legend" if name == "legend" else f"the drawing {quote(name)}" for name in art),
        *(counted(len(parts), noun) for parts, noun in ((spaces, "space"), (zones, "zone")) if parts),
    ]
    if names:
        message = (
            f"What is hidden in the editor is still printed and exported: {some_of(names)}. "
            "Show it again in Layers, or delete it."
        )
        yield Issue("hidden-layer", "warning", message, spaces)
