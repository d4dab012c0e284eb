"""What a board calls the things of its game, and how a sentence of the catalog takes those names."""

import re
from collections.abc import Mapping
from typing import NamedTuple, get_args

from runeboard_engine.board.board import Board
from runeboard_engine.board.style import FirstTheme
from runeboard_engine.board.wording import Names, Thing
from runeboard_engine.language import trn
from runeboard_engine.words.text import capitalized

THINGS: tuple[Thing, ...] = get_args(Thing)
_FIRST_THEMES = None, *get_args(FirstTheme)
_THEME_OF_MONSTER = {
    "kraken": "",
    "black-hole": "space",
    "crocodile": "jungle",
    "jelly": "candy",
    "ink-blot": "classroom",
}
_BRANCH = r"(?:[^{}|]|\{[\w.]+\})*"
_CHOICE = re.compile(rf"\{{([a-z ]+)\?({_BRANCH})(?:\|({_BRANCH}))?\}}")
_FORM = re.compile(r"\{(\w+)\.(\w+)\}")


class Naming(NamedTuple):
    """All of a board that its sentences depend on, but for its language and its game."""

    names: Names = Names()
    theme: str = ""
    monster: str = ""
    """These two are the tables under `themes` in the catalog, if any, that name its things and its Kraken."""
    has_runes: bool = True
    has_tentacle: bool = True


def naming_of(board: Board) -> Naming:
    theme, drawn = "" if board.theme in _FIRST_THEMES else str(board.theme), board.style.monster
    monster = theme if drawn in (None, "none") else _THEME_OF_MONSTER.get(str(drawn), "other")
    return Naming(board.names, theme, monster, board.shows_runes, not monster and drawn != "none")


class Noun(NamedTuple):
    """A thing's name, in each form that sentences use. The catalog says what they are."""

    one: str
    the: str
    a: str
    many: str
    is_usual: bool
    """Whether it is the rulebook's name."""
    has_plural: bool = True

    def counted(self, count: int) -> str:
        """For messages to the designer."""
        one, many = self.one, self.many if self.has_plural else f"× {self.one}"
        return trn("{count} {one}", "{count} {many}", count, one=one, many=many)


def noun_for(thing: Thing, naming: Naming, sentences: Mapping[str, str]) -> Noun:
    """A designer's name is set into the language's own frames, and is never inflected. A template's has its gender."""
    if name := " ".join(getattr(naming.names, thing).split()):
        for key, text in sentences.items():
            if text == name and key.startswith(f"known.{thing}.") and key.endswith(".one"):
                return _noun_in(key.removesuffix(".one"), sentences, is_usual=False)
        plural = " ".join(getattr(naming.names, f"{thing}_plural", "").split())
        the, a, many = (sentences[f"named.{form}"].format(name=name) for form in ("the", "a", "many"))
        return Noun(name, the, a, plural or many, is_usual=False, has_plural=bool(plural))
    themed = f"themes.{naming.monster if thing == 'kraken' else naming.theme}.name.{thing}"
    table = themed if f"{themed}.one" in sentences else f"name.{thing}"
    return _noun_in(table, sentences, is_usual=table != themed)


def _noun_in(table: str, sentences: Mapping[str, str], *, is_usual: bool) -> Noun:
    one, the, a, many = (sentences.get(f"{table}.{form}", "") for form in ("one", "the", "a", "many"))
    return Noun(one, the, a, many, is_usual)


def with_names(template: str, nouns: Mapping[str, Noun], naming: Naming, joint: str = "") -> str:
    """Settle a sentence's choices and names, with `joint` before each name. What is left is for `str.format`."""

    def choose(found: re.Match[str]) -> str:
        usual = {"runes": naming.has_runes, "tentacle": naming.has_tentacle, "theme": not naming.theme}
        is_usual = all(usual[each] if each in usual else nouns[each].is_usual for each in found[1].split())
        return found[2] if is_usual else found[3] or ""

    def name(found: re.Match[str]) -> str:
        noun, form, before = nouns[found[1].lower()], found[2], ""
        if form == "counted":
            form, before = ("many", "{count} ") if noun.has_plural else ("one", "{count} × ")
        text: str = getattr(noun, form)
        text = capitalized(text) if found[1].istitle() else text
        return joint + before + text.replace("{", "{{").replace("}", "}}")

    return _FORM.sub(name, _CHOICE.sub(choose, template) if "?" in template else template)
