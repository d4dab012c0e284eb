"""The rule sheet of a dice race."""

from collections.abc import Iterator

from runeboard_engine.games.dice.search import dice_rules
from runeboard_engine.games.sheet import SheetLine, Writer


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    rules = dice_rules(writer.graph)
    return {
        "goal": [writer.rule("sheet.goal")],
        "set-up": [
            writer.rule("sheet.die", number=rules.die),
            writer.rule("sheet.starts" if len(writer.graph.starts) > 1 else "sheet.start"),
        ],
        "your-turn": [
            writer.rule("sheet.move"),
            writer.rule(f"sheet.finish.{rules.finish}"),
            writer.rule("sheet.sharing"),
        ],
    }


def goto_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    yield writer.rule(f"kind.{name}.rule")
    yield writer.rule("sheet.one-jump")


def delay_lines(writer: Writer, _name: str) -> Iterator[SheetLine]:
    """One line tells of both kinds."""
    yield writer.rule("kind.rest.rule")
