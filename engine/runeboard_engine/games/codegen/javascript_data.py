"""A course, advice or a new state as JSON, for the functions that `javascript` writes."""

import math
from typing import Any

import numpy as np

from runeboard_engine.games.codegen.javascript import UntranslatableError

UNPACK = """\
function unpack(packed) {
 if (typeof packed !== "object") return Number(packed);
 if (packed.fields) return Object.fromEntries(packed.fields.map(([name, field]) => [name, unpack(field)]));
 const cells = new Float64Array(packed.shape.reduce((count, side) => count * side));
 let at = 0;
 for (const run of packed.runs) {
  const [value, count] = Array.isArray(run) ? run : [run, 1];
  if (value !== 0) cells.fill(Number(value), at, at + count);
  at += count;
 }
 const rows = (part, [length, ...inner]) => {
  const size = part.length / length;
  return inner.length ? Array.from({ length }, (_, row) => rows(part.subarray(row * size, (row + 1) * size), inner)) : part;
 };
 return rows(cells, packed.shape);
}"""  # noqa: E501
"""The reverse of `pack`. An array of several dimensions becomes a list of its rows."""
_SHORTEST_RUN = 3


def pack(value: object) -> Any:
    """Of numbers, arrays, and named tuples of those. A run of equal cells is written once, with its length."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return {"fields": [[name, pack(field)] for name, field in zip(value._fields, value, strict=True)]}
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return {"shape": value.shape, "runs": _runs(value.ravel())}
    if isinstance(value, int | float | np.number | np.bool_):
        return _number(value.item() if isinstance(value, np.generic) else value)
    raise UntranslatableError(f"A {type(value).__name__} cannot travel to JavaScript.")


def pack_changes(record: Any, copy: Any) -> Any:
    """Only the fields that were replaced in a copy of a named tuple."""
    pairs = zip(record._fields, record, copy, strict=True)
    return {"fields": [[name, pack(new)] for name, old, new in pairs if new is not old]}


def _number(value: float) -> float | str:
    if isinstance(value, float) and not math.isfinite(value):
        return str(value).replace("inf", "Infinity")
    if isinstance(value, int) and abs(value) > 2**53:
        raise UntranslatableError(f"{value} is too large for JavaScript to hold exactly.")
    return int(value) if value == int(value) and abs(value) <= 2**53 else value


def _runs(cells: np.ndarray[Any, Any]) -> list[object]:
    starts = np.flatnonzero(np.concatenate([[len(cells) > 0], cells[1:] != cells[:-1]]))
    runs: list[object] = []
    for value, count in zip(cells[starts].tolist(), np.diff(starts, append=len(cells)).tolist(), strict=True):
        runs += [[_number(value), count]] if count >= _SHORTEST_RUN else [_number(value)] * count
    return runs
