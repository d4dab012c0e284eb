"""What went with the spaces that an edit took away."""

from runeboard_engine import Board
from runeboard_engine.board.board import owned_spaces, spaces_by_id
from runeboard_engine.language import tr, trn
from runeboard_engine.words.text import briefly, quoted


def losses_in_words(before: Board, after: Board) -> str:
    """It is empty if no rival went, no lane and no note."""
    if before.spaces is after.spaces or not (before.rivals or before.notes or owned_spaces(before.spaces)):
        return ""
    now, staying = spaces_by_id(after.spaces), {rival.id for rival in after.rivals}
    starts = {space.id for space in after.spaces if space.kind == "start"}
    news = [
        tr("{rival} has gone with its start, and so have the rules that moved it.", rival=quoted(briefly(rival.title)))
        for rival in before.rivals
        if rival.id not in staying and rival.start not in starts
    ]
    orphans = [each.id for each in owned_spaces(before.spaces) if each.owner not in starts and each.owner != each.id]
    if count := sum(id in now and not now[id].owner for id in orphans):
        news.append(
            trn(
                "{count} space of a lane has lost its start, and is now for everybody.",
                "{count} spaces of a lane have lost their start, and are now for everybody.",
                count,
            )
        )
    kept = {note.id for note in after.notes}
    if count := sum(note.id not in kept for note in before.notes):
        news.append(trn("{count} note has gone with its space.", "{count} notes have gone with their spaces.", count))
    return " ".join(news)
