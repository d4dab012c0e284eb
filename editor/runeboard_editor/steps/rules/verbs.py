"""How each effect reads as a sentence in the rule editor. One that has no row here reads as it does in print."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_origin

from runeboard_engine import Board, BoardError, Deck, Token
from runeboard_engine.board import effects as stored
from runeboard_engine.board import limits
from runeboard_engine.board.components import Component
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.components import with_free_name
from runeboard_engine.words.catalog import ENGLISH, catalog
from runeboard_engine.words.english import capitalized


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


def _from_words(record: type[stored.OwnEffect], noun: str = "") -> Verb:
    """As its clause in the catalog reads, with a drop-down or a number for each field."""
    names, do = stored.fields_of(record), record.model_fields["do"].default
    sentences = catalog(ENGLISH, "dice").sentences
    keys = (key for key in sentences if f"{key}.".startswith(f"effect.{do}.") and not key.endswith(".one"))
    numbers = [name for name in names if record.model_fields[name].annotation is int]
    called = {"place": "target", "hue": "color", "count": numbers[0] if numbers else ""}
    pieces = re.split("[{}]", sentences[next(keys)])
    fields = [name if name in names else called[name] for name in pieces[1::2]]
    # Lists stand under the sentence, and a field that the clause does not show stands at its end.
    shown = [name for name in names if get_origin(record.model_fields[name].annotation) is not tuple]
    rest = [f"{{{name}}}{after}" if name in shown else after for name, after in zip(fields, pieces[2::2], strict=True)]
    rest += [f" {{{name}}}" for name in shown if name not in fields]
    return Verb(do, capitalized(pieces[0].strip()), partial(_blank, record), "".join(rest), noun=noun)


def _blank(record: type[stored.OwnEffect], shelf: Shelf) -> stored.OwnEffect:
    ids = {"target": shelf.space, "deck": shelf.deck, "token": shelf.token}
    needed = [name for name, field in record.model_fields.items() if field.is_required()]
    return record.model_validate(
        {name: ids[name]() if name in ids else next(iter(stored.words_for(record, name)), 1) for name in needed}
    )


_OPTIONS = stored.Option(effects=(stored.Move(by=2, quiet=True),)), stored.Option(effects=(stored.Again(),))
_ASKED = "on the card, or else one that another player asks"
_IN_ORDER = (
    Verb("move", "Go ahead", lambda _: stored.Move(by=2), "{by} spaces {quiet}"),
    Verb("move", "Go back", lambda _: stored.Move(by=-2), "{by} spaces {quiet}", sign=-1),
    _from_words(stored.Goto),
    Verb("color", "Go to the next", lambda _: stored.ToColor(color="red"), "{color} space, {times} times {quiet}"),
    Verb("repeat", "Move as far again", lambda _: stored.Repeat(), "{quiet}"),
    _from_words(stored.Again),
    _from_words(stored.Lose, noun="turns"),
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
VERBS = (
    *_IN_ORDER,
    *(_from_words(record) for do, record in stored.OWN_EFFECTS.items() if all(each.do != do for each in _IN_ORDER)),
)
_BRANCHES = {"right": "If right", "wrong": "If wrong", "otherwise": "If not"}


def verb_of(effect: stored.OwnEffect) -> Verb:
    verbs = [verb for verb in VERBS if verb.do == effect.do]
    return verbs[-1] if vars(effect).get("by", vars(effect).get("count", 0)) < 0 else verbs[0]


def branch_title(effect: stored.OwnEffect, branch: int) -> str:
    name = [name for name, value in vars(effect).items() if isinstance(value, tuple)][branch]
    return _BRANCHES.get(name, capitalized(name.replace("_", " ")))


def bounds_of(effect: stored.OwnEffect, field: str) -> tuple[int, int]:
    """Of a number as it is shown: from 1, unless it can be negative and no second verb stands for that."""
    schema = type(effect).model_fields[field].metadata
    least = max((each.ge for each in schema if hasattr(each, "ge")), default=0)
    most = min((each.le for each in schema if hasattr(each, "le")), default=limits.MOST_OF_A_TOKEN)
    is_signed = least < 0 and sum(verb.do == effect.do for verb in VERBS) == 1
    return least if is_signed else max(least, 1), most
