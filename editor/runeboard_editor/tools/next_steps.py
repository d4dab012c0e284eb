"""What is still to do after a lane or a rival has been drawn."""

from functools import partial

from runeboard_editor.document.document import Document, Offer
from runeboard_engine import Board
from runeboard_engine.board.board import owned_spaces
from runeboard_engine.board.components import Rival
from runeboard_engine.edits.ludo import looks_like_ludo, played_like_ludo
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.rivals import is_stranded
from runeboard_engine.edits.rule_options import with_way_to_win
from runeboard_engine.edits.symmetry import Symmetry, could_be_repeated, repeated
from runeboard_engine.games.winning import way_to_win
from runeboard_engine.language import tr
from runeboard_engine.words.text import briefly, quoted


def advise_on_lanes(document: Document) -> None:
    starts = players_own(document.board, "start")
    if len(starts) == 1 and any(space.owner == starts[0].id for space in owned_spaces(document.board.spaces)):
        document.remarked.emit(
            tr("All players still share one start. Draw the next lane off a ring, or Shift+click with Start.")
        )
    elif looks_like_ludo(document.board):
        question = tr("Each color has a lane home. Is it Ludo, with four pawns each, a 6 to come in, and a plain path?")
        document.offered.emit(Offer(question, tr("Make it Ludo"), played_like_ludo))


def rival_in_words(board: Board, rival: Rival) -> str:
    name = quoted(briefly(rival.title))
    if is_stranded(board, rival):
        return tr(
            "{rival} has nowhere to go yet. Drag from it to draw its track, or to the players' path to let it hunt.",
            rival=name,
        )
    if rival.seeks == "pawn":
        return tr("{rival} hunts the nearest pawn.", rival=name)
    return tr("{rival} heads for its finish. When it gets there, time is up.", rival=name)


def advise_on_rival(document: Document) -> None:
    """On the one that is selected."""
    board, space = document.board, document.selected_space
    if not (rival := space and rivals_spaces(board).get(space.id)):
        return
    news = rival_in_words(board, rival)
    if rival.seeks == "end" and way_to_win(board) == "first" and not is_stranded(board, rival):
        question = tr("Should the players win or lose together?")
        document.offered.emit(
            Offer(f"{news} {question}", tr("Play together"), partial(with_way_to_win, way="together"))
        )
    else:
        document.remarked.emit(news)


def offer_to_repeat(document: Document, symmetry: Symmetry | None) -> None:
    if symmetry and could_be_repeated(document.board, symmetry):
        question = tr("Symmetry repeats what you draw from now on. Should it repeat what is there too?")
        document.offered.emit(Offer(question, tr("Repeat it"), partial(repeated, symmetry=symmetry)))
