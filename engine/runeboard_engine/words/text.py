"""A designer's own text, made fit to stand in a sentence."""

import re

from runeboard_engine.language import tr

_GAPS = re.compile(r"[^\S\xa0]+")
"""A no-break space stays."""


def capitalized(text: str) -> str:
    """A name such as "iPad" stays as it is."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def on_one_line(text: str) -> str:
    return _GAPS.sub(" ", text).strip()


def briefly(text: str, most: int = 40) -> str:
    """A designer's own words, on one short line."""
    text = on_one_line(text)
    # Right-to-left text may end in the mark that closes it off.
    closing = "\u2069" if text.endswith("\u2069") else ""
    return text if len(text) <= most else f"{text[: most - 1]}…{closing}"


def quoted(text: str) -> str:
    """For the designer, in the quotation marks of their language."""
    return tr("'{text}'", text=briefly(text))
