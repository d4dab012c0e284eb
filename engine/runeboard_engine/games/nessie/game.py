"""The row of Nessie's Maze."""

from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.core.game import CHARACTERS, Box, Habits
from runeboard_engine.games.core.kinds import HOURGLASS, PASSAGE, Mark, SpecialSpace
from runeboard_engine.games.nessie import checks, fixes, rules, wording
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.race.machine import pawn_machine
from runeboard_engine.games.race.movement import Movement, PawnGame
from runeboard_engine.games.race.rows import MEASURES, family_fix, play_by_the_rules, routes, verdict, whole_games
from runeboard_engine.games.race.rules.spaces import KINDS
from runeboard_engine.games.race.rules.track import Finish, Meeting
from runeboard_engine.language import marked

_KINDS = KINDS.led_by(
    KINDS[PASSAGE],
    KINDS.changed(
        "goto",
        specials=(SpecialSpace("Go to Vikings' Lair", "goto", "black", "Go to Vikings' Lair", "lair"),),
        sheet_lines=wording.goto_lines,
    ),
    KINDS.changed(
        "rest",
        mark=Mark(HOURGLASS, wears_rune_of_color=True),
        specials=(
            SpecialSpace("Visit Mermaid", "rest", "blue", "Visit Mermaid"),
            SpecialSpace("Visit Baby Nessie", "rest", "green", "Visit Baby Nessie"),
        ),
    ),
    KINDS.changed("lair", specials=(SpecialSpace("Vikings' Lair", "lair", "black", "Vikings' Lair"),)),
    KINDS.changed(
        "coin",
        specials=(SpecialSpace("Find Gold Coin", "coin", "yellow", "Find Gold Coin"),),
        sheet_lines=wording.coin_lines,
    ),
    KINDS.changed(
        "end",
        mark=Mark(wears_rune_of_color=True, style="goal"),
        specials=(
            SpecialSpace("Grotto (Othala)", "end", "orange", "Grotto"),
            SpecialSpace("Gift (Gebo)", "end", "red", "Gift"),
        ),
    ),
)

NESSIE = PawnGame(
    name="nessie",
    title=marked("Nessie's Maze"),
    rules=NessieRules,
    most_players=4,
    usual_players=3,
    kinds=_KINDS,
    follows_arrows=True,
    machine=pawn_machine(rules.prepare),
    movement=Movement(
        finish=lambda _graph: Finish.ANY,
        meeting=lambda _graph: Meeting.SHARE,
        explain_trap=checks.explain_trap,
        blocks=True,
    ),
    colors_count=lambda _board: True,
    takes_own_rules=True,
    routes=routes,
    seated_starts=seated_starts,
    obstacle=rules.obstacle,
    checks=(play_by_the_rules, checks.missing_color, checks.long_leap),
    later_checks=(whole_games,),
    fixes={"missing-color": fixes.match_bag, "trap": fixes.open_trap, "cannot-win": family_fix},
    verdict=verdict,
    measures=MEASURES,
    habits=Habits(
        "brush",
        new_colors=lambda options: [color for color, count in options.bag.items() if count] or COLORS[:-1],
        layout="maze",
        mouth_color="purple",
        traded_fields=("kind", "type", "target", "number", "rune", "color"),
        recolorings=2,
    ),
    box=lambda options: Box(stones=options.bag, coins=options.coins),
    pieces=CHARACTERS,
    theme="loch",
    mascots=("nessie", "mermaid"),
    sections=wording.sections,
)
