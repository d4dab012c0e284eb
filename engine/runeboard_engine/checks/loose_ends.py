"""Where a path that lacks its start or its end is likeliest to begin and to stop."""

from runeboard_engine.board.graph import NONE, Graph, distances, reverse

Ids = tuple[str, ...]


def loose_ends(graph: Graph) -> tuple[Ids, Ids]:
    """One plain space or none, for the start and for the end. Links remember the way in which they were drawn."""
    either_way = [list({*ahead, *behind}) for ahead, behind in zip(graph.ahead, reverse(graph.ahead), strict=True)]
    drawn_from = {graph.index[link.source] for link in graph.board.links}
    tips = [
        space
        for space, others in enumerate(either_way)
        if len(others) == 1 and graph.kinds[space] == "plain" and not graph.types[space] and not graph.exits[space]
    ]
    firsts = [tip for tip in tips if graph.ahead[tip]]
    if graph.starts:
        first, starts = None, list(graph.starts)
    else:
        # Before there is an end, a path is measured to wherever its drawing stopped.
        goals = graph.ends or [space for space in range(graph.size) if space not in drawn_from]
        steps = distances(reverse(graph.routes), goals)
        firsts = [tip for tip in firsts if steps[tip] != NONE or not graph.ends]
        first = max(firsts, key=lambda tip: (tip in drawn_from, steps[tip]), default=None)
        starts = [] if first is None else [first]
    onward = distances(graph.routes, starts)
    last = max((tip for tip in tips if tip != first and onward[tip] != NONE), key=onward.__getitem__, default=None)
    return graph.names([] if first is None else [first]), graph.names([] if last is None else [last])
