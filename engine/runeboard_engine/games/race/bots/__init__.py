"""The bots of a race."""
