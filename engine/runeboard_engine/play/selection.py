"""A person's way to one of the choices on offer: first a pawn, if several may move, and then a space or a button."""

from collections.abc import Sequence

from runeboard_engine.board.model import Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play import prompts
from runeboard_engine.play.choice import Choice
from runeboard_engine.play.match import Match


class Selection:
    def __init__(self, match: Match, offered: Sequence[Choice], tile: Color | None = None) -> None:
        self._match, self.offered = match, tuple(offered)
        self.tile = tile
        """The color that the player would like to lay."""
        self.movable = tuple(dict.fromkeys(choice.origin for choice in offered if choice.origin))
        """The spaces of the pawns among which a throw lets the player pick."""
        self.picked = self.movable[0] if len(self.movable) == 1 else None
        """The space of that pawn, or one on which several players could be swapped with."""
        self.aimed: str | None = None
        """The legal space that the arrow keys, or a hint, have come to."""
        self.held: Choice | None = None
        """The same for choices that have no space."""
        self.hint: Choice | None = None
        self.previewed: Choice | None = None
        """One whose route is shown, and that nobody has come to."""

    @property
    def is_picking(self) -> bool:
        return bool(self.movable) and self.picked is None

    @property
    def choices(self) -> list[Choice]:
        """Those that are left."""
        return [each for each in self.offered if self.picked in (None, each.origin or each.space)]

    @property
    def legal_spaces(self) -> tuple[str, ...]:
        if self.is_picking:
            return self.movable
        return tuple(dict.fromkeys(choice.space for choice in self.choices if choice.space))

    @property
    def other_pawns(self) -> tuple[str, ...]:
        """Those that may be picked instead. A space that is also a landing counts as that."""
        return tuple(space for space in self.movable if space not in (self.picked, *self.legal_spaces))

    @property
    def meant(self) -> Choice | None:
        """The choice that a hint or the arrow keys have come to."""
        return self.hint or self.held or (self.choice_at(self.aimed) if self.aimed else None)

    @property
    def ready(self) -> Choice | None:
        """What Enter would play: that, or else the only move of the pawn that was picked."""
        return self.meant or (self.choices[0] if len(self.offered) > len(self.choices) == 1 else None)

    def choice_at(self, space: str) -> Choice | None:
        """What a click on a space would play. Of tiles, the wanted color if it fits, else the most plentiful.

        No pawn needs to be picked for a landing that only one can reach, or for one whose only move leaves it in place.
        """
        here = [choice for choice in self.choices if choice.space == space]
        if self.is_picking and space in self.movable:
            here = [choice for choice in self.offered if choice.origin == space]
            return here[0] if [choice.space for choice in here] == [space] else None
        if not here and self.movable == (space,) and len(self.offered) == 1:
            return self.offered[0]
        if len({(choice.number, choice.origin) for choice in here}) != 1:
            return None
        hand = self._match.position.players[self._match.seat - 1].hand
        return max(here, key=lambda each: (each.color == self.tile, hand.get(each.color or "red", 0)))

    def routes_at(self, space: str) -> list[tuple[str, ...]]:
        """To a landing, or all those of a pawn that may be picked."""
        choice = self.choice_at(space)
        choices = [choice] if choice else [each for each in self.offered if each.origin == space]
        return [route for each in choices for route in self.routes_of(each) if len(route) > 1]

    def routes_of(self, choice: Choice) -> list[tuple[str, ...]]:
        """Its own, or for a pawn that a card is to move, those that it would then have."""
        return self._match.routes_after(choice) if choice.step == "pawn" else [self._match.route(choice)]

    def pick(self, space: str) -> bool:
        """Pick what stands there, or put it down again. Return whether there was anything."""
        if space == self.picked:
            return self.put_down()
        if not any(space == (each.origin or each.space) for each in self.offered):
            return False
        is_aiming = self.aimed == space
        self.picked, self.aimed, self.held, self.hint = space, None, None, None
        if is_aiming:
            self.aim(1)
        return True

    @property
    def may_put_down(self) -> bool:
        return self.picked is not None and len(self.movable) != 1

    def put_down(self) -> bool:
        """Return whether a pawn had been picked, of several."""
        if not self.may_put_down:
            return False
        self.aimed = self.picked if self.aimed else None
        self.picked = self.held = self.hint = None
        return True

    def aim(self, by: int) -> None:
        """At the next legal space, or the one before. Where spaces do not tell the choices apart, at one of those."""
        self.hint = self.previewed = None
        if (spaces := self.legal_spaces) and (self.movable or not self.picked):
            self.aimed = spaces[(spaces.index(self.aimed) + by if self.aimed in spaces else min(by, 0)) % len(spaces)]
        elif choices := self.choices:
            self.held = choices[(choices.index(self.held) + by if self.held in choices else min(by, 0)) % len(choices)]

    def advise(self) -> None:
        if self.offered:
            self.hint = hint = self._match.suggest("expert")
            self.tile, self.picked, self.aimed, self.held = hint.color, hint.origin, hint.space, None

    def prompt(self) -> str:
        match, words = self._match, words_of(self._match.board)
        if self.hint:
            return words("table.advice", choice=prompts.title(match, self.hint))
        if choice := self.meant:
            return prompts.title(match, choice)
        if self.aimed:
            return words("step.pawn.choice", place=phrases_of(match.board).place(match.board.space(self.aimed)))
        if len(self.movable) > 1:
            return words("step.move.land" if self.picked else "step.move.pick")
        return prompts.prompt(match)

    def why_not(self, space: str) -> str | None:
        """Why a click on a space does nothing, or None if it does."""
        match, words = self._match, words_of(self._match.board)
        if space in (*self.legal_spaces, *self.other_pawns) or self.choice_at(space):
            return None
        if space == self.picked:
            return None if self.may_put_down else words("step.move.prompt")
        if any(choice.space == space for choice in self.offered):
            return words("refusal.pick-first" if self.is_picking else "refusal.not-this-pawn")
        if (self.movable or match.step == "pawn") and space in match.position.players[match.seat - 1].pawns:
            return prompts.why_it_stays(match, space)
        return match.why_not(space)
