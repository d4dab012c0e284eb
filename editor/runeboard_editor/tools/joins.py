"""Tools that join two spaces, by a drag or by two clicks."""

from collections.abc import Sequence

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import connect, put, ref
from runeboard_engine.language import tr, tr_as

_MOST_SHOWN = 50


class LinkTool(Tool):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.first_id: str | None = None

    @property
    def first(self) -> Space | None:
        return spaces_by_id(self.board.spaces).get(self.first_id or "")

    def join(self, source: Space, target: Space) -> None:
        self.edit(tr_as("to join", "Link"), lambda board: (connect(board, source.id, target.id), [ref(target)]))

    def press(self, pointer: Pointer) -> Gesture | None:
        if space := self.space_at(pointer):
            return _Joining(self, space)
        self.back_out()
        return None

    def click(self, space: Space) -> None:
        if self.first and self.first != space:
            self.join(self.first, space)
        self.first_id = space.id

    def back_out(self) -> bool:
        had_first, self.first_id = self.first is not None, None
        return had_first

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return self.reaching(self.first, pointer, pixel) if pointer else ()

    def reaching(self, source: Space | None, pointer: Pointer, pixel: float) -> Marks:
        under = self.space_at(pointer)
        line = (
            marks.line([(source.x, source.y), (under.x, under.y) if under else pointer.point], pixel) if source else []
        )
        return [*line, *marks.rings([space for space in (source, under) if space], marks.GLOW, pixel)]


class GotoTool(LinkTool):
    """Several spaces can wait for one target."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._aimed: Sequence[str] = ()

    def aim(self, ids: Sequence[str]) -> None:
        self._aimed = ids

    @property
    def _waiting(self) -> list[Space]:
        spaces = spaces_by_id(self.board.spaces)
        return [spaces[id] for id in self._aimed if id in spaces]

    def _send(self, sources: Sequence[Space], target: Space) -> None:
        self._aimed = ()
        sent = [each.replace(kind="goto", target=target.id) for each in sources if each.id != target.id]
        if sent:
            self.edit(tr("Choose where it leads"), lambda board: (put(board, *sent), [ref(each) for each in sent]))

    def join(self, source: Space, target: Space) -> None:
        self._send([source], target)

    def click(self, space: Space) -> None:
        if waiting := self._waiting:
            self._send(waiting, space)
        else:
            self.aim([space.id])

    def back_out(self) -> bool:
        was_aiming, self._aimed = bool(self._waiting), ()
        return was_aiming

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        sources: list[Space | None] = [*self._waiting[:_MOST_SHOWN]] or [None]
        return [mark for each in sources for mark in self.reaching(each, pointer, pixel)] if pointer else ()


class _Joining(Gesture):
    def __init__(self, tool: LinkTool, source: Space) -> None:
        self._tool, self._source = tool, source
        self._pointer: Pointer | None = None

    def drag(self, pointer: Pointer) -> None:
        self._pointer = pointer

    def finish(self, pointer: Pointer) -> None:
        target = self._tool.space_at(pointer)
        if target == self._source:
            self._tool.click(self._source)
        elif target:
            self._tool.first_id = None
            self._tool.join(self._source, target)

    def marks(self, pixel: float) -> Marks:
        return self._tool.reaching(self._source, self._pointer, pixel) if self._pointer else ()
