"""The report of the games that testers sent back: one web page that needs nothing else."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.language import marked, tr
from runeboard_engine.playtests import summary
from runeboard_engine.playtests.bots import LANDING_UNIT, MOST_REVISIONS, Bots, landing_maps
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.moments import IN_THEIR_OWN_WORDS, Line, outline, pinned, skipped_outline
from runeboard_engine.playtests.sorting import Playtests
from runeboard_engine.words.catalog import in_their_words
from runeboard_exporters.report.maps import FinishedMap, finished_map
from runeboard_exporters.report.templates import render

_PINNED = {
    IN_THEIR_OWN_WORDS: (
        marked("What people said"),
        marked("Remarks on each space. A rating is pinned where its game ended."),
    ),
    ("stop", "hesitation", "undo"): (
        marked("Where people stumbled"),
        marked("How often somebody gave up, hesitated or undid on each space."),
    ),
}


@dataclass(frozen=True)
class _Chapter:
    title: str
    opening: Sequence[str]
    doubts: Sequence[str]
    blocks: Sequence[summary.Block]
    parts: Sequence[tuple[FinishedMap | None, Sequence[Line]]]
    """Each a map, and the lists that belong to it."""


def _pin_map(games: Games, lines: Sequence[Line], title: str, unit: str) -> FinishedMap | None:
    counts = Counter(each.space for line in lines for place in line.below for each in place.below)
    values = {space.id: counts[space.id] for space in games.board.spaces}
    pins = {id: places[0].pin or "" for id, places in pinned(lines).items()}
    return finished_map(games.board, values, title, unit, pins=pins, is_ranked=False) if pins else None


def _chapter(title: str, games: Games, bots: Bots, is_drawn: bool) -> _Chapter:
    lines, unit = outline(games), in_their_words(games.board, LANDING_UNIT)
    parts: list[tuple[FinishedMap | None, Sequence[Line]]] = []
    for topics, captions in _PINNED.items():
        theirs = [line for line in lines if line.topic in topics]
        parts.append((_pin_map(games, theirs, *map(tr, captions)) if is_drawn else None, theirs))
    for name, counts in landing_maps(games, bots).items() if is_drawn else ():
        parts.append((finished_map(games.board, counts, tr(name), unit), ()))
    parts.append((None, [line for line in lines if line.topic is None]))
    return _Chapter(title, summary.opening(games), summary.doubts(games, bots), summary.blocks(games, bots), parts)


def playtests_html(playtests: Playtests, bots: Sequence[Bots]) -> bytes:
    """`bots` are of each revision, with this board first."""
    return render(
        "playtests.html.jinja",
        title=printable(playtests.current.board.title),
        chapters=[
            _chapter(title, games, bots[at], at < MOST_REVISIONS)
            for at, (title, games) in enumerate(summary.revisions(playtests).items())
        ],
        skipped=skipped_outline(playtests.skipped),
        method=tr(summary.METHOD),
        printable=printable,
    )
