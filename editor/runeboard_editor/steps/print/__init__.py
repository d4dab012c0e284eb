"""The Print step: the real pages, on paper or in a file."""
