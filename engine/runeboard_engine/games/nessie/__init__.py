"""Nessie's Maze: draw a stone, and move to its color."""
