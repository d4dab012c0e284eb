"""What only English can do by rule. A message that is translated counts with `trn`."""

from runeboard_engine.words.text import briefly, capitalized, on_one_line, quoted

__all__ = ["briefly", "capitalized", "counted", "on_one_line", "quoted"]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
