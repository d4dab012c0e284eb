"""The Play page: an invitation to a game, or else the game that is on."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.needs import Needs
from runeboard_editor.steps.test.play.celebration import Celebration
from runeboard_editor.steps.test.play.game import GameView
from runeboard_editor.steps.test.play.lobby import Lobby
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.steps.test.play.tabletop import Tabletop
from runeboard_editor.widgets.pieces import bare


class PlayPanel(QWidget):
    def __init__(self, commands: Mapping[str, Callable[[], object]], desk: Desk) -> None:
        super().__init__()
        self._canvas, self.celebration, self.needs = desk.canvas, Celebration(desk.canvas), Needs(desk)
        self.lobby, self.game = Lobby(commands["open"], commands["resume"]), GameView(commands, desk.canvas)
        self.lobby.column.addWidget(self.needs)
        layout = bare(QVBoxLayout(self))
        layout.addWidget(self.lobby)
        layout.addWidget(self.game)
        self.game.hide()

    def attach(self, session: Session, story: str, say: Callable[[str], None]) -> None:
        self._canvas.set_handler(Tabletop(session, say))
        self._canvas.setFocus()
        self.lobby.hide()
        self.game.show()
        session.changed.connect(self._canvas.update)
        session.travelled.connect(self._canvas.update)
        session.changed.connect(lambda: self.celebration.follow(session))
        self.game.attach(session, story)

    def detach(self) -> None:
        self.celebration.follow(None)
        if (focused := self.window().focusWidget()) and self.game.isAncestorOf(focused):
            self._canvas.setFocus()
        self.game.detach()
        self.game.hide()
        self.lobby.show()
