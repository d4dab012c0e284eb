"""Simulation and search, in a process of their own: the window never waits, and can stop them at any moment."""
