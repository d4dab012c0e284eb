"""The colors, type and spacing that everything in the window is made of."""

from typing import Literal, NamedTuple

GAP, MARGIN, WIDE_GAP = 8, 12, 20
"""Between controls, around a panel, and between its sections, in pixels."""
CORNER = 8
TEXT_FONT, TITLE_FONT = "Noto Sans", "Fredoka"  # not a message
SMALL_PX, TEXT_PX, TITLE_PX, DISPLAY_PX = 11, 13, 17, 30

Ink = Literal["text", "muted", "accent", "on_accent", "good", "warning", "error"]
Role = Literal[
    "primary", "quiet", "link", "tile", "card", "note", "panel", "muted", "small", "strong", "title", "display"
]
"""What a widget is for. Buttons: primary, quiet, link, tile. Frames: card, note, panel. The rest are for labels."""


class Colors(NamedTuple):
    window: str
    surface: str
    """Of panels, fields and cards."""
    hover: str
    desk: str
    """What the board and the pages lie on."""
    line: str
    edge: str
    """Of a control, which must stand out from its ground."""
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    tint: str
    """Behind what is chosen."""
    focus: str
    good: str
    warning: str
    error: str
    note: str


LIGHT = Colors(
    window="#faf6ee",
    surface="#ffffff",
    hover="#f1ebdd",
    desk="#e9e1cf",
    line="#e4dccb",
    edge="#b5ab97",
    text="#1f303a",
    muted="#586872",
    disabled="#a2a7a8",
    accent="#0b7285",
    on_accent="#ffffff",
    tint="#d9f0f2",
    focus="#b4309b",
    good="#1c7a45",
    warning="#9c5d00",
    error="#c22e22",
    note="#fff3cf",
)
DARK = Colors(
    window="#1a2329",
    surface="#232f37",
    hover="#2f3d47",
    desk="#10171b",
    line="#34434d",
    edge="#5b6d79",
    text="#ecf1f3",
    muted="#a6b5be",
    disabled="#68777f",
    accent="#5ccbd9",
    on_accent="#07262b",
    tint="#1c474f",
    focus="#ff9be8",
    good="#62d494",
    warning="#f5b94e",
    error="#ff8d82",
    note="#413818",
)
