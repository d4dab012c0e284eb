"""Play the open board on the canvas."""
