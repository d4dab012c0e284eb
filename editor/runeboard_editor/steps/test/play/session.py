"""One game in the playtester: it paces the bots, waits for the humans, and obeys the tester."""

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from runeboard_editor.steps.test.play.recorder import Recorder
from runeboard_editor.steps.test.play.setup import with_pieces
from runeboard_engine import Board, Choice, GameRecord, IllegalActionError, Match, Space
from runeboard_engine.appearance.pieces import PlayingPiece, piece_called
from runeboard_engine.board.model import Color
from runeboard_engine.formats.record import Seat
from runeboard_engine.play import prompts
from runeboard_engine.play.choice import Outcome

SPEEDS = {"slow": 900, "normal": 450, "fast": 120, "instant": 0}
"""Milliseconds for each step that nobody has to click for."""
_MOST_TRAVEL_STEPS = 3
_TO_READ = 4
"""A card stays in view for this many steps."""


class Session(QObject):
    changed = Signal()
    travelled = Signal()
    """The moving pawn is a little further."""
    refused = Signal(str)

    def __init__(self, record: GameRecord, match: Match, *, is_borrowed: bool = False) -> None:
        """If the match has not come as far as the record, the record is replayed from there."""
        super().__init__()
        self.match, self.seats = match, record.seats
        self._script = record.actions if len(match.actions) < len(record.actions) else ()
        self._recorder = Recorder(record, match, is_borrowed=is_borrowed)
        self.delay = SPEEDS["normal"]
        self.is_paused = False
        self.plays_forced_moves = True
        self.forced: Color | int | Choice | None = None
        """What the next stone, tile, roll, card or answer is to be."""
        self.shows_answer = False
        """Whether somebody has asked to see it."""
        self.hint: Choice | None = None
        self.aimed: str | None = None
        """The legal space that the arrow keys, or a hint, have come to."""
        self.pinned: Space | None = None
        self.tile: Color | None = None
        """The color that a human would like to lay."""
        self.journey: tuple[int, tuple[str, ...]] | None = None
        """The seat whose pawn is on its way, and the spaces that it passes."""
        self.travel = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.travel.valueChanged.connect(lambda: self.travelled.emit())
        self.travel.finished.connect(self._arrived)
        self._human_steps: list[int] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)

    @property
    def seat(self) -> Seat:
        return self.seats[self.match.seat - 1]

    def piece(self, seat: int) -> PlayingPiece | None:
        return piece_called(self.match.board, self.seats[seat - 1].piece)

    @property
    def awaits_human(self) -> bool:
        match = self.match
        if match.step is None or self.journey or self.seat.controller != "human":
            return False
        if match.awaits_chance:
            return not self._is_automatic
        return not self.plays_forced_moves or len(match.choices) > 1

    @property
    def _is_automatic(self) -> bool:
        step = prompts.step_of(self.match)
        return step is not None and step.is_automatic

    @property
    def is_judging(self) -> bool:
        """Whether a human has to say how a question was answered."""
        step = prompts.step_of(self.match)
        return step is not None and step.is_judged and self.awaits_human

    @property
    def recorded_next(self) -> Choice | None:
        """What a replayed game did next, for as long as this one has gone the same way."""
        taken = len(self.match.actions)
        return self._script[taken] if taken < len(self._script) and self.match.actions == self._script[:taken] else None

    @property
    def offered(self) -> tuple[Choice, ...]:
        """The decisions that a human may click now."""
        return self.match.choices if self.awaits_human and not self.match.awaits_chance else ()

    @property
    def legal_spaces(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(choice.space for choice in self.offered if choice.space))

    @property
    def mover(self) -> int:
        """Whose turn it looks to be: a pawn on its way has not ended its turn."""
        return self.journey[0] if self.journey else self.match.seat

    @property
    def outcome(self) -> Outcome | None:
        """None until the last pawn has arrived."""
        return None if self.journey else self.match.outcome

    @property
    def last_human_step(self) -> int:
        """How many actions had been taken when a human last had a choice."""
        return next((each for each in reversed(self._human_steps) if each < len(self.match.actions)), 0)

    def restart(self) -> None:
        """A replay is shown again. Any other game gives way to a new one with the same draws."""
        self.is_paused = False
        if not self._script:
            self._recorder.begin_another()
            self.match.start_over()
        self.rewind(0)

    def record(self) -> GameRecord:
        return self._recorder.record()

    def resumed(self, board: Board) -> "Session":
        """This game where it was left, on a board that plays the same and may look different."""
        record = self.record()
        record = record.replace(seats=with_pieces(board, record.seats))
        session = Session(record, record.replay(board), is_borrowed=self._recorder.is_borrowed)
        session._script, session._human_steps, session.is_paused = self._script, self._human_steps, self.is_paused
        return session

    def choice_at(self, space: str) -> Choice | None:
        """What a click on a space would play: the wanted color if it fits, else the most plentiful that does."""
        hand = self.match.position.players[self.match.seat - 1].hand
        here = [choice for choice in self.offered if choice.space == space]
        return max(here, key=lambda each: (each.color == self.tile, hand.get(each.color or "red", 0)), default=None)

    def step(self) -> None:
        """Take one step for chance or for a bot, or a move that leaves no choice; or else show an answer."""
        match, controller = self.match, self.seat.controller
        if match.step is None or self.journey:
            return
        if (recorded := self.recorded_next) and self.forced is None and (self.shows_answer or not self.is_judging):
            self._replay(recorded)
        elif self.is_judging:
            self.shows_answer = True
            if recorded and not self.is_paused:
                self._timer.start(self.delay * _TO_READ)
            self.changed.emit()
        elif match.awaits_chance:
            forced = next(filter(self._is_forced, match.choices), None)
            if not forced and isinstance(self.forced, Choice) and self.forced.deck == match.choices[0].deck is not None:
                match.play(self.forced.replace(step="fetch"))
                forced = next(filter(self._is_forced, match.choices))
            self.forced = None if forced else self.forced
            if forced:
                match.play(forced)
            else:
                match.draw()
            self.go_on()
        elif not self.awaits_human:
            self.play(match.choices[0] if controller == "human" else match.suggest(controller))

    def _replay(self, action: Choice) -> None:
        if action in self.match.choices and not self.match.awaits_chance:
            self.play(action)
        else:
            self.match.play(action)
            self.go_on()

    def _is_forced(self, choice: Choice) -> bool:
        if isinstance(self.forced, Choice):
            # A card is the same whether a turn or an effect draws it.
            return choice == (self.forced.replace(step=choice.step) if self.forced.deck else self.forced)
        return self.forced is not None and choice.deck is None and self.forced in (choice.color, choice.number)

    def play(self, choice: Choice) -> None:
        seat = self.match.seat
        if self.awaits_human:
            self._human_steps.append(len(self.match.actions))
        origin, route = self.match.position.players[seat - 1].space, self.match.route(choice)
        self.match.play(choice)
        end = self.match.position.players[seat - 1].space
        if origin and end and self.delay:
            stops = route or (origin,)
            stops = stops if stops[-1] == end else (*stops, end)
            if len(stops) > 1:
                self.journey = seat, stops
                self.travel.setDuration(round(self.delay * min(_MOST_TRAVEL_STEPS, 0.6 + len(stops) * 0.22)))
                self.travel.start()
        self.go_on()

    def go_on(self) -> None:
        """Show the new state, and take the next step in due time if nobody has to."""
        self.hint, self.aimed, self.shows_answer = None, None, False
        self._timer.stop()
        is_replay, has_people = self.recorded_next is not None, any(each.controller == "human" for each in self.seats)
        is_held = self.is_paused and (is_replay or self.seat.controller != "human")
        self._recorder.stopwatch.lap(
            is_running=has_people and self.match.step is not None and not (is_replay or is_held),
            is_asking=self.awaits_human,
        )
        if self.match.step and not (self.journey or is_held or (self.awaits_human and not is_replay)):
            is_card = bool(self.match.actions and self.match.actions[-1].deck)
            self._timer.start(self.delay // 6 if self._is_automatic else self.delay * (_TO_READ if is_card else 1))
        self.changed.emit()

    def show_hint(self) -> None:
        if self.offered:
            self.hint = self.match.suggest("expert")
            self.tile, self.aimed = self.hint.color, self.hint.space
            self.changed.emit()

    def aim(self, by: int) -> None:
        """At the next legal space, or the one before."""
        if spaces := self.legal_spaces:
            at = spaces.index(self.aimed) + by if self.aimed in spaces else min(by, 0)
            self.hint, self.aimed = None, spaces[at % len(spaces)]
            self.changed.emit()

    def rewind(self, actions: int) -> None:
        self.halt()
        self.match.rewind(actions)
        self._human_steps = [each for each in self._human_steps if each < actions]
        # A bot would at once play the same again.
        self.is_paused |= (self.seat.controller != "human" or bool(self._script)) and actions > 0
        self.go_on()

    def put(self, seat: int, space: str) -> None:
        try:
            self.match.put(seat, space)
        except IllegalActionError as error:
            self.refused.emit(str(error))
            return
        self.halt()
        self.go_on()

    def halt(self) -> None:
        self._timer.stop()
        self.travel.stop()
        self.journey = None

    def _arrived(self) -> None:
        self.journey = None
        self.go_on()
