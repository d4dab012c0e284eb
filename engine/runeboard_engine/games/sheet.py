"""What rule sheets are written with. A sheet tells only of what its board has."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import Color
from runeboard_engine.words.catalog import Words


class SheetLine(NamedTuple):
    text: str
    is_ruling: bool = False
    """Our reading of something that the rulebook leaves open, or our addition to it."""


RuleSheet = Mapping[str, Sequence[SheetLine]]
"""Lines under their headings."""


class Writer(NamedTuple):
    graph: Graph
    words: Words
    present: Collection[str]
    """The names of the kinds that the board has."""
    players: tuple[int, int]
    """The fewest and the most."""

    def goal(self) -> SheetLine:
        fewest, most = self.players
        players = self.words("sheet.players" if fewest < most else "sheet.just", fewest=fewest, count=most)
        return self.rule("sheet.goal" if self.graph.ends else "sheet.other-goal", players=players)

    def rule(self, key: str, **fields: object) -> SheetLine:
        return SheetLine(self.words(key, **fields))

    def ruling(self, key: str, **fields: object) -> SheetLine:
        return SheetLine(self.words(key, **fields), is_ruling=True)

    def filling_the_bag(self, counts: Mapping[Color, int]) -> str:
        words = self.words
        named = {words.color(color): count for color, count in counts.items() if count}
        if len(set(named.values())) == 1:
            return words("sheet.even-bag", count=max(named.values()), colors=words.listed(list(named)))
        shares = [words("sheet.share", number=count, color=color) for color, count in named.items()]
        return words("sheet.uneven-bag", shares=words.listed(shares) or words("sheet.no-shares"))
