"""How a message to the designer lists, counts and names things. What players read is in the catalog."""

import re
from collections.abc import Sequence

from runeboard_engine.board.parts import Space

_GAPS = re.compile(r"[^\S\xa0]+")
"""A no-break space stays."""
_NOUNS = {"plain": "spot", "coin": "coin space", "rest": "rest space"}


def kind_or_label(space: Space) -> str:
    if space.label.strip():
        return quoted(space.label)
    return f"the {space.color + ' ' if space.color else ''}{_NOUNS.get(space.kind, space.kind)}"


def place_of(space: Space) -> str:
    return f"({space.x:.0f}, {space.y:.0f})"


def name_of(space: Space) -> str:
    """How a message refers to a space. Labels repeat and ids are random, so it says where the space is."""
    return f"{kind_or_label(space)} at {place_of(space)}"


def names_of(spaces: Sequence[Space]) -> str:
    if len(spaces) > 2:
        return f"{name_of(spaces[0])} and {len(spaces) - 1:,} other spaces"
    return listed([name_of(space) for space in spaces])


def listed(words: Sequence[str], joint: str = "and") -> str:
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {joint} {words[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capitalized(text: str) -> str:
    """A name such as "iPad" stays as it is."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def briefly(text: str, most: int = 40) -> str:
    """A designer's own words, on one short line."""
    text = _GAPS.sub(" ", text).strip()
    # Right-to-left text may end in the mark that closes it off.
    closing = text[-1:] if text.endswith("\u2069") else ""
    most += len(closing)
    return text if len(text) <= most + len(closing) else f"{text[: most - 1]}…{closing}"


def quoted(text: str) -> str:
    return f"'{briefly(text)}'"
