"""With everything renamed and no runes, none of the rulebooks' words is left in anything that is read."""

import html
import json
import re
from functools import cache
from typing import get_args

import pytest

from runeboard_engine import Match, Zone, analyze, check
from runeboard_engine.appearance.legend import legend_of
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.board.wording import Language, Names
from runeboard_engine.checks import check_play, verdict
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.edits.ready_made import specials_of
from runeboard_engine.games.table import GAMES, game_of, graph_of, instruction_of
from runeboard_engine.play import prompts
from runeboard_engine.play.match import play_out
from runeboard_engine.play.seating import draw_for_seats, story_of
from runeboard_engine.words.catalog import catalog
from runeboard_engine.words.nouns import THINGS, Naming
from runeboard_exporters.report.page import report_html
from runeboard_exporters.web import to_html
from runeboard_samples import sample
from tests.builders import known
from tests.exporters.print_tools import pdf
from tests.random_puzzles import random_puzzle

NAMES = Names(**{thing: f"Zq{number}" for number, thing in enumerate(THINGS)})
BOARDS = {"nessie": "toll-road", "valhalla": "sea", "dice": "dice-maze"}
RUNES = "|gebo|othala|fehu|hagal|laguz|ehwaz|thorn|kraken"
LEFTOVERS = {
    "en": r"grotto|valhalla|finish|\bstarts?\b|coin|lair|viking|passage|stone|tile|\brune|nessie's maze",
    "es": r"gruta|valhalla|\bmeta\b|salida|moneda|guarida|viking|pasadizo|piedra|loseta|\bruna|rúnic",
    "fr": r"grotte|valhalla|arrivée|départ|pièce|repaire|viking|passage|pierre|tuile|\brun[ei]",
    "de": r"grotte|walhalla|\bziel(feld)?\b|start|münz|lager|wikinger|geheimgang|stein|plättchen|\brune|krake",
}
NO_LEFTOVERS = re.compile(
    r"Runeboard|(rulebook of|reglamento de|règles de|Anleitung von) (Nessie's Maze|Valhalla Quest)"
    r"|Start the game|Start a new game|Start here|Start again|head start|never finished|unfinished"
    r"|percentile|Ziel des Spiels"
)
"""The credits, and words that name no thing."""


def leftovers(texts, language="en"):
    texts = [NO_LEFTOVERS.sub("", " ".join(text.split())) for text in texts if text]
    return {text for text in texts if re.search(LEFTOVERS[language] + RUNES + r"|\(\d+, \d+\)", text, re.IGNORECASE)}


@cache
def renamed(game, language="en"):
    """With the labels that the palette gives, in English."""
    board, labels = known(BOARDS[game]), {each.kind: each.label for each in GAMES[game].kinds.specials[::-1]}
    spaces = [space.replace(label=labels.get(space.kind, "")) for space in board.spaces]
    x, y = next((space.x, space.y) for space in board.spaces[5:] if space.kind == "plain")
    zone = Zone(id="z", polygon=[(x - 3, y - 3), (x + 3, y - 3), (x, y + 3)], danger=25)
    return board.replace(
        title="T", names=NAMES, runes=False, language=language, spaces=spaces, zones=[*board.zones, zone]
    )


def kit_text(board):
    return "\n".join(page.get_textpage().get_text_range() for page in pdf(board, kit=True, paper="a4"))


def visible(page):
    body = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", page)
    return [html.unescape("".join(each)) for each in re.findall(r'>([^<]+)<|(?:aria-label|title|alt)="([^"]*)"', body)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", get_args(Language))
def test_in_any_sentence_of_the_catalog(game, language):
    for naming in (Naming(NAMES, has_runes=False), Naming(NAMES, "space", "space", False, False)):
        sentences = catalog(language, game, naming).sentences
        # A new maze's title and names are written on its board once, and tell of its pictures.
        said = [
            re.sub(r"{\w+}", "", text) for key, text in sentences.items() if not key.startswith(("rune.", "quest."))
        ]
        assert leftovers(said, language) == set()


@pytest.mark.parametrize("game", BOARDS)
@pytest.mark.parametrize("language", get_args(Language))
def test_in_what_players_read(game, language):
    board = renamed(game, language)
    match, said = Match(board, 2, seed=7, auto_draw=False), [meaning for _, meaning, _ in legend_of(board).signs]
    while match.outcome is None:
        said += [prompts.prompt(match), match.why_not(board.spaces[len(match.actions) % len(board.spaces)].id)]
        if not match.awaits_chance:
            said += [prompts.title(match, choice) for choice in match.choices]
        match.draw() if match.awaits_chance else match.play(match.suggest())
    said += [*map(str, match.log), story_of(board, draw_for_seats(board, 2, 1), "AB")]
    said += [each.label for each in specials_of(board)]
    page = to_html(board).decode()
    guide = json.loads(re.search(r'id="guide">(.*?)</script>', page)[1])
    # A game without tiles never shows their chart, and its page has no name for them.
    shown = page if game == "valhalla" else re.sub(r'<section id="chart" hidden>.*', "", page)
    said += [*visible(shown), *(text for sort in guide["fields"].values() for each in sort for text in each.values())]
    kit = kit_text(board)
    assert leftovers([*said, *kit.splitlines()], language) == set()
    assert f'<html lang="{language}">' in page
    assert all(NAMES.end in text for text in (kit, page, match.outcome.reason))


@pytest.mark.parametrize("language", get_args(Language))
def test_in_a_puzzle(language):
    said = []
    for board in (random_puzzle(seed).replace(names=NAMES, runes=False, language=language) for seed in range(12)):
        play_out(match := Match(board), ["expert"])
        sheet = game_of(board).rule_sheet(graph_of(board))
        said += [instruction_of(board), *map(str, match.log), *(line.text for each in sheet.values() for line in each)]
        said += [issue.message for issue in check_play(board) if language == "en"]
    assert leftovers(said, language) == set()


def broken(board):
    """In as many ways as there are checks that name a thing."""
    spaces, far = board.spaces, Zone(id="far", polygon=[(-50, -50), (-40, -50), (-40, -40)])
    yield board.replace(spaces=(), links=(), passages=(), zones=[far])
    yield board.replace(passages=[{"id": "a", "spaces": [spaces[3].id]}, {"id": "b"}], links=board.links[::2])
    yield board.replace(
        spaces=[each.replace(kind=get_args(SpaceKind)[at % 7], label="") for at, each in enumerate(spaces)]
    )
    yield board.replace(spaces=[each.replace(color=None if each.kind == "end" else "red") for each in spaces])
    for option in ("bag", "tiles"):
        if hasattr(board.rules, option):
            yield board.replace(rules=board.rules.replace(**{option: {"green": 1}}))


@pytest.mark.parametrize("game", BOARDS)
def test_in_checks_and_their_fixes(game):
    sound, codes = renamed(game, "fr"), set()
    said = [each.name for each in specials_of(sound)]
    for board in (sound, *broken(sound), *(known(name).replace(names=NAMES) for name in ("goto-wall", "six-snakes"))):
        issues = check(board)
        codes |= {issue.code for issue in issues}
        said += [issue.message for issue in issues] + [fix.label for each in issues if (fix := fix_for(board, each))]
    said += [text for each in ([], None) for text in vars(verdict(sound, each)).values() if isinstance(text, str)]
    assert len(codes) >= 8
    assert leftovers(said) == set()
    assert NAMES.end in verdict(sound, []).headline


@pytest.mark.parametrize("game", BOARDS)
def test_in_the_balance_report(game):
    board = renamed(game, "de")
    balance = assess(board, ("casual", "casual"), 50, jobs=1)
    said = [*visible(report_html(board, balance).decode()), game_of(board).measures.tell(board, analyze(board))]
    assert leftovers(said) == set()
    rows = [name for name, _ in summary.figures(board, balance)]
    assert sum(name.startswith(f"{NAMES.passage} between the ") for name in rows) == len(board.passages)


def test_the_kit_and_the_page_have_the_designers_own_sheet():
    own = {"story": "Long ago <b>.", "ages": 6, "credits": "By Ada\nand Bo", "rules": ["Sing a song."]}
    board = sample("little-loch").replace(sheet=own | {"reworded": [{"id": "goal", "text": "Get home."}]})
    kit = kit_text(board)
    for text in (kit, " ".join(visible(to_html(board).decode()))):
        assert all(
            each in text for each in ("Long ago <b>.", "Ages: 6", "By Ada", "and Bo", "Sing a song.", "Get home.")
        )
        assert "gold-ringed" not in text
        assert "After the rulebook of Nessie's Maze" in text


def test_a_long_story_goes_on_over_further_pages():
    board = sample("little-loch").replace(sheet={"story": "Once more. " * 450, "rules": ["Sing a song. " * 30] * 20})
    kit = " ".join(kit_text(board).split())
    assert "Rules, page 2" in kit
    assert (kit.count("Once more."), kit.count("Sing a song.")) == (450, 600)
