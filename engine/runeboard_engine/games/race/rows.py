"""What the rows of both pawn games take from the analysis. That is loaded at its first use, after the first window."""

from runeboard_engine.common.lazy_names import deferred
from runeboard_engine.games.core.game import Measures
from runeboard_engine.language import marked

_MEASURES, _PROVING = "games.race.analysis.measures", "games.race.analysis.proving"
_analyze = deferred(_MEASURES, "analyze")

routes, stood_on = deferred(_PROVING, "routes"), deferred(_PROVING, "stood_on")
play_by_the_rules, whole_games = deferred(_PROVING, "play_by_the_rules"), deferred(_PROVING, "whole_games")
verdict, family_fix = deferred(_PROVING, "verdict"), deferred(_PROVING, "family_fix")
goto_name = deferred("games.race.analysis.checks", "goto_name")
advise = deferred("games.race.bots.advising", "advise")

MEASURES = Measures(
    _analyze,
    figures=("expected_turns", "fewest_turns", "turns_left", "assumes"),
    no_figures={"expected_turns": None, "fewest_turns": None},
    tell=deferred(_MEASURES, "tell"),
    distance_title=marked("Expected turns left"),
    distances=lambda graph, game: _analyze(graph, game).turns_left,
    passage_uses=lambda trips, _landings: sum(trips),
    passage_unit=marked("trips a game, from all its ends together"),
    explain_stall=deferred("games.race.analysis.stalls", "explain_stall"),
    remedy_for_draws=marked("remove a space where pawns wait for another player, or let a roll free them"),
    worth=deferred(_MEASURES, "worth"),
)
