"""What went with a start that an edit took away."""

from runeboard_engine import Board
from runeboard_engine.board.board import owned_spaces, spaces_by_id
from runeboard_engine.language import tr, trn
from runeboard_engine.words.text import briefly, quoted


def losses_in_words(before: Board, after: Board) -> str:
    """It is empty if no rival went, and no lane."""
    if before.spaces is after.spaces or not (before.rivals or owned_spaces(before.spaces)):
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
    return " ".join(news)
