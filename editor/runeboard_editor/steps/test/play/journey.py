"""What an action set in motion, shown one leg after another."""

from dataclasses import dataclass

from runeboard_engine.play.motions import Leg, Pawn, Walker

_SETTING_OFF, _LONGEST = 0.6, 3
_A_PAWNS_STEP, _A_RIVALS_STEP = 0.22, 0.4
"""These are all multiples of the session's delay."""


@dataclass
class Journey:
    seat: int
    """Whose action it was."""
    places: dict[Walker, str]
    """Where everything stands until this leg is over."""
    legs: list[Leg]
    """The first is under way."""

    @property
    def duration(self) -> float:
        """Of that leg. A rival is slower, so that everybody can count its steps."""
        walker, stops = self.legs[0]
        return min(
            _LONGEST, _SETTING_OFF + len(stops) * (_A_PAWNS_STEP if isinstance(walker, Pawn) else _A_RIVALS_STEP)
        )

    def end_leg(self) -> None:
        walker, stops = self.legs.pop(0)
        self.places[walker] = stops[-1]
