"""What is painted on a board, as data. The checks measure it, and the exporters draw it."""
