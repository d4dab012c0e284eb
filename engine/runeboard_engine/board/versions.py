"""The lowest version of the file formats that holds a record. Each field declares the one that brought it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import NamedTuple, get_args

from runeboard_engine.board.model import Model


@dataclass(frozen=True)
class Since:
    """In a field's annotation: the version that brought it, or that brought all but its `older` values."""

    version: int
    older: Collection[object] = ()
    is_whole_record: bool = False
    """It brought the record itself, whatever that holds."""


class _Mark(NamedTuple):
    field: str
    version: int
    older: frozenset[object]
    default: object


def version_of(record: Model) -> int:
    """The latest of any field that is not at its default, here or in the records inside.

    One inside that has a `version` of its own, as the board in a game record does, is left to that.
    """
    return _raised(1, type(record), [record])


def _raised(version: int, model: type[Model], records: Sequence[Model]) -> int:
    # It runs at every edit, so it takes a field of all records at once, and only if that could raise the version.
    for mark in _marks(model):
        if mark.version > version and _is_used(mark, records):
            version = mark.version
    for field, latest in _nests(model):
        if latest > version:
            for inner, held in _held_in(field, records).items():
                version = _raised(version, inner, held)
    return version


def _is_used(mark: _Mark, records: Sequence[Model]) -> bool:
    values = list(map(attrgetter(mark.field), records))
    if mark.older:
        return not mark.older.issuperset(value for value in values if value != mark.default)
    return values.count(mark.default) < len(values)


def _held_in(field: str, records: Sequence[Model]) -> dict[type[Model], list[Model]]:
    held: list[Model] = []
    for value in map(attrgetter(field), records):
        held += value if isinstance(value, tuple) else (value,)
    classes = set(map(type, held))
    return {
        model: held if len(classes) == 1 else [each for each in held if type(each) is model]
        for model in classes
        if issubclass(model, Model)
    }


@cache
def _marks(model: type[Model]) -> tuple[_Mark, ...]:
    return tuple(
        _Mark(name, since.version, frozenset(since.older), object() if since.is_whole_record else field.default)
        for name, field in model.model_fields.items()
        for since in field.metadata
        if isinstance(since, Since)
    )


@cache
def _nests(model: type[Model]) -> tuple[tuple[str, int], ...]:
    """Each field, with the latest version that is declared anywhere in the records that it can hold."""
    return tuple((name, max(map(_latest_in, held), default=1)) for name, held in _models_by_field(model).items())


@cache
def _latest_in(model: type[Model]) -> int:
    found = [model]
    for outer in found:
        found += {inner for held in _models_by_field(outer).values() for inner in held}.difference(found)
    return max((mark.version for each in found for mark in _marks(each)), default=1)


@cache
def _models_by_field(model: type[Model]) -> dict[str, set[type[Model]]]:
    return {name: set(_named_in(field.annotation)) for name, field in model.model_fields.items()}


def _named_in(annotation: object) -> Iterator[type[Model]]:
    for each in (inner := get_args(annotation)):
        yield from _named_in(each)
    if not inner and isinstance(annotation, type) and issubclass(annotation, Model):
        yield from () if "version" in annotation.model_fields else (annotation,)
