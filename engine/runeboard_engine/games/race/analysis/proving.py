"""What a pawn game's row says of routes, checks and the verdict. The families' part is loaded when it is needed."""

from collections.abc import Collection, Iterable, Sequence

from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.core.analyses import Routes, Verdict
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.games.race.analysis import checks, proof
from runeboard_engine.games.race.analysis.families import courses
from runeboard_engine.games.race.analysis.lone import is_of_a_family
from runeboard_engine.games.race.analysis.whole_games import verdict as of_a_race


def routes(graph: Graph, game: Game) -> Routes:
    return courses.routes(graph, game) if is_of_a_family(graph) else proof.routes(graph, game)


def play_by_the_rules(graph: Graph, game: Game) -> Iterable[Issue]:
    if not is_of_a_family(graph):
        return checks.play_by_the_rules(graph, game)
    from runeboard_engine.games.race.analysis.families import checks as of_a_family

    return of_a_family.play_by_the_rules(graph, game)


def whole_games(graph: Graph, game: Game, progress: Progress) -> Iterable[Issue]:
    if not is_of_a_family(graph):
        return of_a_race.deadlock(graph, game, progress)
    from runeboard_engine.games.race.analysis.families import verdict as of_a_family

    return of_a_family.whole_games(graph, game, progress)


def verdict(graph: Graph, game: Game, issues: Sequence[Issue] | None) -> Verdict:
    if not is_of_a_family(graph):
        return of_a_race.verdict(graph, game, issues)
    from runeboard_engine.games.race.analysis.families import verdict as of_a_family

    return of_a_family.verdict(graph, game, issues)


def stood_on(graph: Graph, game: Game) -> Collection[int]:
    """The spaces on which a pawn that has to finish can be left, as far as that is known."""
    if not is_of_a_family(graph):
        return found.standing if (found := proof.proof_of(graph, game)) else ()
    proofs = (each.proof for each in courses.courses_of(graph, game) if courses.every_pawn_must_finish(graph))
    return {space for each in proofs if each for space in each.standing}


def family_fix(graph: Graph, game: Game, issue: Issue) -> Fix | None:
    if not is_of_a_family(graph):
        return None
    from runeboard_engine.games.race.analysis.families import fixes

    return fixes.fix_for(graph, game, issue)
