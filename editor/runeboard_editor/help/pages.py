"""The manual's pages, as HTML and as sections to search."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from runeboard_editor.help.matching import has_all, words_in
from runeboard_engine.language import marked

_SHIPPED = Path(__file__).with_name("docs")
FOLDER = _SHIPPED if _SHIPPED.is_dir() else Path(__file__).parents[3] / "docs"
"""A wheel has a copy, which `hatch_build.py` makes. A clone has the pages themselves."""
CHAPTERS = {  # not a message
    marked("Getting started"): ("tutorial", "mazes", "editor", "generating", "import", "tiled", "install"),
    marked("Board"): ("paths", "walls", "pictures", "checks"),
    marked("Rules"): ("own-games", "puzzles", "families", "rules"),
    marked("Look"): ("look", "words", "lettering"),
    marked("Test"): ("balance", "solving", "browser", "playtests"),
    marked("Print"): ("printing", "books"),
    marked("For programmers"): ("cli", "api", "formats", "performance", "architecture"),
}
_FOR_PROGRAMMERS = list(CHAPTERS.values())[-1]


@dataclass(frozen=True)
class Section:
    page: str
    anchor: str
    heading: str
    text: str

    @cached_property
    def words(self) -> list[str]:
        return words_in(f"{self.heading} {self.text}")


@dataclass(frozen=True)
class Page:
    html: str
    sections: list[Section]
    pictures: list[str]
    links: list[str]

    @property
    def title(self) -> str:
        return self.sections[0].heading


def _text(inline: Token) -> str:
    return (
        "".join(" " if each.type == "softbreak" else each.content for each in inline.children or ()) or inline.content
    )


def _anchor(heading: str, seen: Counter[str]) -> str:
    """As GitHub makes them."""
    name = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
    seen[name] += 1
    return name if seen[name] == 1 else f"{name}-{seen[name] - 1}"


@cache
def page(name: str) -> Page:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse((FOLDER / f"{name}.md").read_text("utf-8"))
    seen = Counter[str]()
    parts: list[tuple[str, list[str]]] = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor := _anchor(_text(tokens[at + 1]), seen))
            parts.append((anchor, []))
        elif token.content:
            parts[-1][1].append(_text(token))
    inner = [each for token in tokens for each in token.children or ()]
    return Page(
        markdown.renderer.render(tokens, markdown.options, {}),
        [Section(name, anchor, heading, " ".join(rest)) for anchor, (heading, *rest) in parts],
        [str(each.attrs["src"]) for each in inner if each.type == "image"],
        [str(each.attrs["href"]) for each in inner if each.type == "link_open"],
    )


def names() -> list[str]:
    return [name for chapter in CHAPTERS.values() for name in chapter]


def picture_file(source: str) -> Path:
    """A wheel has smaller copies."""
    return file if (file := FOLDER / source).exists() else file.with_suffix(".webp")


def sections_about(text: str) -> list[Section]:
    """Those with every word: first those that are named for them, then those that say most of them."""
    wanted = words_in(text)

    def rank(section: Section) -> tuple[bool, bool, int]:
        mentions = sum(word.startswith(tuple(wanted)) for word in section.words)
        return section.page in _FOR_PROGRAMMERS, not has_all(words_in(section.heading), wanted), -mentions

    return sorted((each for name in names() for each in page(name).sections if has_all(each.words, wanted)), key=rank)
