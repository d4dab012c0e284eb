"""Whether somebody can still win, from every position that a game of so many players can come to."""
