"""The base of every stored record, and the field types that forgive how people type."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from runeboard_engine.board import limits
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import explain, quote
from runeboard_engine.common.numerals import read_number


class Model(BaseModel):
    """An immutable record that refuses unknown keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_by_name=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
    )

    def replace(self, **changes: object) -> Self:
        """Return a copy with some fields changed. Raises `BoardError` if that is not valid."""
        values = {**self.__dict__, **changes}
        try:
            return self.model_validate(values)
        except ValidationError as error:
            raise BoardError(explain(error, type(self), values)) from None


def tidy_word(value: object) -> object:
    """Read " Red " as "red"."""
    return value.strip().lower() if isinstance(value, str) else value


def _word_or_none(value: object) -> object:
    word = tidy_word(value)
    return None if word == "" else word


def _as_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"should be a number, not {str(value).lower()}")
    if isinstance(value, str) and "_" in value:
        raise ValueError(f"should be a number, not {quote(value)}")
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
