"""From the effects of a board's file to rows of the effect table, field by field."""

from runeboard_engine.board import effects as stored
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.effects import Row, entry
from runeboard_engine.games.race.rules.own_effects import EFFECTS


class Translator:
    def __init__(self, graph: Graph) -> None:
        inventory = graph.inventory
        self._options = {option: number for number, option in enumerate(inventory.options)}
        self.numbers = {
            "token": {id: number for number, id in enumerate(inventory.tokens)},
            "deck": {id: number for number, id in enumerate(inventory.decks)},
            "target": graph.index,
        }
        """By the name of a field that holds an id."""

    def rows(self, effects: stored.EffectList) -> tuple[Row, ...]:
        return tuple(
            Row(EFFECTS[type(effect)], {name: self._argument(effect, name) for name in stored.fields_of(type(effect))})
            for effect in effects
        )

    def _argument(self, effect: stored.OwnEffect, name: str) -> int | tuple[Row, ...]:
        value = vars(effect)[name]
        if name in self.numbers:
            return self.numbers[name][value]
        if name == "options":
            return tuple(entry(self._options[option], self.rows(option.effects)) for option in value)
        if isinstance(value, tuple):
            return self.rows(value)
        return stored.words_for(type(effect), name).index(value) if isinstance(value, str) else int(value)
