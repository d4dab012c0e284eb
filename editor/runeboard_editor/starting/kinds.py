"""The kinds of game that one can begin with. A new one is a row here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from runeboard_engine import Board
from runeboard_engine.board.components import Card
from runeboard_engine.board.effects import Advance, Goto, every_effect
from runeboard_engine.edits.basic import delete, space_refs
from runeboard_engine.edits.ready_made import equipped, own_specials
from runeboard_engine.edits.rule_options import with_way_to_win
from runeboard_engine.language import marked, tr
from runeboard_samples import sample
from runeboard_samples.translation import translated


@dataclass(frozen=True)
class Kind:
    title: str
    line: str
    """What its players do."""
    game: str
    example: str
    """The board that its card shows."""
    age: int
    """From which a child can follow the example. It is advice, not a measure."""
    players: tuple[int, int]
    minutes: tuple[int, int]
    """How long the example takes between bots, on average, for the fewest players and for the most."""
    equip: Callable[[Board], Board] = lambda board: board
    """What a blank board of this kind needs, beyond its game."""

    @property
    def facts(self) -> dict[str, str]:
        """By their icons."""
        (fewest, most), (shortest, longest) = self.players, sorted(self.minutes)
        return {
            "human-child": tr("Ages {age}+", age=self.age),
            "account-multiple": tr("{players} players", players=_span(fewest, most)),
            "clock-outline": tr("{minutes} minutes", minutes=_span(shortest, longest)),
        }


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _with_questions(board: Board) -> Board:
    question = next(special for special in own_specials(board) if special.type == "question")
    return equipped(board.replace(theme="classroom"), question)


def _as_a_team(board: Board) -> Board:
    return with_way_to_win(board, "together")


def _played_like(name: str, board: Board) -> Board:
    """An example's rules, tokens and cards, with the types that have a rule, less all that needs a space or a rival."""
    example = translated(sample(name), board.language)

    def needs_a_place(card: Card) -> bool:
        return any(isinstance(effect, Goto | Advance) for effect in every_effect(card.effects or ()))

    decks = [deck.replace(cards=[card for card in deck.cards if not needs_a_place(card)]) for deck in example.decks]
    bare = delete(example.replace(decks=decks), space_refs(space.id for space in example.spaces))
    types = [own for own in bare.types if own.has_a_rule]
    return board.replace(theme=bare.theme, rules=bare.rules, tokens=bare.tokens, types=types, decks=bare.decks)


_FIRST = (
    Kind(
        marked("Dice race"),
        marked("Roll the die and race to the finish, past shortcuts and setbacks."),
        "dice",
        "space-race",
        age=5,
        players=(2, 6),
        minutes=(5, 13),
    ),
    Kind(
        marked("Quiz"),
        marked("A race with your own questions: a right answer moves you ahead."),
        "dice",
        "class-quiz",
        age=7,
        players=(2, 6),
        minutes=(12, 29),
        equip=_with_questions,
    ),
    Kind(
        marked("Color trail"),
        marked("Turn a card and hop to its color. No reading and no counting."),
        "dice",
        "candy-trail",
        age=3,
        players=(2, 4),
        minutes=(4, 7),
        equip=partial(_played_like, "candy-trail"),
    ),
    Kind(
        marked("Nessie's Maze"),
        marked("A maze with no dice: draw a color, and choose your own way to it."),
        "nessie",
        "little-loch",
        age=6,
        players=(2, 4),
        minutes=(3, 4),
    ),
    Kind(
        marked("Valhalla Quest"),
        marked("A Viking duel: lay colored tiles to build your own path across the sea."),
        "valhalla",
        "valhalla-quest",
        age=8,
        players=(2, 2),
        minutes=(17, 17),
    ),
)
_TOGETHER = (
    Kind(
        marked("Beat the rival"),
        marked("Spin, and pick all the fruit before the crow comes. No reading."),
        "dice",
        "quick-the-crow",
        age=4,
        players=(1, 4),
        minutes=(6, 6),
        equip=_as_a_team,
    ),
    Kind(
        marked("Hand of colors"),
        marked("Plan your cards together, and bring every pawn home in time."),
        "dice",
        "bats-to-bed",
        age=5,
        players=(2, 4),
        minutes=(5, 5),
        equip=partial(_played_like, "bats-to-bed"),
    ),
    Kind(
        marked("Monster chase"),
        marked("Slip through the maze together, while the Kraken hunts you."),
        "nessie",
        "kraken-hunt",
        age=6,
        players=(2, 4),
        minutes=(6, 11),
        equip=_as_a_team,
    ),
)
_CLASSICS = (
    Kind(
        marked("Ludo"),
        marked("Four pawns each: roll a six to set out, and send the others back."),
        "dice",
        "picnic-ludo",
        age=6,
        players=(2, 4),
        minutes=(20, 48),
        equip=partial(_played_like, "picnic-ludo"),
    ),
    Kind(
        marked("Game of Ur"),
        marked("An ancient duel: race seven pawns, and fight for the rosettes."),
        "dice",
        "royal-game-of-ur",
        age=7,
        players=(2, 2),
        minutes=(26, 26),
        equip=partial(_played_like, "royal-game-of-ur"),
    ),
    Kind(
        marked("Laps and money"),
        marked("Go round and round, buy and sell, and end with the most coins."),
        "dice",
        "market-day",
        age=7,
        players=(2, 6),
        minutes=(10, 30),
        equip=partial(_played_like, "market-day"),
    ),
    Kind(
        marked("Trivia wheel"),
        marked("Win a prize in every subject, and then head for the middle."),
        "dice",
        "wonder-wheel",
        age=8,
        players=(2, 6),
        minutes=(11, 24),
        equip=partial(_played_like, "wonder-wheel"),
    ),
)
SHELVES = {"": _FIRST, marked("Win or lose together"): _TOGETHER, marked("Family classics"): _CLASSICS}
"""By their headings. The first is in view at once, and is all that a first game needs."""
KINDS = tuple(kind for kinds in SHELVES.values() for kind in kinds)


@dataclass(frozen=True)
class PencilKind:
    """It is made to order, in a dialog."""

    title: str
    line: str
    age: int
    """From which a child can solve the easiest. It is advice, not a measure."""
    command: str
    """The title of the one that opens the dialog."""
    verb: str
    example: str
    """The function of `maze_examples.py` that makes the pages for its card."""
    has_blank: bool = False


PENCIL_KINDS = (
    PencilKind(
        marked("A maze"),
        marked("To solve with a pencil: a page, a circle, a heart, or your child's name."),
        4,
        marked("New Maze…"),
        marked("Make a maze"),
        "a_name",
        has_blank=True,
    ),
    PencilKind(
        marked("A book of mazes"),
        marked("From easy to hard, with a cover, and the solutions at the back."),
        4,
        marked("New Book of Mazes…"),
        marked("Make a book"),
        "a_book",
    ),
)
