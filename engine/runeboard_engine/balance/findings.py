"""What stands out in a simulation, and what to do about it."""

from collections.abc import Iterator

from runeboard_engine.balance import endings
from runeboard_engine.balance.fairness import Chance, fairness_of, player_in
from runeboard_engine.balance.finding import Finding
from runeboard_engine.balance.luck import Luck
from runeboard_engine.balance.odds import Odds
from runeboard_engine.balance.rounding import amount, in_minutes, in_turns, percent
from runeboard_engine.balance.simulation.estimates import share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.balance.simulation.runner import Runner
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, SpaceType
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.parts import SPECIAL_KINDS
from runeboard_engine.board.rule_options import family_of, turn_deck_of
from runeboard_engine.games.core.game import Sitting
from runeboard_engine.games.core.tabletop import Stall
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.play.match import bot_number
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import mouths_of, name_of, names_of
from runeboard_engine.words.text import capitalized, quoted

_RARE = 0.01
_GAMES_ALONE = 20
_LONG_MINUTES = 60
_MUCH_WAITING = 0.25
_ENOUGH_GAMES = 100
_MOST_CARDS = 5
_SELDOM = (
    marked("Hardly anybody takes {passage?the passage|{passage.the}} {where}."),
    marked(
        "make {passage?the passage|{passage.the}} {where} a real shortcut, or remove it, since hardly anybody takes it"
    ),
)
_NEVER = (
    marked("Nobody takes {passage?the passage|{passage.the}} {where}."),
    marked("make {passage?the passage|{passage.the}} {where} a real shortcut, or remove it, since nobody takes it"),
)


def findings_of(board: Board, played: Simulation, luck: Luck | None, odds: Odds | None = None) -> tuple[Finding, ...]:
    """The most pressing first."""
    return (
        *_unfinished(board, played),
        *_unfair(board, played),
        *endings.of_difficulty(board, odds),
        *endings.of_scores(board, played),
        *endings.of_draws(board, played),
        *_too_long(board, played),
        *_waiting(board, played),
        *_idle(board, played),
        *_never_fired(board, played),
        *endings.of_defeats(board, played),
        *endings.of_winning_scores(board, played),
        *_luck(luck),
    )


def _unfinished(board: Board, played: Simulation) -> Iterator[Finding]:
    """It comes first, because every other figure leaves these games out. The longest game shows the cause."""
    if not played.unfinished:
        return
    graph, game, bots = graph_of(board), game_of(board), tuple(map(bot_number, played.seats))
    runner = Runner(board, bots, played.seed)
    tally, state = runner.play_afresh(played.longest_game, 1)
    alone, soon = Runner(board, bots[:1], played.seed), limits.TURNS // (2 * len(bots))
    ends_alone = all(alone.play_afresh(number, 1)[0].lengths[:soon].any() for number in range(_GAMES_ALONE))
    position = game.machine.position(Sitting(graph, game, runner.course, state))
    cause = game.measures.explain_stall(graph, game, Stall(position, state, tally.events.sum(axis=1), ends_alone))
    many = trn(
        "{unfinished:,} of {count} game never finished.",
        "{unfinished:,} of {count} games never finished.",
        played.games,
        unfinished=played.unfinished,
    )
    yield Finding(
        f"{many} {cause.text}", tuple(cause.spaces), tr("{remedy}, so that every game ends", remedy=cause.remedy)
    )


def _unfair(board: Board, played: Simulation) -> Iterator[Finding]:
    """Starts come before seats, since an unfair start also makes its seat unfair."""
    if (fairness := fairness_of(played)).verdict != "unfair":
        return
    for chance in sorted(fairness.chances, key=lambda each: each.start is None):
        wins, even = percent(chance.wins.value), percent(chance.even)
        if chance.start is not None:
            start = name_of(board, board.space(chance.start))
            text = tr(
                "Players who begin on {start} win {wins}, against {even} overall.", start=start, wins=wins, even=even
            )
            advice = _for_fair_starts(board, played, chance)
            yield Finding(text, (chance.start,), in_their_words(board, advice, where=start))
        else:
            text = tr("Seat {seat} wins {wins}; an even share is {even}.", seat=chance.seat, wins=wins, even=even)
            yield Finding(text, advice=_for_fair_seats(board, played))


def _for_fair_starts(board: Board, played: Simulation, chance: Chance) -> str:
    graph, players = graph_of(board), len(played.seats)
    family, has_lanes = graph.inventory.family, not set(graph.starts).isdisjoint(graph.owners.values())
    if has_lanes and family.seating == "in-order" and len(graph.starts) >= 2 * players:
        return marked("seat the players evenly around the board, so that no start is better than another")
    if has_lanes or family.score:
        # The ways may well be alike, and differ only in who comes behind whom.
        return marked("have players change starts after each game, since some are better than others")
    if chance.lead > 0:
        return marked("make the way from {where} to {end.the} longer, so that no start is better than another")
    return marked("make the way from {where} to {end.the} shorter, so that no start is better than another")


def _for_fair_seats(board: Board, played: Simulation) -> str:
    best = 1 + played.wins_by_seat.index(max(played.wins_by_seat))
    if best == 1 and not played.scores and any(played.landings.values()):
        return in_their_words(
            board, "make the way to {end.the} longer, so that going first counts for less, or take turns at going first"
        )
    return tr("have players change seats after each game, since {player} has the best one", player=player_in(best))


def _too_long(board: Board, played: Simulation) -> Iterator[Finding]:
    if played.length and played.games >= _ENOUGH_GAMES and played.minutes(played.length.mean.low) > _LONG_MINUTES:
        family = family_of(board.rules)
        if family.rounds and family.score:
            advice = marked("play fewer rounds, so that a game takes less than an hour")
        elif family.pawns > 1:
            advice = marked("play with fewer pawns, so that a game takes less than an hour")
        elif family.score or not graph_of(board).ends or not any(played.landings.values()):
            advice = marked("let the game end sooner, so that it takes less than an hour")
        else:
            advice = marked("shorten the way to {end.the}, so that a game takes less than an hour")
        yield Finding(
            tr("A game takes over an hour: about {time}.", time=in_minutes(played.minutes(played.length.mean.value))),
            advice=in_their_words(board, advice),
        )


def _waiting(board: Board, played: Simulation) -> Iterator[Finding]:
    if played.length is None or played.unfinished or played.games < _ENOUGH_GAMES:
        return
    if played.lost_turns > _MUCH_WAITING * played.length.mean.high:
        worst = max(board.spaces, key=lambda space: played.turns_lost_at[space.id])
        where, lost = name_of(board, worst), percent(played.lost_turns / played.length.mean.value)
        turns = in_turns(played.turns_lost_at[worst.id], amount)
        yield Finding(
            tr("Players sit out {share} of all turns, most on {where}.", share=lost, where=where),
            (worst.id,),
            tr("shorten or remove the wait on {where}, where players sit out {turns} a game", where=where, turns=turns),
        )


def _is_rare(a_game: float, played: Simulation) -> bool:
    return a_game < _RARE and share(round(a_game * played.games), played.games).high < _RARE


def _idle(board: Board, played: Simulation) -> Iterator[Finding]:
    for passage in board.passages:
        if passage.spaces and _is_rare(uses := played.passage_uses[passage.id], played):
            where = mouths_of(board, passage)
            text, advice = (in_their_words(board, each, where=where) for each in (_SELDOM if uses else _NEVER))
            yield Finding(text, passage.spaces, advice)
    kinds = game_of(board).kinds
    special = [s for s in board.spaces if s.kind in SPECIAL_KINDS and kinds[s.kind].effects]
    if special := [space for space in special if _is_rare(played.landings[space.id], played)]:
        text = tr("{spaces}: reached in under one game in a hundred.", spaces=capitalized(names_of(board, special)))
        yield Finding(text, tuple(space.id for space in special), _into_the_way(name_of(board, special[0])))


def _into_the_way(name: str) -> str:
    return tr("move {name} onto the way that players take, or remove it, since hardly anybody gets there", name=name)


def _never_fired(board: Board, played: Simulation) -> Iterator[Finding]:
    if not game_of(board).takes_own_rules:
        return
    # In a few games, much that is sound never happens.
    is_telling = _is_rare(0, played)
    for own in board.types:
        title, spaces = quoted(own.title), tuple(space.id for space in board.spaces if space.type == own.id)
        if not spaces:
            advice = tr("put {type} on a space, or remove it, since no space has it", type=title)
            yield Finding(tr("{type} never fires: no space has it.", type=title), advice=advice)
        elif not (played.type_uses[own.id] or _needs_no_landing(board, own)):
            text = trn(
                "{type} never fired in {count} game.", "{type} never fired in {count} games.", played.games, type=title
            )
            yield Finding(text, spaces, _into_the_way(title) if is_telling else "")
    for deck in board.decks:
        yield from _never_drawn(board, deck, played, is_telling)


def _needs_no_landing(board: Board, own: SpaceType) -> bool:
    """It gives in passing, or only marks the starts or a rival's track."""
    if own.effects or not board.has_family_rules:
        return False
    graph = graph_of(board)
    return bool(own.passing) or all(
        graph.kinds[space] == "start" or graph.owners.get(space) in graph.rival_starts
        for space, each in enumerate(graph.types)
        if each is own
    )


def _never_drawn(board: Board, deck: Deck, played: Simulation, is_telling: bool) -> Iterator[Finding]:
    draws = played.card_draws[deck.id]
    if not (undrawn := [number for number, card in enumerate(deck.cards, 1) if card.count and not draws[number - 1]]):
        return
    title = quoted(deck.title)
    if any(draws):
        more = [trn("{count} more", "{count} more", len(undrawn) - _MOST_CARDS)] if undrawn[_MOST_CARDS:] else []
        numbers = listed([*map(str, undrawn[:_MOST_CARDS]), *more])
        if family_of(board.rules).hand and turn_deck_of(board.rules) == deck.id:
            # They may have been dealt, and kept.
            yield Finding(tr("Nobody ever played card {numbers} of {deck}.", deck=title, numbers=numbers))
            return
        text = trn(
            "In {count} game, {deck} never gave card {numbers}.",
            "In {count} games, {deck} never gave card {numbers}.",
            played.games,
            deck=title,
            numbers=numbers,
        )
        advice = tr("add spaces that draw from {deck}, or take cards out of it, since some never come up", deck=title)
        yield Finding(text, advice=advice if is_telling else "")
        return
    advice = tr(
        "put a space that draws from {deck} where players land, or remove that deck, since nobody draws", deck=title
    )
    if any(each.id == deck.id for each in inventory_of(board).decks_in_play):
        text = trn(
            "No card of {deck} was ever drawn in {count} game.",
            "No card of {deck} was ever drawn in {count} games.",
            played.games,
            deck=title,
        )
        yield Finding(text, advice=advice if is_telling else "")
    else:
        text = tr("No card of {deck} was ever drawn: no space, card or turn draws from it.", deck=title)
        yield Finding(text, advice=advice)


def _luck(luck: Luck | None) -> Iterator[Finding]:
    """With no advice, since luck is what lets a small child win."""
    if luck and luck.decides:
        yield Finding(
            tr("Luck decides nearly every game: careful choices hardly help.")
            if luck.has_choices
            else tr("Nobody ever has a choice: luck alone decides.")
        )
