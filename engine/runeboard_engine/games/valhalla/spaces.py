"""What the spaces of Valhalla Quest do to a tile. Mouths only touch, and the pawn games' other kinds do nothing."""

from dataclasses import replace
from functools import partial

from runeboard_engine.board.geometry import Hazard
from runeboard_engine.games.core.kinds import PASSAGE, Kind, Kinds, SpecialSpace, no_rule
from runeboard_engine.games.core.kraken import DANGER, KRAKEN, kraken_lines
from runeboard_engine.games.core.termini import END, PLAIN, START
from runeboard_engine.games.race.rules import spaces as pawns

KINDS = Kinds(*(kind.idle() for kind in pawns.KINDS)).led_by(
    PLAIN,
    START,
    replace(END, specials=(SpecialSpace("Valhalla", "end"),)),
    pawns.KINDS.changed(PASSAGE, effects=()),
    Kind("rest", specials=(SpecialSpace("Kraken spot", "rest"),), sheet_lines=no_rule, hazard=Hazard.INSIDE),
    Kind("lair", sheet_lines=no_rule, hazard=Hazard.INSIDE),
    replace(KRAKEN, sheet_lines=partial(kraken_lines, is_ruling=False)),
    DANGER,
)
