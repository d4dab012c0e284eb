"""The games, and the only code that tells one from another. `table` lists them, and `flow` is their protocol."""
