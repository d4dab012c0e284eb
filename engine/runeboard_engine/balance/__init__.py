"""How a board plays: exact analysis, simulation, and generating and tuning by them."""
