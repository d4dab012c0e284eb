"""The checks and the proof of boards with several pawns, lanes, teams, scores, hands or rivals."""
