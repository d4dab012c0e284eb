"""Square and hexagonal cells."""
