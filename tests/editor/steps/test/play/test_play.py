import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QInputDialog, QLabel

from runeboard_engine import load_record, read_playtests, save_record
from runeboard_engine.board.model import COLORS
from runeboard_engine.edits.basic import space_refs, update
from runeboard_engine.formats.record import Seat
from runeboard_exporters.drawing.themes import theme_of
from runeboard_samples import sample
from tests.builders import TESTS, do, grid, known, line
from tests.editor.designer import shown
from tests.editor.playing import HUMANS, draw, draw_a_card, playing, texts, wait_for_turn, with_card

TOLL = line("start yellow:coin purple black:lair blue:>3 purple green orange:end", passages=[[2, 5]]).replace(
    height=120
)


@pytest.mark.parametrize("name", ["little-loch", "valhalla-hex", "snakes-and-ladders"])
def test_each_game_is_played_to_its_end_by_clicks(new_designer, name):
    designer, session, panel = playing(
        new_designer, board := sample(name), (HUMANS[0], Seat(name="Bot", controller="casual"))
    )
    panel.tools.forced_moves.click()
    clicks = 0
    while wait_for_turn(designer, session) or session.match.outcome is None:
        if session.match.awaits_chance:
            designer.push(panel.big)
            continue
        designer.push(panel.tools.buttons["hint"])
        hint = session.selection.hint
        if hint.step in ("move", "lay"):
            designer.click(hint.space)
            clicks += 1
        else:
            designer.push(panel.choices.buttons[session.offered.index(hint)])
        assert session.match.actions[-1] == hint
    assert clicks >= 3
    assert panel.turn.prompt.text() == session.match.outcome.reason == panel.log.item(panel.log.count() - 1).text()
    assert [panel.log.item(row).text() for row in range(panel.log.count())] == [each.text for each in session.match.log]
    designer.keys("Esc")
    assert (designer.window.playtest.is_running, designer.board, designer.document.history.count()) == (False, board, 0)


def test_f5_plays_at_once_and_nothing_can_be_edited_meanwhile(new_designer):
    designer = new_designer(TOLL)
    designer.keys("Ctrl+A", "F5", "Del", "D")
    designer.click("s1")
    assert "For the order of play" in designer.window.playtest.panel.game.story.text()
    assert designer.board == TOLL
    designer.keys("F5")
    assert designer.window.workspace.current == "board"


def test_a_board_without_a_lair_shows_no_hoard(new_designer):
    board = TOLL.replace(spaces=[each.replace(kind="plain") if each.kind == "lair" else each for each in TOLL.spaces])
    designer, _, panel = playing(new_designer, board, HUMANS[:1])
    draw(designer, panel, "yellow")
    assert "Stack: 9" in texts(panel)


def test_coins_passages_and_the_vikings_are_plain_buttons(new_designer):
    designer, session, panel = playing(new_designer, TOLL, HUMANS[:1])
    draw(designer, panel, "yellow")
    assert "Stack: 9    Vikings' hoard: 0" in texts(panel)
    designer.push_titled(panel.choices, "End the turn")
    draw(designer, panel, "purple")
    designer.push_titled(panel.choices, "Stay here")
    designer.push_titled(panel.choices, "End the turn")
    draw(designer, panel, "blue")
    designer.push_titled(panel.choices, "Go there and lose a turn")
    assert "loses 1 turn" in texts(panel)
    designer.push_titled(panel.choices, "Buy an extra turn")
    assert (session.match.step, session.match.position.players[0].space) == ("stone", "s3")


def test_legal_spaces_glow_hovering_shows_the_route_and_the_pawn_travels(new_designer):
    designer, session, panel = playing(
        new_designer, line("red blue green start green blue red orange:end").replace(height=120), speed="fast"
    )

    def shade(x, y):
        return designer.canvas.grab().toImage().pixelColor(designer.canvas.viewport.to_widget(x, y).toPoint())

    rim = shade(24, 24 - 9.3)
    draw(designer, panel, "red")
    way = shade(60, 24)
    assert shade(24, 24 - 9.3) != rim
    designer.move("s0")
    assert shade(60, 24) != way
    designer.click("s1")
    assert designer.window.status.hint.text() == "The stone is red, and that space is not."
    designer.click("s0")
    assert session.journey.legs == [((1, 0), ("s3", "s2", "s1", "s0"))]
    wait_for_turn(designer, session)
    assert session.match.seat == 2


def test_valhalla_says_why_a_space_is_refused_and_lays_the_chosen_color(new_designer):
    designer, session, panel = playing(new_designer, known("sea"))
    wait_for_turn(designer, session)
    designer.move("c3r3")
    assert designer.window.status.hint.text() == "The first tile goes on a start space."
    designer.push(panel.choices.buttons[-1])
    designer.click("c0r8")
    assert session.match.position.tiles == {"c0r8": (1, session.selection.tile)}


def test_rewinding_and_the_same_seed_bring_the_same_draws(new_designer, qtbot):
    designer, session, panel = playing(new_designer, sample("little-loch"), [Seat(name="A", controller="expert")] * 2)
    wait_for_turn(designer, session)
    log = session.match.log
    second_draw = [row for row, line in enumerate(log) if " draws " in line.text][1]
    panel.log.setCurrentRow(second_draw - 1)
    designer.push(panel.tools.buttons["rewind"])
    qtbot.wait(30)
    assert (session.match.log, session.is_paused) == (log[:second_draw], True)
    designer.push(panel.big)
    assert session.match.log == log[: second_draw + 1]
    for title in ("pause", "restart"):
        designer.push(panel.tools.buttons[title])
        wait_for_turn(designer, session)
        assert session.match.log == log


def test_a_tester_puts_a_pawn_and_pins_a_note(new_designer, monkeypatch):
    designer, session, _ = playing(new_designer, TOLL)
    monkeypatch.setattr(QInputDialog, "exec", lambda dialog: dialog.setTextValue("Too easy") or 1)
    for title in ("Put Bo here", "Pin a note…"):
        designer.click("s6", button=Qt.MouseButton.RightButton)
        menu = QApplication.activePopupWidget()
        next(action for action in menu.actions() if action.text() == title).trigger()
        menu.close()
    assert session.match.position.players[1].space == "s6"
    designer.window.playtest.stop()
    QApplication.processEvents()
    designer.click("s6")
    assert designer.window.steps.board.inspector.widget_for("note").text() == "Too easy"


def test_a_record_is_saved_and_loaded_and_notices_a_changed_board(new_designer, prompts, tmp_path):
    designer, session, panel = playing(new_designer, TOLL)
    draw(designer, panel, "green")
    prompts.files = [path := tmp_path / "a.record.json"] * 3
    designer.push(panel.tools.buttons["save"])
    assert load_record(path).actions == session.match.actions
    designer.keys("Esc")
    designer.command("Open Game Record…")
    assert (designer.window.playtest.session.match.log, prompts.seen) == (session.match.log, [])
    designer.keys("Esc")
    designer.document.edit("Recolor", lambda board: update(board, space_refs(["s6"]), color="red"))
    prompts.answers = ["Replay on the recorded board"]
    designer.command("Open Game Record…")
    assert "has changed" in prompts.seen[0]
    assert designer.canvas.board == TOLL
    designer.keys("Esc")
    assert designer.canvas.board is designer.board


def test_a_game_that_is_rewound_and_played_on_counts_once_and_one_begun_again_counts_apart(new_designer, tmp_path):
    designer, session, panel = playing(new_designer, TOLL, HUMANS[:1])

    def counted_after_saving(name):
        save_record(panel.session.record(), tmp_path / name)
        return [game.file.name for game in read_playtests(TOLL, [tmp_path]).current.played]

    draw(designer, panel, "green")
    assert counted_after_saving("a.json") == ["a.json"]
    session.rewind(0)
    draw(designer, panel, "yellow")
    assert counted_after_saving("bb.json") == ["bb.json"]
    designer.window.playtest.start(load_record(tmp_path / "bb.json"))
    panel.session.rewind(0)
    assert counted_after_saving("ccc.json") == ["ccc.json"]
    designer.push(panel.tools.buttons["restart"])
    draw(designer, panel, "green")
    assert counted_after_saving("d.json") == ["ccc.json", "d.json"]


def test_what_is_saved_of_a_replay_neither_replaces_the_testers_game_nor_doubles_its_words(new_designer, tmp_path):
    designer, session, panel = playing(new_designer, TOLL, HUMANS[:1])
    draw(designer, panel, "green")
    save_record(theirs := session.record().replace(feedback={"fun": 4}), tmp_path / "theirs.json")
    designer.window.playtest.start(theirs, at=0)
    save_record(panel.session.record(), tmp_path / "a.json")
    draw(designer, panel, "yellow")
    save_record(panel.session.record(), tmp_path / "mine.json")
    found = read_playtests(TOLL, [tmp_path]).current
    assert ([game.file.name for game in found.played], found.fun) == (["mine.json", "theirs.json"], [4])


def test_a_trap_can_be_seen_happening_after_a_warning(new_designer, prompts, qtbot):
    designer = new_designer(known("goto-wall"))
    prompts.answers = ["Cancel", "Play anyway"]
    designer.keys("F5")
    assert not designer.window.playtest.is_running
    designer.keys("F5")
    assert "every orange draw" in prompts.seen[-1]
    session = designer.window.playtest.session
    session.seats = tuple(seat.replace(controller="expert") for seat in session.seats)
    designer.pick(designer.window.playtest.panel.game.tools.speed, "Instant")
    qtbot.waitUntil(lambda: any("is sent back to" in each.text for each in session.match.log), timeout=30_000)
    designer.keys("Esc")
    assert not designer.window.playtest.is_running


def test_a_question_hides_its_answer_and_any_card_can_be_forced(new_designer):
    designer, session, panel = playing(new_designer, sample("quiz-race"), HUMANS[:1])
    for _ in range(2):
        session.put(1, "s0")
        draw(designer, panel, 2)
        # The second time, it has been discarded.
        draw(designer, panel, "Question: What is the capital of Japan?")
        assert "What is the capital of Japan?" in texts(panel)
        assert not any("Tokyo" in text for text in texts(panel))
        designer.keys("Space")
        assert ("Answer: Tokyo" in texts(panel), session.match.step) == (True, "answer")
        designer.push_titled(panel, "Right")
    assert (session.match.position.players[0].tokens, "2" in texts(panel)) == ({"star": 2}, True)
    draw(designer, panel, 6)
    designer.push_titled(panel, "Hurry on (go ahead 2 spaces and ignore\nthat space)")
    wait_for_turn(designer, session)
    assert session.record().replay().position.players[0].space == "s10"


def test_the_answer_to_a_long_question_is_scrolled_into_view(new_designer, qtbot):
    question = "\n".join(["How many?"] * 45)
    designer, session, panel = playing(new_designer, with_card(do("ask"), text=question, answer="Nine"))
    draw_a_card(designer, session)
    designer.keys("Space")
    wanted = panel.card.answer, *panel.choices.buttons
    qtbot.waitUntil(lambda: all(each.visibleRegion().boundingRect() == each.rect() for each in wanted))
    assert panel.card_area.verticalScrollBar().value() > 0
    designer.push_titled(panel, "Right")
    while not session.is_judging:
        session.step()
    assert panel.card_area.verticalScrollBar().value() == 0


def test_a_long_question_and_a_long_word_are_whole_at_a_full_table(new_designer, qtbot):
    word = "pneumonoultramicroscopicsilicovolcanoconiosis" * 2
    board = with_card(do("ask"), text="A farmer has seventeen sheep. " * 13 + word, answer="Nine")
    designer, session, panel = playing(new_designer, board, [HUMANS[0].replace(name=name) for name in "ABCDEF"])
    designer.window.resize(1366, 768)
    draw_a_card(designer, session)
    label = panel.card.text

    def is_whole():
        needed = label.fontMetrics().boundingRect(0, 0, label.width(), 9999, Qt.TextFlag.TextWordWrap, label.text())
        return needed.width() <= label.width() and needed.height() <= label.height()

    qtbot.waitUntil(is_whole)
    assert label.text().replace("-\n", "").endswith(word)


def test_the_last_card_keeps_its_color(new_designer):
    designer, session, panel = playing(new_designer, board := with_card(do("lose"), text="Sun", color="yellow"))
    draw_a_card(designer, session)
    image = panel.turn.drawn.grab().toImage()
    colors = {image.pixelColor(x, image.height() // 2).name() for x in range(image.width())}
    assert (session.match.seat, theme_of(board).ink("yellow") in colors) == (2, True)


def test_a_grayed_tile_says_why_and_names_beside_a_full_hand_differ(new_designer):
    tiles = dict.fromkeys(COLORS, 4)
    follows = {"red": ["red"], "green": ["green"], "blue": ["green"]}
    board = grid("S........E S.........", tiles=tiles, follows=follows, opening_hand=14, hand_limit=20)
    seats = Seat(name="Mohammed Abdullah A"), Seat(name="Mohammed Abdullah B")
    designer, session, panel = playing(new_designer, board, seats)
    wait_for_turn(designer, session)
    QApplication.processEvents()
    names = [label for label in shown(panel.players, QLabel) if "Abdullah" in label.toolTip()]
    assert [label.text()[-1] for label in names] == ["A", "B"]
    assert all(label.fontMetrics().horizontalAdvance(label.text()) <= label.width() for label in names)
    panel.tools.forced_moves.click()
    while session.match.turns < 3 or session.match.step != "lay":
        if session.match.awaits_chance:
            session.step()
        else:
            session.play(next(each for each in session.offered if each.color == "red"))
        wait_for_turn(designer, session)
    grayed = " ".join(each.toolTip() for each in panel.choices.buttons if not each.isEnabled())
    assert "There is no place for green now. It may only follow green or blue." in grayed


@pytest.mark.parametrize("name", ["game-of-the-goose", "quiz-race", "sweet-lane", "nessies-key"])
def test_bots_play_each_own_game_to_its_end(new_designer, name):
    designer, session, _ = playing(new_designer, sample(name), [Seat(name=each, controller="expert") for each in "ABC"])
    wait_for_turn(designer, session)
    assert session.match.outcome.ending == "won"


def test_an_old_record_keeps_its_ruling_until_another_game_begins(new_designer):
    old = load_record(TESTS / "frozen/v2/leaking-door.record.json")
    playtest = new_designer(old.board).window.playtest
    playtest.start(old, at=0)
    replay = playtest.session
    replay.delay = 0
    for _ in old.actions:
        replay.step()
    assert (replay.match.actions, replay.record().taken_spaces) == (old.actions, "stay")

    playtest.start(old.replace(actions=old.actions[:-1]))
    continued = playtest.session
    continued.play(old.actions[-1])
    assert continued.record().replay().outcome == old.replay().outcome
    continued.restart()
    assert (continued.match.actions, continued.record().taken_spaces) == ((), "go-on")
