"""A sample in another language, and what the designer has made of it."""

from itertools import permutations

import pytest

from runeboard_engine import Board, check, dumps, loads
from runeboard_engine.board.components import Card, SpaceType
from runeboard_engine.edits.basic import blank_board
from runeboard_engine.edits.phrases import Phrase, Place, phrases_on, retold
from runeboard_engine.edits.ready_made import equipped, own_specials
from runeboard_engine.edits.translation import BOARD_LANGUAGES
from runeboard_engine.edits.wording import is_untitled, reword, with_names, with_sheet
from runeboard_engine.games.paragraphs import paragraphs_of
from runeboard_engine.words.catalog import stock_labels, words_of
from runeboard_exporters import ExportOptions, preflight
from runeboard_samples import NAMES, TEMPLATES, sample
from runeboard_samples.translation import tells_its_templates_story, translated, translations, typed_by_the_designer

ALL = *TEMPLATES, *NAMES
OTHERS = [language for language in BOARD_LANGUAGES if language != "en"]


def texts_on(board):
    return [text for _, phrase in phrases_on(board) for text in phrase if text]


def with_cards(board, *cards):
    return board.replace(decks=[board.decks[0].replace(cards=cards), *board.decks[1:]])


@pytest.mark.parametrize("language", OTHERS)
def test_every_text_of_every_sample_has_a_translation_and_none_is_left_over(language):
    texts = {text for name in ALL for text in texts_on(sample(name)) if not text.rstrip("+").isdecimal()}
    assert set(translations(language)) == texts - set(stock_labels())
    assert [text for text, said in translations(language).items() if text == said and " " in text] == []


@pytest.mark.parametrize("name", ALL)
def test_a_saved_sample_goes_from_any_language_to_any_other_and_plays_the_same(name):
    editions = {language: translated(sample(name), language) for language in BOARD_LANGUAGES}
    assert editions["en"] == sample(name)
    for source, target in permutations(BOARD_LANGUAGES, 2):
        assert translated(loads(dumps(editions[source])), target) == editions[target]
    wordless = [retold(board.replace(language="en"), lambda *_: Phrase("x")) for board in editions.values()]
    assert wordless == wordless[:1] * len(editions)
    for language in OTHERS:
        board, table = editions[language], translations(language)
        assert typed_by_the_designer(board) == []
        printed = map(words_of(board).label, texts_on(board))
        assert list(printed) == [table.get(text) or words_of(board).label(text) for text in texts_on(sample(name))]


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", ALL)
def test_the_translated_words_fit(name, language):
    assert preflight(translated(sample(name), language), ExportOptions(kit=True)) == []


def test_every_text_that_a_board_stores_is_a_phrase_or_is_known_not_to_be_read():
    """A new field of text must be added to `edits/phrases.py`, or here."""
    schema = Board.model_json_schema(by_alias=False)
    texts = {
        f"{model['title']}.{key}"
        for model in (schema, *schema["$defs"].values())
        for key, field in model.get("properties", {}).items()
        for field in [field.get("items", field)]
        if field.get("type") == "string" and field.keys().isdisjoint({"enum", "const", "minLength", "pattern"})
    }
    read = "Board.title Card.answer Card.text Deck.name Option.text Piece.name Rewording.text Rival.name Sheet.ages"
    read += " Sheet.credits Sheet.rules Sheet.story Space.label SpaceType.caption SpaceType.name Text.text Token.name"
    unread = "Asset.data Asset.name Board.font Board.schema_address Board.title_font Group.name Note.text Picture.data"
    unread += " Picture.name Rewording.rule Rewording.was Group.parts Layers.hidden Layers.locked Layers.order"
    assert {text for text in texts if not text.startswith("Names.")} - set(unread.split()) == set(read.split())


def test_the_designers_words_are_kept_and_listed_even_where_a_template_has_them_elsewhere():
    quiz = sample("class-quiz")
    kept, spring = quiz.decks[0].cards[2], quiz.decks[0].cards[13]
    own = [Card(text="How many arms has an octopus?", answer="Eight"), spring.replace(answer="Mud season")]
    board = with_names(with_cards(quiz, *own, kept, Card(text="7 + 5", answer="12")), end="Rome").replace(
        title="Homework",
        types=[*quiz.types, SpaceType(id="mine", name="Recess")],
        spaces=[space.replace(label="Ice") if space.id == "s5" else space for space in quiz.spaces],
    )
    french = translated(with_sheet(board, ages="6+", rules=["Sing."]), "fr")
    assert french.decks[0].cards[:3] == (*own, kept.replace(text="Combien de côtés a un octogone\xa0?", answer="Huit"))
    assert [each.name for each in french.types] == ["Question", "Récré", "Devoirs", "Recess"]
    assert dict(typed_by_the_designer(french)) == {
        Place("title"): Phrase("Homework"),
        Place("sheet", "rules", at=0): Phrase("Sing."),
        Place("names", "end"): Phrase("Rome"),
        Place("spaces", "label", "s5"): Phrase("Ice"),
        Place("types", "name", "mine"): Phrase("Recess"),
        Place("decks", "cards", "questions", 0): Phrase(own[0].text, "Eight"),
        Place("decks", "cards", "questions", 1): Phrase(spring.text, "Mud season"),
    }


def test_a_board_of_ones_own_may_share_a_templates_words():
    board = blank_board("dice").replace(title="Happy Birthday!", types=[SpaceType(id="fox", name="Fox")])
    assert translated(board, "de") == board.replace(language="de")


def test_a_template_is_known_after_its_board_is_drawn_anew():
    board = sample("birthday").replace(spaces=[], links=[], paths=[], art=[], texts=[], title="Mia")
    assert translated(board, "de").decks == translated(sample("birthday"), "de").decks


def test_english_that_was_left_on_a_french_board_is_translated():
    left = sample("space-race").replace(language="fr")
    for language in ("fr", "de"):
        assert translated(left, language) == translated(sample("space-race"), language)


@pytest.mark.parametrize(
    ("language", "goal"),
    [("de", "zuerst die Geburtstagstorte"), ("es", "alcance la Tarta de"), ("fr", "atteins le Gâteau d’anniversaire")],
)
def test_a_templates_names_have_their_genders(language, goal):
    assert goal in paragraphs_of(translated(sample("birthday"), language))[0].text


def test_what_is_ready_made_arrives_in_the_boards_language_and_follows_it():
    def with_all(board):
        for special in own_specials(board):
            board = equipped(board, special)
        return board

    editions = {language: with_all(translated(blank_board("dice"), language)) for language in BOARD_LANGUAGES}
    assert (editions["fr"].title, is_untitled(editions["fr"])) == ("Sans titre", True)
    assert (editions["fr"].types[2].name, own_specials(editions["fr"])[2].name) == ("Relance le dé", "Roll again")
    for source, target in permutations(BOARD_LANGUAGES, 2):
        assert translated(editions[source], target) == editions[target]


def test_a_reworded_paragraph_is_kept_and_its_rule_has_not_changed():
    board = sample("quiz-race")
    for paragraph in paragraphs_of(board):
        board = reword(board, paragraph.id, f"My {paragraph.id}")
    german = translated(board, "de")
    assert [each.printed for each in paragraphs_of(german)] == [each.printed for each in paragraphs_of(board)]
    assert "changed-rule" not in {issue.code for issue in check(german)}
    changed = translated(board.replace(rules=board.rules.replace(finish="exact")), "de")
    assert [each.id for each in paragraphs_of(changed) if each.has_changed] == ["finish"]


def test_a_templates_story_is_known_in_every_language():
    board = translated(sample("class-quiz"), "es")
    assert tells_its_templates_story(board)
    assert not tells_its_templates_story(with_sheet(board, story="Mía."))
