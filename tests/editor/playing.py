"""Plays games in a window."""

from PySide6.QtWidgets import QApplication, QLabel

from runeboard_engine import GameRecord
from runeboard_engine.formats.record import Seat
from tests.builders import do, typed
from tests.editor.designer import shown

HUMANS = Seat(name="Ann"), Seat(name="Bo")


def playing(new_designer, board, seats=HUMANS, seed=4, speed="instant"):
    designer = new_designer(board)
    panel = designer.window.playtest.panel.game
    panel.tools.speed.setCurrentIndex(panel.tools.speed.findData(speed))
    designer.window.playtest.start(GameRecord(board=board, seats=seats, seed=seed, actions=()))
    QApplication.processEvents()
    return designer, designer.window.playtest.session, panel


def wait_for_turn(designer, session):
    designer.qtbot.waitUntil(lambda: session.awaits_human or session.match.outcome is not None, timeout=30_000)


def draw(designer, panel, outcome):
    designer.pick(panel.tools.force, str(outcome))
    designer.keys("Space")
    wait_for_turn(designer, panel.session)


def texts(panel):
    return [label.text() for label in shown(panel, QLabel)]


def with_card(effect, assets=(), language="en", **card):
    decks = [{"id": "d", "returns": True, "effects": [effect], "cards": [card]}]
    board = typed("start @q @q @q end", q=[do("draw", deck="d")], decks=[{**decks[0], "cards": [{"text": "?"}]}], die=1)
    return board.replace(assets=assets, language=language, decks=decks)


def draw_a_card(designer, session):
    while not any(each.deck for each in session.match.actions):
        designer.keys("Space")
        wait_for_turn(designer, session)
