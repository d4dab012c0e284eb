"""The manual, the search for a command, and the sheet of shortcuts."""
