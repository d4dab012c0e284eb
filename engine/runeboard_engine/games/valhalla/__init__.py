"""Valhalla Quest: lay a path of tiles."""
