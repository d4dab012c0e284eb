"""A puzzle that is being traced in the editor, and what is said of it, in the board's language."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from runeboard_engine import GameRecord
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.common.errors import TooManyStatesError
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import solution_of
from runeboard_engine.play import steering
from runeboard_engine.play.trace import Trace


class Tracer(QObject):
    changed = Signal()

    def __init__(self, record: GameRecord, board: Board) -> None:
        """Raises `RuneboardError` if the puzzle cannot begin, or the record's actions are not allowed on it."""
        super().__init__()
        self._record, self.trace, self.words = record, Trace(board), words_of(board)
        self.trace.replay(record.actions)
        self._remark = ""

    def record(self) -> GameRecord:
        return self._record.replace(actions=tuple(self.trace.actions))

    def act(self, change: Callable[[Trace], object], remark: str = "") -> None:
        trace = self.trace
        before = trace.now, trace.refused, trace.fork, trace.advice, self._remark
        self._remark = remark
        try:
            change(trace)
        except TooManyStatesError:
            self._remark = self.words("page.trace.no-hint")
        if trace.now is not before[0] or before[1:] != (trace.refused, trace.fork, trace.advice, self._remark):
            self.changed.emit()

    def advise(self) -> None:
        if not self.trace.now.is_won:
            self.act(Trace.hint)

    @property
    def is_stranded(self) -> bool:
        now = self.trace.now
        return not now.is_won and (now.step is None or (self.trace.advice is not None and not self.trace.advice.way))

    @property
    def next_color(self) -> Color | None:
        now = self.trace.now
        return COLORS[now.next_color] if now.step and now.next_color != NONE else None

    @property
    def headline(self) -> str:
        words = self.words
        if self.trace.now.is_won:
            return words("page.trace.won")
        if self.is_stranded:
            return words("table.stranded" if solution_of(self.trace.board) else "page.trace.no-solution")
        color = self.next_color
        return words("page.trace.next-color", **words.colored(color)) if color else words("page.trace.goal")

    @property
    def news(self) -> str:
        trace, words, hint = self.trace, self.words, self.trace.advice
        if trace.now.is_won:
            return self._score
        if self.is_stranded:
            return ""
        if said := self._remark or trace.refusal or (words("page.trace.fork") if trace.fork else ""):
            return said
        if hint and hint.exit != NONE:
            return words("page.trace.take-exit", number=trace.exits.index(hint.exit) + 1)
        if hint:
            return words("page.trace.advice", way=self.bearing(hint.way[1]), count=hint.steps)
        if trace.exits:
            return words("page.trace.starts" if trace.now.is_starting else "page.trace.exits")
        if not trace.strides:
            return words("page.trace.how")
        last = trace.strides[-1]
        if found := self.held([new - old for old, new in zip(last.before.tokens, last.after.tokens, strict=True)]):
            return words("page.trace.gained", tokens=words.listed(list(found.values())))
        return "" if last.onto == trace.here else words("page.trace.sent")

    @property
    def _score(self) -> str:
        count, solution = self.trace.steps, solution_of(self.trace.board)
        if solution is None:
            return self.words("page.trace.steps", count=count)
        key = "page.trace.longer" if count > solution.fewest_steps else "page.trace.shortest"
        return self.words(key, count=count, fewest=solution.fewest_steps)

    def bearing(self, space: int) -> str:
        at = steering.bearing(self.trace.corridors, self.trace.here, space)
        return self.words(f"page.trace.way.{steering.COMPASS[at]}")

    def held(self, counts: list[int] | tuple[int, ...]) -> dict[str, str]:
        """In words, by the ids of the tokens that have any."""
        tokens = zip(self.trace.graph.inventory.tokens.values(), counts, strict=True)
        return {
            token.id: self.words("table.tokens", token=token.title, number=count, count=count)
            for token, count in tokens
            if count > 0
        }
