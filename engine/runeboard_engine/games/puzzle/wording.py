"""The rule sheet of a puzzle."""

from runeboard_engine.games.wording.sheet import SheetLine, Writer


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    return {"goal": [writer.goal()], "set-up": [], "your-turn": [writer.rule("sheet.move")]}
