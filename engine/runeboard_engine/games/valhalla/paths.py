"""Where tiles may go, and how far each player is from an end."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import apart, compiled
from runeboard_engine.games.valhalla.sea import COLOR_COUNT, NO_ROUTE, Quest, Sea


@compiled
def is_open(quest: Quest, seat: int, space: int) -> bool:
    return bool(quest.owner[space] == NONE and quest.near[1 - seat, space] == 0)


@compiled
def colors_in_hand(quest: Quest, seat: int) -> int:
    """A bit for every color that the seat holds."""
    colors = 0
    for color in range(COLOR_COUNT):
        colors |= (1 if quest.hand[seat, color] > 0 else 0) << color
    return colors


@compiled
def claim(sea: Sea, quest: Quest, seat: int, space: int, change: int) -> None:
    """Close a space and those that it touches to the opponent, or with -1 take that back."""
    quest.near[seat, space] += change
    for index in range(sea.first_touching[space], sea.first_touching[space + 1]):
        quest.near[seat, sea.touching[index]] += change


@compiled
def place(sea: Sea, quest: Quest, seat: int, space: int, color: int) -> None:
    quest.hand[seat, color] -= 1
    quest.owner[space] = seat
    quest.color[space] = color
    if sea.grows_from_tip:
        quest.edge_size[seat] = 0
        quest.is_measured[seat] = 0
    for index in range(sea.first_touching[space], sea.first_touching[space + 1]):
        other = sea.touching[index]
        if sea.grows_from_tip or quest.near[seat, other] == 0:
            quest.edge[seat, quest.edge_size[seat]] = other
            quest.edge_size[seat] += 1
            quest.allowed[seat, other] = 0
        quest.allowed[seat, other] |= sea.follows[color]
    claim(sea, quest, seat, space, 1)
    quest.is_measured[1 - seat] = 0


@apart
@compiled
def measure(sea: Sea, quest: Quest, seat: int, row: int) -> None:
    """Fill a row of `distance` by searching back from the ends.

    A path that may branch is never in its own way, so its own tiles count as open here.
    """
    unseen = NO_ROUTE + 1
    for space in range(len(quest.owner)):
        closed = quest.near[1 - seat, space] > 0 or (sea.grows_from_tip and quest.owner[space] != NONE)
        quest.distance[row, space] = NO_ROUTE if closed else unseen
    head = tail = 0
    for end in sea.ends:
        if quest.distance[row, end] == unseen:
            quest.distance[row, end] = 1
            quest.queue[tail] = end
            tail += 1
    while head < tail:
        space = quest.queue[head]
        head += 1
        further = quest.distance[row, space] + 1
        for index in range(sea.first_touching[space], sea.first_touching[space + 1]):
            other = sea.touching[index]
            if quest.distance[row, other] == unseen:
                quest.distance[row, other] = further
                quest.queue[tail] = other
                tail += 1


@compiled
def fewest_from_edge(quest: Quest, seat: int, row: int) -> int:
    """The tiles that the seat needs, by a row of `distance`."""
    fewest = NO_ROUTE
    for index in range(quest.edge_size[seat]):
        space = quest.edge[seat, index]
        fewest = min(fewest, quest.distance[row, space] + NO_ROUTE * int(quest.owner[space] != NONE))
    return fewest


@compiled
def need(sea: Sea, quest: Quest, seat: int) -> int:
    """The fewest tiles that would reach an end over open spaces, colors ignored, or NO_ROUTE."""
    if not quest.is_measured[seat]:
        measure(sea, quest, seat, seat)
        quest.is_measured[seat] = 1
    return fewest_from_edge(quest, seat, seat)


@compiled
def could_ever_lay(quest: Quest, seat: int) -> bool:
    """Whether the seat has a place for any color that is in its hand or in the bag."""
    colors = colors_in_hand(quest, seat)
    for color in range(COLOR_COUNT):
        colors |= (1 if quest.bag[color] > 0 else 0) << color
    for index in range(quest.edge_size[seat] - 1, -1, -1):
        space = quest.edge[seat, index]
        if quest.allowed[seat, space] & colors and is_open(quest, seat, space):
            return True
    return False
