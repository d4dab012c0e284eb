"""Makes walled mazes, and carves drawn ones afresh."""
