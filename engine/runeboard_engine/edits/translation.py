"""Change a board's language. What Runeboard wrote is translated, and what the designer typed is left alone.

A board does not record who wrote a text. One is Runeboard's as long as it reads as Runeboard wrote it, in its place.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import get_args

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board.board import Board
from runeboard_engine.board.wording import Language, Names
from runeboard_engine.edits.decor.placing import kept_clear
from runeboard_engine.edits.decor.scenery import retitled
from runeboard_engine.edits.phrases import Phrase, Place, phrases_on, retold
from runeboard_engine.edits.ready_made import ready_made_board, specials_of, start_of
from runeboard_engine.edits.wording import relabeled, with_sheet
from runeboard_engine.games.paragraphs import paragraphs_of
from runeboard_engine.games.table import GAMES
from runeboard_engine.words.catalog import ENGLISH, catalog, stock_labels

BOARD_LANGUAGES: tuple[Language, ...] = get_args(Language)
Versions = Mapping[Language, Phrase]


def _slot(place: Place) -> Place:
    """Cards and pieces may change places, and a space may be copied with its label."""
    return place._replace(at=None, id="" if place.field == "spaces" else place.id)


class Phrasebook:
    """Made of one board in every language."""

    def __init__(self, editions: Mapping[Language, Board]) -> None:
        self._versions: dict[tuple[Place, str, Phrase], Versions] = {}
        for row in zip(*map(phrases_on, editions.values()), strict=True):
            versions = {language: phrase for language, (_, phrase) in zip(editions, row, strict=True)}
            self._versions |= {(_slot(row[0][0]), language, phrase): versions for language, phrase in versions.items()}

    def find(self, place: Place, phrase: Phrase, language: Language) -> Versions | None:
        """A board of any language may still have the English, since a template's words once stayed so."""
        slot = _slot(place)
        return self._versions.get((slot, language, phrase)) or self._versions.get((slot, ENGLISH, phrase))


@cache
def _ready_made(game: str) -> Phrasebook:
    return Phrasebook({language: ready_made_board(catalog(language, game)) for language in BOARD_LANGUAGES})


@cache
def _of_new_mazes() -> list[Phrasebook]:
    """Their titles, and their names for the start and the goal."""

    def edition(language: Language, key: str) -> Board:
        words = catalog(language, "puzzle")
        return Board(title=words(key), names=Names(start=words("quest.start"), end=words("quest.end")))

    titles = (key for key in catalog(ENGLISH, "puzzle").sentences if key.startswith("quest.title."))
    return [Phrasebook({language: edition(language, key) for language in BOARD_LANGUAGES}) for key in titles]


def _versions(board: Board, books: Sequence[Phrasebook], place: Place, phrase: Phrase) -> Versions | None:
    # A ready-made type may have come while the board had another game.
    books = [*books, *map(_ready_made, (board.rules.game, *GAMES)), *(_of_new_mazes() if is_maze(board) else ())]
    return next(filter(None, (book.find(place, phrase, board.language) for book in books)), None)


def _with_wording_still_true(before: Board, after: Board) -> Board:
    """A paragraph that quotes a translated text tells of the same rule as it did."""
    if not before.sheet.reworded:
        return after
    were_true = {each.id for each in paragraphs_of(before) if not each.has_changed}
    digests = {each.id: each.rule for each in paragraphs_of(after) if each.has_changed and each.id in were_true}
    return with_sheet(after, reworded=[own.replace(rule=digests.get(own.id, own.rule)) for own in after.sheet.reworded])


def with_language(board: Board, language: Language, books: Sequence[Phrasebook] = ()) -> Board:
    """What came ready-made from the palette is translated, and so is what the `books` have."""

    def translate(place: Place, phrase: Phrase) -> Phrase:
        versions = _versions(board, books, place, phrase)
        return versions[language] if versions else phrase

    after = relabeled(board, retold(board.replace(language=language), translate))
    if after.title != board.title:
        after = retitled(after.replace(title=board.title), after.title)
    return kept_clear(board, _with_wording_still_true(board, after))


def own_phrases(board: Board, books: Sequence[Phrasebook] = ()) -> list[tuple[Place, Phrase]]:
    """The words that `with_language` leaves as they are. Numbers and single letters need no translation."""
    labels = {*stock_labels(), *(each.label for each in (start_of(board), *specials_of(board)))}
    return [
        (place, phrase)
        for place, phrase in phrases_on(board)
        if sum(map(str.isalpha, "".join(phrase))) > "".join(phrase).isascii()
        and not (place.field == "spaces" and phrase.text in labels)
        and not _versions(board, books, place, phrase)
    ]
