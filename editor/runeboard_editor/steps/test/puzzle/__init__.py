"""What the Test step has for a puzzle: tracing the way, and its figures."""
