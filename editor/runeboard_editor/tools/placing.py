"""Place a thing from the palette, with a tool or by dropping it on the board."""

from contextlib import suppress
from typing import TYPE_CHECKING

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks, Pointer
from runeboard_editor.tools.base import Tool, Workbench, sketch
from runeboard_engine import Board, BoardError
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.parts import Art, Space
from runeboard_engine.edits.basic import Ref, color_cycle, new_id, put, ref
from runeboard_engine.edits.dropping import Arrow, Drawing, Mouth, Paint, Thing, converted, joined
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_exporters.scene.decor import decoration

if TYPE_CHECKING:
    from runeboard_editor.tools.mazes.walls import ArrowTool

_ART_RADII = 6
_LEGEND_MM = 75


def _arrow_tool(bench: Workbench) -> "ArrowTool":
    from runeboard_editor.tools.mazes.walls import ArrowTool

    return ArrowTool(bench)


def place(bench: Workbench, thing: Thing, pointer: Pointer) -> bool:
    """As one undo step, which selects it. With Shift, a start or an end is a further one."""
    tool = Tool(bench)
    if isinstance(thing, Drawing):
        art = _art(bench, thing, pointer)
        return bench.document.edit(tr("Add art"), lambda board: (put(board, art), [ref(art)]))

    if isinstance(thing, Arrow):
        return _arrow_tool(bench).turn(pointer)
    if isinstance(thing, Mouth):
        space = tool.space_at(pointer)
        bench.document.select([ref(space)] if space else ())
        return space is not None

    def placed(_board: Board) -> tuple[Board, list[Ref]]:
        board, space = _placed(tool, thing, pointer)
        return board, [ref(space)]

    return tool.edit(tr("Change color") if isinstance(thing, Paint) else thing.name, placed)


def preview(bench: Workbench, thing: Thing, pointer: Pointer, pixel: float) -> Marks:
    """What `place` would do."""
    tool, before = Tool(bench), bench.document.board
    if isinstance(thing, Drawing):
        return decoration(before, _art(bench, thing, pointer))
    if isinstance(thing, Arrow):
        return _arrow_tool(bench).marks(pointer, pixel)
    if isinstance(thing, Mouth):
        return marks.rings(filter(None, [tool.space_at(pointer)]), marks.GLOW, pixel, 4)
    if old := tool.space_in_the_way(pointer):
        return marks.rings([old], marks.GLOW, pixel, 4)
    with suppress(BoardError):
        after, space = _placed(tool, thing, pointer)
        return sketch(after, [after.space(space.id), *(link for link in after.links if space.id in link.id)])
    return ()


def space_for(tool: Tool, pointer: Pointer) -> Space:
    """The one that is meant, or a new one that is not on the board yet."""
    board = tool.board
    # Where colors count, no pawn would ever stop on a space that has none.
    cycle = color_cycle(board) if game_of(board).colors_count(board) else [None]
    return tool.space_in_the_way(pointer) or tool.new_space(pointer, cycle[len(board.spaces) % len(cycle)])


def with_space(board: Board, space: Space, kind: str = "plain") -> tuple[Board, Space]:
    known = spaces_by_id(board.spaces).get(space.id)
    return (board, known) if known else joined(board, space, kind)


def _placed(tool: Tool, thing: SpecialSpace | Paint, pointer: Pointer) -> tuple[Board, Space]:
    board, space = with_space(tool.board, space_for(tool, pointer), "plain" if isinstance(thing, Paint) else thing.kind)
    return converted(board, space.id, thing, is_another=pointer.shift, symmetry=tool.choices.symmetry), space


def _art(bench: Workbench, thing: Drawing, pointer: Pointer) -> Art:
    width = _LEGEND_MM if thing.name == "legend" else _ART_RADII * bench.choices.radius
    return Art(id=new_id(), name=thing.name, x=pointer.snapped[0], y=pointer.snapped[1], width=width)
