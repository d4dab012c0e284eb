"""How each effect reads as a sentence in the rule editor."""

from collections.abc import Callable
from typing import NamedTuple

from runeboard_engine import Board, BoardError, Deck, Token
from runeboard_engine.board import effects as stored
from runeboard_engine.board.components import Component
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.components import with_free_name


class Verb(NamedTuple):
    do: str
    title: str
    make: Callable[["Shelf"], stored.OwnEffect]
    rest: str = ""
    """The words after it, with a field's name in braces wherever a drop-down or a number stands."""
    sign: int = 1
    """Two verbs share an effect if its number can be negative."""
    noun: str = ""
    """What completes the title in a menu."""


class Shelf:
    """What a new effect can name. It notes what the board has to get for that."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.new: list[Component] = []

    def add(self, field: str) -> str:
        blank = Deck(id="new", name="Cards") if field == "deck" else Token(id="new", name="Gem", most=5)
        self.new.append(with_free_name(self._board, blank, new_id()))
        return self.new[-1].id

    def deck(self) -> str:
        return self._board.decks[-1].id if self._board.decks else self.add("deck")

    def token(self) -> str:
        return self._board.tokens[-1].id if self._board.tokens else self.add("token")

    def space(self) -> str:
        if not self._board.spaces:
            raise BoardError("The board has no space to go to yet.")
        return next((space for space in self._board.spaces if space.kind == "start"), self._board.spaces[0]).id


_OPTIONS = stored.Option(effects=(stored.Move(by=2, quiet=True),)), stored.Option(effects=(stored.Again(),))
_ASKED = "on the card, or else one that another player asks"
VERBS = (
    Verb("move", "Go ahead", lambda _: stored.Move(by=2), "{by} spaces {quiet}"),
    Verb("move", "Go back", lambda _: stored.Move(by=-2), "{by} spaces {quiet}", sign=-1),
    Verb("goto", "Go to", lambda shelf: stored.Goto(target=shelf.space()), "{target} {quiet}"),
    Verb("color", "Go to the next", lambda _: stored.ToColor(color="red"), "{color} space, {times} times {quiet}"),
    Verb("repeat", "Move as far again", lambda _: stored.Repeat(), "{quiet}"),
    Verb("again", "Take another turn", lambda _: stored.Again()),
    Verb("lose", "Miss", lambda _: stored.Lose(), "{turns} turns", noun="turns"),
    Verb("draw", "Draw a card from", lambda shelf: stored.Draw(deck=shelf.deck()), "{deck}"),
    Verb("ask", "Answer the question", lambda _: stored.Ask(right=(stored.Move(by=2, quiet=True),)), _ASKED),
    Verb("gain", "Take", lambda shelf: stored.Gain(token=shelf.token()), "{count} {token}", noun="tokens"),
    Verb(
        "gain",
        "Give back",
        lambda shelf: stored.Gain(token=shelf.token(), count=-1),
        "{count} {token}",
        sign=-1,
        noun="tokens",
    ),
    Verb("if", "If you have", lambda shelf: stored.If(token=shelf.token()), "at least {at_least} {token}"),
    Verb("choose", "Choose", lambda _: stored.Choose(options=_OPTIONS), "one of these"),
    Verb("swap", "Change places with", lambda _: stored.Swap(), "{rival}"),
    Verb("win", "Win the game", lambda _: stored.Win()),
)
BRANCHES = {"ask": ("If right", "If wrong"), "if": ("Then", "If not")}


def verb_of(effect: stored.OwnEffect) -> Verb:
    is_negative = vars(effect).get("by", vars(effect).get("count", 0)) < 0
    return next(verb for verb in VERBS if verb.do == effect.do and (verb.sign < 0) == is_negative)
