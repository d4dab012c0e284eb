"""Compile every game's rules, and the solver, into the cache."""

from runeboard_engine.balance.simulation.runner import load_rules
from runeboard_engine.balance.solving import load_solver
from runeboard_engine.games.table import SIMULATED

for game in SIMULATED:
    load_rules(game)
load_solver()
