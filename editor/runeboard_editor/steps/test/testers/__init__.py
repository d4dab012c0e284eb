"""The games that testers send back, in the editor."""
