"""What the guide asks for in a first game, and how it tells that each thing has been done."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from runeboard_editor.steps.attention import StepName
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.table import STEPS
from runeboard_editor.tools import titling
from runeboard_engine import Board, Deck
from runeboard_engine.board.board import owned_spaces
from runeboard_engine.board.parts import SPECIAL_KINDS
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.edits.decor.titles import title_banners
from runeboard_engine.edits.wording import is_untitled
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked


@dataclass
class Journey:
    """What the guide has seen."""

    first: Board
    board: Board
    step: StepName = "board"
    has_errors: bool = False
    is_playing: bool = False
    has_played: bool = False
    has_exported: bool = False
    passed: set["Lesson"] = field(default_factory=set)
    """Those that the designer has chosen to do without."""

    @property
    def began_blank(self) -> bool:
        return not self.first.spaces

    @property
    def is_puzzle(self) -> bool:
        return game_of(self.board).is_puzzle

    def has_changed(self, *fields: str) -> bool:
        return any(getattr(self.board, name) != getattr(self.first, name) for name in fields)

    def enter(self, step: StepName) -> None:
        """Going on from a step is how one says that it is good enough. A playtest is only a detour."""
        if _place(step) > _place(self.step) and self.board.spaces and not self.is_playing:
            self.passed |= {each for each in LESSONS if each.step == self.step and each.is_optional}
        self.step = step

    def open_lessons(self) -> list["Lesson"]:
        return [each for each in LESSONS if each not in self.passed and each.is_wanted(self)]

    def lesson(self) -> "Lesson":
        """What cannot wait, else the next from this step on, else one that was left behind."""
        if self.has_errors and (self.has_exported or self.step == "print"):
            return UNPLAYABLE
        if self.has_exported and self.board.spaces:
            return FAREWELL
        if self.is_playing:
            return SOLVING if self.is_puzzle else PLAYING
        lessons = self.open_lessons()
        urgent = (each for each in lessons if each.step == "board" and not each.is_optional)
        ahead = (each for each in lessons if _place(each.step) >= _place(self.step))
        return [*urgent, *ahead, *lessons][0]


@dataclass(frozen=True, eq=False)
class Lesson:
    step: StepName
    text: str
    is_wanted: Callable[[Journey], object] = lambda _journey: True
    """It applies to this board, and has not been done."""
    button: str = ""
    command: str = ""
    """The title of the one that the button runs. Without one, the button leads to the step."""
    begin: Callable[[Desk], None] | None = None
    """What it does there."""
    is_optional: bool = True


def _place(step: StepName) -> int:
    return list(STEPS).index(step)


def _lacks_spaces(journey: Journey, tool: str) -> bool:
    return len(journey.board.spaces) < 2 and game_of(journey.board).habits.first_tool == tool


def _lacks_a_fork(journey: Journey) -> bool:
    board = journey.board
    if not journey.began_blank or journey.is_puzzle or game_of(board).habits.layout != "maze":
        return False
    return max(Counter(id for link in board.links for id in link.id).values(), default=0) < 3


def _lacks_a_rival(journey: Journey) -> bool:
    family = family_of(journey.board.rules)
    return family.team and not (journey.board.rivals or family.rounds)


def _lacks_lanes(journey: Journey) -> bool:
    family = family_of(journey.board.rules)
    return journey.began_blank and family.pawns > 1 and not (family.team or owned_spaces(journey.board.spaces))


def _lacks_surprises(journey: Journey) -> bool:
    """A family game that came ready has its own."""
    board = journey.board
    if journey.is_puzzle or (board.has_family_rules and not journey.began_blank):
        return False
    has_special = any(space.type or space.kind in SPECIAL_KINDS for space in board.spaces)
    return not (has_special or board.passages or board.zones)


def _lacks_scenery(journey: Journey) -> bool:
    """A zone, and some spaces, bring a picture of their own."""
    board = journey.board
    return journey.began_blank and not board.pictures and sum(not art.space for art in board.art) <= len(board.zones)


def _questions(board: Board) -> Deck | None:
    return next((deck for deck in board.decks if any(card.answer for card in deck.cards)), None)


def _has_the_first_questions(journey: Journey) -> bool:
    now, then = _questions(journey.board), _questions(journey.first)
    return now is not None and then is not None and now.cards == then.cards


def _open_the_questions(desk: Desk) -> None:
    if deck := _questions(desk.document.board):
        desk.go_to("rules", f"decks/{deck.id}")


def _type_the_title(desk: Desk) -> None:
    document = desk.document
    banners = title_banners(document.board)
    desk.canvas.type_over(titling.typing_on(document, banners[0]) if banners else titling.first_title(document))


_MENDING = Lesson(
    "test",
    marked("Something stops the game from being played. It is marked on the board."),
    lambda journey: journey.has_errors,
    marked("Show problems"),
    "Problems",  # not a message
)
LESSONS = (
    Lesson(
        "board",
        marked("Drag across the board to draw your path, from its start to its end."),
        lambda journey: _lacks_spaces(journey, "brush"),
        is_optional=False,
    ),
    Lesson(
        "board",
        marked("Drag a box on the board to fill it with spaces."),
        lambda journey: _lacks_spaces(journey, "grid"),
        is_optional=False,
    ),
    Lesson(
        "board",
        marked("A game needs a start and an end. Drag them from the left onto spaces."),
        lambda journey: not {"start", "end"} <= {space.kind for space in journey.board.spaces},
    ),
    Lesson(
        "board",
        marked("Drag through the cells to carve corridors. Or draw the solution, and the rest grows around it."),
        lambda journey: journey.is_puzzle and not journey.first.links and journey.has_errors,
        marked("Draw the solution"),
        begin=lambda desk: desk.toolbox.choose("way"),
    ),
    Lesson("board", marked("A maze needs forks. Draw another path, from one space to another."), _lacks_a_fork),
    Lesson(
        "board",
        marked("A team needs somebody to beat. Add a rival: drag its track, or click the path for a hunter."),
        _lacks_a_rival,
        marked("Add a rival"),
        begin=lambda desk: desk.toolbox.choose("rival"),
    ),
    Lesson(
        "board",
        marked("All can share this path. Or add more starts, and paint a lane home for each color."),
        _lacks_lanes,
        marked("Paint a lane"),
        begin=lambda desk: desk.toolbox.choose("lane"),
    ),
    Lesson(
        "board",
        marked("Drag “Question” from the left onto each space where a card is drawn."),
        lambda journey: _questions(journey.board) and not any(space.type for space in journey.board.spaces),
    ),
    Lesson("board", marked("Add surprises: drag special spaces from the left onto the board."), _lacks_surprises),
    Lesson(
        "board",
        marked("Give your game a title."),
        lambda journey: is_untitled(journey.board),
        marked("Add a title"),
        begin=_type_the_title,
    ),
    Lesson(
        "board",
        marked("This game is ready to play. Make it yours: drag things about, and give it a title."),
        lambda journey: not (journey.has_errors or is_untitled(journey.board) or journey.has_changed("title")),
        marked("Change the title"),
        begin=_type_the_title,
    ),
    Lesson(
        "board",
        marked("Decorate it: drag art onto the board, or have some scattered."),
        _lacks_scenery,
        marked("Add scenery"),
        "Scatter Scenery",  # not a message
    ),
    Lesson(
        "rules",
        marked("Put your own questions and answers on the cards."),
        _has_the_first_questions,
        marked("Write questions"),
        begin=_open_the_questions,
    ),
    Lesson(
        "rules",
        marked("Choose how many play, and how. The usual rules work as they are."),
        lambda journey: not (journey.is_puzzle or _questions(journey.first) or journey.has_changed("rules")),
        marked("Go to Rules"),
    ),
    Lesson(
        "look",
        marked("Try a theme, and watch the whole board change."),
        lambda journey: not journey.has_changed("theme", "style"),
        marked("Go to Look"),
    ),
    _MENDING,
    Lesson(
        "test",
        marked("Play a few turns, to see how your game feels."),
        lambda journey: not journey.has_played and not journey.is_puzzle,
        marked("Play now"),
        "Playtest",  # not a message
    ),
    Lesson(
        "test",
        marked("Try it yourself, to see how hard it feels."),
        lambda journey: not journey.has_played and journey.is_puzzle,
        marked("Play now"),
        "Playtest",  # not a message
    ),
    Lesson(
        "print",
        marked("Print it or save a PDF, and find a pencil."),
        lambda journey: journey.is_puzzle,
        marked("Go to Print"),
        is_optional=False,
    ),
    Lesson(
        "print",
        marked("Print it or save a PDF, with its rules, cards and pieces."),
        lambda journey: not journey.is_puzzle,
        marked("Go to Print"),
        is_optional=False,
    ),
)
UNPLAYABLE = replace(_MENDING, step="print", is_optional=False)
PLAYING = Lesson("test", marked("Take a few turns, or play to the end. Esc brings you back."), is_optional=False)
SOLVING = Lesson(
    "test", marked("Trace the way with the mouse or the arrow keys. Esc brings you back."), is_optional=False
)
FAREWELL = Lesson(
    "print", marked("Your game is made. Have fun! This guide is always in the Help menu."), is_optional=False
)
