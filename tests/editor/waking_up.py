"""The space that the manual's recipe adds. `test_architecture.py` runs these on a copy that has followed it."""

import pytest

from runeboard_engine import Match, analyze, check, dumps, loads, simulate
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.checks import verdict
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters import render
from tests.builders import act, codes, forced, grid, line
from tests.exporters.web.script import for_play, run_script
from tests.exporters.web.test_conformance import compare
from tests.tangles import tangle

RACE = line("start again . again . . . end", "dice", one_way=True, danger=[3])
# From the middle, a roll of 1 goes either way, and both ways are as long.
FORK = line("end . start again end", "dice", die=1)


def test_rules():
    match = act(forced(RACE), 1, "s1")
    assert (match.seat, match.turns, str(match.log[-1])) == (1, 2, "Player 1 takes another turn.")
    assert loads(dumps(RACE)) == RACE


def test_proof_and_exact_length():
    assert check(RACE) == []
    assert simulate(RACE, ["expert"], 20_000).mean_turns == pytest.approx(analyze(RACE).expected_turns, rel=0.02)
    maze = line("start red:again blue red:end", bag={"red": 1, "blue": 1})
    assert verdict(maze, check(maze)).pawns == 1
    sea = grid("S.S ... .E.")
    assert "no-effect" in codes(
        sea.replace(spaces=[each.replace(kind="again") if each.id == "b1" else each for each in sea.spaces])
    )


@pytest.mark.usefixtures("qapp")
def test_bots():
    assert {Match(FORK, 2, seed).suggest().space for seed in range(10)} == {"s3"}
    script = """(playable) => {
      const match = new Match(courseOf(playable), seatsFor(["expert"]), 0);
      match.play(match.suggest());
      return match.suggest().space;
    }"""
    assert run_script(script, for_play(FORK)) == "s3"


def test_legend_and_rule_sheet():
    assert "Take another turn" in [meaning for _, meaning, _ in legend_of(RACE).signs]
    assert "take another turn" in game_of(RACE).rule_sheet(graph_of(RACE))["Special spaces"][0].text
    plain = RACE.replace(spaces=[each.replace(kind="plain") if each.kind == "again" else each for each in RACE.spaces])
    assert render(RACE, ".svg") != render(plain, ".svg")


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("game", ["nessie", "dice"])
def test_page(game):
    seen = 0
    for board in (tangle(game, seed) for seed in range(8)):
        spaces = [each.replace(kind="again") if each.kind == "plain" else each for each in board.spaces]
        seen += compare(board.replace(spaces=spaces), [(3, 1)], most_actions=150, whim=0.8)["again"]
    assert seen > 5


def test_editor(new_designer):
    window = new_designer(line("start . end", "dice")).window
    window.document.select([("spaces", "s1")])
    window.palette_panel.specials["Another turn"].click()
    assert window.document.board.space("s1").kind == "again"
