"""Whether a board is fair and what to change, as the panel and the step's mark tell it."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.problems.pinboard import Pinboard
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.balance.remarks import Remark
from runeboard_editor.steps.test.pieces import folded
from runeboard_editor.widgets.pieces import clear, literal
from runeboard_engine import Board, Simulation, compare
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import Balance
from runeboard_engine.balance.fairness import fairness_of
from runeboard_engine.balance.finding import Finding
from runeboard_engine.balance.opening import opening
from runeboard_engine.language import tr


def _deciding_start(played: Simulation) -> tuple[str, ...]:
    """The start that the sentence on fairness names, if it names one."""
    verdict, chances = fairness_of(played)
    named = {"unfair": chances, "borderline": chances[:1]}.get(verdict, ())
    return tuple(each.start for each in named if each.start)[:1]


class Verdict(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.fairness, self.advice = Remark(desk, "scale-balance"), Remark(desk, "lightbulb-on-outline")
        self.since = Remark(desk, "compare-horizontal")
        self.pinboard = Pinboard(self, desk.document, desk.canvas, desk.spotlight)
        self.findings: list[Remark] = []
        self._found: tuple[Finding, ...] | None = None
        self._list = QVBoxLayout(body := QWidget())
        self.fold = folded("", body)
        column = QVBoxLayout(self)
        for layout in (column, self._list):
            layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.fairness, self.advice, self.since, self.fold):
            column.addWidget(widget)

    def show_balance(self, board: Board, balance: Balance, baseline: Simulation | None) -> None:
        played, said = balance.simulation, opening(board, balance)
        first = next((finding for finding in balance.findings if finding.advice), None)
        self.fairness.say(said.fairness, _deciding_start(played))
        # The panel has opened with a team's odds.
        self.fairness.setVisible(not played.is_team)
        self.fairness.set_ink("warning" if fairness_of(played).verdict == "unfair" else "accent")
        self.advice.say(said.advice, first.spaces if first else ())
        self.advice.set_ink("warning" if first else "accent")
        self._show_changes(played, baseline)
        if balance.findings != self._found:
            self._show_findings(balance.findings)
        self.pinboard.post(board, [each.message for each in (self.fairness, self.advice, *self.findings)])

    def _show_changes(self, played: Simulation, baseline: Simulation | None) -> None:
        is_comparable = baseline is not None and len(baseline.seats) == len(played.seats)
        self.since.setVisible(is_comparable)
        if baseline and is_comparable:
            changes = [summary.change(each) for each in compare(baseline, played) if each.is_clear]
            self.since.say(
                "\n".join([tr("Since the figures that you kept:"), *changes])
                if changes
                else tr("Nothing has clearly changed since the figures that you kept.")
            )

    def _show_findings(self, findings: tuple[Finding, ...]) -> None:
        self._found, self.findings = findings, []
        clear(self._list)
        for finding in findings:
            card = Remark(self._desk, "magnify", "warning" if finding.advice else "muted")
            card.say(finding.text, finding.spaces)
            self.findings.append(card)
            self._list.addWidget(card)
        self.fold.button.setText(literal(tr("What stands out ({count})", count=len(findings))))
        self.fold.setVisible(bool(findings))
