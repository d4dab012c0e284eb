"""What is proved and worked out of a race."""
