"""Lets this process give way to others."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple


class Priority(NamedTuple):
    niceness: int
    windows_class: int


BEHIND_THE_WINDOW = Priority(5, 0x4000)
"""On Windows, BELOW_NORMAL_PRIORITY_CLASS."""
BEHIND_THE_BACKGROUND = Priority(10, 0x40)
"""On Windows, IDLE_PRIORITY_CLASS."""


def lower_to(priority: Priority) -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority.windows_class)
    else:
        with suppress(OSError):
            os.nice(max(0, priority.niceness - os.nice(0)))
