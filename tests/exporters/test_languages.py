"""What is said to the designer follows the editor's language. What is made for players never does."""

import html
import random
import re
from functools import cache

import pytest
from jinja2 import nodes

from runeboard_engine import BoardError
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess, concluded, heat_titles, heat_units
from runeboard_engine.balance.comparison import compare
from runeboard_engine.balance.generation.changes import Proposals
from runeboard_engine.balance.rounding import amount, in_minutes, percent
from runeboard_engine.language import speak
from runeboard_engine.playtests.bots import bots_beside
from runeboard_engine.playtests.sorting import read_playtests
from runeboard_engine.words.places import name_of
from runeboard_exporters import ExportOptions, preflight, render
from runeboard_exporters.drawing.pictures.sources import opened
from runeboard_exporters.importing.choices import Choices
from runeboard_exporters.importing.importer import Importer
from runeboard_exporters.report.page import report_html
from runeboard_exporters.report.playtests import playtests_html
from runeboard_samples import sample
from tests import messages, testers

SAMPLES = "little-loch", "quiz-race", "valhalla-quest", "game-of-the-goose"
CIRCLES = "".join(f'<circle cx="{20 + 40 * at}" cy="20" r="12"/>' for at in range(6))
DRAWING = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 40">{CIRCLES}<image href="cat.png"/></svg>'.encode()
)


@pytest.fixture(params=list(messages.CATALOGS))
def code(request):
    speak(request.param)
    yield request.param
    speak("en")


@cache
def assessed(name):
    board = sample(name)
    return board, assess(board, ["expert"] * 2, 300, jobs=1, with_skill=False)


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{[\w.:,+%]*\}", " ", text).lower()))


@cache
def only_english(code):
    """The words of the English messages that the language's own texts never use."""
    entries = messages.entries(messages.read(messages.CATALOGS[code], code))
    english = " ".join(part for key in entries for part in key[1:] if part)
    theirs = " ".join(form for text in entries.values() for form in ([text] if isinstance(text, str) else text))
    players = (messages.ROOT / f"engine/runeboard_engine/words/{code}.toml").read_text("utf-8")
    return words_in(english) - words_in(theirs + " ".join(re.findall(r'= "(.*)"', re.sub(r"\{[a-z ]+\?", "", players))))


def english_in(text, board, code):
    """But for what the designer or a tester typed."""
    for typed in (board.title, *(each.title for each in board.types)):
        text = text.replace(typed, "")
    return words_in(re.sub(r'„[^“]*“|«[^»]*»|"[^"]*"', " ", text)) & only_english(code)


def text_of(page):
    page = re.sub(r"(?s)<style>.*?</style>", "", page.decode())
    unseen = re.findall(r'(?:alt|aria-label)="([^"]*)"', page)
    return html.unescape("\n".join([*filter(str.strip, re.split(r"<[^>]*>", page)), *unseen]))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_balance_report_has_no_english(name, code):
    board, balance = assessed(name)
    page = report_html(board, concluded(board, balance), balance.simulation)
    assert f'<html lang="{code}">'.encode() in page
    assert english_in(text_of(page), board, code) == set()


def test_a_finding_names_whole_the_spaces_that_it_lists(code):
    board, balance = assessed("game-of-the-goose")
    findings = [each for each in concluded(board, balance).findings if each.spaces]
    assert len(findings) >= 2
    for finding in findings:
        named = {
            space.id for space in board.spaces if re.search(rf"{re.escape(name_of(board, space))}(?!\d)", finding.text)
        }
        assert named == set(finding.spaces)


def test_the_search_for_english_finds_it():
    board, balance = assessed("little-loch")
    page = report_html(board, concluded(board, balance))
    assert all({"takes", "luck", "wins"} <= english_in(text_of(page), board, code) for code in messages.CATALOGS)


def test_the_testers_report_has_no_english(code, tmp_path):
    board = sample("quiz-race")
    testers.a_class(tmp_path, board, 8)
    (tmp_path / "1.zip").touch()
    found = read_playtests(board, [tmp_path])
    text = text_of(playtests_html(found, [bots_beside(board, (3,))]))
    for game in found.current.played:
        for typed in (
            game.file.name,
            *(seat.name for seat in game.record.seats),
            *(each.card.text for each in game.answers),
            *(f"({each.card.answer})" for each in game.answers),
        ):
            text = text.replace(typed, "")
    assert english_in(text, board, code) == set()


def test_the_reports_templates_have_no_words_of_their_own():
    for path, template in messages.report_templates().items():
        styles = (block for block in template.find_all(nodes.Block) if block.name == "style")
        unread = {id(data) for block in styles for data in block.find_all(nodes.TemplateData)}
        markup = "".join(data.data for data in template.find_all(nodes.TemplateData) if id(data) not in unread)
        assert words_in(text_of(markup.encode())) == set(), path.name


@pytest.mark.parametrize("name", SAMPLES)
def test_names_that_programs_look_things_up_by_stay_english(name, code):
    board, balance = assessed(name)

    def names():
        differences = compare(balance.simulation, balance.simulation)
        sorts = [use.sort for use in summary.uses(board, balance)]
        return list(concluded(board, balance).heat_maps), [each.name for each in differences], sorts

    translated = names()
    assert set(translated[0]) <= heat_titles(board).keys() == heat_units(board).keys()
    speak("en")
    assert translated == names()


@pytest.mark.parametrize("name", SAMPLES)
def test_tuning_tells_of_the_same_changes_and_names_their_spaces_whole(name, code):
    board = sample(name)

    def changes():
        return list(Proposals(board, board, {}, random.Random(1)).draw(40, moves_termini=True))

    translated = changes()
    assert english_in("\n".join(each.text for each in translated), board, code) == set()
    for change in (each for each in translated if 0 < len(each.spaces) <= 2):
        assert name_of(board, board.space(change.spaces[-1])) in change.text
    boards = [each.apply(board) for each in translated]
    speak("en")
    assert boards == [each.apply(board) for each in changes()]


def test_figures_have_the_numerals_and_plurals_of_the_language(code):
    said = amount(1234.5 * 10), percent(0.125), percent(0.5), *map(in_minutes, (1.04, 1.5, 2))
    assert "|".join(said) == {
        "de": "12.345|12,5\xa0%|50\xa0%|1 Minute|1,5 Minuten|2 Minuten",
        "es": "12.345|12,5\xa0%|50\xa0%|1 minuto|1,5 minutos|2 minutos",
        "fr": "12\u202f345|12,5\xa0%|50\xa0%|1 minute|1,5 minute|2 minutes",
    }[code]  # fmt: skip


def test_warnings_about_printing_have_no_english(code):
    board = sample("nessies-maze")
    issues = preflight(board, ExportOptions(preset="tgc-8x8", safe_margin=30, panels=(2, 2)))
    assert {"resized", "small-spaces", "outside-safe-area", "on-fold", "small-text"} <= {each.code for each in issues}
    assert english_in("\n".join(each.message for each in issues), board, code) == set()


def test_a_picture_that_was_read_before_tells_in_todays_language_what_it_leaves_out(code):
    source = opened(DRAWING)
    translated = source.left_out
    speak("en")
    assert translated != source.left_out == ("A linked picture is left out. Embed it in the drawing.",)


def test_an_import_is_told_in_the_language_and_gives_the_same_board(code):
    imported = Importer(DRAWING, "race.svg").imported(Choices())
    with pytest.raises(BoardError) as refusal:
        Importer(b"no drawing", "race.svg")
    told = "\n".join([*imported.account, *imported.warnings, str(refusal.value)])
    assert english_in(told, imported.board, code) == set()
    speak("en")
    assert imported.board == Importer(DRAWING, "race.svg").imported(Choices()).board


@pytest.mark.parametrize(
    ("name", "suffix", "options"),
    [
        ("quiz-race", ".pdf", {"kit": True}),
        ("little-loch", ".pdf", {"kit": True, "max_sheets": 2}),
        ("little-loch", ".svg", {"preset": "tgc-8x8", "crop_marks": True}),
        ("little-loch", ".png", {"dpi": 20}),
        ("quiz-race", ".html", {}),
        ("valhalla-quest", ".json", {}),
    ],
)
def test_an_export_has_the_same_bytes_in_every_language(name, suffix, options):
    def exported(language):
        speak(language)
        # A new board, so that nothing comes from a cache.
        return render(sample(name).replace(), suffix, ExportOptions(**options))

    assert len({exported(language) for language in (*messages.CATALOGS, "en")}) == 1
