"""The Play page: an invitation to a game, or else the game that is on."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.celebration import Celebration
from runeboard_editor.steps.test.needs import Needs
from runeboard_editor.steps.test.play.game import GameView
from runeboard_editor.steps.test.play.lobby import Lobby
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.steps.test.play.tabletop import Tabletop
from runeboard_editor.steps.test.play.turn import figures_in_front, headline
from runeboard_editor.widgets.pieces import bare
from runeboard_engine import Space
from runeboard_engine.play.standings import rival_that_ended


def _where_it_ended(session: Session) -> Space | None:
    """Under the rival or the pawn that ended it, or else under the last tile that was laid."""
    match, rival = session.match, rival_that_ended(session.match)
    first = match.position.rivals[rival.id] if rival else match.position.mover
    ids = first, *(action.space for action in reversed(match.actions))
    return next((match.board.space(id) for id in ids if id), None)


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
        session.changed.connect(lambda: self._celebrate(session))
        self.game.attach(session, story)

    def _celebrate(self, session: Session) -> None:
        if not session.outcome:
            self.celebration.end()
        elif self.celebration.isHidden():
            shown = headline(session), figures_in_front(session), _where_it_ended(session)
            self.celebration.begin(session.match.board, *shown, is_won=bool(session.outcome.winners))

    def detach(self) -> None:
        self.celebration.end()
        if (focused := self.window().focusWidget()) and self.game.isAncestorOf(focused):
            self._canvas.setFocus()
        self.game.detach()
        self.game.hide()
        self.lobby.show()
