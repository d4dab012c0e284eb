"""The times and undos in a record. The page's clock moves only by the test's hand."""

import pytest

from runeboard_engine import Match
from runeboard_engine.formats.experience import Undo
from runeboard_samples import sample
from tests.exporters.web.boards import END, FORK, LONG_RACE, race

STOPPED_CLOCK = "harness.pauseClock();"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def pairs(timings):
    return [(each.action, each.seconds) for each in timings]


def step_after(visitor, seconds):
    visitor.page.run_clock(seconds * 1000)
    return visitor.step()


def test_a_turn_takes_its_wait_and_its_animation_and_a_lost_one_has_no_entry(visit):
    visitor = visit(race({"kind": "rest"}, END), script=STOPPED_CLOCK)
    visitor.start("human", "expert", speed="normal")
    for thinking in (3000, 2000):
        visitor.page.run_clock(thinking)
        visitor.page.click("#actions button")
        # With reduced motion, a roll, a move and a lost turn are shown for 0.95 s each.
        visitor.page.run_clock(2 * 2850 + 2 * 950)
    visitor.page.run_clock(60_000)
    record = visitor.download()
    assert pairs(record.waits) == [(0, 3), (4, 2)]
    assert pairs(record.turn_times) == [(0, 5.85), (2, 4.75), (4, 3.9)]


@pytest.mark.in_every_browser
def test_time_stands_still_when_hidden_or_in_a_dialog_and_outlives_a_reload(visit):
    visitor = visit(LONG_RACE, script=STOPPED_CLOCK)
    page = visitor.page
    page.run_clock(60_000)
    visitor.start("human")
    step_after(visitor, 4)
    for tools in (["send"], ["send", "to-questions"], ["new-game"], ["remark"]):
        page.run_clock(1000)
        for tool in tools:
            page.click(f"#{tool}")
        page.run_clock(60_000)
        page.press("Escape")
    page.evaluate(SET_HIDDEN, True)
    page.run_clock(60_000)
    page.evaluate(SET_HIDDEN, False)
    page.run_clock(2000)
    page.reload()
    step_after(visitor, 0.5)
    assert pairs(visitor.download().waits) == [(0, 4), (2, 6.5)]


def test_bots_wait_for_a_dialog_to_close(visit):
    visitor = visit(LONG_RACE, script=STOPPED_CLOCK)
    page = visitor.page
    visitor.start("human", "expert", speed="normal")
    page.click("#actions button")
    page.click("#send")
    page.run_clock(60_000)
    assert page.text_contents("#log li") == ["Nessie rolls 1."]
    page.press("Escape")
    page.run_clock(60_000)
    assert visitor.look()["pawns"] == ["s1", "s1"]


def test_undo_drops_its_times_and_draws_earlier_moments_back(visit):
    visitor = visit(FORK, script=STOPPED_CLOCK)
    visitor.start("human")
    for seconds in (1, 2, 4, 8):
        step_after(visitor, seconds)
    visitor.pin("s1", "Here")
    for _ in range(3):
        visitor.page.click("#undo")
    step_after(visitor, 16)
    record = visitor.download()
    assert (pairs(record.waits), pairs(record.turn_times)) == ([(0, 1), (1, 16)], [(0, 17)])
    assert record.undos == (Undo(action=1, space="s1"), Undo(action=1), Undo(action=1, space="s2"))
    assert record.remarks[0].action == 1


def test_turns_begin_where_the_engine_has_them(visit):
    visitor = visit(sample("valhalla-hex"))
    visitor.start("expert", "casual")
    record, first_actions = visitor.download(), {}
    match = Match(record.board, 2, auto_draw=False)
    for number, action in enumerate(record.actions):
        first_actions.setdefault(match.turns, number)
        match.play(action)
    assert [each.action for each in record.turn_times] == [at for turn, at in first_actions.items() if turn]
    assert (len(record.turn_times) > 5, record.waits) == (True, ())
