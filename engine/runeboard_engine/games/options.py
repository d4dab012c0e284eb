"""The rule options as a designer reads them, and which of them mean anything on a board."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask, Move
from runeboard_engine.board.geometry import HAZARD_NAMES
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.kraken import DANGER
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.catalog import counted_in_their_words, in_their_words

SLOT = "{value}"
"""Where an option's value stands in its sentence. In one that has none, it stands below."""


class RuleOption(NamedTuple):
    sentence: Callable[[Board], str]
    applies: Callable[[Board], object] = lambda _board: True
    choices: Mapping[str, str] = {}
    """How each of its words ends the sentence."""
    is_seldom_used: bool = False


def _value(board: Board, name: str) -> int:
    number: int = getattr(board.rules, name)
    return number


def _throws_dice(board: Board) -> bool:
    return turn_deck_of(board.rules) is None


def _walks_to_an_end(board: Board) -> bool:
    graph = graph_of(board)
    return bool(graph.ends) and (_throws_dice(board) or graph.inventory.uses(Move))


def _has_danger(board: Board) -> bool:
    hazards = {each.hazard for each in game_of(board).kinds.meanings(graph_of(board))}
    return any(HAZARD_NAMES[hazard] == DANGER.name for hazard in hazards if hazard)


def _dice(board: Board) -> str:
    return trn("Players throw {value} die", "Players throw {value} dice", _value(board, "dice"), value=SLOT)


def _sides(board: Board) -> str:
    return trn("A die has {value} side", "A die has {value} sides", _value(board, "die"), value=SLOT)


def _coins(board: Board) -> str:
    return counted_in_their_words(
        board,
        "There is {value} {coin.one} to be won",
        "There are {value} {coin.many} to be won",
        _value(board, "coins"),
        value=SLOT,
    )


def _opening_hand(board: Board) -> str:
    return counted_in_their_words(
        board,
        "Each player begins with {value} {tile.one}",
        "Each player begins with {value} {tile.many}",
        _value(board, "opening_hand"),
        value=SLOT,
    )


def _hand_limit(board: Board) -> str:
    return counted_in_their_words(
        board,
        "Nobody keeps more than {value} {tile.one}",
        "Nobody keeps more than {value} {tile.many}",
        _value(board, "hand_limit"),
        value=SLOT,
    )


_OPTIONS = {
    "players": RuleOption(lambda _: tr("It is for {value} players")),
    "dice": RuleOption(_dice, _throws_dice),
    "die": RuleOption(_sides, lambda board: _throws_dice(board) and not vars(board.rules)["faces"]),
    "bag": RuleOption(lambda board: in_their_words(board, "{Stone.many} in the bag")),
    "tiles": RuleOption(lambda board: in_their_words(board, "{Tile.many} in the bag")),
    "coins": RuleOption(_coins, lambda board: "coin" in graph_of(board).kinds),
    "opening_hand": RuleOption(_opening_hand),
    "hand_limit": RuleOption(_hand_limit),
    "growth": RuleOption(
        lambda _: tr("A path grows {value}"),
        choices={"any": marked("anywhere along it"), "tip": marked("only where it grew last")},
    ),
    "dice.finish": RuleOption(
        lambda _: tr("To finish, a pawn {value}"),
        _walks_to_an_end,
        {
            "exact": marked("needs the exact number"),
            "any": marked("needs any number that is high enough"),
            "bounce": marked("must land exactly, or it bounces back"),
        },
    ),
    "valhalla.finish": RuleOption(
        lambda _: tr("Near the end, a throw {value}"),
        choices={
            "exact": marked("must be exactly what is needed"),
            "no-overshoot": marked("must not be more than is needed"),
            "any": marked("may be any number"),
        },
    ),
    "meeting": RuleOption(
        lambda _: tr("A pawn that lands on another {value}"),
        choices={
            "share": marked("shares the space with it"),
            "return": marked("goes back to where it was"),
            "swap": marked("changes places with it"),
            "bump": marked("sends it back to the start"),
        },
    ),
    "kraken_escape": RuleOption(
        lambda _: tr("On a danger space, two dice must total {value} or less to escape"), _has_danger
    ),
    "follows": RuleOption(lambda _: tr("Which color may follow which")),
    "deck": RuleOption(lambda _: tr("On each turn, players {value}"), lambda board: board.decks, is_seldom_used=True),
    "faces": RuleOption(lambda _: tr("A die shows these numbers: {value}"), _throws_dice, is_seldom_used=True),
    "answer_rate": RuleOption(
        lambda _: tr("Bots get {value} % of the questions right"),
        lambda board: graph_of(board).inventory.uses(Ask),
        is_seldom_used=True,
    ),
    "seconds_per_turn": RuleOption(lambda _: tr("A turn takes about {value} seconds"), is_seldom_used=True),
}
"""In the order in which they are shown. One that differs from game to game has a row for each."""
_SET_ELSEWHERE = "game", "throws"
GAMES_IN_SHORT = {
    "dice": marked("Throw, move ahead, and do what the space says. The first to finish wins."),
    "nessie": marked("Draw a color from a bag, and pick your way through a maze to the next space of that color."),
    "valhalla": marked("Lay colored tiles to build your path across the board, and block the others."),
}


def _from_its_field(board: Board, name: str) -> RuleOption:
    title = type(board.rules).model_fields[name].title or name.replace("_", " ").capitalize()
    return RuleOption(lambda _: f"{tr(title)} {SLOT}")


def options_of(board: Board) -> dict[str, RuleOption]:
    """All those of its game. One that has no row here is shown by its title, on every board."""
    names = [name for name in type(board.rules).model_fields if name not in _SET_ELSEWHERE]
    rows = {key.removeprefix(f"{board.rules.game}."): option for key, option in _OPTIONS.items()}
    worded = {name: option for name, option in rows.items() if name in names}
    return worded | {name: _from_its_field(board, name) for name in names if name not in worded}


def applying(board: Board) -> list[str]:
    """The names of the options that make a difference to a board as it is."""
    return [name for name, option in options_of(board).items() if option.applies(board)]
