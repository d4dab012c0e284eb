"""Board files, playable JSON and game records, and how they get to and from the disk."""
