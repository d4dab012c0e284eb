"""How often Python looks for garbage, in the window's process and in the background."""

import gc

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
"""Imports and large boards make many objects and few cycles, so Python's usual 700 only wastes time."""


def collect_garbage_rarely() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


def hold_collection() -> None:
    """Until the first window is up: nearly all that is made by then is kept for good."""
    gc.disable()


def resume_collection() -> None:
    gc.freeze()
    gc.enable()
