"""The records that a board is made of. Lengths are millimeters from the top left corner."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from runeboard_engine.board import limits
from runeboard_engine.board.assets import WHOLE, Crop, FileText, OwnPicture
from runeboard_engine.board.drawings import LATER_DRAWINGS, ArtName, FirstDrawing
from runeboard_engine.board.icon_names import Icon
from runeboard_engine.board.model import (
    NUMBER,
    OPTIONAL_WORD,
    WORD,
    Angle,
    Color,
    Coordinate,
    Id,
    Label,
    Model,
    Rune,
    Side,
)
from runeboard_engine.board.versions import Since
from runeboard_engine.language import marked

SpaceKind = Literal["plain", "start", "end", "coin", "goto", "rest", "lair"]
SPECIAL_KINDS = tuple(kind for kind in get_args(SpaceKind) if kind not in ("plain", "start", "end"))
FirstShape = Literal["circle", "square", "hexagon"]
SpaceShape = Literal[FirstShape, "triangle", "sector"]
DEFAULT_RADIUS = 9.0
MOST_CHARACTERS_INSIDE = 3
INSTRUCTION = "instruction"
"""The id of the text that says how to solve a puzzle."""


class Space(Model):
    """A place for a pawn or a tile."""

    id: Id
    """Any text that no other of the board's spaces has."""
    x: Coordinate
    """Of the center, from the board's left edge."""
    y: Coordinate
    """Of the center, from the board's top edge."""
    color: Annotated[Color | None, OPTIONAL_WORD] = None
    """The game color. The theme decides its ink."""
    kind: Annotated[SpaceKind, WORD] = "plain"
    """What happens to a pawn or a tile here."""
    type: Annotated[Id | None, Since(2)] = None
    """The id of one of the board's types. The kind still applies."""
    target: Id | None = None
    """The space to which a goto sends a pawn."""
    owner: Annotated[Id | None, Since(3)] = None
    """The id of a start, perhaps its own. Only pawns that began there may enter it."""
    number: Annotated[int, Field(ge=-(10**9), le=10**9), NUMBER] | None = None
    """Orders the start spaces. Those without one come last."""
    label: Label = ""
    """Printed beside the space, or inside it if it has at most three characters."""
    rune: Annotated[Rune | None, OPTIONAL_WORD] = None
    """Printed on the space in place of the mark of its kind. It has no effect on play."""
    radius: Annotated[float, Field(ge=0.1, le=limits.RADIUS_MM), NUMBER] = DEFAULT_RADIUS
    """From the center to the nearest edge."""
    shape: Annotated[SpaceShape, WORD, Since(3, older=get_args(FirstShape))] = "circle"
    """A hexagon and a triangle have a corner at the top. A sector is a cell of a circular grid, above its hub."""
    angle: Annotated[Angle, Since(3)] = 0
    """Degrees clockwise by which the shape is turned. What is printed on it stays upright."""
    ring: Annotated[int, Field(ge=0, le=limits.RINGS), NUMBER, Since(3)] = 0
    """Of a sector: how many cells it lies from the hub, which is the one of ring 0."""
    opening: Annotated[Angle | None, Since(3)] = None
    """Of a start or an end in a maze: where the outer wall opens, in degrees clockwise from up. By default, outward."""
    locked: bool = Field(default=False, title=marked("Keep when tuning"))
    """Tuning leaves this space as it is, and regrowing a maze leaves its walls."""
    icon: Annotated[Icon, Since(2)] = None
    """Printed on the space, in place of its type's. It has no effect on play."""
    picture: Annotated[OwnPicture, Since(2)] = None
    """In place of the icon."""
    label_at: Annotated[tuple[Coordinate, Coordinate] | None, Since(2)] = None
    """The middle of the label, from the space's center. By default it goes where it covers the least."""


def is_bare(space: Space) -> bool:
    """Whether a space has no words of its own to say what it does."""
    return len(space.label.strip()) <= MOST_CHARACTERS_INSIDE


class Link(Model):
    """A step between two spaces."""

    source: Id = Field(validation_alias="from", serialization_alias="from")
    """The id of one space."""
    target: Id = Field(validation_alias="to", serialization_alias="to")
    """The id of the other."""
    one_way: bool = False
    """Pawns may only go from `from` to `to`."""
    bend: Annotated[float, Field(ge=-2, le=2), NUMBER] = 0
    """How far the middle bows to the right of the direction of travel, as a share of the length."""
    under: Annotated[bool, Since(3)] = False
    """It passes under whatever lies between its spaces, as under a bridge."""

    @property
    def id(self) -> tuple[str, str]:
        """The two spaces in sorted order. A board has at most one link for a pair."""
        return (self.source, self.target) if self.source < self.target else (self.target, self.source)


def _without_repeats(ids: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(ids))


ReadyShape = Literal["spiral", "serpentine", "loop", "frame"]


class LivePath(Model):
    """A curve that a run of spaces flows along in the editor. Play never reads it, and it gives way to them."""

    id: Id
    """Any text that no other of the board's paths has."""
    spaces: Annotated[tuple[Id, ...], Field(min_length=2, max_length=limits.SPOTS_ON_A_PATH, fail_fast=True)]
    """In order. A loop ends with its first."""
    points: Annotated[
        tuple[tuple[Coordinate, Coordinate], ...], Field(min_length=2, max_length=limits.HANDLES, fail_fast=True)
    ]
    """The handles that the curve passes through."""
    pinned: Annotated[tuple[Id, ...], Field(max_length=limits.SPOTS_ON_A_PATH, fail_fast=True)] = ()
    """Those of its spaces that were placed by hand, and stay put."""
    shape: Annotated[ReadyShape | None, OPTIONAL_WORD] = None
    """The ready shape that it still is. That is wound afresh in its `box` when the number of spots changes."""
    box: tuple[Coordinate, Coordinate, Coordinate, Coordinate] | None = None
    """The left, top, right and bottom of the room that the shape fills."""

    @property
    def is_loop(self) -> bool:
        return self.spaces[0] == self.spaces[-1]


class Passage(Model):
    """A secret passage."""

    id: Id
    """Any text that no other of the board's passages has."""
    spaces: Annotated[tuple[Id, ...], Field(max_length=limits.MOUTHS), AfterValidator(_without_repeats)] = ()
    """Its mouths."""


class Zone(Model):
    """The Kraken's waters."""

    id: Id
    """Any text that no other of the board's zones has."""
    kind: Annotated[Literal["kraken"], WORD] = "kraken"
    """What lives in it."""
    polygon: Annotated[tuple[tuple[Coordinate, Coordinate], ...], Field(min_length=3, max_length=limits.CORNERS)]
    """Spaces whose centers lie in it are Kraken spaces."""
    danger: Annotated[float, Field(ge=0, le=limits.SIDE_MM), NUMBER] = 0
    """Other spaces whose centers are within this distance of it are danger spaces."""


class Text(Model):
    """Free text, centered on its position."""

    id: Id
    """Any text that no other of the board's texts has."""
    x: Coordinate
    """Of the center, from the board's left edge."""
    y: Coordinate
    """Of the center, from the board's top edge."""
    text: Label = ""
    """If it is empty, a title shows the board's, and the text "instruction" says how to solve the puzzle."""
    style: Annotated[Literal["plain", "title"], WORD] = "plain"
    """A title is set as the theme has them."""
    size: Annotated[float, Field(ge=0.5, le=500), NUMBER] = 5
    """The height of the type."""
    angle: Angle = 0
    """Degrees clockwise."""

    @property
    def follows_the_puzzle(self) -> bool:
        return self.id == INSTRUCTION and self.style == "plain" and not self.text


class Art(Model):
    """One of the built-in drawings, or the legend, centered on its position."""

    id: Id
    """Any text that no other of the board's drawings has."""
    name: Annotated[ArtName, WORD, Since(2, older=get_args(FirstDrawing)), LATER_DRAWINGS]
    """Which drawing it is."""
    x: Coordinate
    """Of the center, from the board's left edge."""
    y: Coordinate
    """Of the center, from the board's top edge."""
    width: Side = 50
    """Its height follows from this."""
    angle: Angle = 0
    """Degrees clockwise."""
    mirrored: bool = False
    """Left and right change places."""
    space: Annotated[Id | None, Since(3)] = None
    """The id of the space that it moves with in the editor. One that is not on the board is passed over."""


class Picture(Model):
    """An image, stored in the board file and centered on its position."""

    id: Id
    """Any text that no other of the board's pictures has."""
    x: Coordinate
    """Of the center, from the board's left edge."""
    y: Coordinate
    """Of the center, from the board's top edge."""
    width: Side
    """As printed."""
    height: Side
    """As printed."""
    role: Annotated[Literal["sketch", "background"], WORD] = "background"
    """A sketch is only for tracing. A background is printed."""
    name: Label = ""
    """The name of the file that it came from."""
    data: FileText = ""
    """The image file, in base64, in place of an `asset`. The board makes an asset of it, and leaves this empty."""
    asset: Annotated[Id | None, Since(2)] = None
    """The id of the image among the board's assets."""
    crop: Annotated[Crop, Since(2)] = WHOLE
    """The left, top, right and bottom of the part that shows, as shares of the image."""
    angle: Annotated[Angle, Since(2)] = 0
    """Degrees clockwise."""
    mirrored: Annotated[bool, Since(2)] = False
    """Left and right change places."""


class Note(Model):
    """A tester's remark on a space. It is never printed."""

    id: Id
    """Any text that no other of the board's notes has."""
    space: Id
    """The id of the space that it is pinned to."""
    text: Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
    """The remark."""


Part = Space | Link | Passage | Zone | Text | Art | Picture | Note
