"""How games end other than by a win, in words and as findings: defeats, ties, and time that is up."""

from collections.abc import Iterator

from runeboard_engine.balance.finding import Finding
from runeboard_engine.balance.odds import Odds
from runeboard_engine.balance.rounding import percent
from runeboard_engine.balance.simulation.estimates import share
from runeboard_engine.balance.simulation.results import CAUGHT, Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Advance, End
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.table import game_of
from runeboard_engine.language import listed, marked, numeral, tr
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import names_of
from runeboard_engine.words.text import quoted

_MANY_DRAWS, _MANY_TIES, _OFTEN_FULL = 0.05, 0.15, 0.1
_TOO_HARD, _TOO_EASY = 0.25, 0.95
_CAUSES = {
    "rival-arrived": marked("{rival} arrives"),
    CAUGHT: marked("{rival} catches a pawn"),
    "last-round": marked("the last round is over"),
    "called-time": marked("a space or a card ends the game"),
    "all-wait": marked("every pawn is left waiting for company"),
    "all-home": marked("everybody is home"),
}
"""By the events that count as "time up". Each is a clause that could stand alone."""


def cause_told(board: Board, cause: str) -> str:
    rivals = list(inventory_of(board).rivals.values())
    # One that hunts may stumble onto an end, so it is ruled out only by the others.
    likely = [each for each in rivals if (each.catches == "game" if cause == CAUGHT else each.seeks == "end")]
    return tr(_CAUSES[cause], rival=listed([quoted(each.title) for each in likely or rivals], "or") if rivals else "")


def _causes_told(board: Board, played: Simulation) -> str:
    if len(played.time_up) == 1:
        return cause_told(board, *played.time_up)
    return listed(
        [f"{cause_told(board, cause)} ({percent(games / played.games)})" for cause, games in played.time_up.items()],
        "or",
    )


def can_run_out_of_time(board: Board) -> bool:
    inventory = inventory_of(board)
    waits = any(each.holds == "company" for each in inventory.types_in_play)
    return bool(inventory.family.rounds or inventory.uses(Advance, End) or waits)


def of_difficulty(board: Board, odds: Odds | None) -> Iterator[Finding]:
    if odds and odds.playing_well.high < _TOO_HARD:
        yield Finding(
            tr("Even playing well, the team wins only {wins} of its games.", wins=percent(odds.playing_well.value)),
            advice=tr("make the game easier, since the team loses most games however well it plays"),
        )
    elif odds and not can_run_out_of_time(board):
        yield Finding(
            tr("The team cannot lose: time is never up."),
            advice=tr("add a rival or a number of rounds, so that the team can lose"),
        )
    elif odds and odds.at_random.low > _TOO_EASY:
        yield Finding(
            tr("Even playing at random, the team wins {wins} of its games.", wins=percent(odds.at_random.value)),
            advice=tr("make the game harder, since the team hardly ever loses"),
        )


def of_defeats(board: Board, played: Simulation) -> Iterator[Finding]:
    """With no advice, since a team has to lose now and then."""
    if played.defeats:
        lost = percent(played.defeats / played.games)
        yield Finding(
            tr("The team loses {share} of its games: {cause}.", share=lost, cause=_causes_told(board, played))
        )


def of_scores(board: Board, played: Simulation) -> Iterator[Finding]:
    inventory = inventory_of(board)
    if not (played.scores and inventory.family.score):
        return
    token = inventory.tokens[inventory.family.score]
    if (full := share(played.scores.at_the_limit, played.games)).low > _OFTEN_FULL and not inventory.uses(End):
        yield Finding(
            tr(
                "In {share} of games, somebody ends with the most that a player may hold of {token}: {most:,}.",
                share=percent(full.value),
                token=quoted(token.title),
                most=token.most,
            ),
            advice=tr("let players hold more of {token}, so that every gain counts", token=quoted(token.title)),
        )
    if (tied := share(played.draws, played.games)).low > _MANY_TIES:
        yield Finding(
            tr("{share} of games end in a tie.", share=percent(tied.value)),
            advice=tr(
                "hand out {token} more often, or in more different amounts, so that fewer games end in a tie",
                token=quoted(token.title),
            ),
        )


def of_winning_scores(board: Board, played: Simulation) -> Iterator[Finding]:
    inventory = inventory_of(board)
    if (scores := played.scores) and inventory.family.score:
        yield Finding(
            tr(
                "The highest count of {token} is about {mean}, and {low:,} to {high:,} in nine games of ten.",
                token=quoted(inventory.tokens[inventory.family.score].title),
                mean=numeral(scores.highest.value, ",.0f"),
                low=scores.percentile_5,
                high=scores.percentile_95,
            )
        )


def of_draws(board: Board, played: Simulation) -> Iterator[Finding]:
    if played.scores or (drawn := share(played.draws, played.games)).low <= _MANY_DRAWS:
        return
    if 2 * sum(played.time_up.values()) > played.draws:
        yield Finding(
            tr("{share} of games are drawn: {cause}.", share=percent(drawn.value), cause=_causes_told(board, played)),
            advice=tr("give the players more time, so that fewer games are drawn"),
        )
        return
    remedy = in_their_words(board, game_of(board).measures.remedy_for_draws)
    waits = {own.id for own in board.types if own.holds == "company" and game_of(board).takes_own_rules}
    # That is the only other way in which a race is drawn.
    held = [space for space in board.spaces if space.type in waits and played.landings[space.id]]
    text = (
        marked("{share} of games are drawn, as every pawn is left waiting for company on {where}.")
        if held and not played.time_up
        else marked("{share} of games are drawn.")
    )
    yield Finding(
        tr(text, share=percent(drawn.value), where=names_of(board, held)),
        tuple(space.id for space in held),
        tr("{remedy}, so that fewer games are drawn", remedy=remedy),
    )
