"""All that is public, one fact a line: `python -m tests.released.face`. It uses nothing that is not public itself."""

import contextlib
import inspect
import io
import json
import tempfile
import typing
from pathlib import Path

import typer

import runeboard_engine
import runeboard_exporters
import runeboard_samples
from runeboard_editor.cli import app, main

_FIGURES = "board games wins_by_seat draws mean_turns minutes seconds_per_turn answer_rate landings fun"
SHOWN = {
    "Analysis": "expected_turns",
    "Board": "replace",
    "Brief": "players minutes passages seed",
    "Choice": "step number",
    "GameRecord": "of replay comment feedback.fun",
    "Issue": "code message",
    "Match": "outcome seat log choices play suggest undo draw route why_not position.players.space",
    "Playtests": "earlier skipped " + " ".join(f"current.{name}" for name in _FIGURES.split()),
    "Simulation": "seat_shares.low longest_game length.histogram",
    "compare": "change.high",
    "generate": "board",
    "tune": "board steps.text steps.after.minutes",
}
"""The attributes that the manual shows, of a class or of what a function returns."""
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


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "by name" if each.kind == each.KEYWORD_ONLY else f"at {place}"
        is_plain = isinstance(each.default, int | float | str | tuple | None)
        default = "" if each.default is each.empty else f" = {each.default!r}" if is_plain else " = ..."
        yield f"{name}({each.name}{default}) {where}"
        # A default that comes later breaks no call.
        yield f"{name}({each.name}) {where}"


def _class_in(annotation):
    """The first class of ours, as in `tuple[Step, ...]` or `Outcome | None`."""
    if inspect.isclass(annotation) and annotation.__module__.startswith("runeboard"):
        return annotation
    return next(filter(None, map(_class_in, typing.get_args(annotation))), None)


def _has(thing, path):
    """Whether a class, or what a function returns, has these attributes, each inside the last."""
    if not path:
        return True
    owner = _class_in(typing.get_type_hints(thing)["return"] if inspect.isfunction(thing) else thing)
    if hint := typing.get_type_hints(owner).get(path[0]):
        return _has(hint, path[1:])
    member = getattr(owner, path[0], None)
    return member is not None and _has(getattr(member, "fget", member), path[1:])


def api():
    for package in runeboard_engine, runeboard_exporters, runeboard_samples:
        for name in package.__all__:
            thing, full_name = getattr(package, name), f"{package.__name__}.{name}"
            yield full_name
            if inspect.isfunction(thing) or name in ("Match", "ExportOptions"):
                yield from _parameters(full_name, thing)
            elif inspect.isclass(thing) and issubclass(thing, Exception):
                yield from (f"{full_name} is a {base.__name__}" for base in thing.__mro__[1:-2])
            yield from (f"{full_name}.{path}" for path in SHOWN.get(name, "").split() if _has(thing, path.split(".")))


def stored_keys():
    """The keys of a board file, which are also the attributes of its records."""
    content = runeboard_engine.schema("board")
    for name, record in {"Board": content, **content["$defs"]}.items():
        if name in runeboard_engine.__all__:
            yield from (f"board file: {name}.{key}" for key in record["properties"])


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
    return {*api(), *stored_keys(), *commands(), *json_keys()}


if __name__ == "__main__":
    print(*sorted(face()), sep="\n")
