"""Preflight: what would spoil a print. A new check is one function and one row in `CHECKS`."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

import numpy as np

from runeboard_engine.appearance.yards import without_a_yard
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.checks.wording import changed_rule
from runeboard_engine.common.lengths import POINT
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import marked, numeral, tr
from runeboard_engine.words.places import names_of
from runeboard_exporters.drawing.errors import TooLargeError
from runeboard_exporters.drawing.shapes import Caption, Drawing
from runeboard_exporters.print.card_faults import crowded_cards, missing_answers
from runeboard_exporters.print.hidden_parts import hidden_parts
from runeboard_exporters.print.ink_faults import confusable_inks
from runeboard_exporters.print.kit.cards import count_card_pages
from runeboard_exporters.print.lettering_faults import lettering_faults
from runeboard_exporters.print.mentions import cited, ids_of, some_of
from runeboard_exporters.print.options import MOST_SHEETS, ExportOptions
from runeboard_exporters.print.pages import size_of
from runeboard_exporters.print.picture_faults import blurred_faces, blurred_pictures, missing_pictures
from runeboard_exporters.print.placement import Placement, artwork, percent, place
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.print.press import press_of
from runeboard_exporters.print.spot_size import small_spaces

_Work_contra = TypeVar("_Work_contra", contravariant=True)
LEAST_TEXT_POINTS = 6
_GRAZE_MM = 0.5
"""A fold may run this far inside an edge, as it does between two cells."""


@dataclass(frozen=True)
class Job:
    board: Board
    options: ExportOptions
    placement: Placement
    drawing: Drawing

    @property
    def captions(self) -> Sequence[Caption]:
        return self.drawing.captions


class Preflight(Protocol[_Work_contra]):
    def __call__(self, work: _Work_contra, options: ExportOptions, progress: Progress = ..., /) -> list[Issue]: ...


def preflight(board: Board, options: ExportOptions | None = None, progress: Progress = ignore) -> list[Issue]:
    """Return what would spoil a print with these options. Only an error stops an export.

    `progress` is told the share that is done, and may raise to cancel. Raises `ExportError` for a profile that cannot
    be used.
    """
    options = options or ExportOptions()
    placement = place(board, options)
    progress(0)
    try:
        job = Job(board, options, placement, artwork(board, placement))
    except TooLargeError as error:
        return [Issue("too-large", "error", str(error))]
    issues: list[Issue] = []
    for done, check in enumerate(CHECKS, start=1):
        progress(done / (1 + len(CHECKS)))
        issues += check(job)
    return issues


def screen_preflight(board: Board, options: ExportOptions, progress: Progress = ignore) -> list[Issue]:
    """What would be missing from a web page, or be on it unawares."""
    issues = data_preflight(board, options, progress)
    progress(0.5)
    return [*issues, *lettering_faults(board, options), *changed_rule(graph_of(board), game_of(board))]


def data_preflight(board: Board, _options: ExportOptions, progress: Progress = ignore) -> list[Issue]:
    progress(0)
    return [*hidden_parts(board), *missing_pictures(board)]


def _caught(
    job: Job, code: str, test: Callable[[Floats], np.typing.NDArray[np.bool_]], message: str
) -> Iterator[Issue]:
    """One issue for all the spaces and texts whose boxes meet a test. `message` may have `{parts}` and `{margin}`."""
    middles, halves = geometry.centers(job.board.spaces), geometry.half_sizes(job.board.spaces)
    spaces = list(itertools.compress(job.board.spaces, test(np.hstack([middles - halves, middles + halves]))))
    named = {space.id for space in spaces}
    hit = itertools.compress(job.captions, test(np.array([each.box for each in job.captions]).reshape(-1, 4)))
    captions = [caption for caption in hit if caption.space not in named]
    parts = [names_of(job.board, spaces)] if spaces else []
    parts += [tr("the text {text}", text=some_of([cited(caption.text) for caption in captions]))] if captions else []
    if parts:
        ids = ids_of([*(space.id for space in spaces), *(caption.space for caption in captions)])
        both = tr("{spaces}; {texts}", spaces=parts[0], texts=parts[1]) if parts[1:] else parts[0]
        yield Issue(code, "warning", tr(message, parts=both, margin=job.options.safe_margin), ids)


def outside_safe_area(job: Job) -> Iterator[Issue]:
    safe = np.array(job.placement.safe)
    yield from _caught(
        job,
        "outside-safe-area",
        lambda boxes: ((boxes - safe) * (1, 1, -1, -1) < -1e-6).any(axis=1),
        marked("Trimming may cut into what is within {margin:.3g} mm of the edge: {parts}. Move it inward."),
    )


def on_fold(job: Job) -> Iterator[Issue]:
    def is_crossed(boxes: Floats) -> np.typing.NDArray[np.bool_]:
        crossed = np.zeros(len(boxes), dtype=bool)
        for axis, folds in enumerate((job.placement.upright_folds, job.placement.level_folds)):
            for fold in folds:
                crossed |= (boxes[:, axis] + _GRAZE_MM < fold) & (fold < boxes[:, axis + 2] - _GRAZE_MM)
        return crossed

    yield from _caught(
        job, "on-fold", is_crossed, marked("A fold runs through {parts}. Move what matters off the fold.")
    )


def small_text(job: Job) -> Iterator[Issue]:
    scale = job.placement.scale
    if small := [caption for caption in job.captions if caption.size * scale < LEAST_TEXT_POINTS * POINT]:
        fault = tr(
            "Text under {least} points is hard to read, and this prints as small as {points:.1f}: {texts}.",
            least=LEAST_TEXT_POINTS,
            points=min(caption.size for caption in small) * scale / POINT,
            texts=some_of([cited(caption.text) for caption in small]),
        )
        remedy = tr("Enlarge it, or print the board larger.") if scale < 1 else tr("Enlarge it.")
        yield Issue("small-text", "warning", f"{fault} {remedy}", ids_of([caption.space for caption in small]))


def poor_cards(job: Job) -> Iterator[Issue]:
    # Past the limit the export is refused, and should not wait for this.
    if job.options.kit and count_card_pages(job.board, PAPERS[job.options.sheets or "a4"]) <= MOST_SHEETS:
        yield from crowded_cards(job.board, LEAST_TEXT_POINTS)
        yield from missing_answers(job.board)


def cramped_pieces(job: Job) -> Iterator[Issue]:
    return small_spaces(job.board, job.options, job.placement.scale)


def no_spinner(job: Job) -> Iterator[Issue]:
    if job.options.spinner and not game_of(job.board).spins(job.board, is_wanted=True):
        message = tr("No spinner can stand in for what a turn of this game begins with, so the kit has none.")
        yield Issue("no-spinner", "warning", message)


def crowded_starts(job: Job) -> Iterator[Issue]:
    if job.options.kit and (starts := without_a_yard(job.board)):
        message = tr(
            "The waiting pawns have no room at {starts}. Leave free space beside it, or make it larger.",
            starts=names_of(job.board, starts),
        )
        yield Issue("no-yard", "warning", message, ids_of([start.id for start in starts]))


def poor_pictures(job: Job) -> Iterator[Issue]:
    yield from missing_pictures(job.board)
    yield from blurred_pictures(job.board, job.placement)
    yield from blurred_faces(job.board, job.drawing, job.placement, job.options)


def poor_inks(job: Job) -> Iterator[Issue]:
    return confusable_inks(job.board, press_of(job.options))


def font_faults(job: Job) -> Iterator[Issue]:
    return lettering_faults(job.board, job.options)


def outdated_rules(job: Job) -> Iterator[Issue]:
    if job.options.kit:
        yield from changed_rule(graph_of(job.board), game_of(job.board))


def hidden_layers(job: Job) -> Iterator[Issue]:
    return hidden_parts(job.board)


def _in_mm(width: float, height: float) -> str:
    return f"{numeral(width, 'g')} × {numeral(height, 'g')} mm"


def resized(job: Job) -> Iterator[Issue]:
    board, scale = job.board, job.placement.scale
    width, height = (side * scale for side in size_of(job.placement.trim))
    if job.options.preset and max(abs(width - board.width), abs(height - board.height)) > _GRAZE_MM:
        is_padded = max(width - board.width * scale, height - board.height * scale) > _GRAZE_MM
        fault = tr(
            marked(
                "The board is {own} and the sheet is {sheet}, so it prints at {scale}, "
                "with a wider border on two sides."
            )
            if is_padded
            else marked("The board is {own} and the sheet is {sheet}, so it prints at {scale}."),
            own=_in_mm(board.width, board.height),
            sheet=_in_mm(width, height),
            scale=percent(scale),
        )
        remedy = tr("Give the board the sheet's size to avoid that.")
        yield Issue("resized", "warning", f"{fault} {remedy}")


CHECKS = (
    hidden_layers,
    resized,
    cramped_pieces,
    crowded_starts,
    no_spinner,
    outside_safe_area,
    on_fold,
    small_text,
    poor_cards,
    poor_pictures,
    poor_inks,
    font_faults,
    outdated_rules,
)
