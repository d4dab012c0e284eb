"""The command that fills a deck from a spreadsheet."""

from pathlib import Path
from typing import Annotated

import typer

import runeboard_engine as engine
from runeboard_editor.cli.common import AsJson, BoardName, Output, print_json, read_board, refuse_to_overwrite, say
from runeboard_editor.cli.design import require_board_name
from runeboard_engine import Board, BoardError, Card, Deck, RuneboardError
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.edits.components import find, put_component
from runeboard_engine.formats import card_table
from runeboard_engine.formats.disk import read_file
from runeboard_engine.words.english import counted, listed


def _columns(text: str) -> card_table.Columns:
    roles = {name: role for role, names in card_table.HEADERS.items() for name in names}
    words = [word.strip().lower() for word in text.split(",")]
    for word in words:
        if word not in (*roles, "", "-"):
            raise RuneboardError(f"--columns cannot have {quote(word)}. It takes text, answer, count, color and -.")
    columns = {roles[word]: at for at, word in enumerate(words) if word in roles}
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


def cards(
    name: BoardName,
    table: Annotated[Path, typer.Argument(metavar="TABLE", help="A CSV, tab-separated or XLSX file.")],
    output: Output,
    deck: Annotated[str, typer.Option(metavar="ID", help="The deck whose cards are replaced.")],
    columns: Annotated[
        str | None, typer.Option(metavar="NAMES", help="For a table with no header, such as text,-,answer.")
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

    def read(data: bytes) -> tuple[list[Card], list[str]]:
        found = card_table.table_of(data)
        try:
            return card_table.cards_of(found, given), found.unused(given or found.columns)
        except BoardError as error:
            hint = (
                " Or say which is which, as in --columns text,answer."
                if found.rows and not (given or found.header)
                else ""
            )
            raise BoardError(f"{error}{hint}") from None

    old = _deck(board, deck, new)
    taken, unused = read_file(table, read)
    filled = old.replace(cards=card_table.with_effects_of(old.cards, taken))
    engine.save(put_component(board, filled), output)
    if as_json:
        print_json({"deck": deck, "rows": len(taken), "cards": filled.total, "unused_columns": unused})
        return
    amount = f"{counted(filled.total, 'card')} from {counted(len(taken), 'row')}"
    say(f"Wrote {output}, with {amount} in {quote(filled.title)}.")
    if unused:
        say(f"Left alone: {listed(unused)}.")
