"""Several pawns, hands, rivals and scores in the playtest."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from runeboard_editor.steps.test.play import crowds, figures, setup, tokens
from runeboard_engine import Choice
from runeboard_engine.appearance.yards import yards_of
from runeboard_engine.formats.record import Seat
from runeboard_engine.play.motions import Pawn
from runeboard_exporters.drawing.themes import theme_of
from tests.builders import do, known, typed
from tests.editor.designer import shown
from tests.editor.playing import HUMANS, draw, playing, texts, wait_for_turn

LUDO = known("families/cross-and-circle")
BOT = Seat(name="Bot", controller="random")
SECRETS = "Apple", "Berry", "Cherry", "Damson", "Elder", "Fig"


def with_secret_hands():
    cards = [{"text": text, "effects": [do("move", by=1)]} for text in SECRETS]
    return typed("start . . . . . . . . end", decks=[{"id": "d", "name": "Fruit", "cards": cards}], deck="d", hand=2)


def hand_of(session, seat):
    return {each.card.text for each in session.match.position.players[seat - 1].cards}


def cards_told(designer, panel):
    """In any text, tooltip or name of the panel. The tester's list always has every card."""
    widgets = shown(panel, QWidget)
    said = [str(each.property(name)) for each in widgets for name in ("text", "toolTip", "accessibleName")]
    said += [line.text for line in panel.session.match.log] + [designer.window.status.hint.text()]
    return {secret for secret in SECRETS if secret in " ".join(said)}


def test_a_pawn_is_picked_and_then_its_landing_by_mouse_and_by_keyboard(new_designer):
    designer, session, panel = playing(new_designer, LUDO)

    def afresh():
        session.rewind(0)
        for space in ("r2", "r5"):
            session.put(1, space, "red")
        draw(designer, panel, 2)
        assert panel.turn.prompt.text() == "Choose a glowing pawn."

    def pawns():
        return set(session.match.position.players[0].pawns) - {"red"}

    afresh()
    designer.click(yards_of(LUDO)["red"].places[0])
    assert designer.window.status.hint.text() == "It takes 6 to bring a pawn in."
    designer.click("r2", "r7")
    assert designer.window.status.hint.text() == "This pawn cannot go there."
    designer.keys("Esc")
    assert (designer.window.playtest.session, session.selection.picked) == (session, None)
    designer.click("r2", "r5", "r7")
    assert pawns() == {"r2", "r7"}
    for gesture in (
        lambda: designer.click("r4"),
        lambda: designer.double_click("r2"),
        lambda: designer.keys("Right", "Return", "Return"),
    ):
        afresh()
        gesture()
        assert pawns() == {"r4", "r5"}


def test_a_tester_says_which_pawn_to_put(new_designer):
    designer, session, _ = playing(new_designer, LUDO)
    session.put(2, "r1")
    designer.click("r3", button=Qt.MouseButton.RightButton)
    menu = QApplication.activePopupWidget()
    origins = next(action for action in menu.actions() if action.text() == "Put a pawn of Bo here").menu().actions()
    assert origins[1].text() == "From the start (green side)"
    origins[1].trigger()
    menu.close()
    assert session.match.position.players[1].pawns == ("r1", "r3", "green", "green")
    assert tokens.inks_at(session) == [theme_of(LUDO).ink(color) for color in ("red", "green")]


def test_seats_have_the_colors_of_their_starts_whatever_they_had_before():
    players = [Seat(name="Ann", piece="Blue"), Seat(name="Red", piece="Red")]
    seats = setup.seated(LUDO, players, 1)[0].seats
    assert [(seat.name, seat.piece) for seat in seats] == [("Ann", "Red"), ("Green", "Green")]


@pytest.mark.parametrize("pixel", [0.05, 0.5])
@pytest.mark.parametrize("counts", [(1,), (3,), (8,), (2, 1), (8, 8, 8, 8)])
@pytest.mark.parametrize("space", ["red", "r3"])
def test_every_pawn_of_a_stack_is_seen_or_counted(space, counts, pixel):
    places = {Pawn(seat, number): space for seat, count in enumerate(counts, 1) for number in range(count)}
    stands = list(crowds.stands(LUDO, places, ["red", "blue", "green", "yellow"], pixel))
    for seat, count in enumerate(counts, 1):
        own = [each.number for each in stands if each.walker.seat == seat]
        assert max(own) == count or own == [1] * count
    assert len({(each.x, each.y) for each in stands}) == len(stands)


def test_a_secret_hand_is_covered_between_turns_and_after_going_back(new_designer):
    designer, session, panel = playing(new_designer, with_secret_hands())
    wait_for_turn(designer, session)
    designer.keys("1", "Right")
    session.show_hint()
    assert (panel.turn.title.text(), cards_told(designer, panel), session.match.turns) == ("Pass to Ann", set(), 1)
    designer.push_titled(panel, "Show my cards")
    assert cards_told(designer, panel) == hand_of(session, 1)
    played = panel.hand.buttons[1].accessibleName().split()[0]
    designer.keys("2")
    assert cards_told(designer, panel) == {played}
    wait_for_turn(designer, session)
    assert (panel.turn.title.text(), cards_told(designer, panel)) == ("Pass to Bo", {played})
    designer.keys("Space")
    assert cards_told(designer, panel) == {played, *hand_of(session, 2)}
    designer.push(panel.tools.buttons["rewind"])
    assert (panel.turn.title.text(), cards_told(designer, panel)) == ("Pass to Ann", set())


def test_a_bots_hand_never_shows_even_if_a_card_of_it_is_forced(new_designer):
    designer, session, panel = playing(new_designer, with_secret_hands(), (HUMANS[0], BOT))
    wait_for_turn(designer, session)
    assert cards_told(designer, panel) == hand_of(session, 1)
    designer.pick(panel.tools.force, f"Fruit: {(wanted := min(hand_of(session, 2)))}")
    designer.push(panel.hand.buttons[0])
    wait_for_turn(designer, session)
    assert wanted in hand_of(session, 1)
    assert not any("tester" in line.text for line in session.match.log)
    while not session.outcome:
        designer.keys("Right", "Return")
        wait_for_turn(designer, session)
    assert session.record().replay().log == session.match.log


def test_a_team_sees_all_hands_and_a_forced_card_bars_the_others(new_designer):
    designer, session, panel = playing(new_designer, known("families/before-dawn"))
    session.forced = Choice(step="card", deck="colors", number=7)
    session.restart()
    wait_for_turn(designer, session)
    assert panel.turn.prompt.text() == "You hold a card that must be played first."
    assert [each.isEnabled() for each in panel.hand.buttons] == [False, False, True]
    assert hand_of(session, 2) <= {each.accessibleName() for each in shown(panel.players, QLabel)}
    session.delay = 30
    designer.keys("3")
    assert (session.journey.legs[0].walker, figures.stands_at(session, 0.3)[-1].space) == ("sun", "")
    assert "Sun · 7 steps to go" in texts(panel)
    wait_for_turn(designer, session)
    assert {"Sun · 6 steps to go", "0 of 3 home"} <= set(texts(panel))


def test_scores_and_the_round_are_in_view_and_a_button_takes_from_a_player(new_designer):
    designer, session, panel = playing(new_designer, known("families/market"), (*HUMANS, Seat(name="Cy")))
    session.put(1, "s6")
    draw(designer, panel, 1)
    designer.push_titled(panel, "Cy, who has 3")
    assert [text for text in texts(panel.players) if text.isdecimal()] == ["6", "3", "0"]
    assert "Round 1 of 10 · The most wins: Coin" in texts(panel)


@pytest.mark.parametrize(
    ("effects", "rules", "headline", "figures"),
    [
        ([do("win")], {"team": True}, "You all win!", 2),
        ([do("end")], {"team": True}, "Better luck next time!", 0),
        ([do("gain", token="k"), do("end")], {"score": "k"}, "Ann wins!", 1),
        ([do("end")], {"score": "k"}, "It's a draw", 0),
        ([], {"rounds": 1}, "It's a draw", 0),
    ],
)
def test_each_ending_has_its_headline_and_only_winners_have_confetti(new_designer, effects, rules, headline, figures):
    seats = [seat.replace(controller="random") for seat in HUMANS]
    designer, session, panel = playing(new_designer, typed("start @e . end", die=1, e=effects, **rules), seats)
    wait_for_turn(designer, session)
    celebration = designer.window.playtest.panel.celebration
    assert (panel.turn.title.text(), celebration.title.text()) == (headline, headline)
    assert (len(shown(celebration, QLabel)) - 1, celebration.fall.state().name == "Running") == (figures, figures > 0)
