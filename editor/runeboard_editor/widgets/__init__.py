"""What knows nothing of boards: dialogs, icons, boxes for numbers, keys and settings."""
