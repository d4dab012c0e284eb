"""Turn pydantic's findings into messages that say what is wrong, where, and what may be meant."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from runeboard_engine.language import listed, marked, spoken, tr
from runeboard_engine.language.speech import ENGLISH

_MOST_SHOWN = 5
_TAGS = ("game", "do")
"""The keys that tell which sort of record an object is."""
_AN_OBJECT = marked("should be an object in {{ }}, not {given}.")
_WRONG_TYPES = {
    "float": marked("should be a number, not {given}."),
    "int": marked("should be a whole number, not {given}."),
    "finite": marked("should be a finite number, not {given}."),
    "bool": marked("should be true or false, not {given}."),
    "string": marked("should be text in double quotes, not {given}."),
    "tuple": marked("should be a list in [ ], not {given}."),
    "model": _AN_OBJECT,
    "dict": _AN_OBJECT,
}
_BOUNDS = {
    "less_than_equal": ("le", marked("{given} is over the limit of {limit:,g}.")),
    "greater_than_equal": ("ge", marked("{given} is under the limit of {limit:,g}.")),
    "greater_than": ("gt", marked("{given} must be more than {limit:,g}.")),
}


def quote(value: object) -> str:
    """Show a user's value briefly, as it would stand in JSON."""
    if isinstance(value, dict | list | tuple):
        return tr("an object") if isinstance(value, dict) else tr("a list")
    text = json.dumps(value, ensure_ascii=False, default=str).encode(errors="backslashreplace").decode()
    return text if len(text) <= 60 else text[:57] + "..."


def suggest(word: object, known: Iterable[str]) -> str:
    """Offer the nearest known word, or nothing if none is near."""
    nearest = get_close_matches(str(word)[:100].strip().lower(), list(known), n=1)
    return " " + tr("Did you mean {word}?", word=quote(nearest[0])) if nearest else ""


def explain(error: ValidationError, model: type[BaseModel], data: object) -> str:
    """Describe the first few faults of `data`, one a line."""
    # A misspelled key also shows as a missing one, and the misspelling is the cause.
    faults = sorted(error.errors(include_url=False), key=lambda fault: fault["type"] != "extra_forbidden")
    lines = [_line(fault, model, data) for fault in faults[:_MOST_SHOWN] if not _is_echo(fault, faults)]
    if len(faults) > _MOST_SHOWN:
        lines.append(tr("... and {number} more.", number=len(faults) - _MOST_SHOWN))
    return "\n".join(lines)


def _is_echo(fault: ErrorDetails, faults: Sequence[ErrorDetails]) -> bool:
    """A list also counts as too short when one of its items is refused."""
    depth = len(fault["loc"])
    return fault["type"] == "too_short" and any(
        other is not fault and other["loc"][:depth] == fault["loc"] for other in faults
    )


def _line(fault: ErrorDetails, model: type[BaseModel], data: object) -> str:
    path = fault["loc"]
    if fault["type"] == "extra_forbidden":
        keys = _keys_at(model, path[:-1])
        hint = suggest(path[-1], keys) or " " + tr("The keys here are: {keys}.", keys=", ".join(keys))
        problem = tr("unknown key {key}.", key=quote(path[-1])) + hint
        path = path[:-1]
    elif fault["type"] == "missing":
        key = path[-1]
        problem = tr("the key {key} is missing.", key=quote(key)) if isinstance(key, str) else tr("should be [x, y].")
        path = path[:-1]
    else:
        problem = _problem(fault)
    place = _place(path, data)
    return tr("{place}: {problem}", place=place, problem=problem) if place else problem[0].upper() + problem[1:]


def _problem(fault: ErrorDetails) -> str:
    kind, context, given = fault["type"], fault.get("ctx", {}), quote(fault["input"])
    if kind in ("literal_error", "union_tag_invalid"):
        word = context.get("tag", fault["input"])
        known = re.findall(r"'([^']*)'", context.get("expected") or context["expected_tags"])
        options = ", ".join(known) or listed(context["expected"].split(" or "), "or")
        fault_told = tr("unknown value {given}.", given=quote(word)) + suggest(word, known)
        return f"{fault_told} " + tr("It can be: {options}.", options=options)
    if kind == "union_tag_not_found":
        return tr("the key {key} is missing.", key=quote(context["discriminator"].strip("'")))
    if kind == "too_long" and context["max_length"] == 2:
        return tr("should be [x, y].")
    if kind == "too_long":
        return tr("has more than the limit of {limit:,} items.", limit=context["max_length"])
    if kind == "string_too_long":
        return tr("has more than the limit of {limit:,} characters.", limit=context["max_length"])
    if kind == "too_short" and context["min_length"] > 1:
        return tr("needs at least {least} points.", least=context["min_length"])
    if kind in ("too_short", "string_too_short"):
        return tr("must not be empty.")
    if kind == "string_pattern_mismatch":
        return tr('should be an ink such as "#1a2b3c", not {given}.', given=given)
    if kind == "string_unicode":
        return tr("{given} holds a broken character.", given=given)
    if kind in _BOUNDS:
        key, message = _BOUNDS[kind]
        return tr(message, given=given, limit=context[key])
    if kind == "value_error":
        return f"{context['error']}".removesuffix(".") + ("" if str(context["error"]).endswith("?") else ".")
    if expected := _WRONG_TYPES.get(kind.split("_")[0]):
        return tr(expected, given=given)
    # pydantic's own words say more, but it has only English.
    return f"{fault['msg']}." if spoken() == ENGLISH else tr("{given} is not allowed here.", given=given)


def _place(path: Sequence[int | str], data: Any) -> str:
    """Write a path as `spaces[3] (id "a").color`, leaving out the steps that pydantic adds."""
    place, tidy_tag = "", None
    for step in path:
        if isinstance(step, int) and isinstance(data, list | tuple) and step < len(data):
            data = data[step]
            named = isinstance(data, dict) and isinstance(data.get("id"), str)
            place += f"[{step}]" + (f" (id {quote(data['id'])})" if named else "")
        elif isinstance(data, dict) and step == tidy_tag and step is not None:
            tidy_tag = None
            continue
        elif isinstance(data, dict) and step in data:
            data = data[step]
            place += f".{str(step)[:40]}"
        # An effect's name is a step too, and may also be one of its keys.
        tidy_tag = str(data.get("do")).strip().lower() if isinstance(data, dict) and "do" in data else None
    return place.removeprefix(".")


def _keys_at(model: type[BaseModel], path: Sequence[int | str]) -> list[str]:
    models = [model]
    for step in path:
        tagged = [
            each for each in models for tag in _TAGS if tag in _fields(each) and _fields(each)[tag].default == step
        ]
        if len(models) > 1:
            models = tagged or models
        elif step in _fields(models[0]):
            models = list(_models_in(_fields(models[0])[str(step)].annotation)) or models
    return list(_fields(models[0]))


def _fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.serialization_alias or name: field for name, field in model.model_fields.items()}


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
