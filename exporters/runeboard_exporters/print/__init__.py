"""Drawings on paper: pages, tiling, presets, preflight and the kit."""
