"""How preflight names what it has found."""

from collections.abc import Sequence

from runeboard_engine.language import listed, trn

_MOST_NAMED = 6


def some_of(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed(
        names if len(names) <= _MOST_NAMED else [*names[:3], trn("{count} more", "{count} more", len(names) - 3)]
    )


def ids_of(ids: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for id in ids if id))
