"""Types, decks and tokens are deleted, copied and pasted with no reference left dangling."""

import random

import pytest

from runeboard_engine import Board, DiceRules, check, dumps, loads
from runeboard_engine.edits import clipboard
from runeboard_engine.edits.basic import apply_special, delete, retyped, space_refs
from runeboard_engine.edits.components import delete_component, key_of, put_component
from runeboard_engine.edits.ready_made import own_specials
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_samples import sample
from tests.builders import do, line, typed
from tests.random_rules import random_rules

EMPTY = Board(rules=DiceRules())


def pasted(board, source, *ids):
    return clipboard.paste(board, loads(dumps(clipboard.copy(source, space_refs(ids)))), 0, 30)[0]


def rule_on(board, space):
    return phrases_of(board).rule(next(each for each in board.types if each.id == space.type))


def test_deleting_takes_out_what_named_it():
    goose, quiz = sample("game-of-the-goose"), sample("quiz-race")
    assert [throw.faces for throw in delete(goose, space_refs(["s26"])).rules.throws if throw.effects] == [(4, 5)]
    assert delete(goose, space_refs(["s0"])).rules.throws == ()
    assert not any(space.type == "goose" for space in delete_component(goose, ("types", "goose")).spaces)
    assert delete_component(quiz, ("decks", "questions")).types[0].effects == ()
    assert delete_component(sample("sweet-lane"), ("decks", "sweets")).rules.deck is None
    gate = delete_component(sample("nessies-key"), ("tokens", "key")).types[1]
    assert [effect.do for effect in gate.effects] == ["move"]


def test_a_copied_space_brings_its_type_deck_and_tokens_and_nothing_else():
    board = pasted(EMPTY, sample("quiz-race"), "s2")
    assert [[each.id for each in part] for part in (board.types, board.decks, board.tokens)] == [
        ["question"],
        ["questions"],
        ["star"],
    ]
    again = pasted(board, sample("quiz-race"), "s3")
    assert (again.types, again.decks, len(again.spaces)) == (board.types, board.decks, 2)


def test_what_differs_from_its_namesake_arrives_under_a_new_name_once():
    quiz = sample("quiz-race")
    other = put_component(quiz, quiz.tokens[0].replace(most=9))
    board = pasted(pasted(other, quiz, "s2"), quiz, "s3")
    assert [each.name for each in board.tokens] == ["Star", "Star 2"]
    assert [each.type for each in board.spaces[-2:]] == ["question-2"] * 2
    assert board.decks[-1].effects[0].right[0].token == "star-2"


def test_a_goto_follows_its_target_if_that_is_copied_and_is_dropped_if_that_is_gone():
    board = typed("start @f . end", f=[do("goto", target="s2"), do("again")])
    assert pasted(board, board, "s1").types == board.types
    both = pasted(board, board, "s1", "s2")
    assert both.types[-1].effects[0].target == both.spaces[-1].id
    alone = pasted(EMPTY, board, "s1")
    assert rule_on(alone, alone.spaces[0]) == "Take another turn."


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_random_edits_always_give_a_board_that_loads(game):
    for seed in range(25):
        board, luck = random_rules(game, seed), random.Random(seed)
        for _ in range(5):
            ids = [space.id for space in luck.sample(board.spaces, 3)]
            other = random_rules(luck.choice(["dice", "nessie"]), seed + 1)
            board = luck.choice(
                [
                    delete(board, space_refs(ids[:1])),
                    pasted(board, board, *ids),
                    pasted(board, other, *(space.id for space in other.spaces[:4])),
                    clipboard.mirrored_copy(board, space_refs(ids), 0)[0],
                    delete_component(board, key_of(luck.choice([*board.types, *board.decks, *board.tokens]))),
                ]
            )
            assert loads(dumps(board)) == board


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_every_ready_made_space_makes_a_good_board(game):
    bag = {"bag": {"red": 1, "blue": 1}} if game == "nessie" else {}
    plain = line("start " + "red blue " * 8 + "red:end", game, one_way=game == "dice", **bag)
    specials = {special.type: special for special in own_specials(plain)}
    assert len(specials) == 10
    for id, special in specials.items():
        board = apply_special(plain, [plain.space("s2")], specials["key"]) if id == "door" else plain
        board = apply_special(board, [plain.space("s7")], special)
        assert (board.space("s7").type, board.space("s7").color, check(board)) == (id, "red", [])


def test_a_type_brings_and_takes_its_color_unless_colors_are_rules():
    quiz, maze = sample("class-quiz"), sample("nessies-key")
    homework = next(each for each in own_specials(quiz) if each.type == "homework")
    plain, question = quiz.space("s1"), quiz.space("s2")
    painted = apply_special(quiz, [plain, question], homework)
    assert [painted.space(id).color for id in ("s1", "s2")] == ["red", "red"]
    assert retyped(quiz, [question], None)[0].color is None
    assert [each.color for each in retyped(maze, maze.spaces, "current")] == [each.color for each in maze.spaces]
