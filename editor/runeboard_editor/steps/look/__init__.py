"""The window for a game's look, words, pieces and rule sheet."""
