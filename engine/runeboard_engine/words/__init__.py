"""Sentences: the catalog of all that players read, and the board's names in messages to its designer."""
