"""The special spaces that the palette offers: the game's, the board's own, and those ready to use. And a rival."""

from collections.abc import Collection
from functools import partial
from itertools import count

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Card, Component, Deck, Rival, SpaceType, Token
from runeboard_engine.board.effects import Advance, Again, Ask, Draw, Gain, If, Lose, Move, Swap, Take, Win
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.edits.components import Sort, by_field, find, key_of, with_free_name
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked
from runeboard_engine.words.catalog import Words, designers_words, in_their_words, words_of

_TITLES = {
    "Grotto (Othala)": "{End.one}",
    "Gift (Gebo)": marked("Gift"),
    "Kraken spot": marked("{Kraken.one} space"),  # not a message
    "Snake or ladder": marked("{theme?Snake or ladder|Jump to a space}"),  # not a message
}
"""Those of the games' special spaces whose names are not their labels, written as the catalog is."""
KEY_COLORS: tuple[Color, ...] = "red", "blue", "yellow", "green", "purple", "orange"
_USUAL_KEYS = 3
_START = SpecialSpace("Start", "start", label="Start")


def _worded(board: Board, special: SpecialSpace) -> SpecialSpace:
    title = _TITLES.get(special.name)
    name = in_their_words(board, title) if title else designers_words(board).label(special.name)
    return special._replace(name=name, label=words_of(board).label(special.label)[: limits.LABEL_LENGTH])


def specials_of(board: Board) -> list[SpecialSpace]:
    """The game's, with the board's names. They are called in the designer's language, and labelled in the board's."""
    return [_worded(board, special) for special in game_of(board).kinds.specials]


def start_of(board: Board) -> SpecialSpace:
    return _worded(board, _START)


_Ready = tuple[SpaceType, *tuple[Component, ...]]
"""A type, with what it needs."""


def _own(words: Words, id: str, **fields: object) -> SpaceType:
    return SpaceType(id=id, name=words(f"ready.{id}")).replace(**fields)


def _key(words: Words) -> Token:
    return Token(id="key", name=words("ready.key"), most=1)


def _gem(words: Words) -> Token:
    return Token(id="gem", name=words("ready.new-token"), start=3, most=30)


def _crow(words: Words, start: str) -> Rival:
    return Rival(id="rival", name=words("ready.new-rival"), start=start, icon="bird")


def _for_any_race(words: Words) -> list[_Ready]:
    own, key = partial(_own, words), _key(words)
    sums = [(7, 8), (6, 9), (4, 12)]
    questions = Deck(
        id="questions",
        name=words("ready.question"),
        effects=(Ask(right=(Move(by=2, quiet=True),), wrong=(Move(by=-1, quiet=True),)),),
        cards=tuple(Card(text=words("ready.sum", one=a, other=b), answer=str(a * b)) for a, b in sums),
    )
    luck = (Move(by=3, quiet=True), Move(by=-2, quiet=True), Again(), Lose())
    chance = Deck(id="chance", name=words("ready.chance"), cards=tuple(Card(count=2, effects=(each,)) for each in luck))
    return [
        (own("ahead", effects=[Move(by=3)]),),
        (own("back", effects=[Move(by=-3)]),),
        (own("again", effects=[Again()]),),
        (own("miss", effects=[Lose()]),),
        (own("question", effects=[Draw(deck=questions.id)]), questions),
        (own("chance", effects=[Draw(deck=chance.id)]), chance),
        (own("swap", effects=[Swap()]),),
        (own("key", effects=[Gain(token=key.id)]), key),
        (own("door", effects=[If(token=key.id, otherwise=(Move(by=-8, quiet=True),))], stops=True), key),
        (own("safe", safe=True),),
    ]


def _for_families(words: Words, prize: Token, rivals: Collection[Rival]) -> list[_Ready]:
    own, key = partial(_own, words), _key(words)
    wins = If(token=key.id, then=(Win(),), otherwise=(Move(by=-8, quiet=True),))
    ready: list[_Ready] = [
        (own("home", home=True, icon="home"),),
        (own("gate", passing={prize.id: 2}, icon="gate"), prize),
        (own("thief", effects=[Take(token=prize.id, count=2)], icon="domino-mask"), prize),
        (own("goal", effects=[wins], stops=True, icon="treasure-chest"), key),
    ]
    if rivals:
        ready.append((own("rival-moves", effects=[Advance(rival=each.id) for each in rivals]), *rivals))
    return ready


def key_and_door(words: Words, color: Color) -> tuple[Token, SpaceType, SpaceType]:
    """For a puzzle, in one of `KEY_COLORS`: the key, the type of the space where it lies, and that of its door."""
    key = Token(id=f"{color}-key", name=words(f"ready.{color}-key"), most=1)
    door = _own(words, f"{color}-door", needs={key.id: 1})
    return key, _own(words, key.id, effects=[Gain(token=key.id)]), door


def unused_key_colors(board: Board) -> list[Color]:
    ids = {each.id for each in board.types}
    return [color for color in KEY_COLORS if ids.isdisjoint([f"{color}-key", f"{color}-door"])]


def with_another_key(board: Board) -> Board:
    """Its two types come last, the key's first. They are on no space yet."""
    key, *types = key_and_door(words_of(board), unused_key_colors(board)[0])
    return equipped(board, SpecialSpace(key.name, "plain", brings=(key, *types)))


def _for_puzzles(words: Words, colors: Collection[Color] = KEY_COLORS) -> list[_Ready]:
    return [(own, key) for key, *types in (key_and_door(words, color) for color in colors) for own in types]


def _with_free_id(board: Board, component: Sort) -> Sort:
    ids = (component.id if number == 1 else f"{component.id}-{number}" for number in count(1))
    return with_free_name(board, component, next(id for id in ids if not find(board, (key_of(component)[0], id))))


def prize_of(board: Board) -> Token:
    """What players compete for: the score, or else the token of which each can hold most, or else a new one."""
    score = family_of(board.rules).score
    own = [token for token in board.tokens if token.id == score or (token.most > 1 and not token.shared)]
    prize = max(own, key=lambda token: (token.id == score, token.most), default=None)
    return prize or _with_free_id(board, _gem(words_of(board)))


def with_rival(board: Board, start: str) -> Board:
    """With one more, last in its list, on a start that the board has. It takes a step after each round."""
    rival = _with_free_id(board, _crow(words_of(board), start))
    after_round = (*family_of(board.rules).after_round, Advance(rival=rival.id))
    return board.replace(rivals=[*board.rivals, rival], rules=board.rules.replace(after_round=after_round))


def ready_made_board(words: Words) -> Board:
    """An untitled one, with all the ready-made types, decks, tokens and rivals."""
    nest = Space(id="nest", x=0, y=0, kind="start")
    ready = [*_for_any_race(words), *_for_families(words, _gem(words), [_crow(words, nest.id)]), *_for_puzzles(words)]
    parts = {key_of(part): part for each in ready for part in each}
    return Board(title=words("assembly.untitled")).replace(**by_field(parts.values()), spaces=[nest])


def own_specials(board: Board, *, offers_all: bool = False) -> list[SpecialSpace]:
    """A ready-made type keeps its place once the board has it, however it has been changed.

    It is called in the designer's language until they rename it. What it brings is in the board's.
    Those that a plain race seldom needs wait until the board is more than that, unless it `offers_all`.
    """
    if not game_of(board).takes_own_rules:
        return []
    words, called, ready = words_of(board), designers_words(board), _for_any_race(words_of(board))
    if game_of(board).is_puzzle:
        # There is always one more pair than the board has.
        used = sum(find(board, ("tokens", f"{color}-key")) is not None for color in KEY_COLORS)
        ready = _for_puzzles(words, KEY_COLORS[: None if offers_all else max(_USUAL_KEYS, used + 1)])
    elif offers_all or board.has_family_rules:
        ready += _for_families(words, prize_of(board), board.rivals)
    offered = {
        own.id: SpecialSpace(called(f"ready.{own.id}"), "plain", type=own.id, brings=(own, *needs))
        for own, *needs in ready
    }
    for own in board.types:
        is_as_it_came = own.id in offered and own.title == words(f"ready.{own.id}")
        offered[own.id] = SpecialSpace(offered[own.id].name if is_as_it_came else own.title, "plain", type=own.id)
    return list(offered.values())


def _additions(board: Board, special: SpecialSpace) -> dict[str, tuple[Component, ...]]:
    """A deck or a token that has the same id already is used as it is."""
    new = by_field(each for each in special.brings if find(board, key_of(each)) is None)
    return {field: (*getattr(board, field), *added) for field, added in new.items() if added}


def equipped(board: Board, special: SpecialSpace) -> Board:
    return board.replace(**_additions(board, special))


def shown_with(board: Board, special: SpecialSpace) -> Board:
    """The same for a preview: it is quick, and may pass a limit."""
    return board.model_copy(update=_additions(board, special))
