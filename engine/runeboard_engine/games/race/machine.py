"""The parts of a `Machine` that both pawn games share."""

from collections.abc import Callable

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game, Machine
from runeboard_engine.games.race import view
from runeboard_engine.games.race.bots import choosing as bots
from runeboard_engine.games.race.outline import NOTATION
from runeboard_engine.games.race.readings import READINGS
from runeboard_engine.games.race.rows import advise
from runeboard_engine.games.race.rules import telling
from runeboard_engine.games.race.rules import turn as rules
from runeboard_engine.games.race.rules.track import Track, new_race


def pawn_machine(prepare: Callable[[Graph, Game], Track]) -> Machine:
    return Machine(
        prepare,
        new_race,
        rules.begin,
        rules.advance,
        advise,
        bots.choose,
        bots.remaining,
        view.position,
        view.refusal,
        view.route,
        view.put_pawn,
        view.fetch_card,
        variant=telling.variant,
        as_of_old=lambda track: track._replace(goes_on_if_taken=False),
        readings=READINGS,
        notation=NOTATION,
    )
