"""JavaScript modules -> one script, since a page that is a single file has nowhere to import from.

Only two forms are understood: `import { a, b } from "./path.js";` and `export` before a declaration.
"""

import posixpath
import re
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from types import MappingProxyType

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "(\.[\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*|^const \{[^}]* as .*|</script|<!--", re.MULTILINE | re.IGNORECASE)


def link(folder: Traversable, *entries: str, generated: Mapping[str, str] = MappingProxyType({})) -> str:
    """A script that runs the entries after all that they import. Each module's exports are in `modules[path]`.

    `generated` has the text of the modules that are not in the folder, by their paths.
    """
    linked: dict[str, str] = {}

    def add(path: str, importers: tuple[str, ...]) -> None:
        if path in importers:
            raise ValueError(f"{path} imports itself, by way of {importers[-1]}.")
        if path in linked:
            return

        def bind(statement: re.Match[str]) -> str:
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
            add(needed, (*importers, path))
            return f'const {statement[1]} = modules["{needed}"];'

        source = generated.get(path) or folder.joinpath(*path.split("/")).read_text(encoding="utf-8")
        exports = ", ".join(name for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(bind, source))
        if fault := _UNSUPPORTED.search(body):
            raise ValueError(f"{path} cannot be put in a page: {fault[0]}")
        linked[path] = f'modules["{path}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    for entry in entries:
        add(entry, ())
    return "\n".join(['"use strict";\nconst modules = {};\n', *linked.values()])
