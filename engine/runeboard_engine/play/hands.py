"""Whose cards may be seen on one screen, which several people may share."""

from collections.abc import Collection

from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.play.match import Match


class Hands:
    def __init__(self, match: Match, people: Collection[int]) -> None:
        """`people` are the seats that no bot plays."""
        family = inventory_of(match.board).family
        self._match, self._people, self._are_held = match, tuple(people), family.hand > 0
        self.are_open = self._are_held and family.team
        self.are_secret = self._are_held and not family.team and bool(people) and len(match.names) > 1
        """Whether anybody at the screen must not know some hand."""
        self._uncovered: int | None = None

    @property
    def is_passed_around(self) -> bool:
        return self.are_secret and len(self._people) > 1

    @property
    def is_covered(self) -> bool:
        """Whether a person is to play a card, and has yet to be given the screen."""
        match = self._match
        return self.is_passed_around and match.step == "play" and match.seat in self._people and not self.in_view

    @property
    def in_view(self) -> int | None:
        """The seat whose hand is laid out."""
        match = self._match
        if not self._are_held or match.step is None:
            return None
        if self.is_passed_around:
            return self._uncovered if self._uncovered == match.seat else None
        return self._people[0] if len(self._people) == 1 else match.seat

    def uncover(self) -> None:
        if self.is_covered:
            self._uncovered = self._match.seat

    def cover(self) -> None:
        self._uncovered = None

    def follow(self) -> None:
        """After each action, so that a hand is covered again when its seat comes round."""
        if self._uncovered != self._match.seat:
            self.cover()
