"""The effect that the manual's recipe adds. `test_architecture.py` runs these on a copy that has followed it."""

import pytest
from PySide6.QtWidgets import QComboBox, QSpinBox

from runeboard_editor.document.document import Document
from runeboard_editor.steps.rules.sentences import Sentences
from runeboard_engine import analyze, check, dumps, loads
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.games.table import game_of, graph_of
from tests.builders import act, do, forced, player, typed
from tests.exporters.web.test_conformance import compare

RACE = typed("start . rest:@t . . . . end", die=2, t=[do("lose"), do("wake", turns=2)])


def test_rules():
    assert player(act(forced(RACE), 2, "s2")).lost_turns == 0
    assert loads(dumps(RACE)) == RACE


def test_proof_and_exact_length():
    assert check(RACE) == []
    assert analyze(RACE).expected_turns == pytest.approx(analyze(typed("start . . . . . . end", die=2)).expected_turns)


def test_expert():
    options = [{"effects": [do("move", by=1)]}, {"effects": [do("wake", turns=5)]}]
    board = typed("start @t . . . . . . end", die=2, t=[do("lose", turns=5), do("choose", options=options)])
    assert act(forced(board), 1, "s1").suggest("expert").number == 2


@pytest.mark.parametrize("board", [RACE, RACE.replace(language="de")], ids=["en", "de"])
def test_legend_and_rule_sheet(board):
    assert "make up for 2 missed turns" in legend_of(board).signs[-1][1]
    assert "make up for 2 missed turns" in str(game_of(board).rule_sheet(graph_of(board)))


def test_page():
    seen = compare([(RACE, 3, 1), (RACE, 3, 2)], most_actions=60)
    assert (seen["delayed"] > 0, seen["served"]) == (True, 0)


@pytest.mark.usefixtures("qapp")
def test_editor():
    def with_effects(board, effects):
        return board.replace(types=[board.types[0].replace(effects=effects)])

    document = Document()
    document.edit("Open", lambda _: RACE)
    sentences = Sentences(document, lambda board: board.types[0].effects, with_effects)
    sentences.refresh()
    assert [box.currentText() for box in sentences.findChildren(QComboBox)] == ["Miss", "Make up for"]
    sentences.findChildren(QSpinBox)[-1].setValue(7)
    assert document.board.types[0].effects[1].turns == 7
