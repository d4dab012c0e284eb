"""Several pawns, teams, scores and rivals are set with clicks, and no click ends in a contradiction."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox, QToolButton

from runeboard_engine import DiceRules, Match, load
from runeboard_engine.board.effects import Advance
from runeboard_engine.edits.ready_made import with_rival
from tests.editor.rule_making import (
    add,
    add_effect,
    control,
    named,
    offered,
    opened,
    tick,
    type_into,
)

FAMILIES = Path(__file__).parents[3] / "boards" / "families"
TOGETHER, MOST, FIRST = "All win or lose together", "The most of something wins", "The first player home wins"


def known(name):
    return load(FAMILIES / f"{name}.board.json")


def drawn_only(board):
    """What the Board step makes: its spaces, its lanes, and a rival as that comes."""
    spaces = [space.replace(type=None) for space in board.spaces]
    bare = board.replace(rules=DiceRules(), types=(), decks=(), tokens=(), rivals=(), spaces=spaces)
    return with_rival(bare, board.rivals[0].start) if board.rivals else bare


def games(board, players, seeds):
    for seed in range(seeds):
        match = Match(board, players=players, seed=seed)
        while not match.outcome:
            match.play(match.suggest("random"))
        yield (
            match.turns,
            match.outcome.ending,
            match.outcome.winners,
            [(player.pawns, sorted(player.tokens.values())) for player in match.position.players],
        )


def assert_plays_like(designer, board, players, seeds):
    assert list(games(designer.board, players, seeds)) == list(games(board, players, seeds))


def paint(designer, panel, board, own):
    panel.page.paint.click()
    designer.click(*(space.id for space in board.spaces if space.type == own))
    designer.keys("F4")


def set_last(holder, name, value):
    named(holder, QSpinBox, name)[-1].setValue(value)


def pick_last(designer, holder, name, text):
    designer.pick(named(holder, QComboBox, name)[-1], text)


def add_card(page, text, count=1, color=""):
    """Returns the sentences of what it does."""
    row = page.model.rowCount() - 1
    for column, typed in ((0, text), (2, str(count)), (3, color)):
        page.model.setData(page.model.index(row, column), typed)
    page.table.setCurrentIndex(page.model.index(row, 0))
    page.has_own.click()
    return page.own


def test_ludo_is_made_with_clicks(new_designer):
    designer, panel = opened(new_designer, drawn_only(board := known("cross-and-circle")))
    control(panel, "pawns").setValue(4)
    tick(panel, "enter", "must_enter", "again_on", "alone")
    designer.pick(control(panel, "meeting"), "sends it back to the start")
    designer.pick(control(panel, "seating"), "as far apart as they can")
    add(panel, "types", "Home")
    paint(designer, panel, board, "house")
    assert designer.board.rules.replace(players=(2, 4)) == board.rules
    assert_plays_like(designer, board, 2, 1)
    tick(panel, "tries", "streak", "blockades")
    rules = designer.board.rules
    assert (rules.tries, rules.streak, rules.blockades, rules.alone) == (3, 3, True, False)
    assert designer.window.notice.text == "Several pawns now fit on a space, as a blockade needs."
    type_into(control(panel, "enter"), "1, 6")
    assert designer.board.rules.enter == (1, 6)
    tick(panel, "enter", "again_on")
    assert (designer.board.rules.tries, designer.board.rules.streak) == (1, None)
    assert not panel.page.controls["tries"].widget.isVisibleTo(panel)


def test_a_harvest_is_made_with_clicks(new_designer):
    designer, panel = opened(new_designer, drawn_only(board := known("harvest")))
    fruits = [token.name for token in board.tokens]
    designer.pick(control(panel, "winning"), TOGETHER)
    for fruit in fruits:
        panel.show_section("tokens")
        panel.chooser.new.click()
        type_into(panel.page.fields["name"].widget, fruit)
        panel.page.fields["most"].widget.setValue(4)
        panel.page.fields["shared"].widget.click()
    add(panel, "decks")
    panel.page.reveal("returns").click()
    for fruit in fruits:
        add_effect(card := add_card(panel.page, fruit), "Take tokens")
        pick_last(designer, card, "Token", fruit)
    add_effect(card := add_card(panel.page, "Basket"), "Choose")
    for _ in range(2):
        named(card, QToolButton, "Remove this")[-1].click()
        named(card, QToolButton, "Add an option")[0].click()
    for fruit in fruits:
        add_effect(card, "Take tokens")
        pick_last(designer, card, "Token", fruit)
    designer.pick(control(panel, "deck"), "draw a card from 'Cards'")
    add_effect(control(panel, "after_turn"), "If you have all of")
    add_effect(control(panel, "after_turn"), "Win the game")
    panel.show_section("rivals")
    panel.page.fields["after_round"].widget.findChild(QSpinBox).setValue(0)
    assert panel.page.movers.text() == "Nothing moves it yet."
    panel.page.new_card.click()
    assert panel.page.movers.text() == "It is moved by the rules of 'Cards'."
    assert_plays_like(designer, board, 2, 6)


def test_a_night_flight_is_made_with_clicks(new_designer):
    designer, panel = opened(new_designer, drawn_only(board := known("before-dawn")))
    add(panel, "decks")
    for each in board.decks[0].cards[:-1]:
        add_effect(card := add_card(panel.page, each.text, each.count, each.color), "Go to the next")
        pick_last(designer, card, "Color", each.color)
    add_effect(add_card(panel.page, "Sun", 8), "The rival moves")
    assert not panel.page.is_forced.isVisibleTo(panel)
    control(panel, "pawns").setValue(3)
    tick(panel, "alone", "shared_pawns")
    assert control(panel, "winning").currentText() == TOGETHER
    designer.pick(control(panel, "deck"), "draw a card from 'Cards'")
    tick(panel, "hand")
    named(control(panel, "after_round"), QToolButton, "Remove this")[0].click()
    designer.window.go_to("rules", f"decks/{designer.board.decks[0].id}/6")
    panel.page.is_forced.click()
    assert_plays_like(designer, board, 3, 4)


def test_a_market_is_made_with_clicks(new_designer):
    designer, panel = opened(new_designer, bare := drawn_only(board := known("market")))
    designer.pick(control(panel, "winning"), MOST)
    assert (designer.document.history.count(), designer.board.rules.rounds) == (1, 10)
    assert "lasts 10 rounds" in designer.window.notice.text
    assert "Nothing hands out 'Gem' yet" in panel.page.ending.text()
    add(panel, "decks")
    add_effect(card := add_card(panel.page, "Treat", 2), "Give to")
    pick_last(designer, card, "Which player", "every other player:")
    set_last(card, "How many tokens", 2)
    add_effect(card := add_card(panel.page, "Hurry", 3), "Go ahead")
    set_last(card, "How many spaces", 4)
    add_effect(add_card(panel.page, "Nap"), "Miss")
    add_effect(add_card(panel.page, "To the gate"), "Go to …")
    for own, ready, effect, number in (
        ("gate", "Gate", None, None),
        ("thief", "Thief", None, 3),
        ("stall", "An empty", "Take tokens", 3),
        ("tax", "An empty", "Give back", 2),
        ("luck", "An empty", "Draw a card", None),
        ("slip", "An empty", "Go back", 4),
        ("party", "An empty", "Take from", None),
    ):
        add(panel, "types", ready)
        if effect:
            add_effect(panel.page, effect)
        if number:
            set_last(panel.page.sentences, "How many spaces" if own == "slip" else "How many tokens", number)
        paint(designer, panel, board, own)
    pick_last(designer, panel.page, "Which player", "every other player:")
    assert_plays_like(designer, board, 3, 6)
    designer.document.history.setIndex(0)
    assert designer.board == bare


def test_every_page_opens_in_every_game_and_changing_back_restores_the_rules(new_designer, prompts):
    designer, panel = opened(new_designer)
    for name in ("harvest", "before-dawn"):
        designer.document.reset(board := known(name))
        for game in ("Valhalla Quest", "Nessie's Maze", "Dice race"):
            prompts.answers = ["Change the game"]
            designer.pick(control(panel, "game"), game)
            for tab in range(1, panel.tabs.count() if game != "Nessie's Maze" else 0):
                panel.tabs.setCurrentIndex(tab)
        assert designer.board == board, name
    assert "Only a dice race has several pawns" in prompts.seen[-1]


def test_what_follows_a_turn_offers_only_what_is_allowed_there(new_designer):
    designer, panel = opened(new_designer, known("market"))
    add_effect(control(panel, "after_round"), "Choose")
    verbs = offered(named(control(panel, "after_round"), QComboBox, "What happens")[0])
    assert {"Go ahead", "Go to", "Change places with", "Take another turn", "The rival moves:"}.isdisjoint(verbs)
    add_effect(control(panel, "after_turn"), "Draw a card")
    assert offered(named(control(panel, "after_turn"), QComboBox, "Deck")[0]) == ["Cards", "a new deck"]
    panel.select(("decks", designer.board.decks[-1].id))
    card, before = add_card(panel.page, "Hop"), designer.board
    add_effect(card, "Go ahead")
    message = "A card from 'Cards' is drawn after each turn, so none of its cards can move a pawn."
    assert (designer.board, designer.window.notice.text) == (before, message)


def test_a_token_that_scores_or_changes_hands_says_why_it_cannot_be_shared(new_designer):
    designer, panel = opened(new_designer, known("market"), ("tokens", "coin"))
    panel.page.fields["shared"].widget.click()
    assert "while whoever has the most of it wins" in designer.window.notice.text
    assert not panel.page.fields["shared"].widget.isChecked()
    control(panel, "winning").setFocus()
    designer.pick(control(panel, "winning"), FIRST)
    assert (QApplication.focusWidget(), designer.board.rules) == (control(panel, "winning"), DiceRules())
    panel.select(("tokens", "coin"))
    panel.page.fields["shared"].widget.click()
    assert "while 'Thief' passes it from one player to another" in designer.window.notice.text


def test_several_tokens_are_listed_in_one_sentence_and_gained_in_passing(new_designer):
    designer, panel = opened(new_designer, known("market"), ("types", "gate"))
    page = panel.page
    named(page.passing, QToolButton, "Another token")[0].click()
    set_last(page.passing, "How many tokens", -1)
    gem = designer.board.tokens[-1].id
    assert sorted(page.record().passing.values()) == [-1, 2]
    add_effect(page, "If you have at least")
    add_effect(page, "Win the game")
    designer.pick(named(page, QComboBox, "What happens")[0], "If you have all of")
    (condition,) = page.record().effects
    assert (condition.has, [each.do for each in condition.then]) == ({"coin": 1, gem: 1}, ["win"])
    named(page.sentences, QToolButton, "Remove this token")[0].click()
    assert (len(page.record().effects[0].has), named(page.sentences, QToolButton, "Remove this token")) == (1, [])


def test_a_rival_is_changed_copied_with_its_pace_and_deleted_with_its_track(new_designer):
    designer, panel = opened(new_designer, board := known("chase"), ("rivals", "wolf"))
    designer.pick(panel.page.fields["catches"].widget.findChild(QComboBox), "the pawn goes back to its start")
    designer.pick(panel.page.fields["seeks"].widget.findChild(QComboBox), "the nearest finish")
    assert (designer.board.rivals[0].catches, designer.board.rivals[0].seeks) == ("bump", "end")
    panel.page.new_space.click()
    designer.click("s4")
    assert designer.board.types[-1].effects == (Advance(rival="wolf"),)
    assert designer.board.space("s4").type == designer.board.types[-1].id
    designer.keys("F4")
    designer.push(panel.chooser.duplicate)
    assert [each.by for each in designer.board.rules.after_round] == [3, 3]
    designer.push(panel.chooser.delete)
    assert len(designer.board.spaces) == len(board.spaces)
    designer.push(panel.chooser.delete)
    assert {space.id[0] for space in designer.board.spaces} == {"s"}
    assert (designer.board.rules.after_round, designer.board.types[-1].effects) == ((), ())
    assert "spaces went with it" in designer.window.notice.text
