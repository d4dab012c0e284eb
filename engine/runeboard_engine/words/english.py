"""How a message to the designer lists, counts and names things. What players read is in the catalog."""

from collections.abc import Sequence

from runeboard_engine.board.parts import Space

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
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """A designer's own words, briefly."""
    text = " ".join(text.split())
    return f"'{text if len(text) <= 40 else text[:39] + '…'}'"
