"""What each theme is made of, apart from its inks: its styles, its fonts, and who lives in it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.style import FrameStyle, PathStyle, Pattern, Style, ThemeName, TitleStyle, WallStyle
from runeboard_engine.games.table import game_of


@dataclass(frozen=True)
class Setting:
    paths: PathStyle = "paved"
    titles: TitleStyle = "banner"
    pattern: Pattern = "waves"
    frame: FrameStyle = "studs"
    start: ArtName | None = None
    end: ArtName | None = None
    monster: ArtName | None = "kraken"
    font: str = ""
    title_font: str = ""
    """These two name fonts that come with Runeboard."""
    scenery: tuple[ArtName, ...] = ()
    """The first get the most room, and only the last two may be seen more than once."""
    pieces: tuple[ArtName, ...] = ()
    """In place of the game's own."""
    walls: WallStyle = "ink"
    """Of a board that is drawn as a maze."""


SETTINGS: dict[ThemeName, Setting] = {
    "loch": Setting(
        walls="hedge", scenery=("nessie", "castle", "mermaid", "pines", "stones", "flowers", "fish", "reeds")
    ),
    "chart": Setting(
        walls="stone", scenery=("compass", "mountains", "longship", "whale", "castle", "fish", "stones", "pines")
    ),
    "meadow": Setting(
        pattern="grass", walls="hedge", scenery=("cottage", "sun", "well", "goose", "owl", "pines", "flowers")
    ),
    "space": Setting(
        "stones", "neon", "stars", "lights", "launch-pad", "moon-base", "black-hole", "Fredoka", "Orbitron",
        ("ringed-planet", "earth", "flying-saucer", "astronaut", "red-planet", "satellite", "alien", "rocket",
         "comet", "asteroids"),
        ("astronaut", "alien", "robot", "rocket", "flying-saucer", "satellite"),
    ),
    "jungle": Setting(
        "stones", "sign", "leaves", "bamboo", "camp", "temple", "crocodile", "Fredoka", "Luckiest Guy",
        ("waterfall", "elephant", "tiger", "monkey", "toucan", "frog", "palms", "ferns"),
        ("monkey", "toucan", "tiger", "elephant", "frog", "crocodile"), "stone",
    ),
    "candy": Setting(
        "ribbon", "bubble", "sprinkles", "stripes", "sweet-shop", "candy-castle", "jelly", "Fredoka", "Pacifico",
        ("ice-cream", "lollipop", "cupcake", "gingerbread-man", "donut", "candy-canes", "gumdrops", "sweets"),
        ("cupcake", "lollipop", "ice-cream", "donut", "gingerbread-man", "candy-canes"),
    ),
    "classroom": Setting(
        "road", "chalkboard", "squares", "ruler", "school-bus", "school", "ink-blot", "Fredoka", "Lilita One",
        ("globe", "books", "flasks", "pencils", "owl", "paints", "backpack", "abacus", "apple", "paper-plane"),
        ("owl", "apple", "globe", "pencils", "backpack", "paints"),
    ),
    "ink-saver": Setting(pattern="none", scenery=("castle", "sun", "cottage", "stones", "pines", "flowers")),
}  # fmt: skip
_DRAWINGS = "start", "end", "monster"
_OF_THE_GAME: dict[str, dict[str, ArtName]] = {
    "maze": {"start": "castle", "end": "grotto", "lair": "longship"},
    "race": {"start": "gate", "end": "castle", "lair": "well"},
    "sea": {"start": "longship", "end": "valhalla"},
}
"""By the game's layout, for the themes that keep the game's own names and have no such drawings."""
_LAIRS: dict[ThemeName, ArtName] = {
    "space": "flying-saucer", "jungle": "tiger", "candy": "gingerbread-man", "classroom": "backpack",
}  # fmt: skip


def theme_name(board: Board) -> ThemeName:
    return board.theme or game_of(board).theme


def setting_of(board: Board) -> Setting:
    """The theme's, with the designer's changes."""
    return _changed(theme_name(board), board.style)


def drawing_for(board: Board, kind: str) -> ArtName | None:
    """What arrives with a new space of a kind."""
    if chosen := getattr(board.style, kind, None):
        return chosen if chosen in HEIGHTS else None
    if board.has_classic_theme:
        return _OF_THE_GAME[game_of(board).habits.layout].get(kind)
    return _LAIRS.get(theme_name(board)) if kind == "lair" else getattr(setting_of(board), kind, None)


def walls_of(board: Board) -> WallStyle | None:
    """None unless the board is drawn as a maze."""
    is_maze = board.style.walls != "none" and (board.style.walls or game_of(board).has_walls)
    return setting_of(board).walls if is_maze else None


def unchanged_style(board: Board) -> Style:
    """With none of the designer's changes, except that a maze stays a maze."""
    is_as_usual = bool(walls_of(board)) == game_of(board).has_walls
    return Style(walls=None if is_as_usual else "theme" if walls_of(board) else "none")


@lru_cache(32)
def _changed(name: ThemeName, style: Style) -> Setting:
    given = style.model_dump(include=set(vars(SETTINGS[name])), exclude_none=True)
    if given.get("walls") in ("theme", "none"):
        del given["walls"]
    given.update({key: None for key in _DRAWINGS if given.get(key) == "none"})
    return replace(SETTINGS[name], **given)
