"""What the checks found: marked on the board, and listed."""
