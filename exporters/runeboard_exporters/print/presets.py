"""Sizes of paper and of vendors' boards."""

from dataclasses import dataclass

from runeboard_engine.common.lengths import INCH
from runeboard_engine.language import marked, tr

Size = tuple[float, float]
_GAME_CRAFTER = marked("The Game Crafter {width} × {height} in (2024)")


@dataclass(frozen=True)
class Paper:
    """A printer's sheet, upright."""

    title: str
    width: float
    height: float
    margin: float = 10
    """Nothing is printed this near an edge."""

    def turned(self) -> "Paper":
        return Paper(self.title, self.height, self.width, self.margin)


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4), "a3": Paper("A3", 297, 420)}


@dataclass(frozen=True)
class Preset:
    """What a print shop asks for."""

    title: str
    size: Size | None
    """After trimming, with the long side first. None takes the board's own."""
    bleed: float = 0
    panels: tuple[int, int] = (1, 1)
    """How many parts it folds into, along its long side and along its short side."""
    is_upright: bool | None = None
    """The way that a vendor's PNG must stand, whichever way the board does."""
    inches: tuple[int, int] | None = None
    """The size by which The Game Crafter calls it."""

    @property
    def label(self) -> str:
        """The title, for the designer. A paper is called the same in every language."""
        if self.inches:
            return tr(_GAME_CRAFTER, width=self.inches[0], height=self.inches[1])
        return self.title if self.size else tr(self.title)


def _game_crafter(width: int, height: int, panels: tuple[int, int] = (1, 1)) -> Preset:
    size = round(max(width, height) * INCH, 1), round(min(width, height) * INCH, 1)
    return Preset(
        _GAME_CRAFTER.format(width=width, height=height), size, INCH / 8, panels, height > width, (width, height)
    )


PRESETS = {
    "a4": Preset("A4", (297, 210)),
    "a3": Preset("A3", (420, 297)),
    "a2": Preset("A2", (594, 420)),
    "a1": Preset("A1", (841, 594)),
    "letter": Preset("Letter", (279.4, 215.9)),
    "tabloid": Preset("Tabloid", (431.8, 279.4)),
    # From the vendor's product list of 2024. Its own template has the last word, above all on the folds.
    "tgc-8x8": _game_crafter(8, 8),
    "tgc-10x10": _game_crafter(10, 10),
    "tgc-8x16": _game_crafter(8, 16, (4, 1)),
    "tgc-16x16": _game_crafter(16, 16, (3, 2)),
    "tgc-9x18": _game_crafter(9, 18, (2, 1)),
    "tgc-18x18": _game_crafter(18, 18, (2, 2)),
    "tgc-20x20": _game_crafter(20, 20, (2, 2)),
    "tgc-27x18": _game_crafter(27, 18, (3, 2)),
    "mounted": Preset(marked("Factory-mounted board (18 mm bleed)"), None, 18),
}
BOARD_SIZES: dict[str, Size] = {preset.title: preset.size for preset in PRESETS.values() if preset.size}
"""Width and height in millimeters, lying on the long side."""


def size_label(name: str) -> str:
    """What the designer reads for one of `BOARD_SIZES`."""
    return next(preset.label for preset in PRESETS.values() if preset.title == name)
