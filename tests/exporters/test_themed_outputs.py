"""What a game in another theme or language must not show of its origins."""

import pytest

from runeboard_engine import Brief
from runeboard_engine.appearance.typesetting import BOLD, lines_of
from runeboard_engine.balance.generation.scenery import title_for
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters import ExportOptions, preflight
from runeboard_samples import sample


def test_only_the_classic_themes_mark_rulings():
    def rulings(board):
        return [
            line for lines in game_of(board).rule_sheet(graph_of(board)).values() for line in lines if line.is_ruling
        ]

    assert rulings(sample("jungle-maze").replace(theme="loch"))
    assert not rulings(sample("jungle-maze"))


def test_a_generated_title_suits_the_theme():
    assert [title_for(Brief(theme=theme, seed=0)) for theme in (None, "space")] == ["Misty Loch", "Comet Chase"]


@pytest.mark.parametrize("held", ["« être »", "7 × 8"])
def test_french_quotes_and_sums_stay_on_one_line(held):
    for width in range(4, 16):
        lines = [line for line, _ in lines_of(f"Que sais-tu de {held} au juste", BOLD, width, "")]
        assert any(held in line for line in lines), lines


def test_the_kits_preflight_tells_of_an_outdated_rewording():
    board = sample("class-quiz").replace(sheet={"reworded": [{"id": "goal", "text": "Win!", "was": "Something else."}]})
    assert "changed-rule" in [issue.code for issue in preflight(board, ExportOptions(kit=True))]
    assert "changed-rule" not in [issue.code for issue in preflight(board)]
