"""The figures "a game", and the heat maps of them."""

from runeboard_editor.steps.test.heat import HeatMap
from runeboard_engine import Board, Simulation
from runeboard_engine.balance.assessment import Balance, heat_titles, heat_units
from runeboard_engine.board import limits
from runeboard_engine.language import numeral, trn


def given_up(played: Simulation) -> str:
    """For beside each figure "a game", which a few endless games can swell."""
    if not played.unfinished:
        return ""
    return trn(
        "Figures “a game” include {count} game that was given up after {turns} turns.",
        "Figures “a game” include {count} games that were given up after {turns} turns.",
        played.unfinished,
        turns=numeral(limits.TURNS),
    )


def heat_maps(board: Board, balance: Balance) -> dict[str, HeatMap]:
    titles, units, played = heat_titles(board), heat_units(board), balance.simulation
    maps = {}
    for key, values in balance.heat_maps.items():
        is_counted = values is played.landings or values is played.turns_lost_at
        maps[key] = HeatMap(titles[key], f"{units[key]} {given_up(played) * is_counted}".strip(), values)
    return maps
