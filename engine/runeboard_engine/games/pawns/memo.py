"""Remember where each draw leads from each space, since games ask the same again and again."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.flow import compiled, fill
from runeboard_engine.games.pawns.track import Race, Slot, Track


@compiled
def open_memo(track: Track, race: Race, key: int) -> int:
    """Start an empty run in the memo, forgetting everything else if it might not fit."""
    if race.slots[Slot.MEMO_USED] + len(track.color) + 1 > len(race.memo):
        fill(race.memo_at, NONE)
        race.slots[Slot.MEMO_USED] = 0
    run = int(race.slots[Slot.MEMO_USED])
    race.memo_at[key] = run
    race.memo[run] = 0
    race.slots[Slot.MEMO_USED] += 1
    return run


@compiled
def remember(race: Race, run: int, space: int) -> None:
    race.memo[run] += 1
    race.memo[run + race.memo[run]] = space
    race.slots[Slot.MEMO_USED] += 1


@compiled
def new_search(race: Race) -> int:
    """A number that no cell of `seen` holds yet, which saves clearing it."""
    race.slots[Slot.SEARCH] += 1
    return int(race.slots[Slot.SEARCH])
