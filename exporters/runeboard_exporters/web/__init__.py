"""Board -> one web page that plays it, with no server and no network."""

import base64
import hashlib
import json
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from runeboard_engine.appearance.pieces import seat_pieces
from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.edits.assets import without_files
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, mixed, theme_of
from runeboard_exporters.scene import draw
from runeboard_exporters.web.bidi import as_markup, for_sentences, isolated
from runeboard_exporters.web.guide import guide
from runeboard_exporters.web.linker import link
from runeboard_exporters.web.rules import arrays, rules_module
from runeboard_exporters.web.sprites import sprites
from runeboard_exporters.web.thumbnails import with_thumbnails

_STYLES = ("layout.css", "panels.css", "controls.css", "dialogs.css", "board.css", "cards.css", "screens.css")


def to_html(board: Board) -> bytes:
    """The page, in UTF-8. The same board always gives the same bytes. The board is not checked."""
    drawing = to_svg(with_thumbnails(draw(board))).decode()
    board = for_players(board)
    game, theme, worded = game_of(board), theme_of(board), for_sentences(board)
    # The drawing already holds the pictures, and play does not need them.
    playable = playable_json(without_files(board))
    script = link(files(__name__) / "player", "main.js", generated={"rules.js": rules_module(game)})
    style = "\n".join([_palette(theme), *map(_read, _STYLES)])
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(bidi=as_markup, isolated=isolated)
    page = environment.from_string(_read("page.html.jinja")).render(
        board=board,
        title=" ".join(printable(board.title).split()) or game.title,
        say=words_of(worded),
        box=in_the_box(board),
        family=inventory_of(board).family,
        has_fixed_pieces=bool(seat_pieces(board, 1)),
        rule_sheet=game.rule_sheet(graph_of(worded)),
        credit=game.credit(board),
        frame=theme.strong,
        limits=limits,
        sprites=sprites(board),
        drawing=drawing[drawing.index("<svg") :],
        playable=_for_script(playable.decode()),
        guide=_for_script(json.dumps(guide(worded))),
        arrays=json.dumps(arrays(board), separators=(",", ":")),
        fingerprint=hashlib.sha256(playable).hexdigest()[:16],
        script=script,
        style=style,
        policy=(
            f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        ),
    )
    return page.encode()


def _for_script(json_text: str) -> str:
    """With no "<" in it, no text can end the script element or open a comment."""
    return json_text.replace("<", "\\u003c")


def _read(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _palette(theme: Theme) -> str:
    frame = theme.strong
    inks = {
        "frame": frame,
        "table": mixed(frame, "#000000", 0.3),
        "raised": mixed(frame, WHITE, 0.14),
        "trim": WHITE if theme.saves_ink else theme.trim,
        "paper": theme.blank,
        "ink": DARK,
    }
    return ":root { " + " ".join(f"--{name}: {ink};" for name, ink in inks.items()) + " }"
