"""The puzzle: one player finds a way through a maze, with no dice."""
