"""The rule options as a designer reads them, and which of them mean anything on a board."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask, Move
from runeboard_engine.board.geometry import HAZARD_NAMES
from runeboard_engine.board.rule_options import family_of, turn_deck_of
from runeboard_engine.games.core.kraken import DANGER
from runeboard_engine.games.table import game_of, graph_of, in_the_box
from runeboard_engine.games.winning import USUAL_ROUNDS, way_to_win
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.catalog import counted_in_their_words, in_their_words

SLOT = "{value}"
"""Where an option's value stands in its sentence. In one that has none, it stands below."""
Group = Literal["winning", "main", "pawns", "rounds", "more"]
"""Where an option is shown. The last three fold away."""


class RuleOption(NamedTuple):
    sentence: Callable[[Board], str]
    applies: Callable[[Board], object] = lambda _board: True
    choices: Mapping[str, str] = {}
    """How each of its words ends the sentence."""
    group: Callable[[Board], Group] = lambda _board: "main"
    when_ticked: Callable[[Board], object] | None = None
    """If it is turned on and off, the value that it begins with. When it is off, it has its default."""
    least: int | None = None
    """Of a number that is turned on, if that is not the least which a file allows."""


def _value(board: Board, name: str) -> int:
    number: int = getattr(board.rules, name)
    return number


def is_in_force(board: Board, name: str) -> bool:
    return bool(getattr(board.rules, name) != type(board.rules).model_fields[name].default)


def _more(_board: Board) -> Group:
    return "more"


def _main_with(name: str) -> Callable[[Board], Group]:
    return lambda board: "main" if is_in_force(board, name) else "more"


def _has_turns(board: Board) -> bool:
    return not game_of(board).is_puzzle


def _throws_dice(board: Board) -> bool:
    return turn_deck_of(board.rules) is None


def _walks_to_an_end(board: Board) -> bool:
    graph = graph_of(board)
    tracks = {rival.start for rival in board.rivals}
    has_an_end = any(graph.spaces[end].owner not in tracks for end in graph.ends)
    return has_an_end and (_throws_dice(board) or graph.inventory.uses(Move))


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


def _highest_total(board: Board) -> tuple[int, ...]:
    return tuple(sorted(fall.total for fall in in_the_box(board).falls)[-1:])


def _counted(name: str, usual: int, wording: Callable[[int], str]) -> Callable[[Board], str]:
    """While it is off, it reads as it would when ticked."""
    return lambda board: wording(_value(board, name) if is_in_force(board, name) else usual)


def _house_rule(
    sentence: Callable[[Board], str],
    applies: Callable[[Board], object] = lambda _board: True,
    when_ticked: Callable[[Board], object] = lambda _board: True,
    least: int | None = None,
) -> RuleOption:
    return RuleOption(sentence, applies, group=lambda _: "pawns", when_ticked=when_ticked, least=least)


def _pawns(board: Board) -> str:
    if family_of(board.rules).shared_pawns:
        return trn("There is {value} pawn in all", "There are {value} pawns in all", _value(board, "pawns"), value=SLOT)
    return trn("Each player has {value} pawn", "Each player has {value} pawns", _value(board, "pawns"), value=SLOT)


def _rounds(count: int) -> str:
    return trn("Time is up after {value} round", "Time is up after {value} rounds", count, value=SLOT)


def _hand(count: int) -> str:
    return trn(
        "Players hold {value} card, play it and draw a new one",
        "Players hold {value} cards, choose one to play and draw a new one",
        count,
        value=SLOT,
    )


def _has_several_pawns(board: Board) -> bool:
    return family_of(board.rules).pawns > 1


def _has_opponents(board: Board) -> bool:
    return not family_of(board.rules).team


_USUAL_HAND = 3
_OPTIONS = {
    "score": RuleOption(
        lambda _: tr("Players collect {value}"), lambda board: way_to_win(board) == "most", group=lambda _: "winning"
    ),
    "rounds": RuleOption(
        _counted("rounds", USUAL_ROUNDS, _rounds),
        group=lambda board: "rounds" if way_to_win(board) == "first" else "winning",
        when_ticked=lambda _: USUAL_ROUNDS,
    ),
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
        _has_opponents,
        {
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
    "deck": RuleOption(
        lambda _: tr("On each turn, players {value}"), lambda board: board.decks, group=_main_with("deck")
    ),
    "hand": RuleOption(
        _counted("hand", _USUAL_HAND, _hand),
        lambda board: not _throws_dice(board),
        group=_main_with("deck"),
        when_ticked=lambda _: _USUAL_HAND,
        least=1,
    ),
    "faces": RuleOption(lambda _: tr("A die shows these numbers: {value}"), _throws_dice, group=_main_with("faces")),
    "answer_rate": RuleOption(
        lambda _: tr("Bots get {value} % of the questions right"),
        lambda board: graph_of(board).inventory.uses(Ask),
        group=_more,
    ),
    "order": RuleOption(lambda _: tr("Colors must be stepped on in this order")),
    "seconds_per_turn": RuleOption(
        lambda _: tr("A turn takes about {value} seconds"),
        _has_turns,
        group=lambda board: "more" if _has_turns(board) else "main",
    ),
    "pawns": RuleOption(_pawns, group=lambda _: "pawns"),
    "shared_pawns": _house_rule(lambda _: tr("The pawns belong to everyone, and anyone may move any of them")),
    "enter": _house_rule(
        lambda _: tr("A pawn needs a {value} to leave the start, and then takes one step"), _throws_dice, _highest_total
    ),
    "tries": _house_rule(
        lambda _: tr("With no pawn on its way, a player has {value} tries to throw that"),
        lambda board: family_of(board.rules).enter,
        lambda _: 3,
        least=2,
    ),
    "must_enter": _house_rule(
        lambda _: tr("A waiting pawn must come in if it can, and the first space must be cleared for it"),
        _has_several_pawns,
    ),
    "again_on": _house_rule(lambda _: tr("A {value} earns another turn"), _throws_dice, _highest_total),
    "streak": _house_rule(
        lambda _: tr("But {value} of them in a row are too many: the last one does not count"),
        lambda board: family_of(board.rules).again_on,
        lambda _: 3,
    ),
    "alone": _house_rule(lambda _: tr("Only one pawn fits on a space")),
    "blockades": _house_rule(
        lambda _: tr("Two of a player's pawns on a space make a blockade, which no other player can pass"),
        lambda board: _has_several_pawns(board) and _has_opponents(board),
    ),
    "seating": RuleOption(
        lambda _: tr("Players take the starts {value}"),
        lambda board: len(graph_of(board).starts) > 1 and not family_of(board.rules).shared_pawns,
        {"in-order": marked("one after the other"), "spread": marked("as far apart as they can")},
        lambda _: "pawns",
    ),
    "after_turn": RuleOption(lambda _: tr("After each turn"), group=lambda _: "rounds"),
    "after_round": RuleOption(lambda _: tr("After each round"), group=lambda _: "rounds"),
}
"""In the order in which they are shown. One that differs from game to game has a row for each."""
_SET_ELSEWHERE = "game", "throws", "team"
GAMES_IN_SHORT = {
    "dice": marked("Throw, move ahead, and do what the space says."),
    "nessie": marked("Draw a color from a bag, and pick your way through a maze to the next space of that color."),
    "puzzle": marked("One player finds the way through a maze, with no dice."),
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
    """The names of the options that make a difference to a board as it is. What is ticked never hides."""
    return [
        name
        for name, option in options_of(board).items()
        if option.applies(board) or (option.when_ticked and is_in_force(board, name))
    ]
