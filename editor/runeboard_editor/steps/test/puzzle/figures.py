"""What takes the place of Balance for a puzzle: its figures, in plain words. The checks have solved it already."""

from collections.abc import Iterator

from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.pieces import say, stacked
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, heading, label
from runeboard_engine import Board
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.games.table import graph_of, solution_of
from runeboard_engine.language import marked, tr, trn

_GRADES = marked("Very easy"), marked("Easy"), marked("Medium"), marked("Hard"), marked("Very hard")


def _difficulty(solution: Solution) -> tuple[str, str]:
    grade = tr(_GRADES[min(int((solution.difficulty - 1) / 9 * len(_GRADES)), len(_GRADES) - 1)])
    return tr("{grade}: {difficulty:.1f} out of 10", grade=grade, difficulty=solution.difficulty), tr(
        "It is worked out for a solver who sees only a little way ahead, and heads for the goal. "
        "No people were measured, so let a child try it."
    )


def _on_the_way(board: Board, solution: Solution) -> Iterator[str]:
    graph, passed = graph_of(board), set(solution.spaces)
    yield tr("The solution passes {number:,} of the {total:,} spaces.", number=len(passed), total=graph.size)
    if count := len(solution.dead_ends):
        yield trn("The maze has {count} dead end.", "The maze has {count} dead ends.", count)
    doors = [id for id, own in zip(graph.index, graph.types, strict=True) if own and own.is_door]
    if doors:
        opened = len(passed.intersection(doors))
        yield tr("Doors that the solution opens: {number} of {total}.", number=opened, total=len(doors))
    if count := len(solution.jumps):
        yield trn("The solution has {count} jump.", "The solution has {count} jumps.", count)


class FiguresPanel(Column):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._is_in_view = desk, False
        self.headline, self.scope = heading(""), plain_label("")
        self.difficulty, self.model, self.way = heading(""), label("", "muted"), plain_label("")
        parts = stacked(self.difficulty, self.model), stacked(heading(tr("On the way")), self.way)
        for part in parts:
            part.setContentsMargins(0, GAP, 0, 0)
        self._solved = stacked(*parts)
        for widget in (self.headline, self.scope, self._solved):
            self.column.addWidget(widget)
        desk.checker.updated.connect(self._refresh)
        desk.checker.completed.connect(self._refresh)

    def set_in_view(self, is_in_view: bool) -> None:
        self._is_in_view = is_in_view
        self._refresh()

    def _refresh(self) -> None:
        """While an edit is being checked, the old figures stay, grayed."""
        if not self._is_in_view:
            return
        checker, board = self._desk.checker, self._desk.document.board
        self.setEnabled(checker.errors is not None)
        if checker.errors is None:
            self.headline.setText(self.headline.text() or tr("Solving the puzzle…"))
            self._solved.setVisible(bool(self.way.text()))
            return
        verdict = checker.verdict
        reason = checker.errors[0].message if checker.errors else tr("Draw a maze, and its figures show here.")
        self.headline.setText(verdict.headline if verdict else tr("No figures yet"))
        say(self.scope, verdict.scope if verdict else reason)
        solution = solution_of(board) if verdict else None
        self._solved.setVisible(solution is not None)
        self.way.setText("\n".join(_on_the_way(board, solution)) if solution else "")
        if solution:
            for each, text in zip((self.difficulty, self.model), _difficulty(solution), strict=True):
                each.setText(text)
