"""The first checks, which follow each sort of pawn by itself."""

from collections.abc import Iterator, Sequence
from itertools import islice

from runeboard_engine.board import limits
from runeboard_engine.board.effects import End, Win
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.race.analysis import checks, own_checks
from runeboard_engine.games.race.analysis.families import hopes
from runeboard_engine.games.race.analysis.families.courses import (
    Course,
    courses_cover_all,
    courses_of,
    every_pawn_must_finish,
    has_an_ending,
    has_homes,
)
from runeboard_engine.games.race.analysis.families.idle_rivals import idle_rivals
from runeboard_engine.games.race.analysis.families.room import shortage
from runeboard_engine.games.race.analysis.idle_effects import idle_effects
from runeboard_engine.games.race.analysis.lone_rules import changes_of_tokens
from runeboard_engine.games.race.analysis.whole_games.survey import numbers_meant
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.places import named
from runeboard_engine.words.text import quoted


def play_by_the_rules(graph: Graph, game: Game) -> Iterator[Issue]:
    if not (courses := courses_of(graph, game)):
        return
    proofs = [course.proof for course in courses if course.proof]
    is_known = len(proofs) == len(courses) and courses_cover_all(graph, game)
    if every_pawn_must_finish(graph):
        # One mistake on the common track stops the pawns of every start.
        yield from islice((issue for each in courses for issue in _trap(graph, game, each)), 1)
        yield from islice(
            (issue for each in courses for issue in own_checks.not_proved(each.view, game, each.proof)), 1
        )
    yield from _no_winner(graph, game)
    yield from _instant_win(graph, game, courses)
    if not every_pawn_must_finish(graph) and has_an_ending(graph):
        yield from _path_stops(graph, courses)
    if is_known:
        reached = {space for each in courses for space, steps in enumerate(each.routes.from_start) if steps != NONE}
        yield from checks.never_landed(
            graph, set[int]().union(*(each.touched for each in proofs)), reached.__contains__
        )
    yield from islice((issue for each in proofs for issue in own_checks.endless_chain(graph, each)), 1)
    yield from idle_effects(graph, game, proofs if is_known else ())
    yield from idle_rivals(graph, courses)
    yield from _idle_options(graph, game)
    yield from _too_many_rounds(graph, game)


def _trap(graph: Graph, game: Game, course: Course) -> Iterator[Issue]:
    view, proof, family = course.view, course.proof, graph.inventory.family
    if proof is None:
        return
    if set(view.starts) & set(proof.trapped) and family.enter and not set(family.enter) & _totals(graph, game):
        message = tr(
            "No pawn can leave {where}: that takes a throw of {totals}, which never comes. Change what lets a pawn in.",
            where=named(graph, view.starts),
            totals=listed([str(each) for each in family.enter], "or"),
        )
        yield Issue("trap", "error", message, graph.names(view.starts))
    elif not (proof.trapped or proof.can_be_won or family.team) and _only_time_runs_out(graph, game, course):
        message = tr(
            "No pawn from {where} can get home: every way leads to a space that ends the game. Open a way past it.",
            where=named(graph, view.starts),
        )
        stops = sorted(proof.turns.wins_on & proof.touched)
        yield Issue("trap", "error", message, graph.names(stops or view.starts))
    elif not has_homes(graph):
        yield from checks.trap(view, game, proof)
    else:
        told = (
            marked("A pawn from {origin} that gets to {where} may never get home: {cause}")
            if graph.owners and proof.trapped.keys().isdisjoint(view.starts)
            else marked("A pawn on {where} may never get home: {cause}")
        )
        yield from checks.trap(view, game, proof, told)


def _only_time_runs_out(graph: Graph, game: Game, course: Course) -> bool:
    return bool(course.proof and not course.proof.undecided and has_homes(graph) and courses_cover_all(graph, game))


def _path_stops(graph: Graph, courses: Sequence[Course]) -> Iterator[Issue]:
    """Where nobody has to finish, that is no error. In some games, pawns never leave their starts."""
    lasts = {
        space
        for view, proof, _ in courses
        for space in (proof.standing if proof else ())
        if not (view.routes[space] or space in view.goals or graph.kinds[space] == "start" or graph.types[space])
    }
    if lasts:
        message = tr(
            "The path stops at {where}, and a pawn that gets there may stay for the rest of the game. Link it on.",
            where=named(graph, sorted(lasts)),
        )
        yield Issue("path-stops", "warning", message, graph.names(sorted(lasts)))


def _no_winner(graph: Graph, game: Game) -> Iterator[Issue]:
    family = graph.inventory.family
    if family.team:
        # With no end of any sort, `no-end` says all there is to say.
        if (graph.homes or has_an_ending(graph)) and (reasons := hopes.hopeless_teams(graph, game)):
            yield hopes.cannot_win(graph, game, list(reasons), next(iter(reasons.values())))
    elif lack := next(filter(None, (shortage(graph, game, players) for players in numbers_meant(graph, game))), None):
        reason = hopes.lack_of_room(graph, lack)
        yield Issue("trap", "error", tr("Not every pawn can get home: {cause}", cause=reason.text), reason.spaces)
    elif family.score and not changes_of_tokens(graph)[family.score]:
        message = tr(
            "Nothing gives or takes {token}, so the scores always tie. Add a space or a card that gives it.",
            token=quoted(graph.inventory.tokens[family.score].title),
        )
        yield Issue("no-winner", "warning", message)
    elif has_an_ending(graph) and not (family.score or has_homes(graph) or graph.inventory.uses(Win)):
        yield Issue("no-winner", "warning", tr("Every game is drawn: {cause}", cause=hopes.nothing_wins(graph)))


def _too_many_rounds(graph: Graph, game: Game) -> Iterator[Issue]:
    inventory, players = graph.inventory, numbers_meant(graph, game)[-1]
    can_end_sooner = has_homes(graph) or inventory.rivals or inventory.uses(Win, End)
    if (inventory.family.rounds or 0) * players > limits.TURNS and not can_end_sooner:
        message = tr(
            "A game of {players} players is given up before its last round, after {turns:,} turns. "
            "Play at most {rounds:,} rounds.",
            players=players,
            turns=limits.TURNS,
            rounds=limits.TURNS // players,
        )
        yield Issue("too-many-rounds", "warning", message)


def _instant_win(graph: Graph, game: Game, courses: Sequence[Course]) -> Iterator[Issue]:
    family = graph.inventory.family
    if family.pawns == 1 and not (family.team or family.score):
        proofs = (each.proof for each in courses if each.proof and each.view.is_faithful)
        yield from checks.instant_win(graph, game, {space for each in proofs for space in each.first_turn_wins()})


def _totals(graph: Graph, game: Game) -> set[int]:
    return {fall.total for fall in game.box(graph.board.rules).falls}


def _idle_options(graph: Graph, game: Game) -> Iterator[Issue]:
    inventory, family = graph.inventory, graph.inventory.family
    if never := sorted(set(family.again_on) - _totals(graph, game)):
        message = tr(
            "A throw of {totals} never earns another turn, since the dice never fall so. Change it, or remove it.",
            totals=listed([str(each) for each in never], "or"),
        )
        yield Issue("no-effect", "warning", message)
    if family.blockades and family.pawns == 1:
        message = tr(
            "A blockade takes two pawns, and each player has only one. Give them more, or do without blockades."
        )
        yield Issue("no-effect", "warning", message)
    held = turn_deck_of(graph.board.rules) if family.hand else None
    for deck in inventory.decks_in_play:
        if deck.id != held and any(card.forced and card.count for card in deck.cards):
            message = tr(
                "Nobody holds cards of {deck} in their hand, so it does nothing that some must be played first.",
                deck=quoted(deck.title),
            )
            yield Issue("no-effect", "warning", message)
    most = numbers_meant(graph, game)[-1]
    if held and 0 < (deck := inventory.decks[held]).total < family.hand * most:
        message = trn(
            "{deck} has {count} card, and it takes {needed} to fill every hand. Add cards, or make the hands smaller.",
            "{deck} has {count} cards, and it takes {needed} to fill every hand. Add cards, or make the hands smaller.",
            deck.total,
            deck=quoted(deck.title),
            needed=family.hand * most,
        )
        yield Issue("too-few-cards", "warning", message)
