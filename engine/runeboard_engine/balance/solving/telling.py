"""A game's exact chances, in a parent's words."""

from runeboard_engine.balance.solving import Solution
from runeboard_engine.board.board import Board
from runeboard_engine.games.table import graph_of
from runeboard_engine.language import listed, numeral, tr

_SMALLEST = 0.001


def _share(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < chance < _SMALLEST:
        return tr("under {share}", share=numeral(_SMALLEST, ".1%"))
    if 1 - _SMALLEST < chance < 1:
        return tr("over {share}", share=numeral(1 - _SMALLEST, ".1%"))
    return numeral(chance, ".0%" if chance in (0, 1) else ".1%")


def _who_wins(shares: list[str], is_team: bool) -> str:
    if is_team:
        return tr("The team wins {share} of all games.", share=shares[0])
    if len(shares) == 1:
        return tr("A lone player wins {share} of all games.", share=shares[0])
    if len(shares) == 2:
        first, second = shares
        return tr("The first player wins {first} of all games, and the second {second}.", first=first, second=second)
    return tr("From the first to the last, the players win {shares} of all games.", shares=listed(shares))


def chances_told(board: Board, solution: Solution) -> str:
    sentences = [_who_wins(list(map(_share, solution.win_chances)), graph_of(board).inventory.family.team)]
    if solution.draw_chance:
        sentences.append(tr("The chance of a draw is {share}.", share=_share(solution.draw_chance)))
    if solution.endless_chance:
        sentences.append(tr("The chance that a game never ends is {share}.", share=_share(solution.endless_chance)))
    return " ".join(sentences)


def basis_told(board: Board, solution: Solution) -> str:
    """What kind of play the chances are of."""
    if not solution.has_choices:
        return tr("Nobody ever has a real choice, so that is luck alone.")
    family = graph_of(board).inventory.family
    if family.hand and not family.team and len(solution.win_chances) > 1:
        return tr("That is if nobody ever makes a mistake, and both see each other's cards.")
    return tr("That is if nobody ever makes a mistake.")
