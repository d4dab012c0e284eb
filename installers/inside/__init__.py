"""Scripts for the application's own Python to run."""
