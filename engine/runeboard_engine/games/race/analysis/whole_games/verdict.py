"""What the survey of whole games tells the designer: its deadlocks, and the verdict."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board.effects import Ask
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.game import Cause, Game, Verdict
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.whole_games.survey import (
    Survey,
    is_sound,
    numbers_meant,
    plays_as_if_alone,
    survey,
)
from runeboard_engine.language import listed
from runeboard_engine.words.catalog import goal_of
from runeboard_engine.words.english import capitalized


def _players(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] < len(numbers):
        return f"{numbers[0]} to {numbers[-1]} players"
    return f"{listed([str(each) for each in numbers], 'or')} player{'s' * (numbers[-1] > 1)}"


def deadlock(graph: Graph, game: Game, progress: Progress) -> Iterator[Issue]:
    """One for each remedy, told of the fewest players that need it."""
    found, alike = survey(graph, game, progress), dict[str, list[tuple[int, Cause]]]()
    for players, cause in found.deadlocks.items():
        alike.setdefault(cause.remedy, []).append((players, cause))
    for (players, cause), *others in alike.values():
        also = f" The like can happen with {_players([number for number, _ in others])}." if others else ""
        message = f"With {_players([players])}, {cause.text}.{also} {capitalized(cause.remedy)}."
        if found.proved:
            message += f" With {_players(found.proved)}, there is no deadlock."
        yield Issue("deadlock", "warning", message, tuple(cause.spaces))


def verdict(graph: Graph, game: Game, issues: Sequence[Issue] | None) -> Verdict:
    goal, numbers = goal_of(graph.board), numbers_meant(graph, game)
    if not is_sound(graph, game):
        return Verdict(f"Not proved that all paths lead to {goal}", "Only routes have been checked.", (), False)
    if issues is None:
        found = Survey(tuple(players for players in numbers if plays_as_if_alone(graph, game, players)), {})
    else:
        found = survey(graph, game)
    stuck = list(found.deadlocks)
    undecided = [players for players in numbers if players not in found.proved and players not in stuck]
    means = "luck, answers and choices" if graph.inventory.uses(Ask) else "luck and choices"
    scope, is_proved_alone = [], plays_as_if_alone(graph, game, 1)
    if found.proved:
        scope += [f"From every position that a game of {_players(found.proved)} can come to, some run of {means} wins."]
    elif is_proved_alone:
        scope += [f"Wherever a pawn can be left, some run of {means} takes it to {goal} if it is alone."]
    if stuck:
        scope += [f"A game of {_players(stuck)} can come to where nobody can win."]
    if undecided and issues is None:
        scope += [f"Games of {_players(undecided)} have not been searched yet."]
    elif undecided:
        scope += [f"Games of {_players(undecided)} have too many positions to search, so nothing is proved of them."]
    whom = _players(found.proved) if found.proved else "a lone pawn" if is_proved_alone else ""
    if stuck:
        headline = f"A game of {_players(stuck)} can be left with no winner"
    elif not whom:
        headline = f"Not {'yet ' * (issues is None)}proved that all paths lead to {goal}"
    elif undecided and issues is not None:
        headline = f"All paths lead to {goal} for {whom}, but that is not proved for {_players(undecided)}"
    else:
        headline = f"All paths lead to {goal} for {whom}"
    return Verdict(headline, " ".join(scope), found.proved, not (stuck or undecided))
