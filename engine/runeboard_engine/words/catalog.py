"""Every sentence that players read, from one TOML file for each language. The web page gets the same, as data."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import RUNES, Color
from runeboard_engine.board.wording import Thing
from runeboard_engine.language import numeral, spoken, tr, tr_as
from runeboard_engine.language.speech import speech_in
from runeboard_engine.words.grammar import JOINT, contracted, plural_rule
from runeboard_engine.words.nouns import THINGS, Naming, Noun, naming_of, noun_for, with_names
from runeboard_engine.words.text import capitalized

ENGLISH = "en"
_USUAL = Naming()
_ONLY_FOR_NAMES = "name.", "known.", "named.", "themes."


class Words:
    """Call it with a sentence's key and its fields. A key or a field that is missing raises `KeyError`."""

    def __init__(self, templates: Mapping[str, str], naming: Naming = _USUAL) -> None:
        self.naming, self.language = naming, templates["language"]
        self.nouns: dict[str, Noun] = {thing: noun_for(thing, naming, templates) for thing in THINGS}
        self.sentences = {
            key: with_names(templates.get(f"themes.{naming.theme}.{key}", text), self.nouns, naming)
            for key, text in templates.items()
            if not key.startswith(_ONLY_FOR_NAMES)
        }

    def __call__(self, key: str, /, **fields: object) -> str:
        if (count := fields.get("count")) is not None:
            if key not in self.sentences:
                suited = f"{key}.{plural_rule(self.language)(count)}"
                key = suited if suited in self.sentences else f"{key}.other"
            fields["count"] = f"{count:,}".replace(",", self.sentences["grammar.thousands"])
        for name, value in fields.items():
            if isinstance(value, float):
                fields[name] = f"{value:g}".replace(".", self.sentences["grammar.decimal"])
        return self.sentences[key].format_map(fields)

    def named(self, template: str) -> str:
        """Text that is written as the catalog's is, with the board's names in it."""
        return self.settled(template).format()

    def settled(self, template: str) -> str:
        """The same, with its other fields left to fill."""
        return contracted(with_names(template, self.nouns, self.naming, JOINT), self.language)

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
    """The same in the designer's language, for messages to them. Nothing that is saved or printed may use it."""
    return catalog(spoken(), board.rules.game, naming_of(board))


def noun_of(board: Board, thing: Thing) -> Noun:
    """What a message to the designer calls a thing. In a sentence, `in_their_words` does better."""
    return designers_words(board).nouns[thing]


def goal_of(board: Board) -> str:
    return noun_of(board, "end").the


def color_name(color: Color) -> str:
    """For the designer. It is a noun, so nothing need agree with it."""
    return catalog(spoken(), "nessie").color(color)


def of_color(color: Color) -> str:
    """For the designer, of a thing of any gender: "de couleur verte"."""
    return {
        "red": tr_as("of a thing", "red"),
        "orange": tr_as("of a thing", "orange"),
        "yellow": tr_as("of a thing", "yellow"),
        "green": tr_as("of a thing", "green"),
        "blue": tr_as("of a thing", "blue"),
        "purple": tr_as("of a thing", "purple"),
        "black": tr_as("of a thing", "black"),
    }[color]


def in_their_words(board: Board, message: str, /, **fields: object) -> str:
    """As `tr`, for a message that is written as the catalog is: "Mark {end.the}." The designer's text goes in fields.

    A translation may use other forms and choices than the English, and `{Where}` for `{where}` with a capital.
    Spanish and French prepositions contract with a thing's name. In German, `the` and `a` are accusative.
    """
    return _filled(board, tr(message), fields)


def counted_in_their_words(board: Board, one: str, many: str, count: int, /, **fields: object) -> str:
    """The same for `trn`."""
    return _filled(board, speech_in(spoken()).catalog.ngettext(one, many, count), {**fields, "count": numeral(count)})


def _filled(board: Board, template: str, fields: Mapping[str, object]) -> str:
    capitals = {capitalized(name): capitalized(text) for name, text in fields.items() if isinstance(text, str)}
    return speech_in(spoken()).format(designers_words(board).settled(template), **{**capitals, **fields})
