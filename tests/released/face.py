"""All that is public, one fact a line: `python -m tests.released.face`. It uses nothing that is not public itself."""

import contextlib
import dataclasses
import inspect
import io
import json
import tempfile
import typing
from pathlib import Path

import pydantic
import typer

import runeboard_engine
import runeboard_exporters
import runeboard_samples
from runeboard_editor.cli import app, main
from runeboard_exporters.web import to_html

CALLS = (
    "samples --json",
    "check {board} --json",
    "analyze {board} --json",
    "play {board} --seats expert,casual --seed 1 --json --record {folder}/game.record.json",
    "simulate {board} --games 50 --json",
    "compare {board} {board} --games 50 --json",
    "sweep {board} --option kraken_escape --values 3,4 --games 50 --json",
    "export {board} -o {folder}/playable.json",
)
ONE_GAME_CALLS = (
    "generate --game dice --turns 30 --json -o {folder}/made.board.json",
    "tune {folder}/made.board.json --turns 25 --json -o {folder}/tuned.board.json",
)
BY_ID = {"turns_left", "fewest_tiles", "landings", "turns_lost_at", "coins_found_at", "passage_uses", "wins_by_start"}
BY_ID |= {"histogram"}


def _classes_in(annotation):
    if inspect.isclass(annotation) and annotation.__module__.startswith("runeboard"):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _classes_in(argument)


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "by name" if each.kind == each.KEYWORD_ONLY else f"at {place}"
        is_plain = isinstance(each.default, int | float | str | tuple | None)
        default = "" if each.default is each.empty else f" = {each.default!r}" if is_plain else " = ..."
        yield f"{name}({each.name}{default}) {where}"


def _facts(name, thing, seen):
    """A class that is only returned goes by the way to it, since its own name is not public."""
    yield name
    results = {}
    if inspect.isfunction(thing):
        yield from _parameters(name, thing)
        results[name] = typing.get_type_hints(thing).get("return")
    elif inspect.isclass(thing) and issubclass(thing, Exception):
        yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-2])
    elif inspect.isclass(thing):
        if issubclass(thing, pydantic.BaseModel):
            fields = {key: field.annotation for key, field in thing.model_fields.items()}
        else:
            fields = typing.get_type_hints(thing) if dataclasses.is_dataclass(thing) else {}
            yield from _parameters(name, thing) if "->" not in name else ()
        results = {f"{name}.{key}": annotation for key, annotation in fields.items()}
        for key in sorted(set(dir(thing)) - set(dir(pydantic.BaseModel)) - set(fields)):
            if key.startswith("_"):
                continue
            member = getattr(thing, key)
            if isinstance(member, property):
                results[f"{name}.{key}"] = typing.get_type_hints(member.fget).get("return")
            else:
                yield from _facts(f"{name}.{key}", getattr(member, "__func__", member), seen)
    for path, annotation in results.items():
        yield path
        for result in _classes_in(annotation):
            if result not in seen:
                yield from _facts(f"{path}->", result, seen | {result})


def api():
    packages = runeboard_engine, runeboard_exporters, runeboard_samples
    named = {f"{each.__name__}.{name}": getattr(each, name) for each in packages for name in each.__all__}
    named["runeboard_exporters.web.to_html"] = to_html
    seen = {thing for thing in named.values() if inspect.isclass(thing)}
    for name, thing in named.items():
        yield from _facts(name, thing, seen)
    match = runeboard_engine.Match(runeboard_samples.sample("little-loch"))
    yield from (f"runeboard_engine.Match.{key}" for key in vars(match) if not key.startswith("_"))


def commands():
    for name, command in typer.main.get_command(app).commands.items():
        for place, each in enumerate(command.params):
            flags = [flag for flag in (*each.opts, *each.secondary_opts) if flag.startswith("-")]
            yield from (f"runeboard {name} {flag}" for flag in flags or [f"argument {place}"])


def _keys(path, value):
    if isinstance(value, dict) and path.rpartition(".")[2] not in BY_ID:
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from _keys(f"{path}.{key}", each)
    elif isinstance(value, list):
        for each in value:
            yield from _keys(path, each)


def json_keys():
    with tempfile.TemporaryDirectory() as folder:
        for board in ("nessies-maze", "valhalla-hex", "snakes-and-ladders"):
            for call in CALLS + ONE_GAME_CALLS * (board == "snakes-and-ladders"):
                with contextlib.redirect_stdout(io.StringIO()) as said, contextlib.suppress(SystemExit):
                    main([word.format(board=board, folder=folder) for word in call.split()])
                if "--json" in call:
                    yield from _keys(f"{call.split()[0]} --json: ", json.loads(said.getvalue()))
            for name in ("playable.json", "game.record.json"):
                yield from _keys(f"{name}: ", json.loads(Path(folder, name).read_bytes()))


def face():
    return {*api(), *commands(), *json_keys()}


if __name__ == "__main__":
    print(*sorted(face()), sep="\n")
