"""A Tiled map -> a board: from its tiles, or from its objects."""
