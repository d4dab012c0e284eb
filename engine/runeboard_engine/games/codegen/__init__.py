"""Turns the functions marked `@compiled` into other code."""
