"""Who looks for what in a new maze: the pictures at its start and its goal, and its title."""

from typing import NamedTuple

from runeboard_engine.appearance.settings import SETTINGS, theme_name
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.style import ThemeName
from runeboard_engine.words.catalog import words_of


class Quest(NamedTuple):
    seeker: ArtName
    goal: ArtName

    @property
    def key(self) -> str:
        """Of its title, in the catalog."""
        return f"quest.title.{self.seeker}.{self.goal}"


def _quests(*pairs: tuple[ArtName, ArtName]) -> tuple[Quest, ...]:
    return tuple(Quest(*pair) for pair in pairs)


_MEADOW = _quests(
    ("bee", "beehive"), ("butterfly", "flowers"), ("ladybug", "picnic"), ("goose", "cottage"), ("pig", "red-apple"),
    ("bat", "hollow-tree"), ("hen", "windmill"), ("cow", "fountain"), ("crow", "cheese"), ("magpie", "coins"),
    ("owl", "moon"), ("scarecrow", "sun"), ("cow", "cheese-stall"), ("crow", "plum-tree"), ("ladybug", "toadstools"),
    ("pig", "garden-gate"), ("hen", "basket"), ("bee", "apple-tree"), ("bat", "fireflies"),
    ("magpie", "town-houses"),
)  # fmt: skip
"""As many as a usual book has levels, so that no title comes twice."""
QUESTS: dict[ThemeName, tuple[Quest, ...]] = {
    "loch": _quests(
        ("nessie", "grotto"), ("baby-nessie", "nessie"), ("mermaid", "castle"), ("fish", "reeds"),
        ("longship", "coins"), ("kraken", "shipwreck"), ("frog", "flowers"), ("baby-nessie", "mermaid"),
        ("goose", "bridge"), ("nessie", "picnic"),
    ),
    "chart": _quests(
        ("longship", "valhalla"), ("whale", "lighthouse"), ("shipwreck", "coins"), ("mermaid", "castle"),
        ("longship", "mountains"), ("kraken", "grotto"), ("fish", "whale"), ("crow", "stones"), ("mermaid", "compass"),
        ("whale", "sun"),
    ),
    "meadow": _MEADOW,
    "space": _quests(
        ("rocket", "moon-base"), ("astronaut", "earth"), ("alien", "flying-saucer"), ("robot", "red-planet"),
        ("flying-saucer", "ringed-planet"), ("comet", "sun"), ("astronaut", "satellite"), ("robot", "rocket"),
        ("alien", "earth"), ("rocket", "launch-pad"),
    ),
    "jungle": _quests(
        ("monkey", "palms"), ("tiger", "temple"), ("elephant", "waterfall"), ("toucan", "orange"), ("frog", "ferns"),
        ("crocodile", "waterfall"), ("monkey", "camp"), ("toucan", "flowers"), ("tiger", "elephant"),
        ("toucan", "ziggurat"),
    ),
    "candy": _quests(
        ("gingerbread-man", "candy-castle"), ("cupcake", "sweet-shop"), ("balloons", "birthday-cake"),
        ("donut", "ice-cream"), ("lollipop", "gumdrops"), ("bee", "honey"), ("gingerbread-man", "cottage"),
        ("ice-cream", "candy-castle"), ("jelly", "sweets"), ("cupcake", "presents"),
    ),
    "classroom": _quests(
        ("school-bus", "school"), ("owl", "books"), ("paper-plane", "globe"), ("pencils", "backpack"),
        ("apple", "school"), ("robot", "abacus"), ("ink-blot", "paints"), ("owl", "trophy"), ("backpack", "school-bus"),
        ("books", "flasks"),
    ),
    "ink-saver": _MEADOW,
}  # fmt: skip


def quest_for(theme: ThemeName, seed: int) -> Quest:
    return QUESTS[theme][seed % len(QUESTS[theme])]


def with_quest(board: Board, quest: Quest) -> Board:
    """Its pictures become the style's. A theme's names for the start and the goal hold only for its own pictures."""
    words, setting, names = words_of(board), SETTINGS[theme_name(board)], {}
    for thing, own, shown in (("start", setting.start, quest.seeker), ("end", setting.end, quest.goal)):
        if getattr(board.names, thing) in ("", plain := words(f"quest.{thing}")):
            names[thing] = "" if own in (None, shown) else plain
    style = board.style.replace(start=quest.seeker, end=quest.goal)
    return board.model_copy(update={"style": style, "names": board.names.replace(**names)})


def with_next_quest(before: Board, after: Board) -> tuple[Board, str]:
    """After a change of theme, with its title. Ink saver, which has no cast of its own, keeps the quest."""
    old, name, words = (before.style.start, before.style.end), theme_name(after), words_of(before)
    for quests in (QUESTS[theme_name(before)], *QUESTS.values()):
        for place, quest in enumerate(quests):
            if quest == old:
                new = quest if name == "ink-saver" or quest in QUESTS[name] else quest_for(name, place)
                return with_quest(after, new), words(new.key) if before.title == words(quest.key) else before.title
    return after, before.title
