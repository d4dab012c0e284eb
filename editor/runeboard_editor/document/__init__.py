"""The open board: undo, its file, recovery copies and the checks in the background."""
