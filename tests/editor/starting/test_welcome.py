import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from runeboard_editor.starting import opening
from runeboard_editor.starting.brief import FEATURE_TITLES
from runeboard_editor.starting.cards import Picture
from runeboard_editor.starting.kinds import KINDS, PENCIL_KINDS, SHELVES
from runeboard_engine import save, simulate
from runeboard_engine.balance.generation.brief import FEATURES
from runeboard_engine.games.table import SIMULATED, game_of
from runeboard_engine.language import LANGUAGES, speak
from runeboard_samples import NAMES, TEMPLATES, sample
from tests.editor.designer import shown

each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.title)


@pytest.fixture
def spoken(request):
    speak(request.param)
    yield request.param
    speak("en")


@each_kind
def test_a_card_tells_the_truth_of_its_example(kind):
    board = sample(kind.example)
    assert (board.rules.game, game_of(board).players(board)) == (kind.game, kind.players)
    assert board.sheet.ages in ("", f"{kind.age}+")
    for players, minutes in zip(kind.players, kind.minutes, strict=True):
        played = simulate(board, ["expert"] * players, games=1000, jobs=1)
        assert played.minutes(played.mean_turns) == pytest.approx(minutes, abs=0.7, rel=0.04)


def test_every_game_has_a_kind_and_every_feature_a_title():
    assert ({kind.game for kind in KINDS}, tuple(FEATURE_TITLES)) == (set(SIMULATED), FEATURES)


def test_one_click_starts_each_kind_from_its_example_or_blank(new_designer):
    designer = new_designer()
    for kind in KINDS:
        card = designer.window.welcome.cards[kind.title]
        assert {kind.line, *kind.facts.values()} <= {label.text() for label in shown(card, QLabel)}
        for button, board in ((card.ready, sample(kind.example)), (card.blank, opening.blank(kind))):
            designer.push(button)
            assert (designer.board, designer.window.is_at_work, designer.document.is_modified) == (board, True, False)
            designer.command("Home")
        assert (designer.board.spaces, designer.board.rules.game) == ((), kind.game)


def test_every_example_is_shown_with_its_picture(new_designer, qtbot):
    designer = new_designer()
    welcome = designer.window.welcome
    pictures = welcome.findChildren(Picture)
    assert (set(welcome.samples), len(pictures)) == ({*NAMES, *TEMPLATES}, len(NAMES + TEMPLATES + PENCIL_KINDS))
    for picture in pictures:
        welcome.scroller.ensureWidgetVisible(picture)
        qtbot.waitUntil(lambda picture=picture: picture.is_drawn, timeout=60_000)
    welcome.languages["es"].click()
    assert not any(each.is_drawn for each in pictures)
    welcome.languages["en"].click()
    QTest.mouseClick(welcome.cards["Quiz"].picture, Qt.MouseButton.LeftButton)
    assert designer.board == sample("class-quiz")


@pytest.mark.parametrize("spoken", LANGUAGES, indirect=True)
def test_the_first_kinds_are_in_view_on_a_small_screen_in_the_editors_language(new_designer, spoken):
    designer = new_designer()
    welcome = designer.window.welcome
    view = welcome.scroller.viewport()
    assert welcome.languages[spoken].isChecked()
    for card in (welcome.cards[kind.title] for kind in SHELVES[""]):
        assert view.rect().contains(card.mapTo(view, QPoint(card.width(), card.height())))
    for card in welcome.cards.values():
        for part in (*shown(card, QPushButton), *(each for each in shown(card, QLabel) if not each.wordWrap())):
            assert part.width() >= part.sizeHint().width(), part.text()
    designer.push(welcome.cards["Color trail"].blank)
    assert designer.board.language == spoken


def test_games_open_in_the_chosen_language_which_is_remembered(new_designer):
    designer = new_designer()
    designer.push(designer.window.welcome.languages["fr"])
    designer.push(designer.window.welcome.cards["Quiz"].ready)
    assert designer.board.language == "fr"
    assert designer.board.decks[0].cards[0].text != sample("class-quiz").decks[0].cards[0].text
    other = new_designer()
    other.command("Color trail")
    assert other.board.language == "fr"
    assert "Rouge" in [card.text for card in other.board.decks[0].cards]


def test_the_open_board_waits_behind_the_page_and_is_not_lost(new_designer, prompts, tmp_path):
    save(sample("little-loch"), path := tmp_path / "R&D.board.json")
    designer = new_designer()
    window = designer.window
    assert not window.welcome.back.isVisible()
    window.filing.open(path)
    designer.command("Select All")
    designer.command("Rotate Right")
    edited = designer.board
    for go_back in (lambda: designer.keys("Esc"), lambda: designer.push(window.welcome.back)):
        designer.command("Home")
        designer.keys("Del", "Ctrl+Z", "N")
        go_back()
        assert (window.is_at_work, designer.board) == (True, edited)
    designer.command("Home")
    prompts.answers = ["Cancel", "Discard"]
    designer.push(window.welcome.cards["Quiz"].blank)
    assert designer.board == edited
    designer.push_titled(window.welcome.recent, "R&&D")
    assert designer.board == sample("little-loch")


def test_a_game_is_begun_from_the_keyboard(new_designer):
    designer = new_designer()
    blank = designer.window.welcome.cards["Dice race"].blank
    for _ in range(11):
        if not blank.hasFocus():
            designer.keys("Tab")
    designer.keys("Return")
    assert (designer.board.rules.game, designer.board.spaces, designer.canvas.hasFocus()) == ("dice", (), True)
