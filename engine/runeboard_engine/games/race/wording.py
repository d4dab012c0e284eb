"""Who begins where, as the rule sheets of both pawn games say it."""

from collections.abc import Iterator

from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.wording.sheet import SheetLine, Writer
from runeboard_engine.words.sides import start_colors


def seats(writer: Writer) -> Iterator[SheetLine]:
    """Only where the players begin on starts of different colors."""
    graph, words, colors = writer.graph, writer.words, start_colors(writer.graph.board)
    if len(colors) < 2 or graph.inventory.family.shared_pawns:
        return
    fewest, most = writer.players
    starts = (graph.names(seated_starts(graph, players)) for players in range(fewest, most + 1))
    tables = [[words.color(colors[id]) for id in ids] for ids in starts]
    if all(table == tables[-1][: len(table)] for table in tables):
        listed = words("grammar.comma").join(tables[-1])
    else:
        each = (words("sheet.table", count=len(table), colors=words.listed(table)) for table in tables)
        listed = words("grammar.semicolon").join(each)
    yield writer.rule("sheet.seats", colors=listed)
    if most > len(colors):
        yield writer.rule("sheet.shared-start")
