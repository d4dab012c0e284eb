"""Every sentence that players read, from one TOML file for each language. The web page gets the same, as data."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import RUNES, Color
from runeboard_engine.board.wording import Thing
from runeboard_engine.words.nouns import THINGS, Naming, Noun, naming_of, noun_for, with_names

ENGLISH = "en"
_USUAL = Naming()
_ONLY_FOR_NAMES = "name.", "named.", "themes."


class Words:
    """Call it with a sentence's key and its fields. A key or a field that is missing raises `KeyError`."""

    def __init__(self, templates: Mapping[str, str], naming: Naming = _USUAL) -> None:
        self.naming = naming
        self.nouns: dict[str, Noun] = {thing: noun_for(thing, naming, templates) for thing in THINGS}
        self.sentences = {
            key: with_names(templates.get(f"themes.{naming.theme}.{key}", text), self.nouns, naming)
            for key, text in templates.items()
            if not key.startswith(_ONLY_FOR_NAMES)
        }

    def __call__(self, key: str, /, **fields: object) -> str:
        if (count := fields.get("count")) is not None:
            if key not in self.sentences:
                key += ".one" if str(count) in self.sentences["grammar.singular"].split() else ".other"
            fields["count"] = f"{count:,}".replace(",", self.sentences["grammar.thousands"])
        for name, value in fields.items():
            if isinstance(value, float):
                fields[name] = f"{value:g}".replace(".", self.sentences["grammar.decimal"])
        return self.sentences[key].format_map(fields)

    def named(self, template: str) -> str:
        """Text that is written as the catalog's is, with the board's names in it."""
        return with_names(template, self.nouns, self.naming).format()

    def listed(self, items: Sequence[str], joint: Literal["and", "or"] = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(f"grammar.{joint}", first=self("grammar.comma").join(items[:-1]), last=items[-1])

    def color(self, color: Color) -> str:
        return self(f"color.{color}")

    def colored(self, color: Color) -> dict[str, str]:
        """The fields with which a sentence may tell of a color."""
        return {"color": self.color(color), "hue": self(f"hue.{color}"), "rune": self.rune(color)}

    def rune(self, color: Color) -> str:
        """Empty on a board without runes."""
        return self(f"rune.{RUNES[color]}") if self.naming.has_runes else ""

    def stone(self, color: Color) -> str:
        return self("seating.stone", **self.colored(color))

    def label(self, text: str) -> str:
        """A label as it is printed. One of Runeboard's own, such as "Grotto", follows the names and the language."""
        key = stock_labels().get(text)
        return self(key) if key else text


def _flat(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


@cache
def _file(language: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{language}.toml").read_text("utf-8"))


@cache
def stock_labels() -> dict[str, str]:
    """The key of each label that Runeboard itself puts on spaces, by its English with the usual names."""
    return {text: key for key, text in catalog(ENGLISH, "nessie", _USUAL).sentences.items() if key.startswith("label.")}


def templates(language: str, game: str) -> dict[str, str]:
    """The sentences of all games as they are written, with the game's own in their place."""
    shared = dict(_file(language))
    own = shared.pop("games")[game]
    return dict([*_flat(shared), *_flat(own)])


@lru_cache(32)
def catalog(language: str, game: str, naming: Naming = _USUAL) -> Words:
    """What is not translated yet is in English."""
    return Words(templates(ENGLISH, game) | templates(language, game), naming)


def words_of(board: Board) -> Words:
    """All that the players of a board read."""
    return catalog(board.language, board.rules.game, naming_of(board))


def designers_words(board: Board) -> Words:
    """The same in English, for messages to the designer."""
    return catalog(ENGLISH, board.rules.game, naming_of(board))


def noun_of(board: Board, thing: Thing) -> Noun:
    """What a message to the designer calls a thing."""
    return designers_words(board).nouns[thing]


def goal_of(board: Board) -> str:
    return noun_of(board, "end").the


def in_their_words(board: Board, template: str) -> str:
    """A message to the designer that is written as the catalog is, and has none of their own text in it yet."""
    return designers_words(board).named(template)
