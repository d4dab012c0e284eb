"""The games that Runeboard knows. A new game is its own package and one row here."""

from collections.abc import Callable
from typing import Any

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import DiceRules, NessieRules, ValhallaRules
from runeboard_engine.games.dice import checks as dice_checks
from runeboard_engine.games.dice import rules as dice_rules
from runeboard_engine.games.dice import search as dice_search
from runeboard_engine.games.dice import wording as dice_wording
from runeboard_engine.games.game import Game, Machine, Movement, Preset
from runeboard_engine.games.nessie import checks as nessie_checks
from runeboard_engine.games.nessie import deadlock as nessie_deadlock
from runeboard_engine.games.nessie import rules as nessie_rules
from runeboard_engine.games.nessie import search as nessie_search
from runeboard_engine.games.nessie import wording as nessie_wording
from runeboard_engine.games.pawns import bots as pawn_bots
from runeboard_engine.games.pawns import rules as pawn_rules
from runeboard_engine.games.pawns import stalls as pawn_stalls
from runeboard_engine.games.pawns import view as pawn_view
from runeboard_engine.games.pawns.checks import play_by_the_rules
from runeboard_engine.games.pawns.track import new_race
from runeboard_engine.games.valhalla import bots as valhalla_bots
from runeboard_engine.games.valhalla import checks as valhalla_checks
from runeboard_engine.games.valhalla import rules as valhalla_rules
from runeboard_engine.games.valhalla import sea
from runeboard_engine.games.valhalla import stalls as valhalla_stalls
from runeboard_engine.games.valhalla import view as valhalla_view
from runeboard_engine.games.valhalla import wording as valhalla_wording


def _pawn_machine(prepare: Callable[[Graph], Any], advance: Callable[[Any, Any, int], None]) -> Machine:
    return Machine(
        prepare,
        new_race,
        pawn_rules.begin,
        advance,
        pawn_bots.advise,
        pawn_bots.choose,
        pawn_bots.remaining,
        pawn_view.position,
        pawn_view.refusal,
    )


NESSIE = Game(
    name="nessie",
    title="Nessie's Maze",
    rules=NessieRules,
    most_players=4,
    usual_players=3,
    goal="the Grotto",
    verdict=nessie_deadlock.verdict,
    kinds=("plain", "start", "end", "coin", "goto", "rest", "lair"),
    presets=(
        Preset("Find Gold Coin", "coin", "yellow", "Find Gold Coin"),
        Preset("Go to Vikings' Lair", "goto", "black", "Go to Vikings' Lair", aims_at="lair"),
        Preset("Vikings' Lair", "lair", "black", "Vikings' Lair"),
        Preset("Visit Mermaid", "rest", "blue", "Visit Mermaid"),
        Preset("Visit Baby Nessie", "rest", "green", "Visit Baby Nessie"),
        Preset("Grotto (Othala)", "end", "orange", "Grotto"),
        Preset("Gift (Gebo)", "end", "red", "Gift"),
    ),
    rule_sheet=nessie_wording.rule_sheet,
    explain_stall=pawn_stalls.explain_stall,
    credit="After the rulebook of Nessie's Maze Game with Runes.",
    theme="loch",
    machine=_pawn_machine(nessie_rules.prepare, nessie_rules.advance),
    checks=(play_by_the_rules, nessie_checks.missing_color, nessie_checks.long_leap),
    later_checks=(nessie_deadlock.deadlock,),
    movement=Movement(
        nessie_rules.list_moves,
        nessie_search.ColorSearch,
        nessie_search.sweep,
        nessie_search.way,
        nessie_checks.explain_trap,
        blocks=True,
    ),
    pieces=("Nessie", "Awk-Awk", "Troll", "Mermaid", "Linda", "Craig"),
    colors_count=True,
)

VALHALLA = Game(
    name="valhalla",
    title="Valhalla Quest",
    rules=ValhallaRules,
    most_players=2,
    usual_players=2,
    goal="Valhalla",
    verdict=valhalla_checks.verdict,
    kinds=("plain", "start", "end", "rest", "lair"),
    presets=(Preset("Kraken spot", "rest"), Preset("Valhalla", "end")),
    rule_sheet=valhalla_wording.rule_sheet,
    explain_stall=valhalla_stalls.explain_stall,
    credit="After the rulebook of Valhalla Quest, designed by Arissa Adams.",
    theme="chart",
    machine=Machine(
        sea.prepare,
        sea.new_quest,
        valhalla_rules.begin,
        valhalla_rules.advance,
        valhalla_bots.advise,
        valhalla_bots.choose,
        valhalla_bots.remaining,
        valhalla_view.position,
        valhalla_view.refusal,
    ),
    checks=(valhalla_checks.starts_blocked, valhalla_checks.too_few_tiles, valhalla_checks.chokepoint),
    games_at_a_glance=2_000,
    new_spaces_have_color=False,
)

DICE = Game(
    name="dice",
    title="Dice race",
    rules=DiceRules,
    most_players=6,
    usual_players=3,
    goal="the finish",
    verdict=dice_checks.verdict,
    kinds=("plain", "start", "end", "goto", "rest", "lair"),
    presets=(
        Preset("Snake or ladder", "goto"),
        Preset("Go to start", "goto", label="Go to start", aims_at="start"),
        Preset("Miss a turn", "rest", label="Miss a turn"),
        Preset("Finish", "end", label="Finish"),
    ),
    rule_sheet=dice_wording.rule_sheet,
    explain_stall=pawn_stalls.explain_stall,
    credit="A traditional game.",
    theme="meadow",
    machine=_pawn_machine(dice_rules.prepare, dice_rules.advance),
    checks=(play_by_the_rules,),
    movement=Movement(
        dice_rules.list_moves,
        dice_search.WalkSearch,
        dice_search.sweep,
        dice_search.way,
        dice_checks.explain_trap,
        blocks=False,
    ),
    new_links_are_one_way=True,
)

GAMES = {game.name: game for game in (NESSIE, VALHALLA, DICE)}


def game_of(board: Board) -> Game:
    return GAMES[board.rules.game]
