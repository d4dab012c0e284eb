"""The Test step with a puzzle."""

from runeboard_engine import GameRecord, Match
from runeboard_engine.board.book import Book
from runeboard_samples import sample
from tests.traced_puzzles import KEY_AND_DOOR, middle, oddities, squares

SPECIAL = {"a1": {"kind": "start"}, "b3": {"type": "key"}, "c1": {"type": "door"}, "e1": {"kind": "end"}}
BOARD = squares(["a1 b1 c1 d1 e1", "b1 b2 b3", "a1 a2 b2"], SPECIAL, **KEY_AND_DOOR)


def tabs(designer):
    bar = designer.window.steps.test.panel
    return [bar.tabText(at) for at in range(bar.count()) if bar.isTabVisible(at)]


def test_it_is_traced_at_once_with_the_mouse_and_the_keys(new_designer):
    designer = new_designer(BOARD)
    designer.window.go_to("test")
    playtest = designer.window.playtest
    panel = playtest.trace_panel
    designer.click(middle("e1"))
    assert (panel.steps.text(), panel.news.text()) == ("0 steps", "Begin at your pawn, and drag from there.")
    designer.drag(middle("a1"), middle("c1"))
    assert (panel.steps.text(), "locked" in panel.news.text()) == ("1 step", True)
    designer.push(panel.big)
    assert panel.news.text() == "Follow the dots: down. There are 7 steps to go."
    designer.keys("Down", "Down")
    assert (panel.news.text(), panel.tokens.count()) == ("Follow the dots: up. There are 5 steps to go.", 1)
    designer.keys("Escape")
    assert not playtest.is_running
    designer.push(panel.starter)
    designer.drag(*map(middle, ("b3", "b2", "a2", "a1", "e1")))
    assert panel.news.text() == "You took 10 steps. The shortest way takes 8."
    assert (panel.celebration.isVisible(), playtest.last_session.record().replay().outcome.winner) == (True, 1)
    designer.keys("N")
    assert (panel.celebration.isVisible(), panel.steps.text()) == (False, "0 steps")


def test_a_record_goes_on_and_exits_are_offered(new_designer):
    designer, match = new_designer(oddities()), Match(oddities())
    for space in ("a1", "b1", "c1"):
        match.play(next(choice for choice in match.choices if choice.space == space))
    designer.window.playtest.start_after_warning(GameRecord.of(match))
    trace = designer.window.playtest.tracer.trace
    assert trace.graph.names(trace.offers) == ("e1", "e2")
    designer.click(middle("e2"))
    assert (trace.graph.spaces[trace.here].id, trace.steps) == ("e2", 2)


def test_figures_take_the_place_of_balance_and_testers(new_designer, qtbot):
    designer = new_designer(BOARD)
    designer.window.go_to("test", "balance")
    step = designer.window.steps.test
    qtbot.waitUntil(lambda: "Doors that the solution opens: 1 of 1." in step.figures.way.text())
    assert (tabs(designer), "balance" in vars(step)) == (["Play it", "Figures"], False)
    assert "8 steps" in step.figures.scope.text()
    designer.document.edit("Wall", lambda board: board.replace(links=board.links[:3]))
    qtbot.waitUntil(lambda: step.figures.headline.text() == "No figures yet")
    designer.window.filing.adopt(sample("little-loch"))
    designer.window.go_to("test", "play")
    assert (tabs(designer), designer.window.playtest.is_running) == (["Play it", "Balance", "Testers"], False)


def test_it_follows_a_book_from_level_to_level(new_designer):
    designer = new_designer()
    designer.window.filing.adopt(Book(levels=(BOARD, oddities(), sample("little-loch"))))
    designer.window.go_to("test", "play")
    playtest = designer.window.playtest
    designer.document.turn_to(1)
    assert playtest.tracer.trace.board.spaces == designer.canvas.board.spaces == oddities().spaces
    designer.document.turn_to(2)
    assert (playtest.is_running, playtest.panel.lobby.isVisible(), len(tabs(designer))) == (False, True, 3)
