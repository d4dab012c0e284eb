"""The board that a word on the command line names: a file, a book, a sample or a drawing."""

import os
from pathlib import Path

from runeboard_editor.terminal import say
from runeboard_engine import Board, BoardError, load
from runeboard_engine.common.faults import suggest
from runeboard_engine.formats.disk import read_file
from runeboard_engine.formats.works import Work, holds_a_book, load_work, with_a_board
from runeboard_exporters.tiled import MAP_SUFFIXES
from runeboard_samples import NAMES, TEMPLATES, sample


def is_sample(name: str) -> bool:
    return name in NAMES + TEMPLATES and not os.path.isfile(name)  # noqa: PTH113 (never raises)


def _is_ours(data: bytes) -> bool:
    return data.lstrip().startswith(b"{") and b'"tilewidth"' not in data


def is_a_drawing(name: str) -> bool:
    """Or a Tiled map. A board file may have any name, even one that ends in .svg."""
    return name.lower().endswith((".svg", *MAP_SUFFIXES)) and not read_file(name, _is_ours)


def _require_a_file(name: str) -> None:
    if not os.path.lexists(name):
        raise BoardError(f"{name}: there is no such file or sample.{suggest(name, NAMES + TEMPLATES)}")
    if is_a_drawing(name):
        sort = "a Tiled map" if name.lower().endswith(MAP_SUFFIXES) else "a drawing"
        raise BoardError(f"{name} is {sort}. Make a board of it first, with: runeboard import DRAWING -o FILE")


def read_board(name: str) -> Board:
    if is_sample(name):
        return sample(name)
    _require_a_file(name)
    if holds_a_book(name):
        raise BoardError(
            f"{name} is a book, and this command takes one board. "
            "Take a level out first, with: runeboard export BOOK --level N -o FILE.json"
        )
    return load(name)


def read_work(name: str) -> Work:
    """For the commands that take a book as well."""
    if is_sample(name):
        return sample(name)
    _require_a_file(name)
    return load_work(name)


def _imported(name: str) -> Board:
    from runeboard_exporters.importing.choices import Choices
    from runeboard_exporters.importing.files import read_import

    imported = read_import(name).imported(Choices())
    for warning in imported.warnings:
        say(f"warning: {warning}", to_stderr=True)
    return imported.board


def open_editor(name: str | None) -> None:
    is_drawing = name is not None and is_a_drawing(name)
    work = None if name is None else _imported(name) if is_drawing else with_a_board(read_work(name))
    from runeboard_editor.shell.launch import open_window

    open_window(work, None if name is None or is_drawing or is_sample(name) else Path(name))
