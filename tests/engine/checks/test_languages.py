"""What the engine tells a designer, in each language of the editor."""

import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import cycle, product
from typing import NamedTuple, get_args

import pytest

from runeboard_engine import Match, RuneboardError, Text, check, dumps, load, loads
from runeboard_engine.appearance.typefaces import fault_of
from runeboard_engine.board.style import ThemeName
from runeboard_engine.board.wording import Names
from runeboard_engine.checks import check_first, check_later, errors_in, verdict
from runeboard_engine.common.numerals import read_list
from runeboard_engine.edits.basic import blank_board, put
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.formats.card_table import table_of, take
from runeboard_engine.games.table import GAMES, SIMULATED
from runeboard_engine.language import speak
from runeboard_engine.words.catalog import catalog, in_their_words
from runeboard_engine.words.nouns import THINGS, Naming
from runeboard_engine.words.places import designers_places, name_of
from runeboard_engine.words.text import capitalized, quoted
from tests import messages
from tests.builders import KNOWN, TESTS, do, known, line, typed
from tests.engine.checks.test_checks import CASES, GOOD
from tests.random_boards import random_board
from tests.random_puzzles import random_puzzle
from tests.random_rules import random_rules

EVERY_LANGUAGE = pytest.mark.parametrize("code", list(messages.CATALOGS))
RENAMED = Names(**{thing: f"Zorb {thing[::-1]}" for thing in THINGS})
ENGLISH = re.compile(r"\b(the|and|of|is|has|with|that|from|space|spaces|spot|pawn|players?|should|not|or it)\b", re.I)
QUOTED = re.compile(r'„[^“]*“|«[^»]*»|"[^"]*"')
UNCONTRACTED = {
    "de": r"\b(von|zu|mit|bei|nach|vor|aus) (das|die) ",
    "es": r"\b(de|a) el ",
    "fr": r"\b(de|à) les? [A-ZÉa-z]|\bde [aeiouéÉ]| [:;?!]",
}


@contextmanager
def speaking(code):
    speak(code)
    try:
        yield
    finally:
        speak("en")


@cache
def faulty_boards():
    """Each with whether to search its whole games too, which takes long."""
    boards = [*map(known, KNOWN), *(board for board, _ in CASES.values())]
    boards += [known(f"faults/{name}") for name in ("color-key", "cut-link", "door-leaks", "tiny-hand")]
    boards += [random_board(game, seed) for game in SIMULATED for seed in range(12)]
    boards += map(random_puzzle, range(60))
    boards += [random_rules(game, seed) for game in ("dice", "nessie") for seed in (0, 2, 3)]
    boards += [typed("start . @a . . . . . . end", a=[do("win"), do("goto", target="s6")])]
    dressed = zip(boards, cycle([{"theme": "jungle"}, {"names": RENAMED}, {"language": "fr"}]))
    quick = [*boards, *(board.replace(**changes) for board, changes in dressed)]
    return [*((board, False) for board in quick), *((known(f"faults/{name}"), True) for name in ("jam", "one-well"))]


def pinned(board, issue):
    """The spaces whose names stand whole in the message."""
    places, rest, found = designers_places(board), issue.message, set()
    names = {places.space(space): space.id for space in board.spaces if not places.is_one_of_a_kind(space)}
    for name in sorted(names, key=len, reverse=True):
        if name in rest or capitalized(name) in rest:
            found.add(names[name])
            rest = rest.replace(name, "").replace(capitalized(name), "")
    return found


class Told(NamedTuple):
    issues: list
    pins: list
    texts: list


def told_of(board, is_searched):
    issues = check_first(board) + (check_later(board) if is_searched else [])
    texts = [issue.message for issue in issues] + [fix.label for each in issues if (fix := fix_for(board, each))]
    if not errors_in(issues):
        texts += [(proved := verdict(board, issues if is_searched else None)).headline, proved.scope]
    return Told([replace(each, message="") for each in issues], [pinned(board, each) for each in issues], texts)


@cache
def told_in(code):
    with speaking(code):
        return [told_of(*each) for each in faulty_boards()]


def assert_translated(text, code):
    ours = QUOTED.sub("X", text)
    assert not ENGLISH.search(ours), text
    assert not re.search(r"\{\w|\w\}|  ", ours), text
    assert not re.search(UNCONTRACTED[code], ours), text


@EVERY_LANGUAGE
def test_the_issues_are_the_same_and_no_english_is_left(code):
    assert {issue.code for each in told_in("en") for issue in each.issues} >= set(CASES)
    for english, translated in zip(told_in("en"), told_in(code), strict=True):
        assert (translated.issues, len(translated.texts)) == (english.issues, len(english.texts))
        for text in translated.texts:
            assert_translated(text, code)


@EVERY_LANGUAGE
def test_each_space_that_an_issue_names_can_be_pointed_at(code):
    assert sum(len(ids) for each in told_in("en") for ids in each.pins) > 100
    for english, translated in zip(told_in("en"), told_in(code), strict=True):
        assert translated.pins == english.pins, translated.texts
        for issue, ids in zip(translated.issues, translated.pins, strict=True):
            assert ids <= {*issue.spaces, *issue.causes, *issue.route}, translated.texts


@EVERY_LANGUAGE
def test_every_translation_takes_only_names_that_every_board_has(code):
    entries = messages.entries(messages.read(messages.CATALOGS[code], code))
    texts = [form for key, text in entries.items() for form in (text if key[2] else [text])]
    namings = [Naming(RENAMED), Naming(), *(Naming(theme=each, monster=each) for each in get_args(ThemeName))]
    forms = {found for text in texts for found in re.findall(r"\{\w+\.\w+\}", text)}
    for game, naming in product(GAMES, namings):
        words = catalog(code, game, naming)
        assert [form for form in forms if not words.settled(form)] == []
        assert [text for text in texts if "?" in text and re.search(r"\{[a-z ]+\?", words.settled(text))] == []


@pytest.mark.parametrize(
    ("code", "changes", "said"),
    [
        ("fr", {}, "Tous les chemins mènent à la Grotte pour 2 à 4 joueurs"),
        ("fr", {"theme": "jungle"}, "Tous les chemins mènent au Temple perdu pour 2 à 4 joueurs"),
        ("fr", {"names": Names(end="le Moulin")}, "Tous les chemins mènent à «\xa0le Moulin\xa0» pour 2 à 4 joueurs"),
        ("es", {"theme": "jungle", "language": "de"}, "Todos los caminos llevan al Templo Perdido con 2 a 4 jugadores"),
        ("de", {"theme": "candy"}, "Für 2 bis 4 Spieler erreichen alle Wege das Zuckerschloss"),
    ],
)
def test_the_verdict_names_the_end_as_the_language_does(code, changes, said):
    with speaking(code):
        assert verdict(GOOD.replace(**changes), []).headline == said


def test_only_a_name_is_contracted():
    words = catalog("fr", "dice", Naming(theme="jungle"))
    said = words.named("de {end.the}, à {keepers.the}, de {stone.a}, de le faire")
    assert said == "du Temple perdu, aux bandits, d’un joyau, de le faire"


def test_a_space_keeps_its_name_after_a_preposition_and_players_keep_theirs():
    board = line("start red:lair red red:end")
    assert name_of(board, board.spaces[1]) == "the Lair"
    with speaking("fr"):
        assert name_of(board, board.spaces[1]) == "la case «\xa0Repaire\xa0»"
        assert quoted("Ohé") == "«\xa0Ohé\xa0»"


def test_a_designers_braces_are_only_text():
    board = GOOD.replace(names=Names(end="{x}"))
    assert in_their_words(board, "{Where} to {end.the}", where="a {b.c}") == "A {b.c} to {x}"


@pytest.mark.parametrize(("code", "count", "form"), [("en", 0, "other"), ("fr", 0, "one"), ("fr", 10**6, "other")])
def test_players_plurals_follow_cldr(code, count, form):
    words = catalog(code, "dice")
    assert words("place.steps", count=count, way="") == words(f"place.steps.{form}", count=count, way="")


@EVERY_LANGUAGE
def test_files_and_logs_do_not_depend_on_the_editors_language(code):
    def made():
        board = fix_for(bare := line(". red blue red blue red"), check(bare)[0]).apply()
        return dumps(board), Match(board, 2, seed=1).log

    english = made()
    with speaking(code):
        assert made() == english


BAD_FILES = [
    "",
    "{",
    '{"a": 1,}',
    "{'a': 1}",
    '{"a": "b',
    '{"a": 1, "a": 2}',
    "[]",
    '{"format": "runeboard-record"}',
    '{"format": "runeboard", "version": 99}',
    '{"format": "runeboard", "titel": 1, "width": -1, "height": "x", "spaces": {}, "theme": "lock", "links": [{}]}',
    '{"format": "runeboard", "rules": {"game": "chess"}, "tokens": [{"id": "k", "start": 3, "most": 1}]}',
    '{"format": "runeboard", "spaces": [{"id": "", "x": true, "y": 1e99, "icon": "strr"}]}',
]
FAILURES = [
    *(lambda text=text: loads(text) for text in BAD_FILES),
    lambda: load(TESTS / "nowhere.json"),
    lambda: put(GOOD, Text(id="t", x=0, y=0, text="a").replace(text="a" * 9_999)),
    lambda: take(table_of(b"question,count\nWhy?,many\n")),
    lambda: take(table_of(b"a,b\n")),
    lambda: table_of(b"PK\x03\x04"),
    lambda: Match(GOOD, 9),
    lambda: Match(blank_board("dice").replace(language="es")),
    lambda: Match(GOOD).undo(),
]


@EVERY_LANGUAGE
def test_errors_are_translated(code):
    for failure in FAILURES:
        with pytest.raises(RuneboardError) as english:
            failure()
        with speaking(code), pytest.raises(type(english.value)) as translated:
            failure()
        assert str(translated.value) != str(english.value)
        # A file's own keys and values stay as they are.
        assert_translated(re.sub(r"\S*(spaces|from|space,)\S*", "X", str(translated.value)).replace("{ }", "X"), code)


def test_a_fonts_fault_is_not_remembered_in_one_language():
    assert fault_of("nowhere.ttf") == "cannot be read"
    with speaking("de"):
        assert fault_of("nowhere.ttf") == "lässt sich nicht lesen"


@pytest.mark.parametrize(
    ("code", "typed_list"), [("de", "von 1 bis 3 oder 6"), ("es", "del 1 al 3 o 6"), ("fr", "de 1 à 3 ou 6")]
)
def test_a_list_can_be_typed_in_the_editors_language(code, typed_list):
    with speaking(code):
        assert read_list(typed_list) == read_list("1 to 3 or 6") == ["1", "2", "3", "6"]
