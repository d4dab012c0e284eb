"""From the effects of a board's file to rows of the effect table, field by field."""

from collections.abc import Mapping

from runeboard_engine.board import effects as stored
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.effects import Row, count_entry, entry
from runeboard_engine.games.race.rules.own_effects import EFFECTS, arguments_of


class Translator:
    def __init__(self, graph: Graph) -> None:
        inventory = graph.inventory
        self._options = {option: number for number, option in enumerate(inventory.options)}
        self.numbers = {
            "token": {id: number for number, id in enumerate(inventory.tokens)},
            "deck": {id: number for number, id in enumerate(inventory.decks)},
            "rival": {id: number for number, id in enumerate(inventory.rivals)},
            "target": graph.index,
        }
        """By the name of a field that holds an id."""

    def rows(self, effects: stored.EffectList) -> tuple[Row, ...]:
        return tuple(
            Row(EFFECTS[type(effect)], {name: self._argument(effect, name) for name in arguments_of(type(effect))})
            for effect in effects
        )

    def counts(self, counts: Mapping[str, int]) -> tuple[Row, ...]:
        return tuple(count_entry(self.numbers["token"][token], count) for token, count in sorted(counts.items()))

    def _argument(self, effect: stored.OwnEffect, name: str) -> int | tuple[Row, ...]:
        value = getattr(effect, name)
        if isinstance(value, dict):
            return self.counts(value)
        if name in self.numbers:
            return self.numbers[name][value]
        if name == "options":
            return tuple(entry(self._options[option], self.rows(option.effects)) for option in value)
        if isinstance(value, tuple):
            return self.rows(value)
        return stored.words_for(type(effect), name).index(value) if isinstance(value, str) else int(value)
