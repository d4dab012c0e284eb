"""The window's own design: one set of colors, type and spacing, in light and dark."""
