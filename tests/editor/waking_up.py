"""The effect that the manual's recipe adds. `test_architecture.py` runs these on a copy that has followed it."""

import pytest
from PySide6.QtWidgets import QComboBox

from runeboard_engine import analyze, check, dumps, loads, simulate
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.games.table import game_of, graph_of
from tests.builders import act, forced, player, typed
from tests.editor.designer import shown
from tests.exporters.web.test_conformance import compare

RACE = typed("start . rest:@t . . . . end", die=2, t=[{"do": "wake"}])


def test_rules():
    assert player(act(forced(RACE), 2, "s2")).lost_turns == 0
    assert loads(dumps(RACE)) == RACE


def test_proof_and_exact_length():
    assert check(RACE) == []
    assert analyze(RACE).expected_turns == pytest.approx(analyze(typed("start . . . . . . end", die=2)).expected_turns)
    assert simulate(RACE, ["expert"], 20_000).mean_turns == pytest.approx(analyze(RACE).expected_turns, rel=0.02)


def test_legend_and_rule_sheet():
    assert "need not miss" in legend_of(RACE).signs[-1][1]
    assert "need not miss" in game_of(RACE).rule_sheet(graph_of(RACE))["Special spaces"][-1].text


@pytest.mark.usefixtures("qapp")
def test_page():
    seen = compare(RACE, [(3, 1), (3, 2)], most_actions=150, whim=0.8)
    assert (seen["delayed"] > 0, seen["served"]) == (True, 0)


def test_editor(new_designer):
    window = new_designer(RACE).window
    window.edit_rules("t")
    assert "Wake up" in [box.currentText() for box in shown(window, QComboBox)]
