"""What the survey of whole games tells the designer: its issues, and the verdict."""

from collections.abc import Iterator, Sequence

from runeboard_engine.board.effects import Ask, End, Win
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.analyses import Verdict
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis.families.courses import (
    can_run_out_of_time,
    courses_of,
    every_pawn_must_finish,
    has_homes,
)
from runeboard_engine.games.race.analysis.families.hopes import cannot_win
from runeboard_engine.games.race.analysis.families.survey import Survey, survey
from runeboard_engine.games.race.analysis.whole_games.survey import numbers_meant
from runeboard_engine.games.race.analysis.whole_games.verdict import deadlocks_told, players_named
from runeboard_engine.language import marked, tr


def whole_games(graph: Graph, game: Game, progress: Progress) -> Iterator[Issue]:
    found = survey(graph, game, progress)
    if found.hopeless:
        yield cannot_win(graph, game, list(found.hopeless), next(iter(found.hopeless.values())))
    yield from deadlocks_told(graph, found.deadlocks, found.ending)


def verdict(graph: Graph, game: Game, issues: Sequence[Issue] | None) -> Verdict:
    found, numbers = Survey() if issues is None else survey(graph, game), numbers_meant(graph, game)
    teams = numbers if graph.inventory.family.team else ()
    may_not_end = [players for players in numbers if players not in found.ending and players not in found.deadlocks]
    may_not_win = [players for players in teams if players not in found.winning]
    proved = tuple(players for players in found.ending if players not in may_not_win)
    scope = [*_of_whole_games(graph, found), *_of_one_pawn(graph, game)]
    if issues is None:
        scope.append(tr("Games of {players} have not been searched yet.", players=players_named(numbers)))
        headline = (
            tr("Every pawn has a way home") if _get_home(graph, game) else tr("Not yet proved that every game can end")
        )
    else:
        scope += _of_what_is_open(may_not_end, may_not_win)
        headline = _headline(graph, game, found, may_not_end, may_not_win)
    return Verdict(headline, " ".join(scope), proved, len(proved) == len(numbers))


def _can_finish(graph: Graph, game: Game) -> bool:
    courses = courses_of(graph, game) if every_pawn_must_finish(graph) and has_homes(graph) else []
    return bool(courses) and all(each.proof and not each.proof.undecided for each in courses)


def _get_home(graph: Graph, game: Game) -> bool:
    """Whether that can be said with no more ado."""
    is_faithful = all(each.view.is_faithful for each in courses_of(graph, game))
    return _can_finish(graph, game) and is_faithful and not graph.inventory.uses(Win, End)


def _headline(graph: Graph, game: Game, found: Survey, may_not_end: Sequence[int], may_not_win: Sequence[int]) -> str:
    if found.deadlocks:
        return tr("A game of {players} may never end", players=players_named(list(found.deadlocks)))
    if not found.ending:
        if _get_home(graph, game):
            return tr("Every pawn has a way home, but it is not proved that every game can end")
        return tr("Not proved that every game can end")
    if may_not_end:
        message = marked("Every game of {players} can end, but that is not proved for {others}")
    elif may_not_win:
        message = marked("Every game can end, but it is not proved that a team of {others} can win")
    elif graph.inventory.family.team:
        message = marked("A team of {players} can win, and every game can end")
    elif _get_home(graph, game) and not can_run_out_of_time(graph):
        message = marked("Every pawn has a way home, and every game of {players} can end")
    else:
        message = marked("Every game of {players} can end")
    others = may_not_end or may_not_win
    return tr(message, players=players_named(found.ending), others=players_named(others) if others else "")


def _of_whole_games(graph: Graph, found: Survey) -> Iterator[str]:
    if found.winning:
        yield tr("From the set-up, a team of {players} can win, with luck.", players=players_named(found.winning))
    if found.ending:
        yield tr(
            marked(
                "From every position that a game of {players} can come to, "
                "some run of luck, answers and choices ends it."
            )
            if graph.inventory.uses(Ask)
            else marked(
                "From every position that a game of {players} can come to, some run of luck and choices ends it."
            ),
            players=players_named(found.ending),
        )
    if found.deadlocks:
        yield tr("A game of {players} can come to where nothing ends it.", players=players_named(list(found.deadlocks)))


def _of_one_pawn(graph: Graph, game: Game) -> Iterator[str]:
    if not _can_finish(graph, game):
        return
    yield (
        tr("Wherever its own moves can leave a pawn, luck can take it home or end the game, if nothing is in its way.")
        if graph.inventory.uses(Win, End)
        else tr("Wherever its own moves can leave a pawn, luck can take it home, given time and nothing in its way.")
    )
    if any(not deck.returns for deck in graph.inventory.decks_in_play) or graph.inventory.family.hand:
        yield tr("For that, it may have any card.")
    if not all(each.view.is_faithful for each in courses_of(graph, game)):
        yield tr("For that, whatever depends on the other pawns' tokens or on the round goes as it needs.")


def _of_what_is_open(may_not_end: Sequence[int], may_not_win: Sequence[int]) -> Iterator[str]:
    if may_not_end:
        yield tr(
            "Games of {players} have too many positions to visit. No deadlock was found, but there may be one.",
            players=players_named(may_not_end),
        )
    if may_not_win:
        yield tr(
            "No win was found for a team of {players}, which has too many positions to visit.",
            players=players_named(may_not_win),
        )
