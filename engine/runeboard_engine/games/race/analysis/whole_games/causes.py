"""Why nobody can win from some positions. Each cause is one that has been seen or tested there."""

from collections.abc import Sequence
from contextlib import suppress

from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.analyses import Cause
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.whole_games.effort import Effort, OutOfStepsError
from runeboard_engine.games.race.analysis.whole_games.rehearsal import Rehearsal, Table, dwindling_decks
from runeboard_engine.games.race.analysis.whole_games.search import Search
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.arrival import DISPLACED, RETURNED
from runeboard_engine.games.race.rules.cards import DREW_CARD
from runeboard_engine.games.race.rules.own_effects import SWAPPED
from runeboard_engine.games.race.rules.track import Meeting
from runeboard_engine.language import listed, marked, tr
from runeboard_engine.words.places import named
from runeboard_engine.words.text import quoted

_STEPS = 4_000
_MEETINGS = {
    Meeting.SWAP: marked("pawns that meet can swap places for ever on {where}, so that nobody can win"),
    Meeting.BUMP: marked(
        "pawns that meet can send each other back to the start for ever on {where}, so that nobody can win"
    ),
    Meeting.RETURN: marked("pawns that meet can turn each other away for ever on {where}, so that nobody can win"),
}


def cause_of(graph: Graph, game: Game, stuck: Sequence[Table], to_end: Sequence[int], progress: Progress) -> Cause:
    """Its text can follow "With 2 players, ". A lone pawn must be able to win from there if any card may come."""
    spaces = sorted({pawn.space for table in stuck for pawn in table.pawns})
    where, ids = named(graph, spaces), graph.names(spaces)
    if stuck[0].is_drawn:
        titles = listed(list(dict.fromkeys(quoted(each.title) for at in spaces if (each := graph.types[at])))[:3])
        text = (
            tr("all can be held at once, on {types}, and the game is drawn", types=titles)
            if len(spaces) > 1
            else tr("the pawn can be held on {types}, and the game is drawn", types=titles)
        )
        return Cause(text, tr("use fewer such spaces, or let a draw free them"), ids)
    effort, heard = Effort(_STEPS, progress), set[tuple[int, int]]()
    effort.allow(0.4)
    rehearsal = Rehearsal(graph, game, effort)
    with suppress(OutOfStepsError):
        for table in stuck:
            list(rehearsal.next_tables(table, heard))
    events = {event for event, _ in heard}
    drawn = {rehearsal.deck_of[card].id for event, card in heard if event == DREW_CARD}
    text = tr("a game can come to where nobody can win, on {where}", where=where)
    unexplained = Cause(text, tr("add a way on from there"), ids)
    if decks := [quoted(deck.title) for deck in dwindling_decks(graph) if deck.id in drawn]:
        effort.allow(1)
        try:
            if not Search(Rehearsal(graph, game, effort, any_card=True), effort, to_end).stuck_at(stuck[0]):
                text = tr(
                    "a game can come to where the cards of {decks} never give what it takes to win", decks=listed(decks)
                )
                return Cause(text, tr("change the cards, or put each one straight back into its deck"), ids)
        except OutOfStepsError:
            return unexplained
    if DISPLACED in events or RETURNED in events:
        text = tr(_MEETINGS[movement_of(game).meeting(graph)], where=where)
        return Cause(text, tr("make the space on which pawns meet a safe one, or let pawns share spaces"), ids)
    if SWAPPED in events:
        text = tr("pawns can swap places for ever on {where}, so that nobody can win", where=where)
        return Cause(text, tr("move the swap, or make it a choice"), ids)
    if movement_of(game).blocks and len(stuck[0].pawns) > 1:
        text = tr("pawns can block each other for good on {where}, so that nobody can win", where=where)
        return Cause(text, tr("add a space or a way out there, or recolor one"), ids)
    return unexplained
