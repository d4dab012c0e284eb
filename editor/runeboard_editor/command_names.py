"""Tells which command is meant, before any of them is imported."""

from collections.abc import Sequence

COMMANDS = {
    "edit": "boards:edit",
    "samples": "boards:samples",
    "schema": "boards:schema",
    "check": "boards:check",
    "export": "export:export",
    "play": "play:play",
    "playtests": "playtests:playtests",
    "analyze": "balance:analyze",
    "solve": "solve:solve",
    "simulate": "balance:simulate",
    "compare": "balance:compare",
    "sweep": "balance:sweep",
    "generate": "design:generate",
    "maze": "maze:maze",
    "book": "book:book",
    "tune": "design:tune",
    "cards": "cards:cards",
    "import": "drawings:import_",
}
"""Each one's module in `cli`, and its function there."""
HELP = "-h", "--help"


def with_command(words: Sequence[str]) -> list[str]:
    """One word alone is a board. With more, the first is a command, even if it is a mistyped one."""
    has_command = len(words) > 1 and not words[1].startswith("-")
    return list(words) if words and (has_command or words[0] in (*HELP, *COMMANDS)) else ["edit", *words]


def opens_the_editor(words: Sequence[str]) -> bool:
    return with_command(words)[0] == "edit" and not any(word in HELP for word in words)
