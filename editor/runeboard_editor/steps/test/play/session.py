"""One game in the playtester: it paces the bots, waits for the humans, and obeys the tester."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from runeboard_editor.steps.test.play.journey import Journey
from runeboard_editor.steps.test.play.recorder import Recorder
from runeboard_editor.steps.test.play.setup import with_pieces
from runeboard_engine import Board, Choice, GameRecord, IllegalActionError, Match, Space
from runeboard_engine.appearance.pieces import PlayingPiece, piece_called
from runeboard_engine.board.model import Color
from runeboard_engine.formats.record import Seat
from runeboard_engine.games.table import graph_of
from runeboard_engine.play import motions, prompts
from runeboard_engine.play.choice import Outcome
from runeboard_engine.play.hands import Hands
from runeboard_engine.play.selection import Selection

SPEEDS = {"slow": 900, "normal": 450, "fast": 120, "instant": 0}
"""Milliseconds for each step that nobody has to click for."""
_TO_READ = 4
"""A card stays in view for this many steps."""


class Session(QObject):
    changed = Signal()
    travelled = Signal()
    """Only the board has changed: a moving pawn is a little further, say."""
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
        self.hands = Hands(match, [at for at, seat in enumerate(self.seats, start=1) if seat.controller == "human"])
        self.selection = Selection(match, ())
        self.pinned: Space | None = None
        self.journey: Journey | None = None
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
        # A card that played itself would show that its hand had no other.
        return not self.plays_forced_moves or len(match.choices) > 1 or match.step == "play"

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
        is_deciding = self.awaits_human and not (self.match.awaits_chance or self.hands.is_covered)
        return self.match.choices if is_deciding else ()

    @property
    def mover(self) -> int:
        """Whose turn it looks to be: a pawn on its way has not ended its turn."""
        return self.journey.seat if self.journey else self.match.seat

    @property
    def laid_out(self) -> int | None:
        """The seat whose hand is shown large. It makes room while a person is asked for anything else."""
        if self.outcome or (self.awaits_human and self.match.step != "play"):
            return None
        return self.hands.laid_out(self.mover)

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
            forced = self._take_forced()
            self._act(partial(match.play, forced) if forced else match.draw)
        elif not self.awaits_human:
            self.play(match.choices[0] if controller == "human" else match.suggest(controller))

    def _replay(self, action: Choice) -> None:
        if action in self.match.choices and not self.match.awaits_chance:
            self.play(action)
        else:
            self._act(partial(self.match.play, action))

    def _take_forced(self) -> Choice | None:
        """What the tester wants of this step of chance, if anything. A card is fetched if need be."""
        match = self.match
        if match.step == "deal" and not self.hands.may_be_stacked(match.seat):
            return None
        is_card = isinstance(self.forced, Choice) and self.forced.deck == match.choices[0].deck is not None
        if isinstance(self.forced, Choice) and is_card and not any(map(self._is_forced, match.choices)):
            match.play(self.forced.replace(step="fetch"))
        forced = next(filter(self._is_forced, match.choices), None)
        self.forced = None if forced else self.forced
        return forced

    def _is_forced(self, choice: Choice) -> bool:
        if isinstance(self.forced, Choice):
            # A card is the same whether a turn or an effect draws it.
            return choice == (self.forced.replace(step=choice.step) if self.forced.deck else self.forced)
        return self.forced is not None and choice.deck is None and self.forced in (choice.color, choice.number)

    def play(self, choice: Choice) -> None:
        if self.awaits_human:
            self._human_steps.append(len(self.match.actions))
        self._act(partial(self.match.play, choice), self.match.route(choice))

    def _act(self, action: Callable[[], object], route: tuple[str, ...] = ()) -> None:
        match, graph = self.match, graph_of(self.match.board)
        seat, before = match.seat, match.position
        action()
        self.hands.cover()
        if self.delay and (legs := motions.legs(graph, before, match.last_events, route)):
            self.journey = Journey(seat, motions.places_in(graph, before), legs)
            self._set_off(self.journey)
        self.go_on()

    def _set_off(self, journey: Journey) -> None:
        self.travel.setDuration(round(self.delay * journey.duration))
        self.travel.start()

    def go_on(self) -> None:
        """Show the new state, and take the next step in due time if nobody has to."""
        self._timer.stop()
        is_replay, has_people = self.recorded_next is not None, any(each.controller == "human" for each in self.seats)
        if is_replay:
            self.hands.uncover()
        self.selection, self.shows_answer = Selection(self.match, self.offered, self.selection.tile), False
        is_held = self.is_paused and (is_replay or self.seat.controller != "human")
        self._recorder.stopwatch.lap(
            is_running=has_people and self.match.step is not None and not (is_replay or is_held),
            is_asking=self.awaits_human,
        )
        if self.match.step and not (self.journey or is_held or (self.awaits_human and not is_replay)):
            is_card = bool(self.match.actions and self.match.actions[-1].deck)
            self._timer.start(self.delay // 6 if self._is_automatic else self.delay * (_TO_READ if is_card else 1))
        self.changed.emit()

    def uncover(self) -> None:
        self.hands.uncover()
        self.go_on()

    def show_hint(self) -> None:
        self.selection.advise()
        self.changed.emit()

    def aim(self, by: int) -> None:
        self.selection.aim(by)
        self.changed.emit()

    def choose_space(self, space: str) -> None:
        """Play what leads there, or pick the pawn that stands there, or else say why not."""
        selection = self.selection
        if choice := selection.choice_at(space):
            self.play(choice)
        elif selection.pick(space):
            self.changed.emit()
        elif selection.offered:
            self.refused.emit(selection.why_not(space) or "")

    def put_down(self) -> bool:
        """Return whether a pawn had been picked."""
        if was_picked := self.selection.put_down():
            self.changed.emit()
        return was_picked

    def rewind(self, actions: int) -> None:
        self.halt()
        self.match.rewind(actions)
        self.hands.cover()
        self._human_steps = [each for each in self._human_steps if each < actions]
        # A bot would at once play the same again.
        self.is_paused |= (self.seat.controller != "human" or bool(self._script)) and actions > 0
        self.go_on()

    def put(self, seat: int, space: str, origin: str | None = None) -> None:
        try:
            self.match.put(seat, space, origin)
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
        if journey := self.journey:
            journey.end_leg()
            if journey.legs:
                self._set_off(journey)
                return
        self.journey = None
        self.go_on()
