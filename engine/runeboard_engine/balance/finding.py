"""One thing that stands out in a simulation."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    text: str
    spaces: tuple[str, ...] = ()
    advice: str = ""
    """What to do and why: an order with no capital and no full stop. It is empty where the finding may be no fault."""
