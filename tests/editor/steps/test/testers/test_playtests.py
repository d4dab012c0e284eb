"""The Testers panel, driven as a designer would."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from runeboard_editor.steps.test.play.stopwatch import Stopwatch
from runeboard_engine import GameRecord, load_record, save, simulate
from runeboard_samples import sample
from tests.builders import act, forced, line
from tests.editor.designer import LEFT, PLAIN
from tests.testers import game, send

QUIZ = sample("quiz-race")
SPOT = QUIZ.spaces[5]
REMARK = {"action": 7, "space": SPOT.id, "text": "<b>Why</b> & how?"}
RECORD = game(QUIZ, 1, turn=lambda _: 9, remarks=[REMARK], feedback={"fun": 4})
COMPILING_MS = 180_000


@pytest.fixture
def folder(tmp_path):
    send(tmp_path / "sent", "a.json", RECORD)
    send(tmp_path / "sent", "copy of a.json", RECORD)
    return tmp_path / "sent"


def let_go(designer, *paths, on=None):
    (mime := QMimeData()).setUrls([QUrl.fromLocalFile(path) for path in paths])
    rest = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, mime, LEFT, PLAIN
    QApplication.sendEvent(on or designer.canvas, QDragEnterEvent(QPointF(50, 50), *rest))
    QApplication.sendEvent(on or designer.canvas, event := QDropEvent(QPointF(50, 50), *rest))
    assert event.dropAction() == Qt.DropAction.CopyAction


def drop(designer, *paths, on=None):
    let_go(designer, *paths, on=on)
    inbox = designer.window.steps.test.testers.inbox
    designer.qtbot.waitUntil(lambda: inbox.is_reading)
    assert designer.window.steps.test.testers.progress.isVisible() or not designer.window.has_board
    designer.qtbot.waitUntil(lambda: not inbox.is_reading, timeout=COMPILING_MS)
    return designer.window.steps.test.testers


def cells(panel):
    return [label.text() for label in panel.figures.findChildren(QLabel) if not label.isHidden()]


def click_row(panel, *rows):
    panel.tabs.setCurrentWidget(panel.outline)
    item = panel.outline.invisibleRootItem()
    for row in rows:
        item.setExpanded(True)
        item = item.child(row)
    panel.outline.scrollToItem(item)
    QTest.mouseClick(panel.outline.viewport(), LEFT, pos=panel.outline.visualItemRect(item).center())
    return item.text(0)


def test_no_page_is_built_until_it_is_wanted_and_the_first_sight_says_what_to_do(new_designer):
    designer = new_designer(QUIZ)
    assert not {"panel", "balance", "testers"} & vars(designer.window.steps.test).keys()
    assert "panel" not in vars(designer.window.playtest)
    designer.command("Testers' Games")
    assert designer.window.steps.test.testers.invitation.isVisible()
    designer.push(designer.window.steps.test.testers.invitation.sharer)
    assert designer.window.workspace.current == "print"


def test_a_dropped_folder_shows_people_beside_bots(new_designer, folder, prompts, tmp_path):
    designer = new_designer(QUIZ)
    panel = drop(designer, folder)
    assert panel.isVisible()
    assert panel.opening.text().startswith("1 game came back. With 2 people, a game took ")
    assert panel.doubt.text.text().startswith("1 game can show little")
    assert (
        click_row(panel, panel.outline.topLevelItemCount() - 1, 0) == "copy of a.json: It repeats the game in a.json."
    )
    designer.qtbot.waitUntil(lambda: not panel.inbox.is_busy, timeout=COMPILING_MS)
    designer.qtbot.waitUntil(lambda: "Turns" in cells(panel))
    turns = cells(panel).index("Turns")
    simulated = panel.inbox.bots[0][2].mean_turns
    assert cells(panel)[turns + 1 : turns + 3] == [str(RECORD.replay().turns), f"{simulated:.0f}"]
    assert [panel.heat.box.itemText(at) for at in (1, 2)] == ["Where people went", "Where bots go"]
    prompts.files = [tmp_path / "report.html"]
    designer.push(panel.buttons["report"])
    assert "&lt;b&gt;Why&lt;/b&gt; &amp; how?" in (tmp_path / "report.html").read_text("utf-8")


def test_one_click_takes_the_pace_and_the_games_still_count(new_designer, folder):
    designer = new_designer(QUIZ)
    panel = drop(designer, folder)
    answers = [action.accept for action in RECORD.actions if action.step == "answer"]
    designer.push(panel.buttons["use"])
    assert designer.board.rules.answer_rate == round(100 * sum(answers) / len(answers)) != QUIZ.rules.answer_rate
    assert designer.board.rules.seconds_per_turn == round(9 * len(RECORD.turn_times) / RECORD.replay().turns, 1)
    assert (panel.inbox.playtests.current.games, panel.buttons["use"].isEnabled()) == (1, False)
    designer.command("Undo")
    assert designer.board == QUIZ


def test_a_line_replays_its_moment_and_space_follows_the_tester(new_designer, folder):
    designer = new_designer(QUIZ)
    panel = drop(designer, folder)
    assert click_row(panel, 0, 0, 0).startswith("“<b>Why</b> & how?”")
    session = designer.window.playtest.session
    assert (session.match.actions, session.is_paused, session.pinned) == (RECORD.actions[:7], True, SPOT)
    assert designer.window.notice.text.startswith("“<b>Why</b>")
    session.delay = 0
    while len(session.match.actions) < 12:
        designer.keys("Space")
    assert session.match.actions == RECORD.actions[:12]
    designer.window.playtest.panel.game.tools.speed.setCurrentText("Instant")
    designer.push(designer.window.playtest.panel.game.resumer)
    designer.qtbot.waitUntil(lambda: session.match.outcome is not None, timeout=COMPILING_MS)
    assert session.match.actions == RECORD.actions
    designer.keys("Escape")
    assert panel.isVisible()


def test_a_pin_replays_its_moment_but_only_while_the_panel_shows(new_designer, folder):
    designer = new_designer(QUIZ)
    drop(designer, folder)

    def bubble():
        return SPOT.x, SPOT.y - SPOT.radius * 0.6 - 18 / designer.canvas.viewport.scale

    designer.click(bubble())
    assert designer.window.playtest.session.match.actions == RECORD.actions[:7]
    designer.keys("Escape")
    designer.window.go_to("board")
    QApplication.processEvents()
    designer.click(bubble())
    assert not designer.window.playtest.is_running


def test_after_a_change_the_games_are_an_earlier_revisions_and_replay_on_it(new_designer, folder):
    designer = new_designer(QUIZ)
    panel = drop(designer, folder)
    designer.document.edit("Die", lambda board: board.replace(rules=board.rules.replace(die=4)))
    designer.qtbot.waitUntil(lambda: panel.revision.currentText() == "An earlier revision: 1 game")
    assert panel.revision.itemText(0) == "This board: 0 games"
    assert panel.opening.text().startswith("The board has changed since these games.")
    designer.qtbot.waitUntil(lambda: not panel.inbox.is_busy, timeout=COMPILING_MS)
    # New labels stay hidden until Qt has laid them out.
    designer.qtbot.waitUntil(lambda: "Turns" in cells(panel))
    simulated = simulate(QUIZ, ["expert"] * 2, 10_000).mean_turns
    assert cells(panel)[cells(panel).index("Turns") + 2] == f"{simulated:.0f}"
    click_row(panel, 0, 0, 0)
    assert designer.window.playtest.session.match.board.rules.die == 6


def test_on_the_welcome_page_the_records_bring_their_board(new_designer, folder):
    designer = new_designer()
    panel = drop(designer, folder / "a.json", on=designer.window.welcome)
    assert (designer.board.title, panel.games.games, panel.isVisible()) == (QUIZ.title, 1, True)
    drop(designer, send(folder, "b.txt", game(QUIZ, 2)), on=designer.window)
    assert panel.games.games == 2
    designer.command("Little Loch")
    assert panel.inbox.returns.games == ()


def test_a_dropped_board_opens(new_designer, tmp_path):
    save(QUIZ, path := tmp_path / "quiz.json")
    designer = new_designer()
    let_go(designer, path)
    designer.qtbot.waitUntil(lambda: designer.window.filing.path == path)
    assert (designer.board, designer.window.steps.test.testers.inbox.is_reading) == (QUIZ, False)


def test_a_failure_keeps_what_was_read(new_designer, folder):
    designer = new_designer(QUIZ)
    drop(designer, folder)
    panel = drop(designer, folder / "gone.json")
    assert ("no such file" in panel.state.text(), panel.games.games) == (True, 1)


def test_saving_an_opened_game_keeps_what_the_tester_said(new_designer, folder, prompts, tmp_path):
    designer = new_designer(QUIZ)
    prompts.files = [folder / "a.json", tmp_path / "again.json"]
    designer.command("Open Game Record…")
    assert designer.window.notice.text == "The tester wrote: <b>Why</b> & how?"
    designer.window.playtest.save_record()
    again = load_record(tmp_path / "again.json")
    assert (again.remarks, again.feedback, again.turn_times) == (RECORD.remarks, RECORD.feedback, RECORD.turn_times)


def test_the_playtester_times_turns_and_waits_but_not_pauses():
    match, clock = forced(line("start . . . . . . end", "dice", one_way=True)), [0]
    watch = Stopwatch(GameRecord.of(match), match, lambda: clock[0])

    def after(seconds, *moves, is_running=True, is_asking=True):
        clock[0] += seconds
        act(match, *moves)
        watch.lap(is_running=is_running, is_asking=is_asking)

    def times():
        record = watch.timed(GameRecord.of(match))
        return [[(each.action, each.seconds) for each in timings] for timings in (record.turn_times, record.waits)]

    after(0)
    after(4, 2, is_asking=False)
    after(1, "s2", is_running=False)
    after(100)
    after(3, 1, is_asking=False)
    after(2, "s1")
    assert times() == [[(0, 5), (2, 5)], [(0, 4), (2, 3)]]
    match.rewind(2)
    after(0)
    after(7, 3)
    assert times() == [[(0, 5), (2, 7)], [(0, 4), (2, 7)]]


def test_an_empty_folder_is_told_of(new_designer, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    designer = new_designer(QUIZ)
    panel = drop(designer, empty)
    assert (panel.opening.isVisible(), panel.opening.text().startswith("No game has come back")) == (True, True)
    assert designer.window.desk.attention.of("test") is None


def test_the_step_is_marked_only_for_games_of_the_board_as_it_is(new_designer, folder):
    designer = new_designer(QUIZ)
    panel, window = drop(designer, folder), designer.window
    assert window.desk.attention.of("test") == ("warning", "Testers left 1 remark.")
    window.go_to("board")
    designer.document.edit("Die", lambda board: board.replace(rules=board.rules.replace(die=4)))
    assert window.desk.attention.of("test") is None
    window.go_to("test")
    assert window.desk.attention.of("test") is None
    designer.command("Undo")
    designer.qtbot.waitUntil(lambda: window.desk.attention.of("test") is not None)
    designer.push(panel.buttons["clear"])
    assert window.desk.attention.of("test") is None
