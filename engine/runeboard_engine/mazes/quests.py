"""Who looks for what in a new maze: the pictures at its start and its goal, and its title."""

from typing import NamedTuple

from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.style import ThemeName


class Quest(NamedTuple):
    seeker: ArtName
    goal: ArtName

    @property
    def key(self) -> str:
        """Of its title, in the catalog."""
        return f"quest.title.{self.seeker}"


def _quests(*pairs: tuple[ArtName, ArtName]) -> tuple[Quest, ...]:
    return tuple(Quest(*pair) for pair in pairs)


_MEADOW = _quests(
    ("bee", "beehive"), ("butterfly", "flowers"), ("ladybug", "picnic"), ("goose", "cottage"), ("pig", "red-apple"),
    ("bat", "hollow-tree"),
)  # fmt: skip
QUESTS: dict[ThemeName, tuple[Quest, ...]] = {
    "loch": _quests(("nessie", "grotto"), ("baby-nessie", "nessie"), ("mermaid", "castle"), ("fish", "reeds")),
    "chart": _quests(("longship", "valhalla"), ("whale", "lighthouse"), ("shipwreck", "coins"), ("mermaid", "castle")),
    "meadow": _MEADOW,
    "space": _quests(
        ("rocket", "moon-base"), ("astronaut", "earth"), ("alien", "flying-saucer"), ("robot", "red-planet")
    ),
    "jungle": _quests(("monkey", "palms"), ("tiger", "temple"), ("elephant", "waterfall"), ("toucan", "orange")),
    "candy": _quests(
        ("gingerbread-man", "candy-castle"), ("cupcake", "sweet-shop"), ("balloons", "birthday-cake"),
        ("donut", "ice-cream"),
    ),
    "classroom": _quests(
        ("school-bus", "school"), ("owl", "books"), ("paper-plane", "globe"), ("pencils", "backpack")
    ),
    "ink-saver": _MEADOW,
}  # fmt: skip


def quest_for(theme: ThemeName, seed: int) -> Quest:
    return QUESTS[theme][seed % len(QUESTS[theme])]
