import threading

import pytest

from runeboard_editor.steps.print.choices import Choices, remember
from tests.editor.steps.print.printing import PATIENCE_MS, Printing


@pytest.fixture
def opened(new_designer, prompts):
    made = []

    def open(board, source=None, target=None, **choices):
        if choices:
            remember(Choices(**choices))
        prompts.files = [target]
        designer = new_designer(board, source)
        designer.keys("Ctrl+5")
        made.append(printing := Printing(designer))
        printing.settle()
        return printing

    yield open
    for printing in made:
        printing.step.close()
        printing.designer.window.steps.print_watch.close()
        if printing.designer.document.book:
            printing.designer.window.strip.tiles.survey.close()
    for thread in threading.enumerate():
        if thread.name.startswith("export"):
            thread.join(PATIENCE_MS / 1000)
            assert not thread.is_alive()
