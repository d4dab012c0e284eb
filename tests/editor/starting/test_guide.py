import pytest
from PySide6.QtTest import QTest

from runeboard_editor.starting.lessons import FAREWELL, LESSONS, PLAYING, UNPLAYABLE, Journey
from runeboard_editor.steps.table import STEPS
from runeboard_engine import save
from runeboard_engine.edits.basic import put
from runeboard_samples import sample


def test_lessons_follow_the_steps_and_name_real_commands(new_designer):
    assert list(dict.fromkeys(lesson.step for lesson in LESSONS)) == list(STEPS)
    assert {lesson.command for lesson in LESSONS} - {""} <= new_designer().window.menus.actions.keys()


@pytest.mark.parametrize(
    ("kind", "words", "tool"), [("Beat the rival", "somebody to beat", "rival"), ("Game of Ur", "paint a lane", "lane")]
)
def test_a_blank_family_game_is_led_to_the_tool_that_it_needs(new_designer, kind, words, tool):
    designer = new_designer()
    guide = designer.window.guide
    designer.command(kind)
    designer.drag((40, 150), (260, 150))
    assert words in guide.text.text()
    designer.push(guide.go)
    assert designer.window.toolbox.current == tool


@pytest.mark.parametrize("name", ["quick-the-crow", "bats-to-bed", "picnic-ludo"])
def test_a_family_template_lacks_nothing(name):
    assert "ready to play" in Journey(sample(name), sample(name)).lesson().text


def test_a_blank_maze_is_led_to_its_end_by_what_is_done(new_designer):
    designer = new_designer()
    window, document, guide = designer.window, designer.document, designer.window.guide
    designer.command("Nessie's Maze")
    heights = set()

    def asks(words):
        designer.issues()
        assert words in guide.text.text()
        heights.add(guide.height())

    asks("draw your path")
    designer.drag((40, 250), (380, 250), (380, 100), (40, 100))
    asks("forks")
    designer.drag(designer.at(200, 250).id, (200, 170), designer.at(200, 100).id)
    asks("surprises")
    document.edit("", lambda board: put(board, designer.at(120, 250).replace(kind="rest")))
    asks("title")
    designer.push(guide.go)
    QTest.keyClicks(window.focusWidget(), "Ours")
    designer.keys("Return")
    assert designer.board.title == "Ours"
    asks("Decorate")
    designer.push(guide.go)
    asks("how many play")
    designer.command("Undo")
    asks("Decorate")
    designer.push(guide.next)
    designer.push(guide.go)
    assert (window.workspace.current, guide.go.isVisible()) == ("rules", False)
    window.go_to("look")
    asks("theme")
    document.edit("", lambda board: board.replace(theme="jungle"))
    asks("Play a few turns")
    designer.push(guide.go)
    assert guide.lesson is PLAYING
    window.playtest.stop()
    asks("PDF")
    window.filing.exported.emit()
    assert (guide.lesson, len(heights | {guide.height()})) == (FAREWELL, 1)
    assert not new_designer(sample("birthday")).window.guide.isVisible()


def test_a_quiz_is_led_to_its_questions_and_a_playtest_skips_nothing(new_designer):
    designer = new_designer(sample("class-quiz"))
    window, guide = designer.window, designer.window.guide
    designer.issues()
    designer.command("Playtest")
    designer.command("Playtest")
    assert "Make it yours" in guide.text.text()
    window.go_to("rules")
    assert "questions" in guide.text.text()
    deck = designer.board.decks[0]
    designer.document.edit("", lambda board: board.replace(decks=[deck.replace(cards=deck.cards[:5])]))
    assert guide.lesson.step == "look"
    window.go_to("print")
    assert (guide.lesson.step, guide.go.isVisible(), guide.next.isVisible()) == ("print", False, False)


def test_skipping_is_remembered_and_help_begins_it_again(new_designer):
    designer = new_designer(sample("birthday"))
    designer.push(designer.window.guide.skip)
    designer.command("Dice race")
    later = new_designer(sample("birthday"))
    assert (designer.window.guide.isVisible(), later.window.guide.isVisible()) == (False, False)
    empty = new_designer()
    empty.command("Guide Me Through a Game")
    assert (empty.window.guide.isVisible(), empty.window.guide.lesson) == (True, LESSONS[0])


def test_a_file_is_guided_only_if_the_guide_was_begun(new_designer, tmp_path):
    save(board := sample("birthday"), path := tmp_path / "party.board.json")
    assert not new_designer(board, path).window.guide.isVisible()
    new_designer(board)
    assert new_designer(board, path).window.guide.isVisible()


@pytest.mark.parametrize("progress", [{"has_exported": True}, {"step": "print"}, {}])
def test_a_game_that_cannot_be_played_is_not_called_made_or_ready(progress):
    board = sample("class-quiz")
    lesson = Journey(board, board, has_errors=True, **progress).lesson()
    assert (lesson is UNPLAYABLE, "ready to play" in lesson.text) == (bool(progress), False)
