"""What a playtest looks like: the invitation, the big button, the marks on the board, and the end."""

import base64
import io
import itertools

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runeboard_editor.steps.test.play import tokens
from runeboard_engine import Asset, Picture
from runeboard_engine.appearance.pieces import pieces_of
from runeboard_engine.formats.record import Seat
from runeboard_engine.language import speak
from runeboard_exporters.drawing.themes import THEMES, channels, theme_of
from runeboard_samples import sample
from tests.builders import do, known, line, typed
from tests.editor.playing import HUMANS, draw, draw_a_card, playing, texts, wait_for_turn, with_card

FORK = line("red blue green start green blue red orange:end").replace(height=120)
SIX = [Seat(name=name) for name in ("Annemarie", "Bo", "Cy", "Di", "Ed", "Flo")]


def png(pixels):
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


NOISE = Asset(id="a", data=png(np.random.default_rng(1).integers(0, 256, (60, 90, 3), np.uint8)))


def on_a_photo(asset):
    picture = Picture(id="p", asset="a", x=0, y=0, width=FORK.width, height=FORK.height)
    return FORK.replace(assets=(asset,), pictures=(picture,))


GROUNDS = {
    **{name: FORK.replace(theme=name) for name in THEMES},
    "a busy photo": on_a_photo(NOISE),
    **{
        f"a {name} photo": on_a_photo(Asset(id="a", data=png(np.full((8, 8, 3), ink, np.uint8))))
        for name, ink in (("yellow", (255, 243, 92)), ("black", 0), ("gray", 150))
    },
}


def luminance(color):
    parts = np.array([color.redF(), color.greenF(), color.blueF()])
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


@pytest.mark.parametrize("ground", GROUNDS)
def test_legal_spaces_stand_out_on_every_ground(new_designer, ground):
    designer, session, panel = playing(new_designer, board := GROUNDS[ground])
    viewport, before = designer.canvas.viewport, designer.canvas.grab().toImage()
    draw(designer, panel, "red")
    after = designer.canvas.grab().toImage()

    def seen(image, space, pixels=None, angle=0):
        reach = 0.8 * space.radius if pixels is None else space.radius + pixels / viewport.scale
        point = viewport.to_widget(space.x + reach * np.cos(angle), space.y + reach * np.sin(angle))
        return luminance(image.pixelColor(int(point.x()), int(point.y())))

    assert set(session.selection.legal_spaces) == {"s0", "s6"}
    for space, angle in itertools.product(map(board.space, session.selection.legal_spaces), np.arange(12) * np.pi / 6):
        ring = [seen(after, space, pixels / 2, angle) for pixels in range(1, 18)]
        around = seen(after, space, 12, angle)
        assert contrast(max(ring), min(ring)) >= 7
        assert max(contrast(tone, around) for tone in (max(ring), min(ring))) >= 3
        assert seen(after, space) == seen(before, space)
    assert seen(after, board.space("s2")) < 0.5 * seen(before, board.space("s2"))


@pytest.mark.parametrize("theme", THEMES)
def test_a_pawn_has_a_body_in_a_color_of_its_own_whatever_its_face(theme):
    board = line("start . end", "dice").replace(theme=theme)
    pieces = [*pieces_of(board), *[None] * 6][:6]
    inks = tokens.seat_inks(pieces, theme_of(board))
    assert all(np.abs(channels(one) - channels(other)).max() > 0 for one, other in itertools.combinations(inks, 2))
    pawns = [tokens.standing(1, piece, ink, 10, theme_of(board)) for piece, ink in zip(pieces, inks, strict=True)]
    assert len({tuple(np.round(pawn.box, 3)) for pawn in pawns}) == 1
    assert all(ink in [shape.fill for shape in pawn.shapes] for pawn, ink in zip(pawns, inks, strict=True))


def test_the_arrow_is_over_the_pawn_whose_turn_it_is(new_designer):
    designer, session, panel = playing(new_designer, FORK)

    def marked():
        *_, pawn, arrow = designer.canvas.handler.marks(None, 0.3)
        assert (arrow.points.tolist(), arrow.figure.box[1] < pawn.figure.box[1]) == (pawn.points.tolist(), True)
        fills = [shape.fill for shape in pawn.figure.shapes]
        return next(seat for seat, ink in enumerate(tokens.inks_at(session), start=1) if ink in fills)

    assert (marked(), panel.turn.title.text()) == (1, "Ann's turn")
    draw(designer, panel, "red")
    designer.click("s0")
    assert (marked(), panel.turn.title.text()) == (2, "Bo's turn")


def test_the_invitation_gives_each_seat_a_name_a_piece_and_a_player(new_designer):
    designer = new_designer(FORK)
    designer.keys("Shift+F5")
    playtest = designer.window.playtest
    lobby = playtest.panel.lobby
    for _ in range(2):
        designer.push(lobby.adder)
    assert not lobby.adder.isVisible()
    designer.push(lobby.rows[1].remover)
    QTest.keyClicks(lobby.rows[2].name, "<b>Cy")
    designer.pick(lobby.rows[2].controller, "Random bot")
    designer.pick(lobby.rows[2].piece, "Nessie")
    lobby.seed.setValue(7)
    story = lobby.draw.text()
    designer.push(lobby.start)
    seats = playtest.session.seats
    assert Seat(name="<b>Cy", controller="random", piece="Nessie") in seats
    assert (len({seat.piece for seat in seats}), playtest.session.match.seed, lobby.isVisible()) == (3, 7, False)
    assert sorted(seats, key=lambda seat: story.index(f"{seat.name} ")) == list(seats)
    designer.keys("Esc", "F5")
    assert set(playtest.session.seats) == set(seats)


def test_a_game_ends_where_it_was_started_unless_another_page_is_chosen(new_designer):
    window = (designer := new_designer(FORK)).window
    designer.keys("F5")
    designer.push(window.playtest.panel.game.stopper)
    assert window.workspace.current == "board"
    designer.keys("F5")
    window.steps.test.panel.setCurrentIndex(2)
    assert (window.playtest.is_running, window.workspace.current, window.steps.test.page) == (False, "test", "testers")


@pytest.mark.parametrize("name", ["little-loch", "valhalla-hex", "quiz-race"])
def test_a_game_is_won_with_the_buttons_alone_and_the_win_is_celebrated(new_designer, name):
    designer, session, panel = playing(new_designer, sample(name))
    celebration = designer.window.playtest.panel.celebration
    while wait_for_turn(designer, session) or not session.outcome:
        assert not celebration.isVisible()
        designer.push(panel.big if panel.big.isVisible() else panel.choices.buttons[0])
    cheer = f"{session.seats[session.outcome.winner - 1].name} wins!"
    assert (celebration.isVisible(), celebration.title.text(), panel.turn.title.text()) == (True, cheer, cheer)
    match = session.match
    last = match.board.space(match.position.players[session.outcome.winner - 1].space or match.actions[-1].space)
    for y in (60, designer.canvas.height() - 60):
        view = designer.canvas.viewport
        designer.canvas.set_viewport(
            view.panned((at := QPointF(designer.canvas.width() / 2, y)) - view.to_widget(last.x, last.y))
        )
        QApplication.processEvents()
        assert not celebration.plaque.geometry().adjusted(-50, -50, 50, 50).contains(at.toPoint())
    designer.keys("Space")
    assert designer.window.playtest.session is session
    designer.push_titled(panel, "Play again")
    assert (designer.window.playtest.session.match.outcome, celebration.isVisible()) == (None, False)


def test_a_french_game_is_all_french_and_keeps_its_marks_with_their_words(new_designer):
    board = with_card(do("again"), language="fr", text="La couleur du « citron » ?")
    designer, session, panel = playing(new_designer, board, [Seat(name="A", controller="expert")])
    wait_for_turn(designer, session)
    log = [panel.log.item(at).text() for at in range(panel.log.count())]
    assert any("«\xa0citron\xa0»\xa0?" in line for line in log)
    assert (panel.big.text(), "A (ordi)" in texts(panel)) == ("Rejouer", True)


def test_players_whom_a_record_does_not_name_have_the_same_name_everywhere(new_designer):
    designer, session, panel = playing(new_designer, sample("little-loch"), [Seat(name="", controller="expert")])
    wait_for_turn(designer, session)
    assert (panel.turn.title.text(), panel.log.item(0).text().split()[0]) == ("Nessie wins!", "Nessie")
    assert designer.window.status.hint.text() == "The game is over. Esc returns to editing."


def test_a_game_without_a_winner_is_not_celebrated(new_designer):
    board = typed("start @w . end", w={"holds": "company"}, die=1)
    designer, session, panel = playing(new_designer, board, [Seat(name="A", controller="expert")])
    wait_for_turn(designer, session)
    assert (session.outcome.winner, panel.turn.title.text(), panel.big.text()) == (None, "It's a draw", "Play again")
    celebration = designer.window.playtest.panel.celebration
    assert (celebration.title.text(), celebration.fall.state().name) == ("It's a draw", "Stopped")


def test_a_space_is_chosen_from_the_keyboard(new_designer):
    designer, session, panel = playing(new_designer, FORK)
    draw(designer, panel, "red")
    first, second = session.selection.legal_spaces
    designer.keys("Right")
    assert session.selection.aimed == first
    designer.keys("Left", "Return")
    assert session.match.position.players[0].space == second


@pytest.fixture
def language(request):
    speak(request.param)
    yield
    speak("en")


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("language", ["en", "de"], indirect=True)
@pytest.mark.parametrize("are_tools_open", [False, True])
def test_the_buttons_stay_in_view_with_six_players_and_a_picture_card(new_designer, language, are_tools_open):
    card = {"text": "Which animal is this, and where does it live? " * 2, "answer": "A lion", "picture": {"asset": "a"}}
    board = with_card(do("ask"), assets=(NOISE,), language="de", **card)
    designer, session, panel = playing(new_designer, board, SIX)
    # A screen of 768 lines, less a title bar and a task bar.
    designer.window.resize(1366, 690)
    panel.fold.set_open(are_tools_open)
    draw_a_card(designer, session)
    for wanted in (3, 2):
        for _ in range(3):
            QApplication.processEvents()
        buttons = [each for each in (panel.big, *panel.choices.buttons) if each.isVisible()]
        assert (len(buttons), designer.window.height(), panel.card.picture.isVisible()) == (wanted, 690, True)
        assert all(map(is_in_view, (*buttons, panel.turn, panel.stopper)))
        assert are_tools_open or is_in_view(panel.card)
        tools = panel.tools.buttons.values() if are_tools_open else ()
        assert all(each.width() >= each.sizeHint().width() for each in (*buttons, *tools))
        designer.keys("Space")


def test_the_keyboard_never_slips_from_the_big_button_to_stop(new_designer):
    designer, session, panel = playing(new_designer, known("toll-road"), HUMANS[:1])
    panel.big.setFocus(Qt.FocusReason.TabFocusReason)
    for _ in range(6):
        designer.keys("Space")
        wait_for_turn(designer, session)
        assert designer.window.focusWidget() in (designer.canvas, panel.big, *panel.choices.buttons)
    assert designer.window.playtest.session is session
