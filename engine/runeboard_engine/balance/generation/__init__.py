"""Generate boards to a brief, and tune drawn ones."""
