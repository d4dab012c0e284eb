"""Sentences: the catalog of all that players read, and the English of messages to designers."""
