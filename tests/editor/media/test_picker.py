"""A designer gives things faces, and makes the family the pieces."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.media import cropping, icon_names, picker_shelves
from runeboard_editor.steps.look.pieces_page import PiecesPage
from runeboard_editor.steps.test.play.setup import usual_players, with_pieces
from runeboard_engine.board.assets import Cutout
from runeboard_engine.board.icon_names import USUAL_ICONS, every_icon
from runeboard_engine.formats.record import Seat
from runeboard_engine.language import speak
from runeboard_samples import sample
from tests.builders import line
from tests.portraits import CYAN, MAGENTA, asset, photo

QUIZ = sample("quiz-race")
RACE = line("start . . . . . . . end", "dice").replace(height=120)
CORNER = (0, 0, 0.5, 0.5)
# The form of the constructor that replaces it is missing from older Qts.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def crops(monkeypatch):
    """The shape and the aspect of each crop. The designer keeps the top left quarter."""
    asked = []

    def crop(_parent, _asset, cutout, shape, aspect):
        asked.append((shape, aspect))
        return cutout.replace(crop=CORNER)

    monkeypatch.setattr(cropping, "crop", crop)
    return asked


def rules_editor_page(new_designer, field, board=QUIZ):
    designer = new_designer(board)
    designer.keys("F4")
    panel = designer.window.steps.rules.panel
    panel.select((field, getattr(board, field)[0].id))
    return designer, panel.page


def pieces_page(new_designer, board):
    designer = new_designer(board)
    designer.window.go_to("look", "pieces")
    return designer, designer.window.findChild(PiecesPage)


def files(folder, **contents):
    for name, data in contents.items():
        (folder / f"{name}.jpg").write_bytes(data)
    return [folder / f"{name}.jpg" for name in contents]


def drop(designer, widget, paths):
    before, mime = designer.board, QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
    rest = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(5, 5), *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(5, 5), *rest))
    designer.qtbot.waitUntil(lambda: designer.board is not before)


@pytest.mark.parametrize(
    ("typed", "first", "missing"),
    [("cats", "cat", "application"), ("Ball foot", "football", "baseball"), ("ice-cream", "ice cream", "dice 1")],
)
def test_a_search_puts_the_best_first(typed, first, missing):
    titles = [offer.title for offer in picker_shelves.matching(picker_shelves.icons(), typed)]
    assert (titles[0], missing in titles) == (first, False)


@pytest.mark.parametrize(
    ("code", "cat", "fish"), [("de", "katze", "FISCH"), ("es", "gatos", "pez"), ("fr", "chat", "poisson")]
)
def test_a_search_knows_the_editors_language_and_english(code, cat, fish):
    speak(code)
    try:
        icons, drawings = picker_shelves.icons(), picker_shelves.drawings([])
        assert [picker_shelves.matching(icons, typed)[0].icon for typed in (cat, "cat")] == ["cat", "cat"]
        assert {picker_shelves.matching(drawings, typed)[0].picture.art for typed in (fish, "fish")} == {"fish"}
    finally:
        speak("en")


def test_the_usual_icons_have_captions_and_each_caption_has_an_icon():
    assert set(USUAL_ICONS) <= icon_names.captions_in("en").keys() <= set(every_icon())


@pytest.mark.parametrize(
    ("typed", "keys", "face"),
    [
        ("pinguin", [], ("penguin", None)),
        ("guitar", [Qt.Key.Key_Down, Qt.Key.Key_Right], ("guitar-electric", None)),
        ("toucan", [], (None, Cutout(art="toucan"))),
    ],
)
def test_a_face_is_found_and_chosen_with_the_keyboard(new_designer, typed, keys, face):
    designer, page = rules_editor_page(new_designer, "tokens")

    def choose(picker):
        QTest.keyClicks(picker.view, typed)
        for key in [*keys, Qt.Key.Key_Return]:
            QTest.keyClick(picker.focusWidget(), key)
        assert not picker.isVisible()

    designer.in_dialog(page.fields["icon"].widget.button.click, choose)
    assert (designer.board.tokens[0].icon, designer.board.tokens[0].picture) == face
    designer.document.history.undo()
    assert designer.board == QUIZ


def test_a_file_is_cropped_to_the_face_offered_again_and_let_go(new_designer, prompts, crops, tmp_path):
    designer, page = rules_editor_page(new_designer, "decks")
    prompts.files = files(tmp_path, broken=b"no picture", mum=photo())

    def from_files(picker):
        picker.from_file.click()
        assert "broken.jpg" in prompts.seen[-1]
        picker.from_file.click()

    def from_the_board(picker):
        picker.search.setText("mum")
        QTest.keyClick(picker.search, Qt.Key.Key_Return)

    designer.in_dialog(page.face.button.click, from_files)
    designer.in_dialog(page.fields["icon"].widget.button.click, from_the_board)
    (stored,), deck = designer.board.assets, designer.board.decks[0]
    assert deck.picture == deck.cards[0].picture == Cutout(asset=stored.id, crop=CORNER)
    assert crops == [(None, 1.25), (None, pytest.approx(56.6 / 81.6))]
    for face in (page.face, page.fields["icon"].widget):
        designer.in_dialog(face.button.click, lambda picker: picker.clear.click())
    assert not designer.board.assets


def test_a_picture_is_pasted_into_the_picker(new_designer, crops):
    designer, page = rules_editor_page(new_designer, "types")
    QApplication.clipboard().setImage(QImage.fromData(photo()))
    designer.in_dialog(
        page.fields["icon"].widget.button.click,
        lambda picker: QTest.keyClick(picker.search, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier),
    )
    assert designer.board.types[0].picture == Cutout(asset=designer.board.assets[0].id, crop=CORNER)
    assert crops == [("circle", None)]


def test_pictures_dropped_on_a_deck_become_a_picture_quiz(new_designer, tmp_path):
    deck = QUIZ.decks[0].replace(cards=[{"text": "Who is this?", "picture": "mum"}])
    designer, page = rules_editor_page(
        new_designer, "decks", QUIZ.replace(assets=[asset()], decks=[deck, QUIZ.decks[1]])
    )
    drop(designer, page.table.viewport(), files(tmp_path, dad=photo(CYAN), mia=photo((9, 9, 9))))
    cards = designer.board.decks[0].cards[1:]
    assert [(card.text, card.answer) for card in cards] == [("Who is this?", "Dad"), ("Who is this?", "Mia")]
    assert [designer.board.asset(card.picture.asset).name for card in cards] == ["dad.jpg", "mia.jpg"]


def test_dropped_photos_become_pieces_in_one_step(new_designer, prompts, crops, tmp_path):
    designer, page = pieces_page(new_designer, RACE)
    paths = files(tmp_path, mum=photo(MAGENTA), broken=b"no picture", IMG_0042=photo(CYAN, (800, 600)))
    drop(designer, page.cards[3].standee, paths)
    assert [(each.name, each.picture.crop) for each in designer.board.pieces] == [
        ("Mum", (0, 0.0625, 1, 0.8125)),
        ("", (0, 0, 1, 1)),
    ]
    assert ("broken.jpg" in prompts.seen[-1], designer.document.history.count(), crops) == (True, 1, [])
    drop(designer, page.cards[3].standee, paths[:1])
    assert (designer.board.pieces[3].picture.crop, len(designer.board.assets)) == (CORNER, 2)


def test_pieces_are_renamed_added_and_removed_and_play_in_the_playtest(new_designer):
    designer, page = pieces_page(new_designer, RACE.replace(theme="space"))
    assert not page.cards[0].remover.isEnabled()
    QTest.keyClicks(page.cards[1].name.widget, "<b>Bo")
    QTest.keyClick(page.cards[1].name.widget, Qt.Key.Key_Return)
    designer.push(page.buttons["add"])
    designer.push(page.cards[0].remover)
    assert sum(card.isVisible() for card in page.cards) == 6
    designer.window.playtest.start_or_stop()
    session = designer.window.playtest.session
    assert [(seat.name, session.piece(at).face.art) for at, seat in enumerate(session.seats, start=1)] == [
        ("<b>Bo", "alien"),
        ("Robot", "robot"),
    ]


def test_players_keep_their_names_but_not_their_pieces_from_board_to_board(new_designer):
    designer = new_designer(RACE.replace(theme="candy"))
    designer.window.playtest.set_up()
    first = designer.window.playtest.panel.lobby.rows[0]
    QTest.keyClicks(first.name, "Ann")
    designer.pick(first.piece, "Donut")
    for theme, seats in (
        ("candy", [("Ann", "Donut"), ("Lollipop", "Lollipop")]),
        ("space", [("Ann", "Astronaut"), ("Alien", "Alien")]),
        (None, [("Ann", ""), ("Player 2", "")]),
    ):
        assert [(seat.name, seat.piece) for seat in usual_players(RACE.replace(theme=theme))] == seats
    recorded = [Seat(name="Nessie", piece="Nessie"), Seat(name="Bo", piece="Astronaut")]
    assert [seat.piece for seat in with_pieces(RACE.replace(theme="space"), recorded)] == ["Alien", "Astronaut"]
