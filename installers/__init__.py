"""Builds Runeboard for people who have no Python. It runs on Debian, and needs only the standard library."""
