"""The base of every stored record, and the field types that forgive how people type."""

import ast
import inspect
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetJsonSchemaHandler, ValidationError
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import explain, quote
from runeboard_engine.common.numerals import read_number
from runeboard_engine.language import tr


class Model(BaseModel):
    """An immutable record that refuses unknown keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_by_name=True,
        serialize_by_alias=True,
        # Most records are only ever read as parts of a board, and need no validator of their own.
        defer_build=True,
    )

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        """The fields' docstrings describe them. `use_attribute_docstrings` would read them all at every start."""
        schema, descriptions = handler(core_schema), _docstrings(cls)
        properties = handler.resolve_ref_schema(schema)["properties"]
        for name, field in cls.model_fields.items():
            if name in descriptions:
                properties.get(name, properties.get(field.serialization_alias)).setdefault(
                    "description", descriptions[name]
                )
        return schema

    def replace(self, **changes: object) -> Self:
        """Return a copy with some fields changed. Raises `BoardError` if that is not valid."""
        values = {**self.__dict__, **changes}
        try:
            return self.model_validate(values)
        except ValidationError as error:
            raise BoardError(explain(error, type(self), values)) from None


def slim(records: Iterable[Model]) -> None:
    """Have records share their notes of which keys were given, which are nearly half of a cell's memory."""
    shared: dict[frozenset[str], set[str]] = {}
    for record in records:
        given = record.__pydantic_fields_set__
        object.__setattr__(record, "__pydantic_fields_set__", shared.setdefault(frozenset(given), given))


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    return {
        node.name: node
        for node in ast.parse(inspect.getsource(sys.modules[module])).body
        if isinstance(node, ast.ClassDef)
    }


def _docstrings(model: type) -> dict[str, str]:
    """The text under each field in a class's source, or in that of the classes which it extends."""
    if model is Model or not issubclass(model, Model):
        return {}
    found = _docstrings(model.__bases__[0])
    with suppress(OSError, TypeError, KeyError):  # A program's own subclass may have no source.
        for pair in pairwise(_classes_in(model.__module__)[model.__name__].body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[name] = inspect.cleandoc(text)
    return found


class Counts(dict[str, int]):
    """By the id of a token. Nobody changes it, so the record that holds it can be hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def tidy_word(value: object) -> object:
    """Read " Red " as "red"."""
    return value.strip().lower() if isinstance(value, str) else value


def _word_or_none(value: object) -> object:
    word = tidy_word(value)
    return None if word == "" else word


def _as_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(tr("should be a number, not {given}.", given=quote(value)))
    if isinstance(value, str) and "_" in value:
        raise ValueError(tr("should be a number, not {given}.", given=quote(value)))
    return read_number(value) if isinstance(value, str) and "," in value else value


WORD = BeforeValidator(tidy_word)
OPTIONAL_WORD = BeforeValidator(_word_or_none)
NUMBER = BeforeValidator(_as_number)

Color = Literal["red", "orange", "yellow", "green", "blue", "purple", "black"]
COLORS: tuple[Color, ...] = get_args(Color)
"""In order of rank, highest first."""

Rune = Literal["gebo", "othala", "fehu", "hagal", "laguz", "ehwaz", "thorn"]
RUNES: dict[Color, Rune] = dict(zip(COLORS, get_args(Rune), strict=True))
"""The rune on the stone of each color."""

Id = Annotated[str, Field(min_length=1, max_length=limits.ID_LENGTH)]
Label = Annotated[str, Field(max_length=limits.LABEL_LENGTH)]
Wording = Annotated[Label, BeforeValidator(lambda text: str(text) if type(text) in (int, float) else text)]
"""Text that may well be typed as a number, such as the answer to a sum."""
Coordinate = Annotated[float, Field(ge=-limits.COORDINATE_MM, le=limits.COORDINATE_MM), NUMBER]
Side = Annotated[float, Field(gt=0, le=limits.SIDE_MM), NUMBER]
Angle = Annotated[float, Field(ge=-360, le=360), NUMBER]
Count = Annotated[int, Field(ge=0, le=limits.PIECES), NUMBER]
Point = tuple[float, float]
