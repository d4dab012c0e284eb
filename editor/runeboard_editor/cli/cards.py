"""The command that fills a deck from a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from runeboard_editor.cli.common import AsJson, BoardName, Output, counted, print_json, refuse_to_overwrite, write_board
from runeboard_editor.cli.design import require_board_name
from runeboard_editor.named_board import read_board
from runeboard_editor.terminal import say
from runeboard_engine import Board, BoardError, Deck, RuneboardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.edits.components import find, put_component
from runeboard_engine.edits.reloading import reloaded
from runeboard_engine.formats import card_table
from runeboard_engine.formats.card_table import Origin, Table, Taken
from runeboard_engine.formats.disk import read_file
from runeboard_engine.formats.tables.decoding import ENCODINGS
from runeboard_engine.formats.tables.headers import HEADERS, Columns
from runeboard_engine.language import listed


def _columns(text: str) -> Columns:
    roles = {name: role for role, names in HEADERS.items() for name in names}
    words = [word.strip().lower() for word in text.split(",")]
    for word in words:
        if word not in (*roles, "", "-"):
            raise RuneboardError(f"--columns cannot have {quote(word)}. It takes text, answer, count, color and -.")
    columns = {roles[word]: at for at, word in enumerate(words) if word in roles}
    if len(columns) < sum(word in roles for word in words):
        raise RuneboardError("--columns names two columns for one thing. Put - for a column that is left alone.")
    if "text" not in columns:
        raise RuneboardError("--columns must say which column is the text.")
    return columns


def _deck(board: Board, id: str, is_new: bool) -> Deck:
    found: Deck | None = find(board, ("decks", id))
    if found is None and board.decks and not is_new:
        ids = [deck.id for deck in board.decks]
        raise RuneboardError(
            f"The board has no deck {quote(id)}.{suggest(id, ids)} It has {listed(list(map(quote, ids)))}. "
            "To make another, add --new."
        )
    return found or Deck(id="new").replace(id=id)


def _origin_notes(origin: Origin) -> Iterator[str]:
    if origin.sheets_told:
        yield f"{origin.sheets_told} For another, add --sheet NAME."
    if origin.encoding and origin.sample:
        title = f" ({ENCODINGS[origin.encoding]})" if origin.encoding in ENCODINGS else ""
        other = next(name for name in ENCODINGS if name != origin.encoding)
        yield f"The table is not Unicode, and was read as {origin.encoding}{title}:\n    {origin.sample}"
        yield f"If any letter there is wrong, name another encoding, as in --encoding {other}."


def _take(found: Table, columns: Columns | None, has_header: bool) -> tuple[Table, Taken]:
    table = found.headed(has_header) if columns or has_header else found
    doubts = []
    if found.header_at == 0 and table.header_at is None:
        doubts = ["The first row was taken as a card. If it is a header, add --header."]
    try:
        cards, notes = card_table.take(table, columns)
    except BoardError as error:
        is_unnamed = table.rows and "text" not in (columns or table.columns)
        hint = " Or say which is which, as in --columns text,answer." if is_unnamed else ""
        raise BoardError("\n".join([f"{error}{hint}", *doubts, *_origin_notes(table.origin)])) from None
    return table, Taken(cards, [*doubts, *notes, *_origin_notes(table.origin)])


def cards(
    name: BoardName,
    table: Annotated[Path, typer.Argument(metavar="TABLE", help="A CSV, tab-separated or XLSX file.")],
    output: Output,
    deck: Annotated[str, typer.Option(metavar="ID", help="The deck whose cards are replaced.")],
    columns: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help="What each column holds, such as text,-,answer. Every row is a card."),
    ] = None,
    header: Annotated[bool, typer.Option("--header", help="The first row is a header, and not a card.")] = False,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet to read.")] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="In place of the guess, such as cp1252 or mac-roman.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Make the deck if the board has only others.")] = False,
    as_json: AsJson = False,
) -> None:
    """Take a deck's cards from a spreadsheet."""
    board, given = read_board(name), None if columns is None else _columns(columns)
    refuse_to_overwrite(name, output)
    require_board_name(output)
    if output.resolve() == table.resolve():
        raise RuneboardError(f"{output} is the table itself. Choose another name.")

    def read(data: bytes) -> tuple[Table, Taken]:
        return _take(card_table.table_of(data, sheet=sheet, encoding=encoding, language=board.language), given, header)

    old = _deck(board, deck, new)
    found, (taken, notes) = read_file(table, read)
    kept, lost = reloaded(old.cards, taken)
    if lost:
        notes.append(f"No row takes over the effects or face of {card_table.named(lost)}.")
    filled, unused = old.replace(cards=kept), found.unused(given or found.columns)
    write_board(put_component(board, filled), output)
    if as_json:
        origin = found.origin
        print_json(
            {"deck": deck, "rows": len(taken), "cards": filled.total, "unused_columns": unused}
            | {"sheet": origin.sheet, "other_sheets": origin.other_sheets, "encoding": origin.encoding, "notes": notes}
        )
        return
    amount = f"{counted(filled.total, 'card')} from {counted(len(taken), 'row')}"
    say(f"Wrote {output}, with {amount} in {quote(filled.title)}.")
    for note in ([f"Left alone: {listed(unused)}."] if unused else []) + notes:
        say(note)
