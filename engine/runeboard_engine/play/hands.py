"""Whose cards may be seen on one screen, which several people may share."""

from collections.abc import Collection

from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.play.match import Match


class Hands:
    def __init__(self, match: Match, people: Collection[int]) -> None:
        """`people` are the seats that no bot plays."""
        family = inventory_of(match.board).family
        self._match, self._people = match, tuple(people)
        self._are_secret = not family.team and bool(people)
        self._is_uncovered = False

    @property
    def is_covered(self) -> bool:
        """Whether a person is to play a card, and has yet to be given the screen."""
        match = self._match
        return match.step == "play" and match.seat in self._people and not self.shows(match.seat)

    def shows(self, seat: int) -> bool:
        """Of several people, each sees a secret hand only from asking for it until a card is played."""
        if not self._are_secret or self._people == (seat,):
            return True
        return self._is_uncovered and seat == self._match.seat

    def laid_out(self, mover: int) -> int | None:
        """The seat whose hand is shown large: the mover's, or else the only person's."""
        return next((seat for seat in (mover, *self._people) if self.shows(seat)), None)

    def may_be_stacked(self, seat: int) -> bool:
        """Whether a tester may say what a seat is dealt. That would give a bot's secret hand away."""
        return not self._are_secret or seat in self._people

    def uncover(self) -> None:
        self._is_uncovered |= self.is_covered

    def cover(self) -> None:
        self._is_uncovered = False
