"""The page of one board: a game for a table of players, or a puzzle to trace."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from runeboard_engine.appearance.pieces import seat_pieces
from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.edits.assets import without_files
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.formats.json_text import Json
from runeboard_engine.games.core.game import Game, words_of
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.maze.way_line import way_ink
from runeboard_exporters.web import tracing
from runeboard_exporters.web.bidi import for_sentences
from runeboard_exporters.web.document import PLAYER, as_data, filled, fingerprint_of, for_script, policy, style_sheet
from runeboard_exporters.web.guide import guide
from runeboard_exporters.web.linker import link
from runeboard_exporters.web.rules import arrays, rules_module
from runeboard_exporters.web.sprites import puzzle_sprites, sprites
from runeboard_exporters.web.thumbnails import with_thumbnails

_STYLES = "layout", "panels", "controls", "dialogs", "board"


class Level(NamedTuple):
    """A board's place in a book."""

    number: int
    total: int

    @property
    def is_last(self) -> bool:
        return self.number == self.total


class Page(NamedTuple):
    html: str
    title: str
    fingerprint: str
    """What is saved in a browser belongs to it."""
    script: str
    style: str


def _of_a_game(designed: Board) -> Json:
    board = for_players(designed)
    # The drawing already holds the pictures, and play does not need them.
    playable = playable_json(without_files(board)).decode()
    return {
        "box": in_the_box(board),
        "family": inventory_of(board).family,
        "has_fixed_pieces": bool(seat_pieces(board, 1)),
        "limits": limits,
        "sprites": sprites(board),
        "playable": for_script(playable),
        "arrays": as_data(arrays(board)),
        "fingerprint": fingerprint_of(playable),
    }


def _of_a_puzzle(designed: Board) -> Json:
    board = for_players(designed)
    packed = as_data(tracing.arrays(board))
    return {
        "sprites": puzzle_sprites(designed),
        "line_ink": way_ink(board),
        "arrays": packed,
        "fingerprint": fingerprint_of(packed),
    }


class _Sort(NamedTuple):
    template: str
    entry: str
    styles: tuple[str, ...]
    rules: Callable[[Game], str]
    guide: Callable[[Board], Json]
    fields: Callable[[Board], Mapping[str, str]]


_GAME = _Sort("game", "main.js", ("cards", "screens"), rules_module, guide, _of_a_game)
_PUZZLE = _Sort("puzzle", "puzzle/main.js", ("screens", "puzzle"), tracing.rules_module, tracing.guide, _of_a_puzzle)


@cache
def _script(sort: _Sort, game: Game) -> str:
    return link(PLAYER, sort.entry, generated={"rules.js": sort.rules(game)})


def plain_title(title: str) -> str:
    return " ".join(printable(title).split())


def page_of(designed: Board, level: Level | None = None) -> Page:
    drawing = to_svg(with_thumbnails(draw(designed))).decode()
    board = for_players(designed)
    game, theme, worded = game_of(board), theme_of(board), for_sentences(board)
    sort, title = _PUZZLE if game.is_puzzle else _GAME, plain_title(board.title) or game.title
    script, style = _script(sort, game), style_sheet(theme, *_STYLES, *sort.styles)
    fields, told = sort.fields(designed), sort.guide(worded)
    html = filled(
        sort.template,
        board=board,
        title=title,
        level=level,
        say=words_of(worded),
        rule_sheet=game.rule_sheet(graph_of(worded)),
        credit=game.credit(board),
        frame=theme.strong,
        drawing=drawing[drawing.index("<svg") :],
        # Apart from the rest, so that a book's levels can share them.
        sentences=as_data(told.pop("words")),
        guide=as_data(told),
        script=script,
        style=style,
        policy=policy([script], [style]),
        **fields,
    )
    return Page(html, title, fields["fingerprint"], script, style)


def to_html(board: Board) -> bytes:
    """The page, in UTF-8. The same board always gives the same bytes. The board is not checked."""
    return page_of(board).html.encode()
