"""How a board looks: a theme, and what the designer has made of it."""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board.drawings import LATER_DRAWINGS, ArtName
from runeboard_engine.board.model import OPTIONAL_WORD, WORD, Model
from runeboard_engine.board.versions import Since

FirstTheme = Literal["loch", "chart", "meadow", "ink-saver"]
"""Those that version 1 of the file format has. They are the ones with runes."""
ThemeName = Literal[FirstTheme, "space", "jungle", "candy", "classroom"]
PathStyle = Literal["paved", "stones", "ribbon", "road"]
WallStyle = Literal["ink", "hedge", "stone"]
TitleStyle = Literal["banner", "sign", "bubble", "arch", "neon", "chalkboard"]
Pattern = Literal["none", "waves", "grass", "stars", "leaves", "sprinkles", "squares"]
FrameStyle = Literal["none", "studs", "lights", "bamboo", "stripes", "ruler"]
Ink = Annotated[str, Field(pattern="^#[0-9a-f]{6}$"), WORD]


class Style(Model):
    """The designer's changes to the theme. Whatever is left out is the theme's. Inks are #rrggbb."""

    paths: Annotated[PathStyle | None, OPTIONAL_WORD] = None
    """How the way from spot to spot is drawn."""
    walls: Annotated[WallStyle | Literal["theme", "none"] | None, OPTIONAL_WORD, Since(3)] = None
    """Draws the cells as a maze, with such walls or the theme's. A puzzle has the theme's, and other games none."""
    titles: Annotated[TitleStyle | None, OPTIONAL_WORD] = None
    """How titles are set."""
    pattern: Annotated[Pattern | None, OPTIONAL_WORD] = None
    """What is strewn over the ground."""
    frame: Annotated[FrameStyle | None, OPTIONAL_WORD] = None
    """What runs around the board."""
    start: Annotated[ArtName | Literal["none"] | None, OPTIONAL_WORD, LATER_DRAWINGS] = None
    """The large drawing that stands at a start."""
    end: Annotated[ArtName | Literal["none"] | None, OPTIONAL_WORD, LATER_DRAWINGS] = None
    """The large drawing that stands at an end."""
    monster: Annotated[ArtName | Literal["none"] | None, OPTIONAL_WORD, LATER_DRAWINGS] = None
    """What lives in the zones."""
    saves_ink: bool = False
    """Outlines on white paper, in place of all the inks below."""
    ground_ink: Ink | None = None
    """Behind everything."""
    path_ink: Ink | None = None
    """Of the paths."""
    border_ink: Ink | None = None
    """Of their edges."""
    frame_ink: Ink | None = None
    """Of the frame, and around the board on the web page."""
    accent_ink: Ink | None = None
    """Of the titles."""
    paper_ink: Ink | None = None
    """Of labels, cards, the legend, and spaces with no color."""
