"""The inspector's form for the live path that the selection is on."""

from collections.abc import Callable

from runeboard_editor.document.document import Document, Edited
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.tools.numbering import offer_automatic_numbers
from runeboard_engine import Board, LivePath
from runeboard_engine.board import limits
from runeboard_engine.board.paths import paths_of
from runeboard_engine.edits.basic import parts, ref, spaces_in
from runeboard_engine.edits.live_paths import counts, making
from runeboard_engine.edits.symmetry import Symmetry, twin_paths
from runeboard_engine.language import tr, trn


def _with_more(board: Board, path: LivePath, more: float) -> Board:
    return counts.with_count(board, path, len(counts.own_spots(board, path)) + int(more))


class PathForm(Form):
    def __init__(self, document: Document, symmetry: Callable[[], Symmetry | None]) -> None:
        super().__init__(document)
        self._symmetry = symmetry
        self.section(tr("Its path"))
        count, radius = tr("Number of spaces"), tr("Radius of all (mm)")
        self._counter = self.committer(count, self._with_count)
        self._sizer = self.committer(radius, lambda board, value: self._changed(board, counts.with_radius, value))
        commit = fields.Commit(self._set_count, self._counter.draft)
        field = fields.number(commit, 1, limits.SPOTS_ON_A_PATH, is_whole=True, is_optional=True)
        self.add("count", count, field, self._count, tr("The others move up, and keep all that they have."))
        self.more()
        field = fields.number(fields.Commit(self._set_radius, self._sizer.draft), making.LEAST_RADIUS_MM, 100)
        self.add("spot_radius", radius, field, self._radius, tr("Of all the spaces on this path."))
        self.add_edited(
            "pinned",
            tr("This space stays put"),
            fields.tick,
            self._is_pinned,
            lambda board, stay: making.with_pins(board, self._ids(), stay=stay),
            tr("It does not move when the path is bent. Ctrl+drag a space, or nudge it, to place it by hand."),
        )

    def _changed(self, board: Board, change: Callable[[Board, LivePath, float], Board], value: float) -> Edited:
        path, selection, symmetry = self._path(), self.document.selection, self._symmetry()
        first = counts.own_spots(board, path)[:1]
        for id in [path.id, *(twin.id for twin, _ in (twin_paths(board, path, symmetry) if symmetry else ()))]:
            board = change(board, next(each for each in paths_of(board) if each.id == id), value)
        # The form stays, even if the selected spot was one that made way.
        return board, selection if parts(board, selection) else map(ref, first)

    def _with_count(self, board: Board, count: float | None) -> Edited:
        return board if count is None else self._changed(board, _with_more, count - self._count())

    def _set_count(self, read: Callable[[], float | None]) -> None:
        refusals: list[str] = []
        self.document.refused.connect(refusals.append)
        self._counter.write(read)
        self.document.refused.disconnect(refusals.append)
        offer_automatic_numbers(self.document, *refusals)

    def _set_radius(self, read: Callable[[], float]) -> None:
        before = self._count()
        self._sizer.write(read)
        if self._has_path() and (now := self._count()) != before:
            self.document.remarked.emit(
                trn(
                    "To make room, this path now has {count} space and not {before:,}.",
                    "To make room, this path now has {count} spaces and not {before:,}.",
                    now,
                    before=before,
                )
            )

    def _has_path(self) -> bool:
        return bool(making.paths_in(self.document.board, self.document.selection))

    def _path(self) -> LivePath:
        return making.paths_in(self.document.board, self.document.selection)[0]

    def _ids(self) -> set[str]:
        return {space.id for space in spaces_in(self.document.board, self.document.selection)}

    def _count(self) -> int:
        return len(counts.own_spots(self.document.board, self._path()))

    def _radius(self) -> float:
        return counts.usual_spot(self.document.board, self._path()).radius

    def _is_pinned(self) -> object:
        pinned = {id for path in paths_of(self.document.board) for id in path.pinned}
        values = {id in pinned for id in self._ids()}
        return fields.MIXED if len(values) > 1 else True in values
