"""The inspector's form for the live path that the selection is on."""

from collections.abc import Callable
from typing import Any

from runeboard_editor.document.document import Document
from runeboard_editor.panels import fields
from runeboard_editor.panels.form import Form
from runeboard_engine import Board, LivePath
from runeboard_engine.board import limits
from runeboard_engine.edits import counts, paths
from runeboard_engine.edits.basic import Ref, parts, space_refs, spaces_in

_COUNT = {"anyOf": [{"type": "integer", "minimum": 1, "maximum": limits.SPOTS_ON_A_PATH}, {}]}
_RADIUS = {"type": "number", "minimum": paths.LEAST_RADIUS_MM, "maximum": 100}


class PathForm(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.section("Live path")
        self._add(
            "count",
            "Spots",
            _COUNT,
            self._count,
            lambda board, path, count: counts.with_count(board, path, int(count)),
            "The others move up, and keep all they have.",
        )
        self._add("spot_radius", "Spot radius (mm)", _RADIUS, self._radius, counts.with_radius, "Of all its spots.")
        hint = "It does not flow with the path. Ctrl+drag a spot, or nudge it, to place it by hand."
        pin = self.committer("pin", lambda board, stay: paths.with_pins(board, self._ids(), stay=stay))
        self.add("pinned", "This spot stays put", fields.field_for({"type": "boolean"}, pin), self._is_pinned, hint)

    def _add(
        self,
        name: str,
        title: str,
        schema: dict[str, Any],
        read: Callable[[], object],
        change: Callable[[Board, LivePath, Any], Board],
        hint: str,
    ) -> None:
        def write(board: Board, value: object) -> tuple[Board, frozenset[Ref]]:
            path, selection = self._path(), self.document.selection
            changed = board if value is None else change(board, path, value)
            # The form stays, even if the selected spot was one that made way.
            is_left = parts(changed, selection)
            return changed, selection if is_left else space_refs([counts.own_spots(board, path)[0].id])

        def commit(read: Callable[[], object]) -> None:
            before, old = self._count(), self.document.board
            committer.write(read)
            if name != "count" and self.document.board is not old and (now := self._count()) != before:
                self.document.remarked.emit(f"To make room, this path now has {now:,} spots and not {before:,}.")

        committer = self.committer(title.partition(" (")[0], write)
        self.add(name, title, fields.field_for(schema, fields.Commit(commit, lambda _: None)), read, hint)

    def _path(self) -> LivePath:
        return paths.paths_in(self.document.board, self.document.selection)[0]

    def _ids(self) -> set[str]:
        return {space.id for space in spaces_in(self.document.board, self.document.selection)}

    def _count(self) -> int:
        return len(counts.own_spots(self.document.board, self._path()))

    def _radius(self) -> float:
        return counts.usual_spot(self.document.board, self._path()).radius

    def _is_pinned(self) -> object:
        pinned = {id for path in self.document.board.paths for id in path.pinned}
        values = {id in pinned for id in self._ids()}
        return fields.MIXED if len(values) > 1 else True in values
