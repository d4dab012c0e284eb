"""The panel of a game that is on. Short of room, the players, the log and then the card scroll. The buttons stay.

All that players read or press is in the game's language. The last line, with the tester's tools, is in the editor's.
"""

import textwrap
from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.steps.test.pieces import Snug, big_button, folded, say, stacked, unbroken
from runeboard_editor.steps.test.play.card import CardView
from runeboard_editor.steps.test.play.choices import ChoicesView
from runeboard_editor.steps.test.play.hand import HandView
from runeboard_editor.steps.test.play.log import LogView
from runeboard_editor.steps.test.play.next_thing import NextThing, next_thing
from runeboard_editor.steps.test.play.players import PlayersView
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.steps.test.play.standing import StandingView
from runeboard_editor.steps.test.play.tools import TesterTools
from runeboard_editor.steps.test.play.turn import TurnView
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN, Role
from runeboard_editor.widgets.pieces import bare, button, label, literal, styled
from runeboard_editor.widgets.tab_order import tab_after
from runeboard_engine.games.core.game import words_of
from runeboard_engine.language import tr
from runeboard_engine.play import prompts

_BIG_LETTERS = 34


class GameView(QWidget):
    def __init__(self, commands: Mapping[str, Callable[[], object]], canvas: QWidget) -> None:
        super().__init__()
        self.session: Session | None = None
        self._again, self._canvas, self._story = commands["again"], canvas, ""
        self._next: NextThing | None = None
        self.turn, self.card, self.choices = TurnView(), CardView(), ChoicesView()
        self.hand, self.standing = HandView(), StandingView()
        self.players, self.story, self.log = PlayersView(), label("", "muted"), LogView()
        self.big = big_button("", lambda: self._next and self._next.act and self._next.act())
        self.tools = TesterTools({**commands, "rewind": self._rewind})
        self.resumer = button("", self.tools.buttons["pause"].click)
        self.stopper = button(
            tr("Stop"), commands["stop"], tr("Go back to editing. You can go on with this game later."), "quiet"
        )
        self.stopper.setIcon(icons.icon("stop"))
        self.fold = folded(tr("Tester's tools"), Snug(self.tools, 60))
        self.log.itemActivated.connect(lambda: self._rewind())
        for each in (self.big, self.resumer, self.stopper):
            # Space stays with the canvas, where it draws and rolls.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lay_out()

    def _lay_out(self) -> None:
        self.card_area, self._choices_area = Snug(self.card, 60), Snug(self.choices, 190)
        self._hand_area = Snug(self.hand, 110)
        rest = Snug(stacked(self.standing, self.players, self.story, self.log), 30)
        rest.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        rest.setMinimumHeight(30)
        # The button shares the fold's first line.
        footer = bare(QGridLayout())
        footer.addWidget(self.fold, 0, 0)
        footer.addWidget(self.stopper, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        self.fold.button.setMinimumHeight(self.stopper.sizeHint().height())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, GAP, MARGIN, GAP // 2)
        for widget in (self.turn, self.big, self.resumer, self._hand_area, self.card_area, self._choices_area):
            layout.addWidget(widget)
        layout.addWidget(rest, 1)
        layout.addLayout(footer)

    def attach(self, session: Session, story: str) -> None:
        self.session, self._story = session, story
        session.changed.connect(self._refresh)
        self.resumer.setText(literal(words_of(session.match.board)("table.play-on")))
        self.tools.attach(session)

    def detach(self) -> None:
        self.session = self.tools.session = self._next = None

    def _rewind(self) -> None:
        if session := self.session:
            line = self.log.take_chosen()
            session.rewind(line.actions if line else session.last_human_step)

    @property
    def _buttons(self) -> list[QWidget]:
        return [*self.hand.buttons, *self.choices.buttons]

    def _refresh(self) -> None:
        if (session := self.session) is None:
            return
        had_keyboard = self.window().focusWidget() in (self.big, self.resumer, *self._buttons)
        for view in (self.turn, self.hand, self.choices, self.standing, self.players, self.tools):
            view.show_session(session)
        self._show_next(session)
        self._show_card(session)
        for area, buttons in ((self._hand_area, self.hand.buttons), (self._choices_area, self.choices.buttons)):
            area.setVisible(bool(buttons))
            area.updateGeometry()
        self.resumer.setVisible(session.is_paused and not session.outcome)
        say(self.story, self._story if session.match.turns <= len(session.seats) else "")
        self.log.show_lines(session.match.log)
        if self._buttons:
            tab_after(self.resumer, self._buttons)
        if had_keyboard:
            # Qt gives it to whatever follows a button that has gone, where one more Space might stop the game.
            (self.choices.buttons[0] if self._next is None and self.choices.buttons else self._canvas).setFocus()

    def _show_next(self, session: Session) -> None:
        again = NextThing(words_of(session.match.board)("page.play-again"), self._again)
        self._next = thing = again if session.outcome else next_thing(session)
        self.big.setVisible(thing is not None)
        if thing:
            self.big.setText(literal(textwrap.fill(unbroken(thing.title), _BIG_LETTERS, max_lines=3, placeholder="…")))
            self.big.setEnabled(thing.act is not None)
            role: Role = "tile" if thing.is_help else "primary"
            if self.big.property("role") != role:
                styled(self.big, role).style().polish(self.big)

    def _show_card(self, session: Session) -> None:
        card = prompts.card_in_view(session.match)
        # The hand needs the room of a card that has done its work.
        if card and session.match.step == "play" and session.awaits_human and not card.card.answer:
            card = None
        self.card_area.setVisible(card is not None)
        if card:
            self.card.show_card(session, card)
        if session.shows_answer:
            # Once the card has made room for it.
            QTimer.singleShot(0, self, self._scroll_to_answer)
        elif session.is_judging:
            self.card_area.verticalScrollBar().setValue(0)

    def _scroll_to_answer(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.card_area.ensureWidgetVisible(self.card.answer, 0, GAP)
