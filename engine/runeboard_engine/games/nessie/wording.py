"""The rule sheet of Nessie's Maze."""

from collections.abc import Iterator

from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.wording.sheet import SheetLine, Writer


def _rules(writer: Writer) -> NessieRules:
    assert isinstance(writer.graph.board.rules, NessieRules)
    return writer.graph.board.rules


def _has_coins(writer: Writer) -> bool:
    return _rules(writer).coins > 0 and "coin" in writer.present


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    graph, words, rules = writer.graph, writer.words, _rules(writer)
    ranks = words("grammar.comma").join(words.stone(color) for color, count in rules.bag.items() if count)
    return {
        "goal": [writer.goal()],
        "set-up": [
            SheetLine(writer.filling_the_bag(rules.bag), is_ruling=True, id="bag"),
            *([writer.ruling("sheet.stack", count=rules.coins)] if _has_coins(writer) else []),
            writer.rule("sheet.order", ranks=ranks),
            writer.start(),
        ],
        "your-turn": [
            writer.ruling("sheet.draw"),
            writer.ruling("sheet.move"),
            writer.rule("sheet.passing"),
            writer.rule("sheet.turning"),
            *([writer.rule("sheet.arrows")] if any(link.one_way for link in graph.board.links) else []),
        ],
    }


def coin_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    if _has_coins(writer):
        yield writer.rule(f"kind.{name}.rule")
        yield writer.ruling("sheet.buying")
        if "lair" in writer.present:
            yield writer.rule("sheet.toll")
            yield writer.ruling("sheet.hoard")
