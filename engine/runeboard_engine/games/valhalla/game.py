"""The row of Valhalla Quest."""

from runeboard_engine.board.rule_options import ValhallaRules
from runeboard_engine.games.core.game import Box, Game, Habits, Machine
from runeboard_engine.games.valhalla import bots, checks, fixes, rules, sea, view, wording
from runeboard_engine.games.valhalla.measures import MEASURES
from runeboard_engine.games.valhalla.readings import READINGS
from runeboard_engine.games.valhalla.spaces import KINDS
from runeboard_engine.language import marked

VALHALLA = Game(
    name="valhalla",
    title=marked("Valhalla Quest"),
    rules=ValhallaRules,
    most_players=2,
    usual_players=2,
    kinds=KINDS,
    follows_arrows=False,
    machine=Machine(
        sea.prepare,
        sea.new_quest,
        rules.begin,
        rules.advance,
        bots.advise,
        bots.choose,
        bots.remaining,
        view.position,
        view.refusal,
        view.route,
        view.put_pawn,
        readings=READINGS,
    ),
    checks=(checks.starts_blocked, checks.too_few_tiles, checks.chokepoint),
    fixes={"too-few-tiles": fixes.add_tiles},
    verdict=checks.verdict,
    measures=MEASURES,
    habits=Habits("grid", new_colors=lambda _options: (None,), layout="sea", moves_termini_at_once=True),
    box=lambda options: Box(
        tiles=options.tiles, chart=options.follows, dice=1, faces=range(1, sea.DIE_SIDES + 1), ordinary_dice=2
    ),
    screen_pieces=("Astrid", "Leif"),
    theme="chart",
    mascots=("longship", "kraken"),
    sections=wording.sections,
)
