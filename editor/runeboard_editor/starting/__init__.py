"""The welcome page, and what leads a designer through a first game."""
