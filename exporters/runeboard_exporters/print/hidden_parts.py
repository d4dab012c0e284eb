"""What is hidden in the editor, and so may be forgotten, although every export has it."""

from collections.abc import Iterator

from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.overhang import on_the_board
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawing_titles import art_title
from runeboard_engine.board.layers import mention
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.language import tr, trn
from runeboard_exporters.drawing.pictures import of_role
from runeboard_exporters.print.mentions import cited, some_of


def hidden_parts(board: Board) -> Iterator[Issue]:
    if not (hidden := set(board.layers.hidden)):
        return
    shown = on_the_board(board)
    texts = [" ".join(text_of(board, each).split()) for each in shown.texts if mention(each) in hidden]
    pictures = [each.name or each.id for each in of_role(shown, "background") if mention(each) in hidden]
    art = [each.name for each in shown.art if mention(each) in hidden]
    spaces = tuple(each.id for each in board.spaces if mention(each) in hidden)
    zones = [each for each in board.zones if mention(each) in hidden]
    names = [
        *(tr("the text {text}", text=cited(text)) for text in texts if text),
        *(tr("the picture {name}", name=cited(name)) for name in pictures),
        *(
            tr("the legend") if name == "legend" else tr("the drawing {name}", name=cited(art_title(name)))
            for name in art
        ),
        *([trn("{count} space", "{count} spaces", len(spaces))] if spaces else []),
        *([trn("{count} zone", "{count} zones", len(zones))] if zones else []),
    ]
    if names:
        message = tr(
            "What is hidden in the editor is still printed and exported: {parts}. "
            "Show it again in Layers, or delete it.",
            parts=some_of(names),
        )
        yield Issue("hidden-layer", "warning", message, spaces)
