"""Every sentence that players read, from one TOML file for each language. The web page gets the same, as data."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from runeboard_engine.board.model import RUNES, Color
from runeboard_engine.board.parts import Space
from runeboard_engine.words.english import place_of

ENGLISH = "en"
LANGUAGE = ENGLISH
"""That of every board."""


class Words:
    """Call it with a sentence's key and its fields. A key or a field that is missing raises `KeyError`."""

    def __init__(self, sentences: Mapping[str, str]) -> None:
        self.sentences = sentences

    def __call__(self, key: str, /, **fields: object) -> str:
        if (count := fields.get("count")) is not None:
            if key not in self.sentences:
                key += ".one" if str(count) in self.sentences["grammar.singular"].split() else ".other"
            fields["count"] = f"{count:,}".replace(",", self.sentences["grammar.thousands"])
        return self.sentences[key].format_map(fields)

    def listed(self, items: Sequence[str], joint: Literal["and", "or"] = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(f"grammar.{joint}", first=self("grammar.comma").join(items[:-1]), last=items[-1])

    def color(self, color: Color) -> str:
        return self(f"color.{color}")

    def rune(self, color: Color) -> str:
        return self(f"rune.{RUNES[color]}")

    def stone(self, color: Color) -> str:
        return self("seating.stone", rune=self.rune(color), color=self.color(color))

    def place(self, space: Space) -> str:
        if label := " ".join(space.label.split()):
            return label
        noun, at = self(f"kind.{space.kind}.noun"), place_of(space)
        if space.color is None:
            return self("place.blank", noun=noun, at=at)
        return self("place.colored", color=self.color(space.color), noun=noun, at=at)


def _flat(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


@cache
def _file(language: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{language}.toml").read_text("utf-8"))


@cache
def catalog(language: str, game: str) -> Words:
    """The sentences of all games, with the game's own in their place, and the name of its goal filled in."""
    shared = dict(_file(language))
    own = shared.pop("games")[game]
    sentences = dict([*_flat(shared), *_flat(own)])
    return Words({key: text.replace("{goal}", sentences["goal"]) for key, text in sentences.items()})
