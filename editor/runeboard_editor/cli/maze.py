"""The command that makes a walled maze."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from runeboard_editor.cli.common import AsJson, Output, Seed, counted, print_json, progress_bar, write_board
from runeboard_editor.cli.design import page_size, require_board_name
from runeboard_editor.terminal import say
from runeboard_engine import RuneboardError
from runeboard_engine.board.style import ThemeName
from runeboard_engine.common.faults import suggest
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.algorithms import ALGORITHMS
from runeboard_engine.mazes.brief import PAGE_MM, SIDE_CELLS, MazeBrief, Size

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_CELLS_HELP = "Cells across and down, such as 30x40. [default: to suit]"
Grid = Annotated[str, typer.Option(help="square, hex, triangle or circle.")]
Algorithm = Annotated[str | None, typer.Option(help=f"One of {', '.join(ALGORITHMS)}.")]
Theme = Annotated[str | None, typer.Option(help=f"One of {', '.join(get_args(ThemeName))}.")]
Walls = Annotated[str | None, typer.Option(help="ink, hedge or stone. [default: the theme's]")]
_FIGURES = "fewest_steps", "difficulty", "is_only_shortest"


def read_cells(text: str) -> Size:
    """One number alone is both."""
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:[x×✕*,]|by|\s)\s*(\d{1,9})\s*)?", text, re.IGNORECASE)):
        raise RuneboardError(f"--cells cannot be '{text[:40]}'. Give the cells across and down, such as 30x40.")
    size = int(found[1]), int(found[2] or found[1])
    if not all(SIDE_CELLS[0] <= side <= SIDE_CELLS[1] for side in size):
        raise RuneboardError(f"A maze has from {SIDE_CELLS[0]} to {SIDE_CELLS[1]:,} cells each way, such as 30x40.")
    return size


def _outline(text: str | None, mask: str | None, output: Path) -> "BaseGeometry | None":
    if text is not None and mask is not None:
        raise RuneboardError("A maze has one outline. Give --text or --mask, not both.")
    if text is not None:
        from runeboard_exporters.importing.silhouettes.words import of_words

        return of_words(text)
    if mask is None:
        return None
    from runeboard_exporters.importing.silhouettes import pictures, ready

    if not os.path.lexists(mask) and re.fullmatch(r"[\w -]*", mask):
        if (name := mask.strip().lower()) in ready.NAMES:
            return ready.of_name(name)
        raise RuneboardError(f"There is no picture or shape called '{mask}'." + suggest(name, ready.NAMES))
    outline, remarks = pictures.of_picture_file(mask)
    if os.path.exists(output) and output.samefile(mask):  # noqa: PTH110 (never raises)
        raise RuneboardError(f"{output} is the picture itself, which is never overwritten. Choose another name.")
    for remark in remarks:
        say(f"{mask}: {remark}", to_stderr=True)
    return outline


def _takes_further_words(context: typer.Context, cells: str | None) -> str | None:
    """The shell splits 30 x 40 into three."""
    context.allow_extra_args = True
    return cells


def maze(
    context: typer.Context,
    output: Output,
    cells: Annotated[str | None, typer.Option(metavar="WxH", help=_CELLS_HELP, callback=_takes_further_words)] = None,
    grid: Grid = "square",
    difficulty: Annotated[str | None, typer.Option(metavar="D", help="From 1 to 10.")] = None,
    algorithm: Algorithm = None,
    text: Annotated[str | None, typer.Option(metavar="WORD", help="A name or a word, for its outline.")] = None,
    mask: Annotated[
        str | None, typer.Option(metavar="PICTURE", help="A picture's file, or heart, star, whale..., for its outline.")
    ] = None,
    loops: Annotated[
        int | None, typer.Option(metavar="N", help="With 0, one way joins any two cells. [default: a few in a race]")
    ] = None,
    keys: Annotated[int, typer.Option(metavar="N", help="Doors that the solution must open.")] = 0,
    bridges: Annotated[int, typer.Option(metavar="N", help="Where one corridor passes under another.")] = 0,
    passages: Annotated[
        int | None, typer.Option(metavar="N", help="Secret passages. A puzzle's solution must take them.")
    ] = None,
    arrows: Annotated[int, typer.Option(metavar="N", help="One-way arrows. Most bar a shortcut.")] = 0,
    order: Annotated[str, typer.Option(metavar="COLORS", help="To step on in turn, such as red,yellow,blue.")] = "",
    unique: Annotated[bool, typer.Option("--unique", help="No other solution is as short as the shortest.")] = False,
    game: Annotated[str, typer.Option(help="puzzle, nessie or dice.")] = "puzzle",
    page: Annotated[str | None, typer.Option(help="a4, a3, letter, 400x300... [default: what it needs]")] = None,
    theme: Theme = None,
    walls: Walls = None,
    title: str = "",
    language: Annotated[str, typer.Option(help="en, es, fr or de, for all that players read.")] = "en",
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Make a walled maze: a puzzle, or a board for Nessie's Maze or the dice race."""
    from runeboard_engine.mazes.making import make_maze

    require_board_name(output)
    if (rest := context.args) and (cells is None or not re.fullmatch(r"(?i)(?:[\d x×✕*,]|by)+", " ".join(rest))):
        raise RuneboardError(f"'{rest[0][:40]}' belongs to no flag. Put quotes around words that go together.")
    size = None if cells is None else read_cells(" ".join([cells, *rest]))
    outline, is_portrait = _outline(text, mask, output), size[0] <= size[1] if size else text is None
    brief = MazeBrief().replace(
        seed=seed, game=game, grid=grid, cells=size, difficulty=difficulty, algorithm=algorithm, loops=loops,
        keys=keys, bridges=bridges, passages=passages, arrows=arrows, order=re.findall(r"\w+", order),
        is_unique=unique, outline=outline, theme=theme, walls=walls, title=title, language=language,
        page=None if page is None else page_size(page, PAGE_MM, is_portrait),
    )  # fmt: skip
    with progress_bar("Carving") as progress:
        board = make_maze(brief, progress)
    write_board(board, output)
    solution = solution_of(board)
    if as_json:
        figures = {key: getattr(solution, key) for key in _FIGURES} if solution else {}
        print_json({"title": board.title, "spaces": len(board.spaces), **figures})
        return
    sheet = f"{board.width:g} × {board.height:g} mm"
    say(f"Wrote {output}: {board.title}, {counted(len(board.spaces), 'cell')} on {sheet}.")
    if solution:
        which = "The only shortest solution" if solution.is_only_shortest else "A shortest solution"
        say(f"Difficulty {solution.difficulty:.1f}. {which} has {counted(solution.fewest_steps, 'step')}.")
