"""What the checks say of the open board, in one line and as the marks on the steps."""

from typing import NamedTuple

from runeboard_editor.document.checker import Checker
from runeboard_editor.widgets.design.tokens import Ink
from runeboard_engine import Issue
from runeboard_engine.language import tr, trn


class Line(NamedTuple):
    text: str
    icon: str
    ink: Ink


def sign_of(issue: Issue) -> tuple[str, Ink]:
    return ("close-circle", "error") if issue.severity == "error" else ("alert", "warning")


def tally(issues: list[Issue]) -> str:
    errors = sum(issue.severity == "error" for issue in issues)
    warnings = len(issues) - errors
    parts = [trn("{count} problem", "{count} problems", errors)] if errors else []
    return " · ".join(parts + ([trn("{count} warning", "{count} warnings", warnings)] if warnings else []))


def line_of(checker: Checker) -> Line:
    """The tick is only for a board that is proved for all its numbers of players."""
    if checker.is_blank:
        return Line(tr("Draw a path to begin"), "pencil-outline", "muted")
    if checker.findings is None:
        return Line(tr("Checking…"), "timer-sand", "muted")
    counts = tally([issue for issue, _ in checker.findings])
    if (proved := checker.verdict) is None:
        return Line(counts, "close-circle", "error")
    text = f"{proved.headline} · {counts}" if counts else proved.headline
    if proved.is_complete:
        return Line(text, "check-circle", "good")
    return Line(text, "alert", "warning") if checker.is_done else Line(text, "timer-sand", "muted")
