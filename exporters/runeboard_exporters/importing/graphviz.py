"""Graphviz names each node and edge in a title, which holds even where nodes overlap."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

Edges = Mapping[Element, tuple[Element, Element]]
_LONGEST_TITLE = 1_000


def edges_of(titles: Mapping[Element, list[str]]) -> Edges:
    """The groups of the two nodes that each edge's group joins."""
    names = {group: "".join(pieces)[:_LONGEST_TITLE] for group, pieces in titles.items()}
    nodes = {name: group for group, name in names.items() if "node" in group.get("class", "").split()}
    edges = {}
    for group, title in names.items():
        for sign in re.finditer("->|--", title):
            # A name may be followed by a port and a compass point.
            tails, heads = (
                [nodes[name] for ports in range(3) if (name := end.rsplit(":", ports)[0]) in nodes]
                for end in (title[: sign.start()], title[sign.end() :])
            )
            if tails and heads:
                edges[group] = tails[0], heads[0]
                break
    return edges
