"""A simulation in words, for the command line, the Balance panel and the report alike."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from runeboard_engine.balance.analysis import analyze
from runeboard_engine.balance.assessment import Balance
from runeboard_engine.balance.comparison import Difference
from runeboard_engine.balance.luck import Luck
from runeboard_engine.balance.rounding import amount, in_minutes, minutes, percent, whole_minutes
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.english import counted, quoted
from runeboard_engine.words.places import mouths_of, name_of

_MOST_LISTED = 8
_MOST_CARDS = 40
FEWER_THAN_LANDINGS = (
    "A type does not fire at every landing: not for a pawn that a rule tells to ignore the space, nor for one that "
    "jumps on, is turned away, pays to be spared or has just won."
)


def with_interval(share: Estimate) -> str:
    if (share.low, share.high) == (0, 1):
        return "not known, as no game was won"
    return f"{percent(share.value)} ({percent(share.low)} to {percent(share.high)})"


def headline(simulation: Simulation) -> str:
    if simulation.length is None:
        return "No game ended"
    return f"About {in_minutes(minutes(simulation.minutes(simulation.length.mean.value)))}"


def exact_length(board: Board) -> str:
    """What can be said before any game is played."""
    try:
        found = analyze(board)
    except RuneboardError as error:
        return str(error)
    if found.expected_turns is None:
        return game_of(board).measures.tell(board, found)
    return (
        f"Alone and playing best, a player needs {found.expected_turns:.1f} turns on average, "
        f"and {found.fewest_turns} at the least."
    )


def luck_figure(luck: Luck | None) -> str:
    if luck is None:
        return "not known, as no game was won"
    if not luck.has_choices:
        return "100%, as nobody has a choice"
    if luck.is_rough:
        return "not known from so few games"
    return f"{luck.share.value:.0%} ({luck.share.low:.0%} to {luck.share.high:.0%})"


def luck_told(luck: Luck | None) -> str:
    """What the figure comes from."""
    if luck is None:
        return "There is no telling luck from skill, because nobody won."
    if luck.is_rough:
        return "These are too few games to tell luck from skill."
    if luck.has_choices:
        others = "a casual one" if luck.players == 2 else f"{luck.players - 1} casual ones"
        told = (
            f"A careful player wins {percent(luck.expert_wins.value)} of games against {others}. "
            f"With luck alone that would be {percent(1 / luck.players)}, and with skill alone, all of them."
        )
    else:
        told = "Nobody has a choice to make, so a careful player wins no more often than a casual one."
    quiz = " This leaves out the questions: the bots all answer equally well, but a player who knows more has an edge."
    return told + quiz * luck.has_questions


class Use(NamedTuple):
    """How a type or a card does in play."""

    sort: str
    name: str
    times: float
    worth: float | None
    """The turns that it saves the player, each time."""
    landings: float | None = None
    """On a type's spaces, if it does not fire for all of them."""


def worth_told(worth: float) -> str:
    """With no sign, which could be read as a longer or a shorter game."""
    turns = round(worth, 2)
    return f"{'saves' if turns > 0 else 'costs'} {abs(turns):.2f} turns" if turns else "saves no turns"


def use_told(use: Use) -> str:
    landings = f", in {amount(use.landings)} landings" if use.landings else ""
    worth = "" if use.worth is None else f"; each time it {worth_told(use.worth)} for that player"
    return f"{amount(use.times)} a game{landings}{worth}"


def figures(board: Board, balance: Balance) -> list[tuple[str, str]]:
    """Names and values. Brackets hold 95% confidence intervals."""
    found = list(uses(board, balance))
    rows = [*game_figures(board, balance), *((f"{use.sort} {quoted(use.name)}", use_told(use)) for use in found)]
    return [*rows, ("Landings", FEWER_THAN_LANDINGS)] if any(use.landings for use in found) else rows


def game_figures(board: Board, balance: Balance) -> list[tuple[str, str]]:
    """Those that are not of a type or a card."""
    played = balance.simulation
    rows = [("Games", f"{played.games:,} ({played.draws:,} drawn, {played.unfinished:,} unfinished)")]
    if length := played.length:
        rows.append(("Mean turns", f"{length.mean.value:.1f} ({length.mean.low:.1f} to {length.mean.high:.1f})"))
        rows.append(("Seconds a turn", f"{played.seconds_per_turn:g}"))
        for name, turns in (("Half end within", length.median), ("19 in 20 end within", length.percentile_95)):
            rows.append((name, f"{counted(turns, 'turn')}, {in_minutes(whole_minutes(played.minutes(turns)))}"))
    rows += [(f"Seat {seat} wins", with_interval(wins)) for seat, wins in enumerate(played.seat_shares, start=1)]
    if len(played.wins_by_start) > 1:
        starts = list(played.wins_by_start.items())[:_MOST_LISTED]
        rows += [(f"Wins from {name_of(board, board.space(id))}", with_interval(wins)) for id, wins in starts]
    rows += [
        ("Luck", luck_figure(balance.luck)),
        ("Turns with a real choice", percent(played.real_choices)),
        ("Lead changes", f"{amount(played.lead_changes)} a game"),
        ("Lost turns", f"{amount(played.lost_turns)} a game"),
    ]
    if played.coins_found:
        found, paid, bought = map(amount, (played.coins_found, played.coins_paid, played.turns_bought))
        coins = f"{found} found, {paid} paid, {bought} for turns"
        rows.append((in_their_words(board, "{Coin.many} a game"), coins))
    for passage in [each for each in board.passages if each.spaces][:_MOST_LISTED]:
        what = in_their_words(board, "{passage?Passage|{Passage.one}}")
        unit = in_their_words(board, game_of(board).measures.passage_unit)
        rows.append((f"{what} {mouths_of(board, passage)}", f"{amount(played.passage_uses[passage.id])} {unit}"))
    return rows


def card_worth(board: Board, balance: Balance) -> dict[str, list[float | None]]:
    """For each deck, by its rows."""
    worth: dict[str, list[float | None]] = {deck.id: [] for deck in board.decks}
    for number, card in enumerate(inventory_of(board).cards):
        worth[card.deck.id].append(balance.worth.cards.get(number))
    return worth


def uses(board: Board, balance: Balance) -> Iterator[Use]:
    """Cards that only follow their deck's effects are worth the same, and share a row."""
    inventory, played, worths = inventory_of(board), balance.simulation, card_worth(board, balance)
    landings = defaultdict[str | None, float](float)
    for space in board.spaces:
        landings[space.type] += played.landings[space.id]
    for own in inventory.types_in_play:
        times = played.type_uses[own.id]
        more = landings[own.id] if amount(landings[own.id]) != amount(times) else None
        yield Use("Type", own.title, times, balance.worth.types.get(own.id), more)
    for deck in inventory.decks_in_play:
        cards = [each for each in inventory.cards if each.deck.id == deck.id and each.card.count]
        draws, worth = played.card_draws[deck.id], worths[deck.id]
        if usual := [each.number - 1 for each in cards if each.card.effects is None]:
            yield Use(f"{counted(len(usual), 'card')} of", deck.title, sum(draws[at] for at in usual), worth[usual[0]])
        for each in [each for each in cards if each.card.effects is not None][:_MOST_CARDS]:
            yield Use("Card", designers_phrases(board).card(each), draws[each.number - 1], worth[each.number - 1])


def change(difference: Difference) -> str:
    form, unit, scale = (".1%", " points", 100) if difference.is_share else (".1f", "", 1)
    by = difference.change.scaled(scale)
    figures = f"{difference.before:{form}} → {difference.after:{form}}"
    return f"{difference.name}: {figures}, {by.value:+z.1f}{unit} ({by.low:+z.1f} to {by.high:+z.1f})"
