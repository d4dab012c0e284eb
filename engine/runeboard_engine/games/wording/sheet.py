"""What rule sheets are written with. A sheet tells only of what its board has."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import Color
from runeboard_engine.board.wording import Sheet
from runeboard_engine.words.catalog import Words
from runeboard_engine.words.nouns import naming_of


class SheetLine(NamedTuple):
    text: str
    is_ruling: bool = False
    """Our reading of something that the rulebook leaves open, or our addition to it."""
    id: str = ""
    """Of a line that Runeboard writes. It stays when the rule changes, so that the designer's wording does too."""
    is_story: bool = False


RuleSheet = Mapping[str, Sequence[SheetLine]]
"""Lines under their headings."""


class Writer(NamedTuple):
    graph: Graph
    words: Words
    present: Collection[str]
    """The names of the kinds that the board has."""
    players: tuple[int, int]
    """The fewest and the most."""
    spins: bool = False
    """A spinner opens each turn, in place of dice or cards."""

    @property
    def for_whom(self) -> str:
        fewest, most = self.players
        return self.words("sheet.players" if fewest < most else "sheet.just", fewest=fewest, count=most)

    def goal(self) -> SheetLine:
        return self.rule("sheet.goal" if self.graph.ends else "sheet.other-goal", "goal", players=self.for_whom)

    def rule(self, key: str, id: str = "", /, **fields: object) -> SheetLine:
        """Its id is the second part of its key, unless other keys may take its place."""
        return SheetLine(self.words(key, **fields), id=id or key.split(".")[1])

    def ruling(self, key: str, /, **fields: object) -> SheetLine:
        return self.rule(key, **fields)._replace(is_ruling=True)

    @property
    def has_chains(self) -> bool:
        """Whether an effect can make a pawn arrive once more in a turn."""
        return any(vars(effect).get("quiet") is False for effect in self.graph.inventory.effects_in_play)

    def start(self) -> SheetLine:
        return self.rule("sheet.starts" if len(self.graph.starts) > 1 else "sheet.start", "start")

    def filling_the_bag(self, counts: Mapping[Color, int]) -> str:
        words = self.words
        named = {words.color(color): count for color, count in counts.items() if count}
        if len(set(named.values())) == 1:
            return words("sheet.even-bag", count=max(named.values()), colors=words.listed(list(named)))
        shares = [words("sheet.share", number=count, color=color) for color, count in named.items()]
        return words("sheet.uneven-bag", shares=words.listed(shares) or words("sheet.no-shares"))


def each_once(lines: Iterable[SheetLine]) -> list[SheetLine]:
    """Two kinds may share a line, and two types may say the same."""
    found: dict[str, SheetLine] = {}
    for line in lines:
        found.setdefault(line.text, line)
    return list(found.values())


def keeps_to_the_rulebook(board: Board) -> bool:
    """Whether it has the rulebook's names for things, and no rules of the designer's own."""
    naming = naming_of(board)
    is_renamed = naming.theme or naming.monster or any(name.strip() for name in vars(naming.names).values())
    return not (is_renamed or board.has_own_rules)


def in_own_words(written: RuleSheet, own: Sheet, words: Words) -> RuleSheet:
    """A sheet with the designer's story, wording and extra rules."""
    texts = {each.id: each.text.strip() for each in own.reworded}
    sections = {
        words("heading.story"): [SheetLine(text.strip(), is_story=True) for text in own.story.splitlines()],
        **{
            heading: [line._replace(text=texts.get(line.id, line.text)) for line in lines]
            for heading, lines in written.items()
        },
        words("heading.more-rules"): [SheetLine(text.strip()) for text in own.rules],
    }
    return {heading: kept for heading, lines in sections.items() if (kept := [line for line in lines if line.text])}
