"""What a space, a type, a token, a card or a piece shows: an icon, a built-in drawing, or part of a picture."""

from dataclasses import dataclass, field

from runeboard_engine.board.assets import WHOLE, Cutout, Shares
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Faced
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.icon_names import IconName


@dataclass(frozen=True)
class Shown:
    """A cutout with its file, so that it can be drawn without the board."""

    data: str = field(default="", repr=False)
    art: ArtName | None = None
    crop: Shares = WHOLE
    angle: float = 0
    mirrored: bool = False


Emblem = IconName | Shown


def shown(board: Board, cutout: Cutout) -> Shown:
    data = board.asset(cutout.asset).data if cutout.asset else ""
    return Shown(data, cutout.art, cutout.crop, cutout.angle, cutout.mirrored)


def own_emblem(board: Board, part: Faced) -> Emblem | None:
    """The one that the designer chose, if any."""
    return shown(board, part.picture) if part.picture else part.icon
