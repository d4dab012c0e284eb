"""Names whose modules are imported at their first use, so that the first window need not wait for them."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def lazily(package: dict[str, Any], names: Mapping[str, str]) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a package, given its globals, and the names in each of its modules."""
    homes = {name: f"{package['__name__']}.{module}" for module, some in names.items() for name in some.split()}

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")  # not a message
        return package.setdefault(name, getattr(import_module(homes[name]), name))

    return find, lambda: sorted({*package, *homes})


def deferred(module: str, name: str) -> Callable[..., Any]:
    """A function of one of the engine's modules, for a table's row."""
    return lambda *arguments: getattr(import_module(f"runeboard_engine.{module}"), name)(*arguments)
