"""The window in which designers make their own types of space, decks, tokens and special throws."""
