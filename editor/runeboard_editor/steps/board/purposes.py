"""What a space does, as one choice among the game's kinds and the designer's types."""

from collections.abc import Collection, Sequence

from runeboard_engine import Board, Space
from runeboard_engine.edits import basic
from runeboard_engine.edits.ready_made import specials_of, start_of
from runeboard_engine.edits.termini import goals_of
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import in_their_words

Purpose = tuple[str, str | None]
"""A kind and the id of a type."""
_TITLES = {
    "plain": marked("Nothing special"),
    "start": marked("Players start here"),
    "end": marked("Players finish here"),
    "goto": marked("Sends a pawn elsewhere"),
    "rest": marked("Costs a turn"),
    "lair": marked("{Lair.one}: costs a turn"),
    "coin": marked("Gives {coin.a}"),
}
_OF_A_RIVAL = {"start": marked("The rival begins here"), "end": marked("The rival finishes here")}


def purpose_of(board: Board, kind: str) -> str:
    return in_their_words(board, _TITLES[kind])


def circles_of_the_end(board: Board) -> str:
    """Where the end has two, as the Grotto has, what the other one is."""
    goals = goals_of(board)
    message = marked("{End.the} has two circles, “{first}” and “{second}”. A pawn wins on either one.")
    return in_their_words(board, message, first=goals[0].name, second=goals[1].name) if len(goals) == 2 else ""


def hint_for(board: Board, special: SpecialSpace) -> str:
    if special.kind == "goto" and not special.aims_at:
        return tr("Put it on a space, then click the space where it sends a pawn.")
    return (special.kind == "end" and circles_of_the_end(board)) or purpose_of(board, special.kind)


def purpose(space: Space) -> Purpose:
    """A space that has both goes by its kind."""
    return space.kind, space.type if space.kind == "plain" else None


def purposes(board: Board, present: Collection[str], *, of_a_rival: bool = False) -> dict[Purpose, str]:
    """Those that do something in the board's game, and the kinds that are `present` although they do not."""
    game = game_of(board)
    kinds = [kind for kind in _TITLES if not game.kinds[kind].is_idle or kind in present]
    titles: dict[Purpose, str] = {(kind, None): purpose_of(board, kind) for kind in kinds}
    titles |= {(kind, None): tr(title) for kind, title in _OF_A_RIVAL.items() if of_a_rival}
    return titles | {("plain", each.id): each.title for each in board.types}


def repurposed(board: Board, spaces: Sequence[Space], chosen: Purpose) -> Board:
    """A label that only named the old purpose goes with it."""
    kind, own = chosen
    specials = start_of(board), *specials_of(board)
    stock = {(each.kind, each.label) for each in (*specials, *game_of(board).kinds.specials)}
    changed = [
        space.replace(
            kind=kind,
            target=space.target if space.kind == kind else None,
            label="" if space.kind != kind and (space.kind, space.label) in stock else space.label,
        )
        for space in spaces
        if purpose(space) != chosen
    ]
    return basic.put(board, *basic.retyped(board, changed, own))
