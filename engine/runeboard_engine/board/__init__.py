"""The document: its parts, rule options, limits, geometry and graph. It imports no game."""
