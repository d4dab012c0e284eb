"""The Print step."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QTimer

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.print.choices import Choices, remember, remembered
from runeboard_editor.steps.print.goals import GoalName
from runeboard_editor.steps.print.guide_lines import helpful_lines
from runeboard_editor.steps.print.panel import PrintPanel
from runeboard_editor.steps.print.plan import Plan, plan
from runeboard_editor.steps.print.saving import Saver
from runeboard_editor.steps.print.task import Task
from runeboard_editor.steps.print.watch import PrintWatch
from runeboard_editor.widgets.number_boxes import take_typing
from runeboard_engine import Board, Issue
from runeboard_engine.formats.works import Work
from runeboard_engine.language import tr
from runeboard_exporters.print.placement import percent

_PAUSE_MS = 120
"""Lets the canvas paint first, and a burst of edits share one plan."""
_GOALS_OF_PAGES: dict[str | None, GoalName] = {"web": "web", "printer": "home", "paper": "home", "kit": "home"}


class PrintStep(Step):
    """Its pages are "file" (Export), "web" (Share as Web Page), "printer" (Print), "paper" and "kit"."""

    panel: PrintPanel
    width = 740

    def __init__(self, desk: Desk, watch: PrintWatch) -> None:
        super().__init__(desk)
        self._watch, self._is_in_view = watch, False
        self._issues: Sequence[Issue] | None = None
        self._outlined: Choices | None = None
        """Those whose sheets and margins the canvas shows."""
        self._planned: tuple[Work, Choices] | None = None
        self._page_of_level: Mapping[int, int] = {}
        self._usual_goal = remembered().goal
        """A command or a button may turn to another, this once."""
        self.panel = panel = PrintPanel(desk, remembered())
        self.saver, self._planning = Saver(panel, desk.notice), Task(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._replan)
        self._planning.finished.connect(self._show_plan)
        self._planning.progressed.connect(self._show_progress)
        self._planning.refused.connect(self._show_refusal)
        self.saver.toggled.connect(panel.set_busy)
        self.saver.saved.connect(desk.filing.exported)
        self.saver.task.progressed.connect(lambda share: panel.progress.setValue(round(share * 100)))
        panel.form.changed.connect(self._choices_changed)
        panel.form.goal_picked.connect(self._goal_picked)
        panel.save_other.clicked.connect(self._save)
        panel.save_pdf.clicked.connect(self._save)
        panel.print.clicked.connect(self._print)
        panel.cancel.clicked.connect(self.saver.cancel)
        desk.document.changed.connect(self._board_changed)
        desk.filing.opened.connect(lambda: panel.preview.show_pages(()))
        desk.filing.opened.connect(lambda: panel.form.solution.setChecked(False))
        desk.filing.opened.connect(lambda: panel.form.one_level.setChecked(False))
        desk.checker.updated.connect(self._list_findings)

    @property
    def is_settled(self) -> bool:
        """The panel shows the open board, with the present choices."""
        return not (self._pause.isActive() or self._planning.is_running)

    def enter(self, page: str | None) -> None:
        goal = _GOALS_OF_PAGES.get(page, self._usual_goal)
        if page or not self._is_in_view:
            self.panel.form.aim_at(goal)
        if not self._is_in_view:
            self._is_in_view = True
            self._watch.rest()
            self._choices_changed()
        if page:
            form = self.panel.form
            {"paper": form.paper, "kit": form.kit}.get(page, self.panel.main_button).setFocus()

    def leave(self) -> None:
        """A file that is being made is finished."""
        self._stop_planning()
        self.desk.canvas.set_overlay("print", None)
        self._watch.wake()

    def close(self) -> None:
        self._stop_planning()
        self.saver.task.close()

    def _stop_planning(self) -> None:
        self._is_in_view, self._issues, self._outlined, self._planned = False, None, None, None
        self._pause.stop()
        self._planning.close()
        self.panel.preview.stop()

    def _goal_picked(self) -> None:
        self._usual_goal = self.panel.form.choices().goal
        remember(self.panel.form.lasting_choices())

    def _choices_changed(self) -> None:
        if self._is_in_view:
            remember(self.panel.form.lasting_choices().replace(goal=self._usual_goal))
            self.panel.show_buttons(self.panel.form.choices().goal)
            self._replan()

    def _board_changed(self) -> None:
        if self._planned and self._planned[0] is self.desk.document.book:
            self._turn_to_the_level()
        elif self._is_in_view:
            self._issues = self._planned = None
            self._planning.cancel()
            self._pause.start()

    def _replan(self) -> None:
        self._pause.stop()
        self._planned = work, choices = self._subject(), self.panel.form.choices()
        if choices != self._outlined:
            self._outlined = choices
            self.desk.canvas.set_overlay("print", partial(helpful_lines, choices))
        if not self.panel.preview.pages:
            self.panel.summary.setText(tr("Laying out the pages…"))
        if isinstance(work, Board):
            self._planning.start(partial(plan, work, choices))
        else:
            from runeboard_editor.steps.print.book_plan import book_plan

            self._planning.start(partial(book_plan, work, choices))

    def _subject(self) -> Work:
        """The whole book, or the board. The form is first told which is open."""
        document, form = self.desk.document, self.panel.form
        form.show_sizes(document.board, is_in_a_book=document.book is not None)
        return document.work if form.choices().is_of_a_book else document.board

    @property
    def _is_of_a_book(self) -> bool:
        return self._planned is not None and self._planned[1].is_of_a_book

    def _show_progress(self, share: float) -> None:
        if self._is_of_a_book:
            self.panel.summary.setText(f"{tr('Laying out the pages…')} {percent(round(share, 2))}")

    def _turn_to_the_level(self) -> None:
        if (page := self._page_of_level.get(self.desk.document.level)) is not None:
            self.panel.preview.strip.setCurrentRow(page)

    def _show_plan(self, planned: Plan) -> None:
        self._issues, self._page_of_level = planned.issues, planned.page_of_level
        self._list_findings()
        self.panel.summary.setText(planned.summary)
        self.panel.preview.show_pages(planned.pages, planned.press)
        self.panel.show_buttons(self.panel.form.choices().goal, is_refused=not planned.pages)
        self._watch.tell(planned.issues)

    def _show_refusal(self, message: str) -> None:
        self._show_plan(Plan((), tr("It cannot be made like this."), [Issue("refused", "error", message)]))

    def _list_findings(self) -> None:
        if self._issues is not None and (errors := self.desk.checker.errors) is not None:
            self.panel.findings.show_issues(self._issues, 0 if self._is_of_a_book else len(errors))

    def _is_all_typed(self) -> bool:
        self.desk.document.commit_draft()
        return take_typing(self.panel)

    def _save(self) -> None:
        if self._is_all_typed():
            work, document = self._subject(), self.desk.document
            level = None if work is document.work else document.level + 1
            self.saver.save(work, self.panel.form.choices(), self.desk.filing.source, level)

    def _print(self) -> None:
        from runeboard_editor.steps.print.printer import print_board

        self.panel.form.aim_at("home")
        if self._is_all_typed():
            work, options = self._subject(), self.panel.form.choices().options()
            if print_board(work, options, self.panel, self.desk.notice.tell):
                self.desk.filing.exported.emit()
