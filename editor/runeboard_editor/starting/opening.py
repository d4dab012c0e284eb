"""Begin a game, in the language that its players read."""

from typing import get_args

from runeboard_editor.document.filing import Filing
from runeboard_editor.starting.kinds import Kind, PencilKind
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.basic import blank_board
from runeboard_engine.language import spoken
from runeboard_samples import sample
from runeboard_samples.translation import translated

GAME_LANGUAGES: tuple[Language, ...] = get_args(Language)
_KEY = "starting/language"


def game_language() -> Language:
    """The editor's, until the designer chooses another."""
    wanted = settings().value(_KEY), spoken(), *GAME_LANGUAGES
    return next(language for each in wanted for language in GAME_LANGUAGES if language == each)


def choose_game_language(language: Language) -> None:
    settings().setValue(_KEY, "" if language == spoken() else language)


def in_game_language(board: Board) -> Board:
    return board if board.language == (language := game_language()) else translated(board, language)


def example(name: str) -> Board:
    return in_game_language(sample(name))


def blank(kind: Kind) -> Board:
    return kind.equip(in_game_language(blank_board(kind.game)))


def open_example(filing: Filing, name: str) -> None:
    if filing.may_discard():
        filing.adopt(example(name))


def pencil_examples(kind: PencilKind) -> list[Board]:
    from runeboard_editor.starting import maze_examples

    boards: list[Board] = getattr(maze_examples, kind.example)(game_language())
    return boards


def open_blank_maze(filing: Filing) -> None:
    from runeboard_editor.starting import maze_examples

    if filing.may_discard():
        filing.adopt(maze_examples.blank(game_language()))


def open_blank(filing: Filing, kind: Kind) -> None:
    if filing.may_discard():
        filing.adopt(blank(kind))
