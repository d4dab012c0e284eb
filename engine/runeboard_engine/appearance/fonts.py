"""Which font a board's words are set in."""

from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.board.assets import Asset
from runeboard_engine.board.board import Board

PLAIN_NAME = "Noto Sans"
BUNDLED = (PLAIN_NAME, "Cinzel", "Fredoka", "Lilita One", "Luckiest Guy", "Orbitron", "Pacifico")


@dataclass(frozen=True)
class StoredFont:
    """A font in a board's file. It is a key of many caches, so its megabytes are never compared."""

    fingerprint: int
    asset: Asset = field(compare=False)


Font = str | StoredFont
"""As text, it is the name of a bundled font, or a file's path."""
PLAIN_FONT: Font = ""


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).casefold()


_BY_LETTERS = {_letters(name): name for name in BUNDLED}


def font_named(board: Board, name: str) -> Font:
    """What the value of `font` or `title_font` stands for."""
    for asset in board.assets if name else ():
        if asset.id == name:
            return StoredFont(hash(asset.data), asset)
    name = _BY_LETTERS.get(_letters(name), name)
    return PLAIN_FONT if name == PLAIN_NAME or name.isspace() else name


def font_of(board: Board) -> Font:
    return font_named(board, board.font or setting_of(board).font)


def title_font_of(board: Board) -> Font:
    setting = setting_of(board)
    return font_named(board, board.title_font or board.font or setting.title_font or setting.font)


def is_path(font: Font) -> bool:
    return isinstance(font, str) and font not in (PLAIN_FONT, *BUNDLED)


def file_name(path: str) -> str:
    """Of a path from any system."""
    return PureWindowsPath(path).name


def name_of(font: Font) -> str:
    if isinstance(font, StoredFont):
        return font.asset.name or font.asset.id
    return file_name(font) or font or PLAIN_NAME
