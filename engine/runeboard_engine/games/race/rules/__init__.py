"""The rules of a race, written once."""
