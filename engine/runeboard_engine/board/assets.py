"""The designer's own files, which a board stores once each, and the parts of them that it shows."""

import hashlib
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.drawings import LATER_DRAWINGS, ArtName
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, Angle, Id, Label, Model
from runeboard_engine.language import tr

Share = Annotated[float, Field(ge=0, le=1), NUMBER]
Shares = tuple[Share, Share, Share, Share]
WHOLE: Shares = (0, 0, 1, 1)


def _keeps_something(crop: Shares) -> Shares:
    if crop[0] >= crop[2] or crop[1] >= crop[3]:
        raise ValueError(tr("should be [left, top, right, bottom], with left before right and top before bottom"))
    return crop


Crop = Annotated[Shares, AfterValidator(_keeps_something)]
FileText = Annotated[str, Field(max_length=limits.PICTURE_BYTES * 4 // 3, repr=False)]


class Asset(Model):
    """A picture or a font."""

    id: Id
    """Any text that no other of the board's assets has."""
    name: Label = ""
    """The name of the file that it came from."""
    data: FileText = ""
    """The file, in base64."""


def id_for(data: str) -> str:
    """Of an asset that brings no id of its own."""
    return hashlib.sha256(data.encode(errors="replace")).hexdigest()[:16]


class Cutout(Model):
    """What a space, a token, a card or a piece shows: part of a picture, or a built-in drawing."""

    asset: Id | None = None
    """The id of the picture."""
    art: Annotated[ArtName | None, OPTIONAL_WORD, LATER_DRAWINGS] = None
    """The name of the drawing."""
    crop: Crop = WHOLE
    """The left, top, right and bottom of the part that shows, as shares of the picture."""
    angle: Angle = 0
    """Degrees clockwise."""
    mirrored: bool = False
    """Left and right change places."""

    @model_validator(mode="after")
    def _shows_one_thing(self) -> Self:
        if (self.asset is None) == (self.art is None):
            raise ValueError(tr('should have either an "asset" or an "art"'))
        return self


OwnPicture = Annotated[Cutout | None, BeforeValidator(lambda each: {"asset": each} if isinstance(each, str) else each)]
"""An asset's id will do for the whole of it."""
