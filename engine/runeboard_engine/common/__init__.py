"""What knows nothing of boards: errors, progress, caching, and reading what people type."""
