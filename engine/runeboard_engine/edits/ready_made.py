"""The special spaces that the palette offers: the game's, the board's own types, and types that are ready to use."""

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Card, Component, Deck, SpaceType, Token
from runeboard_engine.board.effects import Again, Ask, Draw, Gain, If, Lose, Move, Swap
from runeboard_engine.edits.components import by_field, find, key_of
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.words.catalog import Words, designers_words, words_of

_TITLES = {
    "Grotto (Othala)": "{End.one}{runes? (Othala)}",
    "Gift (Gebo)": "Gift{runes? (Gebo)}",
    "Kraken spot": "{Kraken.one} spot",
    "Snake or ladder": "{theme?Snake or ladder|Dotted trail}",
}
"""Those of the games' special spaces whose names are not their labels, written as the catalog is."""
_START = SpecialSpace("Start", "start", label="Start")


def _worded(board: Board, special: SpecialSpace) -> SpecialSpace:
    english = designers_words(board)
    name = english.named(_TITLES[special.name]) if special.name in _TITLES else english.label(special.name)
    return special._replace(name=name, label=words_of(board).label(special.label)[: limits.LABEL_LENGTH])


def specials_of(board: Board) -> list[SpecialSpace]:
    """The game's, with the board's names. Their labels are in its language."""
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
    """One that has all the ready-made types, decks and tokens, and nothing else."""
    parts = {key_of(part): part for each in _ready_made(words) for part in each}
    return Board(title="").replace(**by_field(parts.values()))


def own_specials(board: Board) -> list[SpecialSpace]:
    """A ready-made type keeps its place once the board has it, however it has been changed."""
    if not game_of(board).takes_own_rules:
        return []
    offered = {
        each[0].id: SpecialSpace(each[0].title, "plain", type=each[0].id, brings=each)
        for each in _ready_made(words_of(board))
    }
    offered |= {each.id: SpecialSpace(each.title, "plain", type=each.id) for each in board.types}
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
