"""Why a team can never win, where that shows without playing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from runeboard_engine.board.components import Rival
from runeboard_engine.board.effects import If, Win
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.families.courses import courses_cover_all, courses_of, has_homes
from runeboard_engine.games.race.analysis.families.deadlines import faster_rival, misses_the_last_round
from runeboard_engine.games.race.analysis.families.room import Shortage, shortage
from runeboard_engine.games.race.analysis.lone_rules import changes_of_tokens, most_held
from runeboard_engine.games.race.analysis.whole_games.survey import numbers_meant
from runeboard_engine.games.race.analysis.whole_games.verdict import players_named
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import named
from runeboard_engine.words.text import quoted


class Reason(NamedTuple):
    text: str
    """It can follow a colon, and ends with what to do."""
    spaces: tuple[str, ...] = ()


def cannot_win(graph: Graph, game: Game, numbers: Sequence[int], reason: Reason) -> Issue:
    if len(numbers) == len(numbers_meant(graph, game)):
        message = tr("The team can never win: {cause}", cause=reason.text)
    else:
        message = tr("A team of {players} can never win: {cause}", players=players_named(numbers), cause=reason.text)
    return Issue("cannot-win", "error", message, reason.spaces)


def hopeless_teams(graph: Graph, game: Game) -> dict[int, Reason]:
    """By the number of players."""
    numbers = numbers_meant(graph, game) if graph.inventory.family.team and graph.starts else ()
    return {players: reason for players in numbers if (reason := _reason(graph, game, players))}


def _reason(graph: Graph, game: Game, players: int) -> Reason | None:
    if lack := shortage(graph, game, players):
        return lack_of_room(graph, lack)
    if not (has_homes(graph) or graph.inventory.uses(Win)):
        return Reason(nothing_wins(graph))
    if reason := _no_way(graph, game, players):
        return reason
    if misses_the_last_round(graph, game, players):
        return too_few_rounds(graph)
    prowl = faster_rival(graph, game, players)
    return beaten_by(graph, prowl.rival, is_caught=False) if prowl else None


def too_few_rounds(graph: Graph) -> Reason:
    cause = trn(
        "whatever the luck, {count} round is not enough. Allow more rounds.",
        "whatever the luck, {count} rounds are not enough. Allow more rounds.",
        graph.inventory.family.rounds or 0,
    )
    return Reason(cause)


def beaten_by(graph: Graph, rival: Rival, *, is_caught: bool) -> Reason:
    cause = (
        marked("whatever the luck, {rival} catches a pawn first. Slow it down, or add safe spaces.")
        if is_caught
        else marked("whatever the luck, {rival} gets to its end first. Make its track longer, or move it less often.")
    )
    return Reason(tr(cause, rival=quoted(rival.title)), (rival.start,))


def _no_way(graph: Graph, game: Game, players: int) -> Reason | None:
    seats, lost = set(seated_starts(graph, players)), set[int]()
    for view, proof, _ in courses_of(graph, game) if courses_cover_all(graph, game) else ():
        if proof and not proof.can_be_won:
            lost |= seats.intersection(view.starts)
    if not lost or (graph.inventory.uses(Win) and lost != seats):
        return None
    if lacking := next(_never_enough(graph), None):
        return Reason(lacking)
    cause = (
        marked("no luck and no choice gets a pawn from {where} home. Open a way for it.")
        if has_homes(graph)
        else marked("no luck and no choice takes a pawn from {where} to a win. Make the win easier to come by.")
    )
    return Reason(tr(cause, where=named(graph, sorted(lost))), graph.names(sorted(lost)))


def nothing_wins(graph: Graph) -> str:
    return in_their_words(
        graph.board,
        "pawns have nowhere to get home, and no rule wins. Mark a space as {end.the}, or add a rule that wins.",
    )


def lack_of_room(graph: Graph, lack: Shortage) -> Reason:
    cause = trn(
        "{pawns} pawns from {where} have to get home, but there is room for only {count}. "
        "Add a space that counts as home, or play with fewer pawns.",
        "{pawns} pawns from {where} have to get home, but there is room for only {count}. "
        "Add spaces that count as home, or play with fewer pawns.",
        len(lack.homes),
        pawns=lack.pawns,
        where=named(graph, lack.starts),
    )
    return Reason(cause, graph.names(lack.homes))


def _never_enough(graph: Graph) -> Iterator[str]:
    inventory, changes = graph.inventory, changes_of_tokens(graph)
    for test in inventory.effects_in_play:
        if isinstance(test, If) and any(isinstance(each, Win) for each in inventory.following_from([test.then])):
            for id, count in test.needs.items():
                if count > most_held(token := inventory.tokens[id], changes[id]):
                    cause = (
                        marked("a win takes {number} of {token}, and the most to hold is {most}. Change one of them.")
                        if count > token.most
                        else marked(
                            "a win takes {number} of {token}, and nothing gives any. Add a space or card that does."
                        )
                    )
                    yield tr(cause, number=count, token=quoted(token.title), most=token.most)
