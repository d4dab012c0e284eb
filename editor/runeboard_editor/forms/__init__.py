"""Forms whose fields edit the open board."""
