"""One game between people or bots: the match, its choices, the seating and the log."""
