"""The playtest panel: the turn, the log, and the tester's tools."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.steps.test.play.session import SPEEDS, Session
from runeboard_editor.steps.test.play.turn import TurnView
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, configured, row, tip
from runeboard_engine import Board, Choice
from runeboard_engine.board.effects import Ask
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.games.table import in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play.narration import LogLine

_TWO_DICE = 12


def _forcible(board: Board) -> Iterator[tuple[str, Color | int | Choice]]:
    box, inventory = in_the_box(board), inventory_of(board)
    totals = {*(fall.total for fall in box.falls), *(box.faces if box.dice == 1 else ())}
    totals |= set(range(1, _TWO_DICE + 1) if board.zones else ())
    yield from ((str(outcome), outcome) for outcome in (*box.drawn_colors, *sorted(totals)))
    for faces, total, _, throws in box.falls if box.dice > 1 else ():
        if throws:
            yield " + ".join(map(str, faces)), Choice(step="roll", number=total, faces=faces)
    in_play = {deck.id for deck in inventory.decks_in_play}
    for each in inventory.cards:
        if each.deck.id in in_play and each.card.count:
            title = f"{each.deck.title[:20]}: {phrases_of(board).card(each)[:60]}"
            yield title, Choice(step="card", deck=each.deck.id, number=each.number)
    if inventory.uses(Ask):
        yield "a bot's right answer", Choice(step="answer", accept=True)
        yield "a bot's wrong answer", Choice(step="answer", accept=False)


class PlayPanel(QScrollArea):
    def __init__(self, commands: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.session: Session | None = None
        self._lines: tuple[LogLine, ...] = ()
        self.turn, self.seed = TurnView(), plain_label()
        self.log = configured(QListWidget(), wordWrap=True, alternatingRowColors=True)
        self.log.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.log.setToolTip(tip("Double-click a line to rewind to it."))
        self.log.setMinimumHeight(60)
        self.log.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.log.itemActivated.connect(lambda: self._rewind())
        self.force, self.speed, self.forced_moves = QComboBox(), QComboBox(), QCheckBox("Play forced moves for me")
        self._outcomes: list[Color | int | Choice | None] = [None]
        self.force.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.force.setMinimumContentsLength(7)
        self.force.view().setMinimumWidth(280)
        self.speed.addItems(list(SPEEDS))
        self.speed.setCurrentText("Normal")
        self.forced_moves.setChecked(True)
        self.buttons: dict[str, QPushButton] = {
            "Hint": button("Hint", self._on_session(Session.show_hint), "Show what the expert would do."),
            "Rewind": button(
                "Rewind", self._rewind, "Go back to the chosen line of the log, or else to your last decision."
            ),
            "Pause": button("Pause", self._apply_settings, "Hold the bots, or a replay."),
            "Step": button("Step", self._on_session(Session.step), "Let a held bot, or a replay, take one step."),
            "Same seed": button("Same seed", self._on_session(Session.restart), "Start again, with the same draws."),
            **{title: button(title, action) for title, action in commands.items()},
        }
        self.buttons["Pause"].setCheckable(True)
        for signal in (self.force.activated, self.speed.activated, self.forced_moves.clicked):
            signal.connect(lambda: self._apply_settings())
        self.setWidget(content := QWidget())
        layout = QVBoxLayout(content)
        layout.setContentsMargins(8, 4, 8, 6)
        layout.setSpacing(4)
        layout.addWidget(self.turn)
        layout.addWidget(self.seed)
        layout.addWidget(self.log, 1)
        layout.addWidget(row(QLabel("Next draw"), self.force, QLabel(" Speed"), self.speed))
        layout.addWidget(self.forced_moves)
        every = list(self.buttons.values())
        for widget in (*every, self.log, self.force, self.speed, self.forced_moves):
            # Space stays with the canvas, where it draws and rolls.
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            widget.setMinimumWidth(50)
        for group in (every[:4], every[4:7], every[7:]):
            layout.addWidget(row(*group))

    def _on_session(self, action: Callable[[Session], None]) -> Callable[[], None]:
        return lambda: action(self.session) if self.session else None

    def attach(self, session: Session, story: str) -> None:
        self.session = session
        number = f", game {session.match.game_number}" if session.match.game_number else ""
        self.seed.setText(f"Seed {session.match.seed}{number}. {story}".strip())
        self.force.clear()
        self.force.addItem("by chance")
        self._outcomes = [None]
        for title, outcome in _forcible(session.match.board):
            self.force.addItem(title)
            self._outcomes.append(outcome)
        self.buttons["Pause"].setChecked(session.is_paused)
        session.changed.connect(self._refresh)
        self._apply_settings()

    def _apply_settings(self) -> None:
        if session := self.session:
            session.forced, session.delay = (
                self._outcomes[max(0, self.force.currentIndex())],
                SPEEDS[self.speed.currentText()],
            )
            session.is_paused, session.plays_forced_moves = (
                self.buttons["Pause"].isChecked(),
                self.forced_moves.isChecked(),
            )
            session.go_on()

    def _rewind(self) -> None:
        if session := self.session:
            chosen = self.log.selectedIndexes()
            self.log.clearSelection()
            session.rewind(self._lines[chosen[0].row()].actions if chosen else session.last_human_step)

    def _scroll_to_answer(self) -> None:
        """With the buttons that judge it, if there is room for both."""
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for widget in (*self.turn.buttons, self.turn.card.answer):
            self.ensureWidgetVisible(widget, 0, 4)

    def _refresh(self) -> None:
        if (session := self.session) is None:
            return
        self.turn.show_session(session)
        if session.shows_answer:
            # Once the card has made room for it.
            QTimer.singleShot(0, self, self._scroll_to_answer)
        elif session.is_judging:
            self.verticalScrollBar().setValue(0)
        self.force.setCurrentIndex(self._outcomes.index(session.forced) if session.forced in self._outcomes else 0)
        self.buttons["Pause"].setChecked(session.is_paused)
        self.buttons["Step"].setEnabled(session.is_paused)
        self.buttons["Hint"].setEnabled(bool(session.offered))
        lines, kept = session.match.log, len(self._lines)
        while kept and (kept > len(lines) or lines[kept - 1] is not self._lines[kept - 1]):
            kept -= 1
        if (kept, kept) != (len(lines), len(self._lines)):
            self.log.model().removeRows(kept, len(self._lines) - kept)
            self.log.addItems([line.text for line in lines[kept:]])
            self._lines = lines
            self.log.scrollToBottom()
