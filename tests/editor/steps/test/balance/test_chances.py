"""The exact chances in the Balance panel."""

import pytest

from runeboard_editor.background import solving
from runeboard_editor.background.parcel import packed
from runeboard_editor.background.rules import Rules
from runeboard_editor.background.worker import Reporter
from runeboard_engine import UnsolvableError
from runeboard_engine.balance.solving import load_solver
from runeboard_samples import sample
from tests.builders import known
from tests.editor.steps.test.balance.test_balance import COMPILING_MS, measured


def sent(board, players, *, is_asked):
    results = []
    report = Reporter(lambda kind, value: results.append(value) if kind == "result" else None, lambda: False)
    solving.work_out(report, packed(board), players, is_asked)
    return results


def test_unasked_it_compiles_nothing_and_takes_on_only_a_small_game(monkeypatch):
    required = []
    monkeypatch.setattr(Rules, "require", lambda *_: required.append(True))
    monkeypatch.setattr(Rules, "load_if_cached", lambda *_: False)
    assert (sent(known("families/chase"), 2, is_asked=False), required) == ([], [])
    assert sent(known("families/chase"), 2, is_asked=True)[0].startswith("The team wins 74.8% of all games.")
    # What is known is not worked out again.
    assert sent(known("families/chase").replace(title="Other"), 2, is_asked=False)

    monkeypatch.setattr(Rules, "load_if_cached", lambda *_: True)
    with pytest.raises(UnsolvableError, match="over 200,000 positions"):
        sent(sample("snakes-and-ladders"), 3, is_asked=False)


def test_the_panel_shows_them_by_itself_or_when_asked_and_can_be_cancelled(new_designer, qtbot):
    load_solver()
    designer = new_designer(sample("snakes-and-ladders"))
    designer.keys("F6")
    panel = designer.window.steps.test.balance
    chances = panel.chances

    def set_players(count):
        panel.players.setValue(count)
        measured(designer)

    set_players(2)
    qtbot.waitUntil(chances.card.isVisible, timeout=COMPILING_MS)
    assert chances.card.text.text().startswith("The first player wins 50.8% of all games, and the second 49.2%.")

    set_players(3)
    qtbot.waitUntil(chances.ask_button.isVisible, timeout=COMPILING_MS)
    designer.push(chances.ask_button)
    assert (chances.is_working, chances.progress.isVisible()) == (True, True)
    designer.push(chances.cancel_button)
    assert (designer.window.background.is_busy, chances.card.isVisible()) == (False, False)

    # The bots go first.
    designer.push(chances.ask_button)
    panel.players.setValue(5)
    assert (chances.is_working, panel.measurer.is_working) == (False, True)
    measured(designer)
    designer.push(chances.ask_button)
    qtbot.waitUntil(lambda: "too large to solve" in chances.card.text.text(), timeout=COMPILING_MS)
