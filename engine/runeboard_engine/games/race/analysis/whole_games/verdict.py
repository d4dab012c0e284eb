"""What the survey of whole games tells the designer: its deadlocks, and the verdict."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.analyses import Cause, Verdict
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.whole_games.survey import (
    Survey,
    is_sound,
    numbers_meant,
    plays_as_if_alone,
    survey,
)
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.catalog import (
    in_their_words,
)
from runeboard_engine.words.text import capitalized

_NOT_PROVED = marked("Not proved that all paths lead to {end.the}")
_NOT_YET_PROVED = marked("Not yet proved that all paths lead to {end.the}")


class _State(NamedTuple):
    """The first three are numbers of players."""

    proved: Sequence[int]
    stuck: Sequence[int]
    undecided: Sequence[int]
    is_proved_alone: bool
    is_searched: bool


def players_named(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] < len(numbers):
        return tr("{fewest} to {most} players", fewest=numbers[0], most=numbers[-1])
    return trn("{numbers} player", "{numbers} players", numbers[-1], numbers=listed(list(map(str, numbers)), "or"))


def deadlock(graph: Graph, game: Game, progress: Progress) -> Iterator[Issue]:
    found = survey(graph, game, progress)
    return deadlocks_told(graph, found.deadlocks, found.proved)


def deadlocks_told(graph: Graph, deadlocks: Mapping[int, Cause], proved: Sequence[int]) -> Iterator[Issue]:
    """One for each remedy, told of the fewest players that need it."""
    alike = dict[str, list[tuple[int, Cause]]]()
    for players, cause in deadlocks.items():
        alike.setdefault(cause.remedy, []).append((players, cause))
    for (players, cause), *others in alike.values():
        told = [
            in_their_words(graph.board, "With {players}, {cause}.", players=players_named([players]), cause=cause.text)
        ]
        if others:
            told += [tr("The like can happen with {players}.", players=players_named([number for number, _ in others]))]
        told += [f"{capitalized(cause.remedy)}."]
        if proved:
            told += [tr("With {players}, there is no deadlock.", players=players_named(proved))]
        yield Issue("deadlock", "warning", " ".join(told), tuple(cause.spaces))


def verdict(graph: Graph, game: Game, issues: Sequence[Issue] | None) -> Verdict:
    numbers = numbers_meant(graph, game)
    if not is_sound(graph, game):
        return Verdict(in_their_words(graph.board, _NOT_PROVED), tr("Only routes have been checked."), (), False)
    if issues is None:
        found = Survey(tuple(players for players in numbers if plays_as_if_alone(graph, game, players)), {})
    else:
        found = survey(graph, game)
    undecided = [players for players in numbers if players not in found.proved and players not in found.deadlocks]
    state = _State(
        found.proved, list(found.deadlocks), undecided, plays_as_if_alone(graph, game, 1), issues is not None
    )
    is_complete = not (state.stuck or undecided)
    return Verdict(_headline(graph.board, state), " ".join(_scope(graph, state)), found.proved, is_complete)


def _headline(board: Board, state: _State) -> str:
    if state.stuck:
        return tr("A game of {players} can be left with no winner", players=players_named(state.stuck))
    if not (state.proved or state.is_proved_alone):
        return in_their_words(board, _NOT_PROVED if state.is_searched else _NOT_YET_PROVED)
    whom = players_named(state.proved) if state.proved else tr("a lone pawn")
    if state.undecided and state.is_searched:
        message = marked("All paths lead to {end.the} for {players}, but that is not proved for {others}")
        return in_their_words(board, message, players=whom, others=players_named(state.undecided))
    return in_their_words(board, "All paths lead to {end.the} for {players}", players=whom)


def _scope(graph: Graph, state: _State) -> Iterator[str]:
    has_answers = graph.inventory.uses(Ask)
    if state.proved:
        yield tr(
            marked(
                "From every position that a game of {players} can come to, some run of luck, answers and choices wins."
            )
            if has_answers
            else marked("From every position that a game of {players} can come to, some run of luck and choices wins."),
            players=players_named(state.proved),
        )
    elif state.is_proved_alone:
        yield in_their_words(
            graph.board,
            marked(
                "Wherever a pawn can be left, some run of luck, answers and choices "
                "takes it to {end.the} if it is alone."
            )
            if has_answers
            else marked(
                "Wherever a pawn can be left, some run of luck and choices takes it to {end.the} if it is alone."
            ),
        )
    if state.stuck:
        yield tr("A game of {players} can come to where nobody can win.", players=players_named(state.stuck))
    if state.undecided:
        yield tr(
            marked("Games of {players} have too many positions to search, so nothing is proved of them.")
            if state.is_searched
            else marked("Games of {players} have not been searched yet."),
            players=players_named(state.undecided),
        )
