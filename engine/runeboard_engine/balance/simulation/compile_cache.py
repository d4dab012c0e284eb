"""numba's cache of compiled code, made so that one that is read-only, full or damaged costs only time."""

import hashlib
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core import config
from numba.core.caching import FunctionCache, IndexDataCacheFile

from runeboard_engine.games.codegen.reference import notes_of

SHIPPED = Path(__file__).with_name("shipped")
"""An installed application has a cache here that was made with NUMBA_CPU_NAME=generic, so any processor can run it."""
_DIGEST_BYTES = 32


class _CheckedFiles(IndexDataCacheFile):
    """Damaged machine code would crash, or play wrongly. So each file ends in a digest, which pickle ignores."""

    def _dump(self, content: object) -> bytes:
        data: bytes = super()._dump(content)
        return data + hashlib.sha256(data).digest()

    def _load_data(self, name: str) -> Any:
        data = Path(self._data_path(name)).read_bytes()
        is_whole = hashlib.sha256(data[:-_DIGEST_BYTES]).digest() == data[-_DIGEST_BYTES:]
        return pickle.loads(data) if is_whole else None

    def _load_index(self) -> Any:
        # Unpickling rubbish can raise anything.
        with suppress(Exception):
            return dict(super()._load_index())
        return {}

    def save(self, key: object, data: object) -> None:
        super().save(key, (key, data))

    def load(self, key: object) -> Any:
        """The index is written first, so on a full disk it can name a file that holds older code."""
        stored = super().load(key)
        return stored[1] if stored and stored[0] == key else None


def _layout(its_type: Any) -> object:
    """numba would take a named tuple for the same after two of its arrays have changed places."""
    if not hasattr(its_type, "types"):
        return str(its_type)
    record = getattr(its_type, "instance_class", tuple)
    fields = getattr(record, "_fields", ()), *notes_of(record).items()
    return record.__module__, record.__name__, fields, *map(_layout, its_type.types)


class _ForgivingCache(FunctionCache):
    """numba's own goes by the text of the function's file and its line in that, and overlooks what it calls."""

    def __init__(self, function: Callable[..., object], digest: str) -> None:
        super().__init__(function)
        name = f"{function.__qualname__}.{sys.implementation.cache_tag}"
        self._cache_file = _CheckedFiles(self._cache_path, name, digest)
        self._shipped = _CheckedFiles(str(SHIPPED), name, digest)

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        checks_bounds = bool(config.BOUNDSCHECK)  # type: ignore[attr-defined]
        return (*map(_layout, signature), checks_bounds), codegen.magic_tuple()

    def load_overload(self, signature: object, context: Any) -> Any:
        """numba would first import all that it needs to compile, which takes longer than the loading itself."""
        arguments, (system, *_processor) = self._index_key(signature, context.codegen())
        if shipped := self._shipped.load((arguments, (system, "generic", ""))):
            return self._impl.rebuild(context, shipped)
        return self._load_overload(signature, context)

    def save_overload(self, signature: object, data: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, data)


def cache_if_possible(dispatcher: Any, digest: str) -> None:
    """What was kept serves for as long as the digest is the same."""
    # numba raises RuntimeError if there is no folder that it can write.
    with suppress(RuntimeError, OSError):
        dispatcher._cache = _ForgivingCache(dispatcher.py_func, digest)
