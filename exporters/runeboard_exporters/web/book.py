"""A book -> one page that lists its levels, and plays each in a frame, as the page that it would have by itself.

Those pages are cut into pieces. What several have, such as code, lettering and pictures, is kept once. All is
compressed, and a level is unpacked only when it is opened.
"""

import base64
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.core.game import words_of
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.web.document import PLAYER, as_data, filled, fingerprint_of, policy, style_sheet
from runeboard_exporters.web.linker import link
from runeboard_exporters.web.page import Level, page_of, plain_title

_WORTH_SHARING = 100
_CUTS = re.compile(rf'("[^"<>\n]{{{_WORTH_SHARING},}}"|</?script|</?style|\nmodules\[|\n/\* )')
"""Around a long value, such as an outline or a picture; and between scripts, modules and parts of the style sheet."""


class _Listed(NamedTuple):
    title: str
    fingerprint: str
    packed: str


def _packed(pieces: Sequence[str | int]) -> str:
    text = json.dumps(pieces, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def _referring(pieces: Sequence[str], shared: Mapping[str, int]) -> Iterator[str | int]:
    for is_shared, run in groupby(pieces, shared.__contains__):
        alike = list(run)
        yield from map(shared.__getitem__, alike) if is_shared else ["".join(alike)]


def book_to_html(title: str, levels: Sequence[Board], progress: Progress = ignore) -> bytes:
    """In UTF-8, with the language and the theme of the first level. The levels are not checked."""
    first = levels[0] if levels else Board()
    words, theme = words_of(first), theme_of(first)
    script, style = link(PLAYER, "book.js"), style_sheet(theme, "layout", "controls", "book")
    # A frame obeys the book's policy as well as its own.
    scripts, styles, known = {script: None}, {style: None}, dict[str, str]()
    pages: list[tuple[str, str, list[str]]] = []
    alike, uses = Counter[str](), Counter[str]()
    for at, board in enumerate(levels):
        progress(at / len(levels))
        page = page_of(board, Level(at + 1, len(levels)))
        scripts[page.script] = styles[page.style] = None
        alike[page.fingerprint] += 1
        pieces = [known.setdefault(piece, piece) for piece in _CUTS.split(page.html)]
        uses.update(dict.fromkeys((piece for piece in pieces if len(piece) >= _WORTH_SHARING), 1))
        pages.append((page.title, f"{page.fingerprint}-{alike[page.fingerprint]}", pieces))
    shared = {piece: at for at, piece in enumerate(piece for piece, count in uses.items() if count > 1)}
    title = plain_title(title) or words("page.book.untitled")
    return filled(
        "book",
        title=title,
        key=fingerprint_of(title),
        say=words,
        sentences=as_data({key: text for key, text in words.sentences.items() if key.startswith("page.book.")}),
        shared=_packed(list(shared)),
        levels=[_Listed(name, key, _packed(list(_referring(pieces, shared)))) for name, key, pieces in pages],
        frame=theme.strong,
        script=script,
        style=style,
        policy=policy(scripts, styles),
    ).encode()
