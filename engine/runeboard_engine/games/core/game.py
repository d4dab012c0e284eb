"""The records in which a game describes itself: to the match, the checks, the simulator, the editor and the kit."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import HAZARD_NAMES
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.model import Color
from runeboard_engine.board.rule_options import RuleOptions, Throw
from runeboard_engine.board.style import ThemeName
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.analyses import Analysis, Cause, Routes, Solution, Verdict, Worth
from runeboard_engine.games.core.flow import compiled
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.games.core.kinds import PASSAGE, Kinds
from runeboard_engine.games.core.kraken import DANGER
from runeboard_engine.games.core.positions import Notation
from runeboard_engine.games.core.readings import Readings
from runeboard_engine.games.core.steps import Variant
from runeboard_engine.games.core.tabletop import Position, Stall
from runeboard_engine.games.core.tracing import Tracing
from runeboard_engine.games.wording import family_sheet, own_sheet
from runeboard_engine.games.wording.sheet import (
    RuleSheet,
    SheetLine,
    Writer,
    each_once,
    in_own_words,
    keeps_to_the_rulebook,
)
from runeboard_engine.games.wording.stand_ins import faces_for_cards, fill_a_cube
from runeboard_engine.words.catalog import ENGLISH, Words, catalog
from runeboard_engine.words.catalog import words_of as words_of

_NOTHING: Mapping[Color, Any] = MappingProxyType({})
CHARACTERS = ("Nessie", "Awk-Awk", "Troll", "Mermaid", "Linda", "Craig")

Climber = Literal["ladder", "snake"]
Check = Callable[[Graph, "Game"], Iterable[Issue]]
LaterCheck = Callable[[Graph, "Game", Progress], Iterable[Issue]]
"""A search that may take seconds. Its only error is `cannot-win`. It can be stopped through its `Progress`."""


@compiled
def _plain(course: Any, state: Any) -> int:
    return Variant.PLAIN.value


class Machine(NamedTuple):
    """A game's rules and bots. Course, state and advice are its own tuples of arrays, which nothing else looks into."""

    prepare: Callable[[Graph, "Game"], Any]
    new_state: Callable[[Any], Any]
    """Its `flow` is the one part that others read."""
    begin: Callable[[Any, Any, int], None]
    advance: Callable[[Any, Any, int], None]
    advise: Callable[[Graph, "Game"], Any]
    choose: Callable[[Any, Any, Any, int, np.uint64], int]
    remaining: Callable[[Any, Any, Any, int], float]
    """How far a seat is from winning; the lowest leads."""
    position: Callable[["Sitting"], Position]
    refusal: Callable[["Sitting", int], str]
    """Why a space is not among the alternatives."""
    route: Callable[["Sitting", int], Sequence[int]]
    """The spaces that a pawn passes on taking an alternative, if any."""
    put: Callable[["Sitting", int, str, str | None], None]
    """A tester puts a seat's pawn on a space: its first, or one from another space. Raises before any change."""
    fetch: Callable[["Sitting", int], bool] = lambda _sitting, _card: False
    """A tester puts a card back into the deck that is about to be drawn from. False if it is not missing there."""
    variant: Callable[[Any, Any], int] = _plain
    """Compiled. The `Variant` of the words for the step that is awaited, or for the ending."""
    as_of_old: Callable[[Any], Any] = lambda course: course
    """The course for a record in which a pawn stays if an effect would end on a taken space."""
    readings: Readings = Readings()
    notation: Notation | None = None
    """None if the game has too many positions to be solved."""
    tracing: Tracing | None = None
    hint: Callable[["Sitting"], int | None] | None = None
    """Of a puzzle: the index of an alternative on a shortest way, or None if no way is left. The expert follows it."""
    ceilings: Callable[[Graph], Sequence[int | None]] = lambda _graph: ()
    """For the first cells of a puzzle's position: the number past which a search need tell no two apart, if any."""


class Sitting(NamedTuple):
    """One game under way."""

    graph: Graph
    game: "Game"
    course: Any
    state: Any


class Measures(NamedTuple):
    """How a game's boards are measured."""

    analyze: Callable[[Graph, "Game"], Analysis]
    """Of a board with a start and an end. Raises `UnwinnableError`."""
    figures: Sequence[str]
    """The fields of the analysis that it fills in."""
    no_figures: Mapping[str, object]
    """What is reported in their place for a board that cannot be won."""
    tell: Callable[[Board, Analysis], str]
    distance_title: str
    """For `in_their_words`."""
    distances: Callable[[Graph, "Game"], Mapping[str, float]]
    """How far each space is from winning. Raises `UnwinnableError`."""
    passage_uses: Callable[[Sequence[float], Sequence[float]], float]
    """Given the trips to each of a passage's mouths, and the landings on each."""
    passage_unit: str
    """What that counts, for `in_their_words`."""
    explain_stall: Callable[[Graph, "Game", Stall], Cause]
    remedy_for_draws: str
    """A clause like a `Cause`'s remedy, for `in_their_words`."""
    games_at_a_glance: int = 10_000
    """How many games the Balance panel plays after an edit."""
    worth: Callable[[Graph, "Game"], Worth] = lambda _graph, _game: Worth({}, {})


class Fall(NamedTuple):
    """One way in which the dice can fall, in any order."""

    faces: tuple[int, ...]
    total: int
    weight: int
    throws: tuple[Throw, ...]
    """The special throws that have these faces."""


class Box(NamedTuple):
    """What is on the table beside the board and the game's `pieces`."""

    pawns: Sequence[Color] = ()
    stones: Mapping[Color, int] = _NOTHING
    """They also settle the order of play."""
    coins: int = 0
    tiles: Mapping[Color, int] = _NOTHING
    chart: Mapping[Color, tuple[Color, ...]] = _NOTHING
    dice: int = 0
    faces: Sequence[int] = ()
    """Of each die."""
    ordinary_dice: int = 0
    """Those that show 1 to 6, for the whole table. Players bring them, and the kit has any others."""
    falls: Sequence[Fall] = ()
    spinner: Sequence[tuple[str, int]] = ()
    """What one spin can show in place of a throw, with its share of the wheel. Empty if no spinner can do that."""

    @property
    def drawn_colors(self) -> list[Color]:
        return [color for color, count in (*self.stones.items(), *self.tiles.items()) if count]


class Habits(NamedTuple):
    """How a game's boards are drawn, generated and tuned."""

    first_tool: Literal["brush", "grid"]
    new_colors: Callable[[Any], Sequence[Color | None]]
    """Given the rule options, those that new spots take in turn."""
    layout: Literal["maze", "race", "sea"]
    """What `generate` makes."""
    new_links_are_one_way: bool = False
    mouth_color: Color | None = None
    traded_fields: Sequence[str] = ("kind", "type", "target", "number", "rune")
    """What goes along when tuning moves a special space."""
    recolorings: int = 0
    """How much tuning favors recoloring a spot. Moving a special space has 3."""
    moves_termini_at_once: bool = False
    """Otherwise tuning moves a start or an end only as a later resort."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    name: str
    title: str
    """In English. The editor shows `tr(title)`."""
    rules: Callable[[], RuleOptions]
    has_rulebook: bool = True
    """Whether a published rulebook tells how it is played."""
    fewest_players: int = 2
    """As the rule sheet has it. One can always play, to try a layout."""
    most_players: int
    usual_players: int
    kinds: Kinds
    follows_arrows: bool
    machine: Machine
    solve: Callable[[Graph, "Game"], Solution | None] | None = None
    """Only a puzzle has this. It is solved, where another game is simulated."""
    colors_count: Callable[[Board], bool] = lambda _board: False
    """Whether play sees the colors of spaces. Otherwise they are decoration."""
    takes_own_rules: bool = False
    """Whether types, decks and tokens do anything."""
    routes: Callable[[Graph, "Game"], Routes] = lambda graph, _: Routes(
        graph.from_start, graph.to_end, bool(graph.ends)
    )
    seated_starts: Callable[[Graph, int], Sequence[int]] = lambda _graph, _players: ()
    """The start of each seat, for a number of players, in a game that has pawns."""
    obstacle: Callable[[Board], str] = lambda _board: ""
    """The catalog's key for why the rule options let no game begin, if so."""
    climbers: Callable[[Graph], Mapping[int, Climber]] = lambda _graph: {}
    """The gotos that are drawn, and told of, as a ladder or a snake."""
    exact_rolls: Callable[[Graph], Mapping[int, int]] = lambda _graph: {}
    """If an end takes an exact roll: the lowest that reaches one, for each space that has such."""
    checks: Sequence[Check]
    later_checks: Sequence[LaterCheck] = ()
    fixes: Mapping[str, Callable[[Graph, "Game", Issue], Fix | None]] = field(default_factory=dict)
    """By the issue's code, for what no fix of every game mends."""
    verdict: Callable[[Graph, "Game", Sequence[Issue] | None], Verdict]
    """Given the board's issues, or None if the later checks have not run."""
    measures: Measures
    habits: Habits
    box: Callable[[Any], Box]
    """Given the rule options."""
    pieces: Sequence[str] = ()
    """The characters that players choose from."""
    screen_pieces: Sequence[str] = CHARACTERS
    """What stands for the players on the web page."""
    theme: ThemeName
    has_walls: bool = False
    """Whether its cells are drawn as a maze unless the style says otherwise."""
    mascots: Sequence[ArtName]
    sections: Callable[[Writer], Mapping[str, Iterable[SheetLine]]]
    """The rule sheet up to its special spaces, by the keys of its headings."""
    instruction: Callable[[Writer], str] = lambda _writer: ""
    """In place of a rule sheet, for a game that is played with a pencil."""

    @property
    def is_puzzle(self) -> bool:
        return self.solve is not None

    @property
    def words(self) -> Words:
        """In English, with the usual names. A board's own are `words_of(board)`."""
        return catalog(ENGLISH, self.name)

    def credit(self, board: Board) -> str:
        return words_of(board)("own-credit" if self.takes_own_rules and board.has_own_rules else "credit")

    def players(self, board: Board) -> tuple[int, int]:
        """The fewest and the most that a board is meant for."""
        fewest, most = vars(board.rules).get("players") or (self.fewest_players, self.most_players)
        return fewest, most

    def seats(self, board: Board) -> int:
        """How many play on a board unless somebody says."""
        fewest, most = self.players(board)
        return min(max(self.usual_players, fewest), most)

    def spins(self, board: Board, *, is_wanted: bool) -> bool:
        """Whether the kit has a spinner: by choice in place of dice, or for cards that no cube is true to."""
        if faces := faces_for_cards(board):
            return is_wanted or not fill_a_cube(faces)
        return is_wanted and bool(self.box(board.rules).spinner)

    def rule_sheet(self, graph: Graph, *, spinner: bool = False) -> RuleSheet:
        """As it is printed, for a kit that has a `spinner` if it can."""
        sheet = in_own_words(self.written_sheet(graph, spinner=spinner), graph.board.sheet, words_of(graph.board))
        if self.has_rulebook and keeps_to_the_rulebook(graph.board):
            return sheet
        # Players of such a game have no rulebook that a ruling could differ from.
        return {heading: [line._replace(is_ruling=False) for line in lines] for heading, lines in sheet.items()}

    def writer(self, graph: Graph, *, spins: bool = False) -> Writer:
        return Writer(graph, words_of(graph.board), self._present(graph), self.players(graph.board), spins)

    def written_sheet(self, graph: Graph, *, spinner: bool = False) -> RuleSheet:
        """As Runeboard writes it."""
        board, spins = graph.board, self.spins(graph.board, is_wanted=spinner)
        writer = self.writer(graph, spins=spins)
        sections = {**self.sections(writer), "special-spaces": self._special_spaces(writer)}
        if self.dice_to_bring(graph, spins=spins) > (0 if spins else self.box(board.rules).ordinary_dice):
            sections["set-up"] = [*sections["set-up"], writer.rule("sheet.danger-dice")]
        if self.takes_own_rules:
            sections["special-spaces"] = [*sections["special-spaces"], *own_sheet.type_lines(writer)]
        if self.takes_own_rules and not self.is_puzzle:
            sections["set-up"] = [
                *sections["set-up"],
                *own_sheet.set_up_lines(writer),
                *family_sheet.set_up_lines(writer),
            ]
            sections["your-turn"] = [*sections["your-turn"], *family_sheet.turn_lines(writer)]
            has_only_faces = faces_for_cards(board) and not own_sheet.decks_of_cards(board)
            sections[("spinner" if spins else "die") if has_only_faces else "cards"] = own_sheet.card_lines(writer)
            sections["rivals"] = family_sheet.rival_lines(writer)
        sheet = {writer.words(f"heading.{key}"): each_once(lines) for key, lines in sections.items()}
        return {heading: lines for heading, lines in sheet.items() if lines}

    def dice_to_bring(self, graph: Graph, *, spins: bool = False) -> int:
        """Ordinary ones: those of a turn, and two to escape the Kraken."""
        return max(
            0 if spins else self.box(graph.board.rules).ordinary_dice, 2 if DANGER.name in self._present(graph) else 0
        )

    def _present(self, graph: Graph) -> set[str]:
        """The names of the kinds that a board has."""
        hazards = (HAZARD_NAMES[each.hazard] for each in self.kinds.meanings(graph) if each.hazard)
        return {*graph.kinds, *hazards, *([PASSAGE] if any(graph.exits) else [])}

    def _special_spaces(self, writer: Writer) -> Iterator[SheetLine]:
        for kind in self.kinds:
            if kind.name in writer.present:
                yield from kind.sheet_lines(writer, kind.name)
