"""Somebody's SVG drawing -> a board. `importer.py` puts the steps together."""
