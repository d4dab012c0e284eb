"""Gives each issue of the checks to the step in which it is mended."""

from runeboard_editor.document.checker import Checker
from runeboard_editor.problems.verdict import tally
from runeboard_editor.steps.attention import Attention, Need, StepName
from runeboard_engine.language import tr

_NOT_ON_THE_BOARD: dict[str, StepName] = {
    "too-few-tiles": "rules",
    "missing-color": "rules",
    "deadlock": "rules",
    "endless-chain": "rules",
    "not-proved": "rules",
    "changed-rule": "look",
}


def step_for(code: str, spaces: tuple[str, ...]) -> StepName:
    return _NOT_ON_THE_BOARD.get(code, "rules" if code == "no-effect" and not spaces else "board")


def mark_steps(checker: Checker, attention: Attention) -> None:
    """The marks stay during a check, so that they do not blink at every edit."""
    if (findings := checker.findings) is None:
        return
    steps: tuple[StepName, ...] = "board", "rules", "look"
    for step in steps:
        issues = [issue for issue, _ in findings if step_for(issue.code, issue.spaces) == step]
        if issues:
            need = Need(issues[0].severity, tally(issues))
        else:
            need = Need("fine", tr("Nothing here needs your attention."))
        attention.tell(step, "checks", None if checker.is_blank else need)
