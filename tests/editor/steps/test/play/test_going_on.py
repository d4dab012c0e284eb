"""A game that is left waits on the Play page."""

import pytest

from runeboard_engine import GameRecord
from runeboard_engine.edits.basic import put
from runeboard_samples import sample
from tests.editor.playing import playing, wait_for_turn

BOARD = sample("snakes-and-ladders")


def press(designer, panel, times):
    for _ in range(times):
        designer.push(panel.big if panel.big.isVisible() else panel.choices.buttons[0])
        wait_for_turn(designer, panel.session)


def come_back(designer):
    designer.window.go_to("test", "play")
    return designer.window.playtest.panel.lobby


@pytest.mark.parametrize("name", ["snakes-and-ladders", "little-loch", "quiz-race", "valhalla-quest"])
def test_it_goes_on_as_if_it_had_never_been_left(new_designer, name):
    logs = []
    for leaves in (False, True):
        designer, session, panel = playing(new_designer, sample(name))
        wait_for_turn(designer, session)
        press(designer, panel, 3)
        if leaves:
            designer.window.go_to("board")
            designer.document.edit("Rename", lambda board: board.replace(title="Other"))
            designer.push(come_back(designer).resumer)
            assert designer.canvas.board.title == "Other"
            assert panel.session.record().game_id == session.record().game_id
            assert (panel.session.is_paused, panel.session.last_human_step) == (False, session.last_human_step)
            # A hint or an answer that was in view is asked for again.
            press(designer, panel, bool(session.selection.hint or session.shows_answer))
        press(designer, panel, 6)
        logs.append([line.text for line in panel.session.match.log])
    assert logs[0] == logs[1]


def test_it_waits_only_while_the_board_plays_the_same(new_designer):
    designer, _, panel = playing(new_designer, BOARD)
    press(designer, panel, 1)
    designer.window.playtest.stop()
    lobby = come_back(designer)
    designer.document.edit("Rest", lambda board: put(board, board.spaces[1].replace(kind="rest")))
    assert (lobby.resumer.isVisible(), lobby.start.text()) == (False, "Start the game")
    assert (lobby.left_off.isVisible(), "undo" in lobby.left_off.text()) == (True, True)
    designer.document.history.undo()
    assert (lobby.resumer.isVisible(), lobby.start.text()) == (True, "Start a new game")
    designer.window.filing.adopt(sample("little-loch"))
    assert not come_back(designer).left_off.isVisible()


def test_a_game_that_has_not_begun_or_has_ended_is_not_offered(new_designer):
    designer, session, panel = playing(new_designer, BOARD)
    designer.window.playtest.stop()
    assert not come_back(designer).left_off.isVisible()
    bots = tuple(seat.replace(controller="random") for seat in session.seats)
    designer.window.playtest.start(GameRecord(board=BOARD, seats=bots, seed=1, actions=()))
    wait_for_turn(designer, panel.session)
    designer.window.playtest.stop()
    assert not come_back(designer).left_off.isVisible()


def test_a_testers_game_goes_on_being_replayed(new_designer):
    designer, session, panel = playing(new_designer, BOARD)
    press(designer, panel, 4)
    designer.window.playtest.start(record := session.record(), at=2)
    designer.window.go_to("board")
    designer.push(come_back(designer).resumer)
    assert (panel.session.recorded_next, panel.session.is_paused) == (record.actions[2], True)
