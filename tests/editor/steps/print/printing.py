"""Drives the Print step."""

PATIENCE_MS = 30_000


class Printing:
    def __init__(self, designer):
        self.designer, self.step = designer, designer.window.steps.print
        self.panel, self.form, self.preview = self.step.panel, self.step.panel.form, self.step.panel.preview

    def until(self, condition):
        self.designer.qtbot.waitUntil(condition, timeout=PATIENCE_MS)

    def settle(self):
        self.until(lambda: self.step.is_settled and self.designer.window.checker.is_done)

    @property
    def findings(self):
        self.settle()
        return " ".join(card.text.text() for card in self.panel.findings.cards)

    @property
    def summary(self):
        self.settle()
        return self.panel.summary.text()

    def save(self, button=None):
        self.designer.push(
            button or (self.panel.save_other if self.panel.save_other.isVisible() else self.panel.save_pdf)
        )
        self.until(lambda: not self.step.saver.task.is_running)
