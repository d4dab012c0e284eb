"""The steps of the work, each in its own folder: Board, Rules, Look, Test and Print."""
