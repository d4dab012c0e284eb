"""The row of the dice race."""

from runeboard_engine.board.effects import ToColor
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import DiceRules
from runeboard_engine.games.core.effects import Row
from runeboard_engine.games.core.game import Box, Habits
from runeboard_engine.games.core.kinds import PASSAGE, SpecialSpace
from runeboard_engine.games.dice import checks, cues, rules, wording
from runeboard_engine.games.dice.falls import dice_rules, falls_of, spinner_of
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.race.machine import pawn_machine
from runeboard_engine.games.race.movement import Movement, PawnGame
from runeboard_engine.games.race.rows import MEASURES, family_fix, play_by_the_rules, routes, verdict, whole_games
from runeboard_engine.games.race.rules.spaces import DELAY, KINDS
from runeboard_engine.games.race.rules.track import Finish
from runeboard_engine.language import marked

_MOST_PLAYERS = 6
_KINDS = KINDS.led_by(
    KINDS.changed(
        "goto",
        trail="climber",
        specials=(
            SpecialSpace("Snake or ladder", "goto"),  # not a message
            SpecialSpace("Go to start", "goto", None, "Go to start", "start"),  # not a message
        ),
        sheet_lines=wording.goto_lines,
    ),
    KINDS[PASSAGE],
    KINDS.changed(
        "rest", specials=(SpecialSpace("Miss a turn", "rest", label="Miss a turn"),), sheet_lines=wording.delay_lines
    ),
    KINDS.changed("lair", effects=(Row(DELAY),), sheet_lines=wording.delay_lines),
    KINDS["coin"].idle(),
)


def _box(options: DiceRules) -> Box:
    pawns = COLORS[:_MOST_PLAYERS]
    if options.deck:
        return Box(pawns)
    ordinary = options.dice if sorted(options.numbers) == [1, 2, 3, 4, 5, 6] else 0
    return Box(
        pawns,
        dice=options.dice,
        faces=options.numbers,
        ordinary_dice=ordinary,
        falls=falls_of(options),
        spinner=spinner_of(options),
    )


DICE = PawnGame(
    name="dice",
    title=marked("Dice race"),
    rules=DiceRules,
    has_rulebook=False,
    fewest_players=1,
    most_players=_MOST_PLAYERS,
    usual_players=3,
    kinds=_KINDS,
    follows_arrows=True,
    machine=pawn_machine(rules.prepare),
    movement=Movement(
        finish=lambda graph: Finish[dice_rules(graph).finish.upper()],
        meeting=rules.meeting,
        explain_trap=checks.explain_trap,
        blocks=False,
    ),
    colors_count=lambda board: inventory_of(board).uses(ToColor),
    takes_own_rules=True,
    routes=routes,
    seated_starts=seated_starts,
    obstacle=rules.obstacle,
    climbers=cues.climbers,
    exact_rolls=cues.exact_rolls,
    checks=(play_by_the_rules,),
    later_checks=(whole_games,),
    fixes={"trap": family_fix, "cannot-win": family_fix},
    verdict=verdict,
    measures=MEASURES,
    habits=Habits("brush", new_colors=lambda _options: COLORS[:-1], layout="race", new_links_are_one_way=True),
    box=_box,
    theme="meadow",
    mascots=("castle", "sun"),
    sections=wording.sections,
)
