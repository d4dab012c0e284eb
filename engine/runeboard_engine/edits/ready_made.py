"""The special spaces that the palette offers: the game's, the board's own types, and types that are ready to use."""

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Card, Component, Deck, SpaceType, Token
from runeboard_engine.board.effects import Again, Ask, Draw, Gain, If, Lose, Move, Swap
from runeboard_engine.edits.components import by_field, find, key_of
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


def _ready_made(words: Words) -> list[tuple[SpaceType, *tuple[Component, ...]]]:
    """Each with what it needs."""

    def own(id: str, **fields: object) -> SpaceType:
        return SpaceType(id=id, name=words(f"ready.{id}")).replace(**fields)

    sums = [(7, 8), (6, 9), (4, 12)]
    questions = Deck(
        id="questions",
        name=words("ready.question"),
        effects=(Ask(right=(Move(by=2, quiet=True),), wrong=(Move(by=-1, quiet=True),)),),
        cards=tuple(Card(text=words("ready.sum", one=a, other=b), answer=str(a * b)) for a, b in sums),
    )
    luck = (Move(by=3, quiet=True), Move(by=-2, quiet=True), Again(), Lose())
    chance = Deck(id="chance", name=words("ready.chance"), cards=tuple(Card(count=2, effects=(each,)) for each in luck))
    key = Token(id="key", name=words("ready.key"), most=1)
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


def ready_made_board(words: Words) -> Board:
    """An untitled one, with all the ready-made types, decks and tokens."""
    parts = {key_of(part): part for each in _ready_made(words) for part in each}
    return Board(title=words("assembly.untitled")).replace(**by_field(parts.values()))


def own_specials(board: Board) -> list[SpecialSpace]:
    """A ready-made type keeps its place once the board has it, however it has been changed.

    It is called in the designer's language until they rename it. What it brings is in the board's.
    """
    if not game_of(board).takes_own_rules:
        return []
    words, called = words_of(board), designers_words(board)
    offered = {
        own.id: SpecialSpace(called(f"ready.{own.id}"), "plain", type=own.id, brings=(own, *needs))
        for own, *needs in _ready_made(words)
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
