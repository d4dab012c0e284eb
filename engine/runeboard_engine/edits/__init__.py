"""Pure functions from a board to a board. One that would pass a limit raises `BoardError`."""
