"""The tester's tools: force a draw, hold the bots, go back, and save or open a game."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QWidget

from runeboard_editor.steps.test.pieces import chooser
from runeboard_editor.steps.test.play.session import SPEEDS, Session
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import bare, button, label
from runeboard_engine import Board, Choice
from runeboard_engine.board.effects import Ask
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.games.table import in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import color_name

_TWO_DICE = 12
_SPEEDS = {"slow": marked("Slow"), "normal": marked("Normal"), "fast": marked("Fast"), "instant": marked("Instant")}
_BUTTONS = {
    "pause": (marked("Pause"), marked("Hold the bots, or a replay. The big button then takes one step at a time.")),
    "hint": (marked("Hint"), marked("Show what a clever bot would do.")),
    "rewind": (marked("Go back"), marked("Go back to the chosen line of the log, or else to your last decision.")),
    "restart": (marked("Same luck again"), marked("Start again, with the same dice, stones and cards.")),
    "again": (marked("New game"), marked("Start again, with the same players.")),
    "players": (marked("Change players"), marked("Leave this game, and choose who plays.")),
    "save": (marked("Save this game…"), marked("Keep it in a file, to go on later or to show somebody.")),
    "open": (marked("Open a game…"), marked("Go on with a game that was saved.")),
}


def _forcible(board: Board) -> Iterator[tuple[str, Color | int | Choice]]:
    box, inventory = in_the_box(board), inventory_of(board)
    totals = {*(fall.total for fall in box.falls), *(box.faces if box.dice == 1 else ())}
    totals |= set(range(1, _TWO_DICE + 1) if board.zones else ())
    yield from ((color_name(color), color) for color in box.drawn_colors)
    yield from ((str(total), total) for total in sorted(totals))
    for faces, total, _, throws in box.falls if box.dice > 1 else ():
        if throws:
            yield " + ".join(map(str, faces)), Choice(step="roll", number=total, faces=faces)
    in_play = {deck.id for deck in inventory.decks_in_play}
    for each in inventory.cards:
        if each.deck.id in in_play and each.card.count:
            title = f"{each.deck.title[:20]}: {phrases_of(board).card(each)[:60]}"
            yield title, Choice(step="card", deck=each.deck.id, number=each.number)
    if inventory.uses(Ask):
        yield tr("A bot's right answer"), Choice(step="answer", accept=True)
        yield tr("A bot's wrong answer"), Choice(step="answer", accept=False)


class TesterTools(QWidget):
    def __init__(self, commands: Mapping[str, Callable[[], object]]) -> None:
        """`commands` are for the buttons that need more than the session."""
        super().__init__()
        self.session: Session | None = None
        self._outcomes: list[Color | int | Choice | None] = [None]
        self.force, self.speed = chooser(tr("Next draw or roll")), chooser(tr("Speed"), _SPEEDS)
        self.force.view().setMinimumWidth(280)
        self.speed.setCurrentIndex(self.speed.findData("normal"))
        self.forced_moves, self.seed = QCheckBox(tr("Move for me if there is no choice")), label("", "muted")
        self.forced_moves.setChecked(True)
        actions = {
            "pause": self._apply,
            "hint": self._on_session(Session.show_hint),
            "restart": self._on_session(Session.restart),
            **commands,
        }
        self.buttons = {name: button(tr(title), actions[name], tr(hint)) for name, (title, hint) in _BUTTONS.items()}
        self.buttons["pause"].setCheckable(True)
        for signal in (self.force.activated, self.speed.activated, self.forced_moves.clicked):
            signal.connect(lambda: self._apply())
        self._lay_out()

    def _lay_out(self) -> None:
        grid = bare(QGridLayout(self))
        grid.setSpacing(4)
        for at, box in enumerate((self.force, self.speed)):
            grid.addWidget(plain_label(box.accessibleName()), at, 0)
            grid.addWidget(box, at, 1)
            grid.setColumnStretch(at, 1)
        grid.addWidget(self.forced_moves, 2, 0, 1, 2)
        for at, each in enumerate(self.buttons.values()):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(each, 3 + at // 2, at % 2)
        grid.addWidget(self.seed, grid.rowCount(), 0, 1, 2)
        for widget in (self.force, self.speed, self.forced_moves, *self.buttons.values()):
            # Space stays with the canvas, where it draws and rolls.
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _on_session(self, action: Callable[[Session], None]) -> Callable[[], None]:
        return lambda: action(self.session) if self.session else None

    def attach(self, session: Session) -> None:
        self.session, match = session, session.match
        # As they are typed, without separators.
        seed, number = str(match.seed), str(match.game_number)
        self.seed.setText(
            tr("Luck number {seed}, game {number}", seed=seed, number=number)
            if match.game_number
            else tr("Luck number {seed}", seed=seed)
        )
        forcible = [(tr("By chance"), None), *_forcible(match.board)]
        self._outcomes = [outcome for _, outcome in forcible]
        self.force.clear()
        self.force.addItems([title for title, _ in forcible])
        self.buttons["pause"].setChecked(session.is_paused)
        self._apply()

    def _apply(self) -> None:
        if session := self.session:
            session.forced = self._outcomes[max(0, self.force.currentIndex())]
            session.delay, session.plays_forced_moves = SPEEDS[self.speed.currentData()], self.forced_moves.isChecked()
            session.is_paused = self.buttons["pause"].isChecked()
            session.go_on()

    def show_session(self, session: Session) -> None:
        self.force.setCurrentIndex(self._outcomes.index(session.forced) if session.forced in self._outcomes else 0)
        self.buttons["pause"].setChecked(session.is_paused)
        self.buttons["hint"].setEnabled(bool(session.offered))
