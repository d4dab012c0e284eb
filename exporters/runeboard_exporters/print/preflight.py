"""Preflight: what would spoil a print. A new check is one function and one row in `CHECKS`."""

import itertools
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from runeboard_engine.appearance.card_faces import face_of
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.typesetting import can_read_font, missing_characters
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.common.faults import quote
from runeboard_engine.common.lengths import INCH, POINT
from runeboard_engine.games.issue import Issue
from runeboard_engine.games.phrases import phrases_of
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.words.english import capitalized, counted, listed, names_of
from runeboard_exporters.drawing import lettering
from runeboard_exporters.drawing.errors import ExportError, TooLargeError
from runeboard_exporters.drawing.pictures import bitmap_of, of_role
from runeboard_exporters.drawing.shapes import Caption, box_about
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.drawing.vision import as_seen, differences
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.pages import overlaps, size_of
from runeboard_exporters.print.placement import Placement, artwork, percent, place

LEAST_TEXT_POINTS = 6
LEAST_PICTURE_DPI = 150
LEAST_INK_DIFFERENCE = 12
_GRAZE_MM = 0.5
"""A fold may run this far inside an edge, as it does between two cells."""
_MOST_NAMED = 6
_COLOR_BLINDNESS = ("protanopia", "deuteranopia", "tritanopia")


@dataclass(frozen=True)
class Job:
    board: Board
    options: ExportOptions
    placement: Placement
    captions: Sequence[Caption]


def preflight(board: Board, options: ExportOptions | None = None) -> list[Issue]:
    """Return what would spoil a print with these options. Only an error stops an export."""
    options = options or ExportOptions()
    placement = place(board, options)
    try:
        job = Job(board, options, placement, artwork(board, placement).captions)
    except TooLargeError as error:
        return [Issue("too-large", "error", str(error))]
    return [*_right_to_left(board, options), *(issue for check in CHECKS for issue in check(job))]


def screen_preflight(board: Board, options: ExportOptions) -> list[Issue]:
    """What would be missing from a web page."""
    return [*_missing_pictures(board), *_font_faults(board, options)]


def data_preflight(board: Board, _options: ExportOptions) -> list[Issue]:
    return list(_missing_pictures(board))


def require_left_to_right(board: Board, options: ExportOptions) -> None:
    for issue in _right_to_left(board, options):
        raise ExportError(issue.message)


def _texts(board: Board, options: ExportOptions) -> list[tuple[str, str | None]]:
    """The designer's words that get printed, each with its space."""
    texts: list[tuple[str, str | None]] = [(space.label, space.id) for space in board.spaces if space.label]
    texts += [(text_of(board, text), None) for text in board.texts]
    inventory, phrases = inventory_of(board), phrases_of(board)
    texts += [
        (each, None) for own in inventory.types_in_play for each in (own.title, phrases.caption(own), phrases.rule(own))
    ]
    if options.kit:
        decks = inventory.decks_in_play
        ids = {deck.id for deck in decks}
        texts += [(each.title, None) for each in (*decks, *inventory.tokens_in_play)]
        texts += [(each, None) for card in inventory.cards if card.deck.id in ids for each in face_of(board, card)[:3]]
    return [*texts, (board.title, None)] if options.sheets or options.crop_marks else texts


def _some(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= _MOST_NAMED else [*names[:3], f"{len(names) - 3:,} more"])


def _ids(ids: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for id in ids if id))


def _right_to_left(board: Board, options: ExportOptions) -> Iterator[Issue]:
    if found := [(text, id) for text, id in _texts(board, options) if lettering.is_right_to_left(text)]:
        message = (
            f"Right-to-left text cannot be printed, because it could come out in the wrong order: "
            f"{_some([quote(text) for text, _ in found])}. Reword it, or add it to the exported SVG in another program."
        )
        yield Issue("right-to-left", "error", message, _ids([id for _, id in found]))


def _caught(
    job: Job, code: str, test: Callable[[Floats], np.typing.NDArray[np.bool_]], message: str
) -> Iterator[Issue]:
    """One issue for all the spaces and texts whose boxes meet a test."""
    middles, halves = geometry.centers(job.board.spaces), geometry.half_sizes(job.board.spaces)
    spaces = list(itertools.compress(job.board.spaces, test(np.hstack([middles - halves, middles + halves]))))
    named = {space.id for space in spaces}
    hit = itertools.compress(job.captions, test(np.array([each.box for each in job.captions]).reshape(-1, 4)))
    captions = [caption for caption in hit if caption.space not in named]
    parts = [names_of(spaces)] if spaces else []
    parts += [f"the text {_some([quote(caption.text) for caption in captions])}"] if captions else []
    if parts:
        ids = _ids([*(space.id for space in spaces), *(caption.space for caption in captions)])
        yield Issue(code, "warning", message.format("; ".join(parts)), ids)


def outside_safe_area(job: Job) -> Iterator[Issue]:
    safe = np.array(job.placement.safe)
    yield from _caught(
        job,
        "outside-safe-area",
        lambda boxes: ((boxes - safe) * (1, 1, -1, -1) < -1e-6).any(axis=1),
        f"Trimming may cut into what is within {job.options.safe_margin:.3g} mm of the edge: {{}}. Move it inward.",
    )


def on_fold(job: Job) -> Iterator[Issue]:
    def is_crossed(boxes: Floats) -> np.typing.NDArray[np.bool_]:
        crossed = np.zeros(len(boxes), dtype=bool)
        for axis, folds in enumerate((job.placement.upright_folds, job.placement.level_folds)):
            for fold in folds:
                crossed |= (boxes[:, axis] + _GRAZE_MM < fold) & (fold < boxes[:, axis + 2] - _GRAZE_MM)
        return crossed

    yield from _caught(job, "on-fold", is_crossed, "A fold runs through {}. Move what matters off the fold.")


def small_text(job: Job) -> Iterator[Issue]:
    scale = job.placement.scale
    if small := [caption for caption in job.captions if caption.size * scale < LEAST_TEXT_POINTS * POINT]:
        message = (
            f"Text under {LEAST_TEXT_POINTS} points is hard to read, and this prints as small as "
            f"{min(caption.size for caption in small) * scale / POINT:.1f}: "
            f"{_some([quote(caption.text) for caption in small])}. Enlarge it"
            + (", or print the board larger." if scale < 1 else ".")
        )
        yield Issue("small-text", "warning", message, _ids([caption.space for caption in small]))


def _missing_pictures(board: Board) -> Iterator[Issue]:
    for picture in of_role(board, "background"):
        if bitmap_of(board, picture) is None:
            name = quote(picture.name or picture.id)
            yield Issue("missing-picture", "warning", f"The picture {name} is damaged or missing. Add it again.")


def poor_pictures(job: Job) -> Iterator[Issue]:
    yield from _missing_pictures(job.board)
    for picture in of_role(job.board, "background"):
        name, bitmap = quote(picture.name or picture.id), bitmap_of(job.board, picture)
        box = box_about(picture.x, picture.y, picture.width, picture.height)
        if bitmap and overlaps(box, job.placement.bleed):
            inches = np.array(size_of(box)) * job.placement.scale / INCH
            if (dpi := round(min(bitmap.pixels / inches))) < LEAST_PICTURE_DPI:
                width, height = np.ceil(inches * LEAST_PICTURE_DPI)
                message = (
                    f"The picture {name} prints at {dpi} dpi, and under {LEAST_PICTURE_DPI} it looks blurred. "
                    f"Make it smaller, or use one of at least {width:,.0f} × {height:,.0f} pixels."
                )
                yield Issue("low-resolution", "warning", message)


def _colors_in_play(board: Board) -> list[Color]:
    in_play = {
        *in_the_box(board).drawn_colors,
        *({space.color for space in board.spaces} if game_of(board).colors_count(board) else ()),
    }
    return [color for color in COLORS if color in in_play]


def confusable_inks(job: Job) -> Iterator[Issue]:
    colors, theme = _colors_in_play(job.board), theme_of(job.board)
    inks = np.array([list(bytes.fromhex(theme.ink(color)[1:])) for color in colors], dtype=np.uint8).reshape(-1, 3)
    plain = differences(inks)
    seen = {vision: differences(as_seen(inks, vision)) for vision in _COLOR_BLINDNESS}
    for pair in itertools.combinations(range(len(colors)), 2):
        visions = [vision for vision in seen if seen[vision][pair] < LEAST_INK_DIFFERENCE]
        if visions or plain[pair] < LEAST_INK_DIFFERENCE:
            who = "everybody" if plain[pair] < LEAST_INK_DIFFERENCE else f"players with {listed(visions, 'or')}"
            names = listed([f"{colors[index]} ({theme.ink(colors[index])})" for index in pair])
            message = f"{capitalized(names)} look alike to {who}. Make one ink lighter or darker."
            yield Issue("confusable-inks", "warning", message)


def font_faults(job: Job) -> Iterator[Issue]:
    return _font_faults(job.board, job.options)


def _font_faults(board: Board, options: ExportOptions) -> Iterator[Issue]:
    font = board.font
    if font and not can_read_font(font):
        message = f"The font {quote(font)} cannot be read, so Noto Sans stands in. Choose the font again."
        yield Issue("missing-font", "warning", message)
    texts = _texts(board, options)
    lacking = {text: missing_characters(text, font) for text in dict.fromkeys(text for text, _ in texts)}
    if characters := list(dict.fromkeys(itertools.chain(*lacking.values()))):
        names = [f"{each} (U+{ord(each):04X} {unicodedata.name(each, 'unnamed')})" for each in characters]
        message = (
            f"The font lacks {counted(len(characters), 'character')}, which would show as boxes: {_some(names)}, in "
            f"{_some([quote(text) for text in lacking if lacking[text]])}. Choose another font for the board."
        )
        yield Issue("missing-character", "warning", message, _ids([id for text, id in texts if lacking[text]]))


def resized(job: Job) -> Iterator[Issue]:
    board, scale = job.board, job.placement.scale
    width, height = (side * scale for side in size_of(job.placement.trim))
    if job.options.preset and max(abs(width - board.width), abs(height - board.height)) > _GRAZE_MM:
        is_padded = max(width - board.width * scale, height - board.height * scale) > _GRAZE_MM
        message = (
            f"The board is {board.width:g} × {board.height:g} mm and the preset is {width:g} × {height:g} mm, so it "
            f"prints at {percent(scale)}{', with a wider border on two sides' if is_padded else ''}. "
            "Give the board the preset's size to avoid that."
        )
        yield Issue("resized", "warning", message)


CHECKS = (resized, outside_safe_area, on_fold, small_text, poor_pictures, confusable_inks, font_faults)
