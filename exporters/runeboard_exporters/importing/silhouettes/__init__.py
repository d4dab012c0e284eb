"""Outlines for a maze to fill, as shapely geometry with y downward: of words, of pictures, and ready ones."""
