"""A simulation in words, for the command line, the Balance panel and the report alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from runeboard_engine.balance.analysis import analyze
from runeboard_engine.balance.assessment import Balance
from runeboard_engine.balance.comparison import SEAT_WINS, TEAM_WINS, Difference
from runeboard_engine.balance.endings import cause_told
from runeboard_engine.balance.luck import Luck
from runeboard_engine.balance.odds import Odds
from runeboard_engine.balance.rounding import amount, in_minutes, in_turns, percent, span, whole_minutes
from runeboard_engine.balance.simulation.estimates import Estimate, share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import designers_phrases
from runeboard_engine.language import listed, marked, numeral, tr, tr_as, trn
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import mouths_of, name_of
from runeboard_engine.words.text import quoted

_MOST_LISTED = 8
_MOST_CARDS = 40
FEWER_THAN_LANDINGS = marked(
    "A type does not fire at every landing: not for a pawn that a rule tells to ignore the space, nor for one that "
    "jumps on, is turned away, pays to be spared or has just won."
)
_NO_WINS = marked("not known, as no game was won")


def _with_span(figure: Estimate, written: Callable[[float], str]) -> str:
    return f"{written(figure.value)} ({span(written(figure.low), written(figure.high))})"


def with_interval(wins: Estimate) -> str:
    return tr(_NO_WINS) if (wins.low, wins.high) == (0, 1) else _with_span(wins, percent)


def headline(simulation: Simulation) -> str:
    if simulation.is_team and simulation.length:
        return tr("The team wins {share}", share=percent(simulation.win_rate.value))
    return length_headline(simulation)


def length_headline(simulation: Simulation) -> str:
    if simulation.length is None:
        return tr("No game ended")
    return tr("About {time}", time=in_minutes(simulation.minutes(simulation.length.mean.value)))


def exact_length(board: Board) -> str:
    """What can be said before any game is played."""
    try:
        found = analyze(board)
    except RuneboardError as error:
        return str(error)
    if found.expected_turns is None or board.has_family_rules:
        return game_of(board).measures.tell(board, found)
    return tr(
        "Alone and playing best, a player needs {turns} on average, and {fewest} at the least.",
        turns=in_turns(found.expected_turns, partial(numeral, spec=".1f")),
        fewest=found.fewest_turns,
    )


def _never_loses(odds: Odds | None) -> bool:
    return odds is not None and odds.at_random.value == 1


def luck_figure(luck: Luck | None, odds: Odds | None = None) -> str:
    if luck is None:
        return tr("not known, as no game was lost") if _never_loses(odds) else tr(_NO_WINS)
    if not luck.has_choices:
        return tr("100%, as nobody has a choice")
    if luck.is_rough:
        return tr("not known from so few games")
    return _with_span(luck.share, partial(numeral, spec=".0%"))


def luck_told(luck: Luck | None, odds: Odds | None = None) -> str:
    """What the figure comes from."""
    if _never_loses(odds):
        return tr("There is no telling luck from skill, because the team won even at random, every time.")
    if luck is None:
        return tr("There is no telling luck from skill, because nobody won.")
    if luck.is_rough:
        return tr("These are too few games to tell luck from skill.")
    if luck.is_team and luck.has_choices:
        saved = numeral(1 - luck.share.value, ".0%")
        told = [
            tr(
                "Playing well saves the team {saved} of the defeats that it has at random. The rest is luck.",
                saved=saved,
            )
        ]
    elif luck.is_team:
        told = [tr("Nobody has a choice to make, so a careful team wins no more often than any other.")]
    elif luck.has_choices:
        told = [
            trn(
                "A careful player wins {wins} of games against a casual one.",
                "A careful player wins {wins} of games against {count} casual ones.",
                luck.players - 1,
                wins=percent(luck.expert_wins.value),
            ),
            tr(
                "With luck alone that would be {even}, and with skill alone, all of them.",
                even=percent(1 / luck.players),
            ),
        ]
    else:
        told = [tr("Nobody has a choice to make, so a careful player wins no more often than a casual one.")]
    if luck.has_questions:
        told.append(
            tr(
                "This leaves out the questions: the bots all answer equally well, "
                "but a player who knows more has an edge."
            )
        )
    return " ".join(told)


class Use(NamedTuple):
    """How a type or a card does in play."""

    sort: Literal["Type", "Card", "Cards"]
    name: str
    """For cards that share a row, their deck's."""
    times: float
    worth: float | None
    """The turns that it saves the player, each time."""
    landings: float | None = None
    """On a type's spaces, if it does not fire for all of them."""
    cards: int = 0
    """How many share the row."""


def use_title(use: Use) -> str:
    name = quoted(use.name)
    if use.sort == "Cards":
        return trn("{count} card of {deck}", "{count} cards of {deck}", use.cards, deck=name)
    return tr("Type {name}", name=name) if use.sort == "Type" else tr("Card {name}", name=name)


def worth_told(worth: float) -> str:
    """With no sign, which could be read as a longer or a shorter game."""
    if not (saved := round(worth, 2)):
        return tr("saves no turns")
    turns = in_turns(abs(saved), partial(numeral, spec=".2f"))
    return tr("saves {turns}", turns=turns) if saved > 0 else tr("costs {turns}", turns=turns)


def _a_game(times: float) -> str:
    return tr("{times} a game", times=amount(times))


def use_told(use: Use) -> str:
    often = _a_game(use.times)
    if use.landings:
        often = tr("{times} a game, in {landings} landings", times=amount(use.times), landings=amount(use.landings))
    if use.worth is None:
        return often
    return tr("{often}; each time it {worth} for that player", often=often, worth=worth_told(use.worth))


def figures(board: Board, balance: Balance) -> list[tuple[str, str]]:
    """Names and values. Brackets hold 95% confidence intervals."""
    found = list(uses(board, balance))
    rows = [*game_figures(board, balance), *((use_title(use), use_told(use)) for use in found)]
    return [*rows, (tr("Landings"), tr(FEWER_THAN_LANDINGS))] if any(use.landings for use in found) else rows


def _length_figures(played: Simulation) -> Iterator[tuple[str, str]]:
    if played.is_team:
        games = marked("{games:,} ({lost:,} lost, {unfinished:,} unfinished)")
    elif played.scores:
        games = marked("{games:,} ({drawn:,} tied, {unfinished:,} unfinished)")
    else:
        games = marked("{games:,} ({drawn:,} drawn, {unfinished:,} unfinished)")
    games = tr(games, games=played.games, lost=played.defeats, drawn=played.draws, unfinished=played.unfinished)
    yield tr_as("played", "Games"), games
    if length := played.length:
        yield tr("Mean turns"), _with_span(length.mean, partial(numeral, spec=".1f"))
        yield tr("Seconds a turn"), numeral(played.seconds_per_turn, "g")
        for name, turns in ((tr("Half end within"), length.median), (tr("19 in 20 end within"), length.percentile_95)):
            yield (
                name,
                f"{trn('{count} turn', '{count} turns', turns)}, {in_minutes(whole_minutes(played.minutes(turns)))}",
            )


def _win_figures(board: Board, balance: Balance) -> Iterator[tuple[str, str]]:
    played = balance.simulation
    if odds := balance.odds:
        if set(played.seats) not in ({"expert"}, {"random"}):
            yield tr(TEAM_WINS), with_interval(played.win_rate)
        yield tr("Won, playing well"), with_interval(odds.playing_well)
        yield tr("Won, playing at random"), with_interval(odds.at_random)
        return
    for seat, wins in enumerate(played.seat_shares, start=1):
        yield tr(SEAT_WINS, seat=seat), with_interval(wins)
    if len(played.wins_by_start) > 1:
        for id, wins in list(played.wins_by_start.items())[:_MOST_LISTED]:
            yield tr("Wins from {start}", start=name_of(board, board.space(id))), with_interval(wins)


def _ending_figures(board: Board, played: Simulation) -> Iterator[tuple[str, str]]:
    for cause, games in played.time_up.items():
        how_often = tr(
            "{cause}, in {share} of games", cause=cause_told(board, cause), share=percent(games / played.games)
        )
        yield tr("Time is up"), how_often
    if scores := played.scores:
        usual = tr(
            "{mean} on average, and {low:,} to {high:,} in nine games of ten",
            mean=numeral(scores.highest.value, ".1f"),
            low=scores.percentile_5,
            high=scores.percentile_95,
        )
        yield tr("Highest score"), usual
        if len(played.seats) > 1:
            yield tr("Mean score, by seat"), listed([numeral(each, ".1f") for each in scores.by_seat])
            yield tr("Mean lead over the next"), numeral(scores.margin, ".1f")
            yield tr("Ties"), with_interval(share(played.draws, played.games))


def game_figures(board: Board, balance: Balance) -> list[tuple[str, str]]:
    """Those that are not of a type or a card."""
    played = balance.simulation
    rows = [*_length_figures(played), *_win_figures(board, balance), *_ending_figures(board, played)]
    rows.append((tr("Luck"), luck_figure(balance.luck, balance.odds)))
    rows.append((tr("Turns with a real choice"), percent(played.real_choices)))
    if not played.is_team:
        rows.append((tr("Lead changes"), _a_game(played.lead_changes)))
    if played.captures and board.has_family_rules:
        rows.append((tr("Pawns sent back"), _a_game(played.captures)))
    rows.append((tr("Lost turns"), _a_game(played.lost_turns)))
    if played.coins_found:
        found, paid, bought = map(amount, (played.coins_found, played.coins_paid, played.turns_bought))
        coins = tr("{found} found, {paid} paid, {bought} for turns", found=found, paid=paid, bought=bought)
        rows.append((in_their_words(board, "{Coin.many} a game"), coins))
    for passage in [each for each in board.passages if each.spaces][:_MOST_LISTED]:
        name = in_their_words(board, "{passage?Passage|{Passage.one}} {where}", where=mouths_of(board, passage))
        unit = in_their_words(board, game_of(board).measures.passage_unit)
        rows.append((name, f"{amount(played.passage_uses[passage.id])} {unit}"))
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
            yield Use("Cards", deck.title, sum(draws[at] for at in usual), worth[usual[0]], cards=len(usual))
        for each in [each for each in cards if each.card.effects is not None][:_MOST_CARDS]:
            yield Use("Card", designers_phrases(board).card(each), draws[each.number - 1], worth[each.number - 1])


def change(difference: Difference) -> str:
    form, by = ".1%" if difference.is_share else ".1f", difference.change.scaled(100 if difference.is_share else 1)
    return tr(
        marked("{figure}: {before} → {after}, {by:+z.1f} points ({span})")
        if difference.is_share
        else marked("{figure}: {before} → {after}, {by:+z.1f} ({span})"),
        figure=difference.title,
        before=numeral(difference.before, form),
        after=numeral(difference.after, form),
        by=by.value,
        span=span(numeral(by.low, "+z.1f"), numeral(by.high, "+z.1f")),
    )
