"""The messages to the designer, as the source has them. `python -m tests.messages` brings the catalogs up to date."""

import ast
import re
from functools import cache
from pathlib import Path

from babel.messages import Catalog, pofile
from jinja2 import Environment, nodes

from runeboard_engine.language import LANGUAGES

ROOT = Path(__file__).parent.parent
CATALOGS = {code: ROOT / f"engine/runeboard_engine/language/{code}.po" for code in LANGUAGES if code != "en"}
# Which arguments of each function are the meaning, the message and its plural.
_CALLS = {
    "tr": (None, 0, None),
    "marked": (None, 0, None),
    "trn": (None, 0, 1),
    "tr_as": (0, 1, None),
    "in_their_words": (None, 1, None),
    "counted_in_their_words": (None, 1, 2),
}
# What goes to a terminal, and what is written for machines.
_ENGLISH_ONLY = (
    *(
        f"runeboard_editor/{name}"
        for name in ("cli/", "command_names.py", "named_board.py", "shell/launch.py", "shell/shutdown.py")
    ),
    "runeboard_engine/games/codegen/",
)
_ENGLISH_ONLY += ("balance/dials.py", "simulation/cluster.py", "svg/properties.py", "web/linker.py", "web/rules.py")
_NO_MESSAGE = "# not a message"
_FOR_PROGRAMMERS = {
    "AssertionError",
    "KeyError",
    "LookupError",
    "NotImplementedError",
    "RuntimeError",
    "TypeError",
    "TypeVar",
}
_PROSE = re.compile(r"\b[A-Za-z][a-z]+,? [a-z]{2,}\b|^[A-Z][a-z]+( [A-Za-z]+)*[.…:?]?$")
_SENTENCE = re.compile(r"\b[A-Za-z][a-z]+,? [a-z]{2,},? [a-z]{2,}\b")


@cache
def sources():
    folders = [ROOT / name for name in ("engine", "exporters", "editor", "samples")]
    return {path: ast.parse(path.read_text("utf-8")) for folder in folders for path in sorted(folder.rglob("*.py"))}


def _name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def messages_in(tree):
    """Each as (meaning, message, plural)."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (places := _CALLS.get(_name(node))):
            found = [None if at is None else getattr(node.args[at], "value", None) for at in places]
            if isinstance(found[1], str):
                yield tuple(found)


def report_templates():
    paths = sorted((ROOT / "exporters/runeboard_exporters/report").glob("*.jinja"))
    return {path: Environment().parse(path.read_text("utf-8")) for path in paths}


def messages():
    calls = (call for template in report_templates().values() for call in template.find_all(nodes.Call))
    in_reports = {(None, call.args[0].value, None) for call in calls if getattr(call.node, "name", None) == "tr"}
    return in_reports | {message for tree in sources().values() for message in messages_in(tree)}


def _literals(node):
    """All strings but docstrings, messages, and what only a programmer reads."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or isinstance(node, ast.Assert) or (isinstance(node, ast.Call) and _name(node) in _FOR_PROGRAMMERS):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    passed = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    if isinstance(node, ast.Call) and _name(node) in _CALLS:
        passed += [each for each in node.args[:3] if isinstance(each, ast.Constant)]
    for child in ast.iter_child_nodes(node):
        if not any(child is each for each in passed):
            yield from _literals(child)


def unmarked(path):
    """The lines with English that would reach a designer untranslated. In the editor, one word is enough."""
    if any(each in path.as_posix() for each in _ENGLISH_ONLY):
        return []
    lines, tree = path.read_text("utf-8").splitlines(), sources()[path]
    excused = {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and _NO_MESSAGE in lines[node.lineno - 1]
        for line in range(node.lineno, node.end_lineno + 1)
    }
    pattern = _PROSE if "runeboard_editor" in path.parts else _SENTENCE
    return [
        f"{path.relative_to(ROOT).as_posix()}:{node.lineno}: {node.value[:70]!r}"
        for node in _literals(tree)
        if pattern.search(node.value) and node.lineno not in excused and _NO_MESSAGE not in lines[node.lineno - 1]
    ]


def read(path, code):
    with path.open("rb") as source:
        return pofile.read_po(source, locale=code)


def entries(catalog):
    """Each translation, by (meaning, message, plural)."""
    return {
        (each.context, *(each.id if each.pluralizable else (each.id, None))): each.string for each in catalog if each.id
    }


def write(path, code, translations):
    catalog = Catalog(locale=code)
    for (meaning, one, many), text in sorted(translations.items(), key=lambda entry: (entry[0][1], entry[0][0] or "")):
        catalog.add((one, many) if many else one, text, context=meaning).flags.clear()
    # Babel's own header has dates, and the addresses of people.
    header = pofile.normalize(
        f"Content-Type: text/plain; charset=utf-8\nPlural-Forms: {catalog.plural_forms}\n", width=0
    )
    with path.open("wb") as target:
        target.write(f'# Model-translated.\nmsgid ""\nmsgstr {header}\n\n'.encode())
        pofile.write_po(target, catalog, width=0, omit_header=True)


if __name__ == "__main__":
    for code, path in CATALOGS.items():
        known = entries(read(path, code)) if path.exists() else {}
        write(path, code, {key: known.get(key, ("", "") if key[2] else "") for key in messages()})
