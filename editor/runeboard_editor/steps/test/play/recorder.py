"""Makes the records of a game in the playtester, so that its newest copy can be told from the others."""

import secrets

from runeboard_editor.steps.test.play.stopwatch import Stopwatch
from runeboard_engine import GameRecord, Match
from runeboard_engine.formats.experience import Feedback


def _new_id() -> str:
    return secrets.token_hex(8)


class Recorder:
    def __init__(self, opened: GameRecord, match: Match, *, is_borrowed: bool) -> None:
        """A borrowed game is a tester's, which nothing that is played here may replace."""
        self._match, self.is_borrowed = match, is_borrowed
        self._latest = opened if is_borrowed else opened.replace(game_id=opened.game_id or _new_id())
        self.stopwatch = Stopwatch(opened, match)

    def begin_another(self) -> None:
        """From here on it is a game of its own, of which nobody has said anything."""
        self.is_borrowed = False
        self._latest = self._latest.replace(
            game_id=_new_id(), changes=0, comment="", undos=(), remarks=(), feedback=Feedback()
        )

    def record(self) -> GameRecord:
        """What testers said of the game that was opened stays with it."""
        played = GameRecord.of(self._match)
        if self.is_borrowed and played.actions != self._latest.actions[: len(played.actions)]:
            self.begin_another()
        if not self.is_borrowed and played.actions != self._latest.actions:
            self._latest = self._latest.replace(actions=played.actions, changes=self._latest.changes + 1)
        return self.stopwatch.timed(
            self._latest.replace(actions=played.actions, board=played.board, taken_spaces=played.taken_spaces)
        )
