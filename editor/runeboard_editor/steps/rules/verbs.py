"""How each effect reads as a sentence in the Rules step. One that has no row here reads as it does in print."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_origin

from runeboard_editor.steps.rules.shelf import Shelf
from runeboard_engine.board import effects as stored
from runeboard_engine.board import limits
from runeboard_engine.language import marked, spoken, tr, trn
from runeboard_engine.words.catalog import catalog
from runeboard_engine.words.text import capitalized


class Verb(NamedTuple):
    do: str
    wording: Callable[[int], str]
    """Given its number. It begins with its own words in brackets, and has each field's name in braces."""
    make: Callable[[Shelf], stored.OwnEffect]
    sign: int = 1
    """Two verbs share an effect if its number can be negative."""
    lacks: tuple[str, ...] = ()
    """Or if it can be written in two ways. These fields belong to the other."""

    @property
    def title(self) -> str:
        return self.wording(2).partition("]")[0].removeprefix("[")

    def rest(self, number: int) -> str:
        return self.wording(number).partition("]")[2]

    def new(self, shelf: Shelf) -> stored.OwnEffect:
        """Without the examples inside it that its list does not allow."""
        return stored.rewritten((self.make(shelf),), lambda each: (each,) if shelf.allows(type(each)) else ())[0]

    @property
    def fields(self) -> list[str]:
        return [name for name in shown_fields(stored.OWN_EFFECTS[self.do]) if name not in self.lacks]

    @property
    def in_a_menu(self) -> str:
        return self.title + re.sub(r"\{\w+\}(\s?:? \{\w+\})*", "…", self.rest(2))


def _from_words(record: type[stored.OwnEffect], _number: int) -> str:
    """As its clause in the catalog reads."""
    names, do = stored.fields_of(record), record.model_fields["do"].default
    sentences = catalog(spoken(), "dice").sentences
    keys = (key for key in sentences if f"{key}.".startswith(f"effect.{do}.") and not key.endswith(".one"))
    numbers = [name for name in names if record.model_fields[name].annotation is int]
    called = {"place": "target", "hue": "color", "count": numbers[0] if numbers else ""}
    pieces = re.split("[{}]", sentences[next(keys)])
    fields = [name if name in names else called[name] for name in pieces[1::2]]
    shown = shown_fields(record)
    rest = [f"{{{name}}}{after}" if name in shown else after for name, after in zip(fields, pieces[2::2], strict=True)]
    return f"[{capitalized(pieces[0].strip())}] {''.join(rest)}"


def shown_fields(record: type[stored.OwnEffect]) -> list[str]:
    """Those in its sentence. Lists stand under that."""
    return [name for name in stored.fields_of(record) if get_origin(record.model_fields[name].annotation) is not tuple]


def _blank(record: type[stored.OwnEffect], shelf: Shelf, **given: object) -> stored.OwnEffect:
    needed = [name for name, field in record.model_fields.items() if field.is_required()]
    ids = {name: shelf.latest(record, name) for name in needed if name in stored.REFERENCES}
    return record.model_validate({name: next(iter(stored.words_for(record, name)), 1) for name in needed} | ids | given)


_OPTIONS = stored.Option(effects=(stored.Move(by=2, quiet=True),)), stored.Option(effects=(stored.Again(),))
_IN_ORDER = (
    Verb(
        "move",
        lambda n: trn("[Go ahead] {by} space", "[Go ahead] {by} spaces", n, by="{by}"),
        lambda _: stored.Move(by=2),
    ),
    Verb(
        "move",
        lambda n: trn("[Go back] {by} space", "[Go back] {by} spaces", n, by="{by}"),
        lambda _: stored.Move(by=-2),
        sign=-1,
    ),
    Verb("goto", lambda _: tr("[Go to] {target}"), partial(_blank, stored.Goto)),
    Verb(
        "color",
        lambda n: trn(
            "[Go to the next] {color} space, {times} time",
            "[Go to the next] {color} space, {times} times",
            n,
            color="{color}",
            times="{times}",
        ),
        lambda _: stored.ToColor(color="red"),
    ),
    Verb("repeat", lambda _: tr("[Move as far again]"), lambda _: stored.Repeat()),
    Verb("again", lambda _: tr("[Take another turn]"), lambda _: stored.Again()),
    Verb(
        "lose",
        lambda n: trn("[Miss] {turns} turn", "[Miss] {turns} turns", n, turns="{turns}"),
        lambda _: stored.Lose(),
    ),
    Verb("draw", lambda _: tr("[Draw a card from] {deck}"), partial(_blank, stored.Draw)),
    Verb("ask", lambda _: tr("[Answer the question]"), lambda _: stored.Ask(right=(stored.Move(by=2, quiet=True),))),
    Verb("gain", lambda _: tr("[Take tokens:] {count} {token}"), partial(_blank, stored.Gain)),
    Verb(
        "gain",
        lambda _: tr("[Give back tokens:] {count} {token}"),
        partial(_blank, stored.Gain, count=-1),
        sign=-1,
    ),
    Verb("take", lambda _: tr("[Take from] {others} {count} {token}"), partial(_blank, stored.Take)),
    Verb("take", lambda _: tr("[Give to] {others} {count} {token}"), partial(_blank, stored.Take, count=-1), sign=-1),
    Verb(
        "if",
        lambda _: tr("[If you have] at least {at_least} {token}"),
        lambda shelf: stored.If(token=shelf.latest(stored.If, "token")),
        lacks=("has",),
    ),
    Verb(
        "if",
        lambda _: tr("[If you have all of] {has}"),
        lambda shelf: stored.If(has=shelf.all_tokens()),
        lacks=("token", "at_least"),
    ),
    Verb("choose", lambda _: tr("[Choose] one of these"), lambda _: stored.Choose(options=_OPTIONS)),
    Verb("swap", lambda _: tr("[Change places with] {partner}"), lambda _: stored.Swap()),
    Verb(
        "advance",
        lambda n: trn(
            "[The rival moves:] {rival} takes {by} step",
            "[The rival moves:] {rival} takes {by} steps",
            n,
            rival="{rival}",
            by="{by}",
        ),
        partial(_blank, stored.Advance),
    ),
    Verb("win", lambda _: tr("[Win the game]"), lambda _: stored.Win()),
    Verb("end", lambda _: tr("[Time is up] and the game ends"), lambda _: stored.End()),
)
VERBS = (
    *_IN_ORDER,
    *(
        Verb(do, partial(_from_words, record), partial(_blank, record))
        for do, record in stored.OWN_EFFECTS.items()
        if all(each.do != do for each in _IN_ORDER)
    ),
)
_TITLES = {
    "right": marked("If the answer is right:"),
    "wrong": marked("If it is wrong:"),
    "then": marked("Then:"),
    "otherwise": marked("If not:"),
    "by": marked("How many spaces"),
    "times": marked("How many times"),
    "turns": marked("How many turns"),
    "count": marked("How many tokens"),
    "at_least": marked("How many tokens"),
    "quiet": marked("and ignore that space"),
    "target": marked("Space to go to"),
    "color": marked("Color"),
    "deck": marked("Deck"),
    "token": marked("Token"),
    "partner": marked("Which player"),
    "others": marked("Which player"),
    "rival": marked("Rival"),
}


def field_title(name: str) -> str:
    return tr(_TITLES.get(name) or capitalized(name.replace("_", " ")))


def verbs_on(shelf: Shelf) -> list[Verb]:
    return [verb for verb in VERBS if shelf.allows(stored.OWN_EFFECTS[verb.do])]


def verb_of(effect: stored.OwnEffect) -> Verb:
    verbs = [verb for verb in VERBS if verb.do == effect.do]
    is_second = vars(effect).get("by", vars(effect).get("count", 0)) < 0 or vars(effect).get("has") is not None
    return verbs[-1] if is_second else verbs[0]


def with_verb(effect: stored.OwnEffect, verb: Verb, shelf: Shelf) -> stored.OwnEffect:
    """A verb of the same effect keeps what the designer has filled in."""
    if verb == verb_of(effect):
        return effect
    if effect.do != verb.do:
        return verb.new(shelf)
    if isinstance(effect, stored.If):
        if effect.has is None:
            return effect.replace(token=None, at_least=1, has=shelf.all_tokens() | effect.needs)
        token, at_least = next(iter(effect.has.items()), None) or (shelf.another_token(()), 1)
        return effect.replace(token=token, at_least=at_least, has=None)
    numbers = {name: verb.sign * abs(vars(effect)[name] or 1) for name in ("by", "count") if name in vars(effect)}
    return effect.replace(**numbers)


def branch_title(effect: stored.OwnEffect, branch: int) -> str:
    name = [name for name, value in vars(effect).items() if isinstance(value, tuple)][branch]
    return field_title(name)


def bounds_of(effect: stored.OwnEffect, field: str) -> tuple[int, int]:
    """Of a number as it is shown: from 1, unless it can be negative and no second verb stands for that."""
    schema = type(effect).model_fields[field].metadata
    least = max((each.ge for each in schema if hasattr(each, "ge")), default=0)
    most = min((each.le for each in schema if hasattr(each, "le")), default=limits.MOST_OF_A_TOKEN)
    is_signed = least < 0 and sum(verb.do == effect.do for verb in VERBS) == 1
    return least if is_signed else max(least, 1), most
