"""What stands out in a simulation, and what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from runeboard_engine.balance.fairness import fairness_of, player_in
from runeboard_engine.balance.luck import Luck
from runeboard_engine.balance.rounding import amount, minutes, percent
from runeboard_engine.balance.simulation.estimates import share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.balance.simulation.runner import Runner
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.parts import SPECIAL_KINDS
from runeboard_engine.games.core.game import Sitting, Stall
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import listed
from runeboard_engine.play.match import bot_number
from runeboard_engine.words.catalog import goal_of, in_their_words
from runeboard_engine.words.english import capitalized, counted, quoted
from runeboard_engine.words.places import mouths_of, name_of, names_of

_RARE = 0.01
_GAMES_ALONE = 20
_MANY_DRAWS = 0.05
_LONG_MINUTES = 60
_MUCH_WAITING = 0.25
_ENOUGH_GAMES = 100


@dataclass(frozen=True)
class Finding:
    text: str
    spaces: tuple[str, ...] = ()
    advice: str = ""
    """What to do and why, to follow "First, ". It is empty where the finding may be no fault."""


def findings_of(board: Board, played: Simulation, luck: Luck | None) -> tuple[Finding, ...]:
    """The most pressing first."""
    return (
        *_unfinished(board, played),
        *_unfair(board, played),
        *_draws(board, played),
        *_too_long(board, played),
        *_waiting(board, played),
        *_idle(board, played),
        *_never_fired(board, played),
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
    yield Finding(
        f"{played.unfinished:,} of {counted(played.games, 'game')} never finished. {cause.text}",
        tuple(cause.spaces),
        f"{cause.remedy}, so that every game ends",
    )


def _unfair(board: Board, played: Simulation) -> Iterator[Finding]:
    """Starts come before seats, since an unfair start also makes its seat unfair."""
    fairness, goal = fairness_of(played), goal_of(board)
    if fairness.verdict != "unfair":
        return
    best_seat = 1 + played.wins_by_seat.index(max(played.wins_by_seat))
    for chance in sorted(fairness.chances, key=lambda each: each.start is None):
        wins, even = percent(chance.wins.value), percent(chance.even)
        if chance.start is not None:
            start, way = name_of(board, board.space(chance.start)), "longer" if chance.lead > 0 else "shorter"
            advice = f"make the way from {start} to {goal} {way}, so that no start is better than another"
            yield Finding(f"Players who begin on {start} win {wins}, against {even} overall.", (chance.start,), advice)
        else:
            advice = (
                f"make the way to {goal} longer, so that going first counts for less, or take turns at going first"
                if best_seat == 1
                else f"have players change seats after each game, since {player_in(best_seat)} has the best one"
            )
            yield Finding(f"Seat {chance.seat} wins {wins}; an even share is {even}.", advice=advice)


def _draws(board: Board, played: Simulation) -> Iterator[Finding]:
    if (drawn := share(played.draws, played.games)).low > _MANY_DRAWS:
        advice = f"{in_their_words(board, game_of(board).measures.remedy_for_draws)}, so that fewer games are drawn"
        waits = {own.id for own in board.types if own.holds == "company" and game_of(board).takes_own_rules}
        # That is the only way in which a race is drawn.
        held = [space for space in board.spaces if space.type in waits and played.landings[space.id]]
        why = f", as every pawn is left waiting for company on {names_of(board, held)}" if held else ""
        yield Finding(f"{percent(drawn.value)} of games are drawn{why}.", tuple(space.id for space in held), advice)


def _too_long(board: Board, played: Simulation) -> Iterator[Finding]:
    if played.length and played.games >= _ENOUGH_GAMES and played.minutes(played.length.mean.low) > _LONG_MINUTES:
        yield Finding(
            f"A game takes over an hour: about {minutes(played.minutes(played.length.mean.value))} minutes.",
            advice=f"shorten the way to {goal_of(board)}, so that a game takes less than an hour",
        )


def _waiting(board: Board, played: Simulation) -> Iterator[Finding]:
    if played.length is None or played.unfinished or played.games < _ENOUGH_GAMES:
        return
    if played.lost_turns > _MUCH_WAITING * played.length.mean.high:
        worst = max(board.spaces, key=lambda space: played.turns_lost_at[space.id])
        where, lost = name_of(board, worst), amount(played.turns_lost_at[worst.id])
        yield Finding(
            f"Players sit out {percent(played.lost_turns / played.length.mean.value)} of all turns, most on {where}.",
            (worst.id,),
            f"shorten or remove the wait on {where}, where players sit out {lost} turns a game",
        )


def _is_rare(a_game: float, played: Simulation) -> bool:
    return a_game < _RARE and share(round(a_game * played.games), played.games).high < _RARE


def _idle(board: Board, played: Simulation) -> Iterator[Finding]:
    for passage in board.passages:
        if passage.spaces and _is_rare(uses := played.passage_uses[passage.id], played):
            what = in_their_words(board, "{passage?the passage|{passage.the}}")
            what += f" {mouths_of(board, passage)}"
            who = "hardly anybody" if uses else "nobody"
            advice = f"make {what} a real shortcut, or remove it, since {who} takes it"
            yield Finding(f"{capitalized(who)} takes {what}.", passage.spaces, advice)
    kinds = game_of(board).kinds
    special = [s for s in board.spaces if s.kind in SPECIAL_KINDS and kinds[s.kind].effects]
    if special := [space for space in special if _is_rare(played.landings[space.id], played)]:
        text = f"{capitalized(names_of(board, special))}: reached in under one game in a hundred."
        yield Finding(text, tuple(space.id for space in special), _into_the_way(name_of(board, special[0])))


def _into_the_way(name: str) -> str:
    return f"move {name} onto the way that players take, or remove it, since hardly anybody gets there"


def _never_fired(board: Board, played: Simulation) -> Iterator[Finding]:
    if not game_of(board).takes_own_rules:
        return
    games, in_play = counted(played.games, "game"), {deck.id for deck in inventory_of(board).decks_in_play}
    # In a few games, much that is sound never happens.
    is_telling = _is_rare(0, played)
    for own in board.types:
        title, spaces = quoted(own.title), tuple(space.id for space in board.spaces if space.type == own.id)
        if not spaces:
            advice = f"put {title} on a space, or remove it, since no space has it"
            yield Finding(f"{title} never fires: no space has it.", advice=advice)
        elif not played.type_uses[own.id]:
            yield Finding(f"{title} never fired in {games}.", spaces, _into_the_way(title) if is_telling else "")
    for deck in board.decks:
        title, draws = quoted(deck.title), played.card_draws[deck.id]
        undrawn = [number for number, card in enumerate(deck.cards, 1) if card.count and not draws[number - 1]]
        if undrawn and not any(draws):
            is_used = deck.id in in_play
            why = f" in {games}." if is_used else ": no space, card or turn draws from it."
            advice = f"put a space that draws from {title} where players land, or remove that deck, since nobody draws"
            yield Finding(f"No card of {title} was ever drawn{why}", advice=advice if is_telling or not is_used else "")
        elif undrawn:
            rows = listed([*map(str, undrawn[:5]), *([f"{len(undrawn) - 5} more"] if undrawn[5:] else [])])
            advice = f"add spaces that draw from {title}, or take cards out of it, since some never come up"
            yield Finding(f"In {games}, {title} never gave card {rows}.", advice=advice if is_telling else "")


def _luck(luck: Luck | None) -> Iterator[Finding]:
    """With no advice, since luck is what lets a small child win."""
    if luck and luck.decides:
        yield Finding(
            "Luck decides nearly every game: careful choices hardly help."
            if luck.has_choices
            else "Nobody ever has a choice: luck alone decides."
        )
