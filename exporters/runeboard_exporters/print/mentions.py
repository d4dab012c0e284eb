"""How preflight names what it has found."""

from collections.abc import Sequence

from runeboard_engine.common.faults import quote
from runeboard_engine.language import listed, tr, trn

_MOST_NAMED = 6


def cited(text: str) -> str:
    """Briefly and on one line, in the quotation marks of the designer's language."""
    return tr('"{text}"', text=quote(text)[1:].removesuffix('"'))


def some_of(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed(
        names if len(names) <= _MOST_NAMED else [*names[:3], trn("{count} more", "{count} more", len(names) - 3)]
    )


def ids_of(ids: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for id in ids if id))
