"""The two front ends: the window and the command line. Neither has a Python API."""

__all__: list[str] = []
