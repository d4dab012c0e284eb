"""A maze's walls, bridges, arrows and openings, as they are drawn by hand."""
