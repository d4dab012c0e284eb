"""The row of the dice race."""

from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import DiceRules
from runeboard_engine.games.dice import checks, rules, search, wording
from runeboard_engine.games.effects import Row
from runeboard_engine.games.game import Box, Habits
from runeboard_engine.games.kinds import PASSAGE, SpecialSpace
from runeboard_engine.games.pawns.checks import play_by_the_rules
from runeboard_engine.games.pawns.machine import pawn_machine
from runeboard_engine.games.pawns.measures import MEASURES
from runeboard_engine.games.pawns.movement import Movement, PawnGame
from runeboard_engine.games.pawns.spaces import DELAY, KINDS

_MOST_PLAYERS = 6
_KINDS = KINDS.led_by(
    KINDS.changed(
        "goto",
        trail="climber",
        specials=(
            SpecialSpace("Snake or ladder", "goto"),
            SpecialSpace("Go to start", "goto", None, "Go to start", "start"),
        ),
        sheet_lines=wording.goto_lines,
    ),
    KINDS[PASSAGE],
    KINDS.changed("rest", specials=(SpecialSpace("Miss a turn", "rest", label="Miss a turn"),)),
    KINDS.changed("lair", effects=(Row(DELAY),), sheet_lines=wording.delay_lines),
    KINDS["coin"].idle(),
)

DICE = PawnGame(
    name="dice",
    title="Dice race",
    rules=DiceRules,
    most_players=_MOST_PLAYERS,
    usual_players=3,
    kinds=_KINDS,
    follows_arrows=True,
    machine=pawn_machine(rules.prepare, rules.advance),
    movement=Movement(
        rules.list_moves, search.WalkSearch, search.sweep, search.way, rules.refusal, checks.explain_trap, blocks=False
    ),
    checks=(play_by_the_rules,),
    verdict=checks.verdict,
    measures=MEASURES,
    habits=Habits("brush", new_colors=lambda _options: COLORS[:-1], layout="race", new_links_are_one_way=True),
    box=lambda options: Box(pawns=COLORS[:_MOST_PLAYERS], die=options.die),
    theme="meadow",
    mascots=("castle", "sun"),
    sections=wording.sections,
)
