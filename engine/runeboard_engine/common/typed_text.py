r"""Where Enter ends the typing, as in a field or a cell, `\n` stands for a new line."""

_NEW_LINE = "\\n"


def read_text(typed: str) -> str:
    return typed.replace(_NEW_LINE, "\n")


def as_typed(text: str) -> str:
    return text.replace("\n", _NEW_LINE)
