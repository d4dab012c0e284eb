"""What a game in another theme or language must not show of its origins."""

import re

import pytest

from runeboard_engine import Brief
from runeboard_engine.appearance.typesetting import BOLD, lines_of
from runeboard_engine.balance.generation.titles import title_for
from runeboard_engine.games.paragraphs import paragraphs_of
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters import ExportOptions, preflight, render
from runeboard_samples import NAMES, TEMPLATES, sample


def marks_rulings(board):
    return any(line.is_ruling for lines in game_of(board).rule_sheet(graph_of(board)).values() for line in lines)


def test_only_a_rulebooks_own_game_marks_rulings():
    marking = {name for name in (*NAMES, *TEMPLATES) if marks_rulings(sample(name))}
    assert marking == {"nessies-maze", "little-loch", "hedge-maze", "valhalla-quest", "valhalla-hex"}
    assert marks_rulings(sample("little-loch").replace(theme="ink-saver", language="de", title="Mine"))
    assert not marks_rulings(
        sample("little-loch").replace(theme="loch", rules={"game": "dice"}, zones=sample("nessies-maze").zones)
    )


@pytest.mark.parametrize("change", [{"theme": "space"}, {"names": {"end": "Home"}}, {"style": {"monster": "whale"}}])
def test_a_familys_game_has_every_rule_and_no_word_of_rulings(change):
    own, familys = sample("nessies-maze"), sample("nessies-maze").replace(**change)
    assert [each.id for each in paragraphs_of(familys)] == [each.id for each in paragraphs_of(own)]
    for board in (own, familys):
        page = re.sub(r"<(script|style)\b.*?</\1>", "", render(board, ".html").decode(), flags=re.DOTALL)
        assert marks_rulings(board) == ("ruling" in page) == (board is own)


def test_a_generated_title_suits_the_theme():
    assert [title_for(Brief(theme=theme, seed=0)) for theme in (None, "space")] == ["Misty Loch", "Comet Chase"]


@pytest.mark.parametrize("held", ["« être »", "7 × 8", "3 × Coin"])
def test_french_quotes_and_sums_stay_on_one_line(held):
    for width in range(4, 16):
        lines = [line for line, _ in lines_of(f"Que sais-tu de {held} au juste", BOLD, width, "")]
        assert any(held in line for line in lines), lines


def test_the_kits_preflight_tells_of_an_outdated_rewording():
    board = sample("class-quiz").replace(sheet={"reworded": [{"id": "goal", "text": "Win!", "was": "Something else."}]})
    assert "changed-rule" in [issue.code for issue in preflight(board, ExportOptions(kit=True))]
    assert "changed-rule" not in [issue.code for issue in preflight(board)]
