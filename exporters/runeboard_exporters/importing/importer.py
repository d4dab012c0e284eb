"""A drawing that has been read, its best guess, and the board that any choices make of it."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from xml.etree.ElementTree import Element

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.style import Style
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, numeral, tr
from runeboard_exporters.drawing.pictures.svg import reading
from runeboard_exporters.drawing.pictures.svg.plain import plain_tree
from runeboard_exporters.drawing.pictures.svg.values import stated_size
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.importing import arrows, background, crossings, curves, guesses, near, sizing
from runeboard_exporters.importing.candidates import Sort, candidates_of, counted_shapes
from runeboard_exporters.importing.choices import Choices, Imported, require_a_game, title_from
from runeboard_exporters.importing.choosing import likely_spaces
from runeboard_exporters.importing.guesses import Guess
from runeboard_exporters.importing.marking import marks_of
from runeboard_exporters.importing.marks import Mark, Marks, Patch
from runeboard_exporters.importing.own import OwnDrawing
from runeboard_exporters.importing.plan import Plan
from runeboard_exporters.importing.ruled import ruled_cells
from runeboard_exporters.importing.walls import lookalikes
from runeboard_exporters.importing.walls.floor import floor_in
from runeboard_exporters.importing.walls.maze import DrawnMaze

NOTHING_USABLE = marked(
    "Nothing in the drawing looks like a board. Draw each space as a shape, such as a circle, and join them with "
    "lines; or draw the path as one long curve."
)
_MOST_LISTED, _MANY_WALLS = 12, 500
_OVER_ART = Style(pattern="none", frame="none", start="none", end="none", paths="stones", ground_ink=WHITE)
"""The theme's own scenery would fight with the designer's."""


def _root_of(data: bytes, remarks: reading.Remarks) -> Element:
    if not data:
        raise BoardError(tr("The file is empty."))
    if len(data) > limits.FILE_BYTES:
        raise BoardError(tr("The drawing has more than the limit of {most} MB.", most=limits.FILE_BYTES // 2**20))
    if not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        raise BoardError(tr("The file is not an SVG drawing. In your drawing program, save or export it as plain SVG."))
    return plain_tree(data, remarks)


class Importer:
    maze: DrawnMaze | None

    def __init__(self, data: bytes, name: str) -> None:
        """Raises `BoardError` if it is no SVG, is past a limit, or has nothing that could be chosen."""
        # A file's name may hold bytes that are not text.
        self.name, remarks = name.encode(errors="replace").decode(), reading.Remarks()
        self.own: OwnDrawing | None = None
        self.plan = lru_cache(4)(self._plan)
        try:
            root = _root_of(data, remarks)
            size = stated_size(root)
            if remarks.board and size:
                # With a damaged record, it is a drawing like any other.
                with suppress(BoardError):
                    self.own = OwnDrawing(root, remarks, size)
            self.marks = Marks(root, (0, 0, *size), True) if self.own and size else marks_of(root, remarks)
        except BoardError as error:
            # A PNG would do for a picture, but not for a board.
            raise BoardError(str(error).replace(tr(reading.SIMPLIFY), tr("Simplify it."))) from None
        self.left_out = sorted(set(map(str, remarks.left_out)))
        self._title = title_from(self.name, "".join(remarks.titles.get(root, ())))
        self._lines, patches = arrows.with_heads(self.marks.lines, self.marks.patches)
        self.maze = DrawnMaze(floor, self.marks) if (floor := floor_in(self.marks)) else None
        # So many are walls beyond doubt, and sorting them would take longer than all the rest.
        walls = self.maze.walls if self.maze and len(self.maze.walls) > _MANY_WALLS else frozenset()
        self.shapes = candidates_of([patch for patch in patches if patch not in walls], self.marks.words)
        self._rules: frozenset[Mark] = frozenset()
        self.likely = frozenset[int]()
        self._refusal: str | None = None
        if self.maze and not self.maze.has_spots_on_its_walls(self.shapes):
            self.curve = curves.longest_curve(self.marks, self._lines, self.shapes)
        else:
            self.maze = None
            self._find_spaces(patches)

    def _find_spaces(self, patches: list[Patch]) -> None:
        self.likely = likely_spaces(self.shapes, self._lines, words := self.marks.words)
        dots = crossings.dots_among(self.likely, self.shapes, words)
        cells = [] if dots or not self._is_doubtful() else ruled_cells(self._lines, patches)
        dots = dots or crossings.dots_around(near.as_areas([cell.points for cell in cells]), self.shapes, words)
        self.likely = dots or self.likely
        is_doubtful = not dots and self._is_doubtful()
        if is_doubtful and len(cells) > len(self.likely) and not lookalikes.are_pockets(cells, self.marks):
            self._rules, self._lines = frozenset(self.marks.lines), []
            self.shapes = candidates_of([*patches, *cells], self.marks.words)
            self.likely = frozenset(at for at, stack in enumerate(self.shapes.stacks) if stack[-1].element is None)
            self.plan.cache_clear()
            is_doubtful = False
        self.curve = curves.longest_curve(self.marks, self._lines, self.shapes)
        if self.curve and self.likely and is_doubtful and self._is_curve_foremost():
            self.likely = frozenset()
        if is_doubtful or not (self._rules or dots or self.plan(self.likely).is_orderly):
            self._refusal = lookalikes.refusal(self.marks, self.curve, has_spaces=not is_doubtful)
            self.likely = frozenset() if self._refusal else self.likely
        if not (self.own or self.curve or len(self.shapes) >= 2):
            raise BoardError(self._refusal or tr(NOTHING_USABLE))

    def _plan(self, spaces: frozenset[int]) -> Plan:
        return Plan(self.shapes, spaces, self._lines, self.marks)

    def _is_doubtful(self) -> bool:
        """Whether the repeated shapes are few or mostly unlinked, as scenery is."""
        if len(self.likely) <= 2:
            return not any(self.shapes.stacks[at][0].node is not None for at in self.likely)
        plan = self.plan(self.likely)
        return len(plan.joins(plan.likely_linkings())) < len(plan) / 3

    def _is_curve_foremost(self) -> bool:
        """Whether it winds, and is longer than all the shapes would be in a row."""
        assert self.curve
        length, (first, last) = self.curve.length, self.curve.points[[0, -1]]
        return bool(
            length > 1.2 * np.hypot(*(last - first)) and length > 3 * self.shapes.sizes[list(self.likely)].sum()
        )

    @property
    def has_a_guess(self) -> bool:
        return bool(self.own or self.maze or self.likely or self.curve)

    @cached_property
    def is_plainly_a_board(self) -> bool:
        """Rather than clip art, in which a few shapes may well repeat and touch."""
        if not self.likely:
            is_a_curve = self.curve and not background.has_more(self.marks, self.curve.parts)
            return bool(self.own or self.maze or is_a_curve)
        return self.plan(self.likely).is_orderly

    @cached_property
    def sorts(self) -> list[Sort]:
        """Those worth listing: all that have a likely space, then the most numerous others."""
        taken = [sort for sort in self.shapes.sorts if self.likely.intersection(sort.members)]
        others = [sort for sort in self.shapes.sorts if self.likely.isdisjoint(sort.members) and sort.form != "strip"]
        return taken + others[:_MOST_LISTED]

    def described(self, sort: Sort) -> str:
        across = float(np.median(self.shapes.sides[list(sort.members), 1])) * sizing.TRUE_SCALE
        shapes, width = counted_shapes(sort.form, len(sort.members)), numeral(across, f",.{int(across < 10)}f")
        return tr("{shapes}, {width} mm across", shapes=shapes, width=width)

    def guess(self, choices: Choices) -> Guess:
        """Raises `BoardError` if they make no board."""
        require_a_game(choices.game)
        spaces = self.likely if choices.spaces is None else choices.spaces
        if self.own:
            return guesses.as_it_was(self.own, choices.game)
        if choices.spaces is None and self.maze:
            return self.maze.guess(choices.game)
        if choices.spaces is None and self._refusal:
            raise BoardError(self._refusal)
        if len(spaces) >= 2:
            guess = guesses.of_shapes(self.plan(spaces), self.marks, choices.linkings, choices.game)
            return guess._replace(taken=guess.taken | self._rules)
        if self.curve and not spaces:
            return guesses.of_a_curve(self.curve, self.marks, choices.game)
        raise BoardError(tr(NOTHING_USABLE) if choices.spaces is None else tr("Choose at least two shapes as spaces."))

    def has_background(self, guess: Guess) -> bool:
        return bool(self.own.pictures() if self.own else guess.frame and background.has_more(self.marks, guess.taken))

    def _with_background(self, guess: Guess) -> Board:
        if self.own and (pictures := self.own.pictures()):
            return background.laid_under(guess.board, *pictures, self.name)
        assert guess.frame
        left, top, right, bottom = guess.frame.placed(np.reshape(self.marks.page, (2, 2))).ravel().tolist()
        rest = background.the_rest(self.marks, guess.taken)
        style = _OVER_ART.replace(walls=guess.board.style.walls)
        return background.laid_under(guess.board.replace(style=style), rest, (left, top, right, bottom), self.name)

    def imported(self, choices: Choices) -> Imported:
        """Raises `BoardError` if they make no board."""
        guess = self.guess(choices)
        if not self.own:
            guess = guess._replace(board=guess.board.replace(title=self._title))
        result = Imported(guess.board, guess.spaces, list(guess.account), [*guess.warnings, *self.left_out])
        if choices.keeps_background and self.has_background(guess):
            try:
                result = replace(result, board=self._with_background(guess))
                result.account.append(tr("The rest of the drawing is kept as the background."))
            except BoardError as error:
                result.warnings.append(tr("The rest of the drawing is left out. {cause}", cause=error))
        return result
