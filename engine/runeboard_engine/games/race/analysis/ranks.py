"""Array helpers for finding the best move from every space at once."""

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import Adjacency, packed


def edge_arrays(adjacent: Adjacency) -> tuple[Ints, Ints]:
    first, targets = packed(adjacent)
    return np.repeat(np.arange(len(adjacent)), np.diff(first)), targets


def lowest(groups: Ints, ranks: Ints, size: int, count: int | None = None) -> Ints:
    """The lowest rank in each of `count` groups, or of `size`. Ranks are below `size`, which stands for none."""
    result = np.full(size if count is None else count, size, dtype=np.int64)
    np.minimum.at(result, groups, ranks)
    return result


def two_lowest(groups: Ints, ranks: Ints, size: int, count: int) -> tuple[Ints, Ints]:
    """Each group's two lowest different ranks."""
    first = lowest(groups, ranks, size, count)
    return first, lowest(groups, np.where(ranks == first[groups], size, ranks), size, count)
