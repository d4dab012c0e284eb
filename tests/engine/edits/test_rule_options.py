"""Options bring about what they need, and a board stays valid through every change of its rules."""

import random
from pathlib import Path

import pytest

from runeboard_engine import BoardError, Match, dumps, load, loads
from runeboard_engine.board.effects import Advance
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.edits.basic import apply_special, delete, space_refs
from runeboard_engine.edits.components import adoption, delete_component, key_of, needs_of, put_component
from runeboard_engine.edits.games import with_game
from runeboard_engine.edits.ready_made import own_specials, with_rival
from runeboard_engine.edits.rule_options import with_option, with_way_to_win
from runeboard_engine.games.options import applying, is_in_force, options_of
from runeboard_engine.games.table import GAMES
from runeboard_engine.games.winning import WAYS, way_to_win, winning_in_short
from tests.builders import line

FAMILIES = Path(__file__).parents[2] / "boards" / "families"
NAMES = sorted(path.name.removesuffix(".board.json") for path in FAMILIES.glob("*.board.json"))
RACE = line("start . . . . . . . end", "dice", one_way=True)


def known(name):
    return load(FAMILIES / f"{name}.board.json")


def clicked(board, luck, earlier):
    """One of the changes that the Rules step offers."""
    ticks = [(name, each) for name, each in options_of(board).items() if each.when_ticked and name in applying(board)]
    parts = [*board.types, *board.decks, *board.tokens, *board.rivals]
    match luck.randrange(9):
        case 0:
            return with_game(board, luck.choice([*GAMES, "dice", "dice"]), earlier)
        case 1 if "team" in vars(board.rules):
            board = with_way_to_win(board, way := luck.choice(list(WAYS)))
            assert way_to_win(board) == way
        case 2 if parts and luck.random() < 0.3:
            return delete_component(board, key_of(luck.choice(parts)))
        case 3 if "deck" in vars(board.rules):
            return with_option("deck", board, luck.choice([None, *(deck.id for deck in board.decks)]))
        case 4 if board.tokens:
            try:
                return put_component(board, (token := luck.choice(board.tokens)).replace(shared=not token.shared))
            except BoardError as error:
                refusal = str(error)
            assert "cannot be shared while" in refusal
        case _ if ticks:
            name, option = luck.choice(ticks)
            was_on, off = is_in_force(board, name), type(board.rules).model_fields[name].default
            board = with_option(name, board, off if was_on else option.when_ticked(board))
            assert is_in_force(board, name) != was_on
    return board


@pytest.mark.parametrize("name", NAMES)
def test_no_run_of_clicks_ends_in_a_contradiction(name):
    luck = random.Random(name)
    for _ in range(3):
        board, earlier = known(name), []
        for _ in range(30):
            board, earlier = clicked(board, luck, earlier), [board.rules, *earlier]
            winning_in_short(board)
        assert loads(dumps(board)) == board


def test_the_most_of_something_picks_a_token_and_limits_the_rounds_only_if_it_must():
    scored = with_way_to_win(RACE, "most")
    assert ([token.id for token in scored.tokens], scored.rules.rounds) == ([scored.rules.score], None)
    tokens = [{"id": "key", "most": 1}, {"id": "gem", "shared": True}, {"id": "nut", "most": 9}]
    assert with_way_to_win(RACE.replace(tokens=tokens), "most").rules.score == "nut"
    assert with_way_to_win(RACE.replace(tokens=tokens[:2]), "most").rules.score == "gem-2"
    assert with_way_to_win(with_way_to_win(known("market"), "first"), "most") == known("market")
    assert with_way_to_win(known("harvest"), "most").rules.rounds is None
    assert with_way_to_win(with_option("rounds", scored, 10), "together").rules.rounds == 10
    assert with_way_to_win(with_option("rounds", known("market"), 7), "together").rules.rounds == 7


def test_how_it_is_won_goes_along_to_the_other_pawn_game_and_back():
    maze = with_game(dice := known("before-dawn"), "nessie")
    assert family_of(maze.rules).team
    assert with_game(maze, "dice", [dice.rules]) == dice
    back = with_game(with_way_to_win(maze, "most"), "dice", [dice.rules])
    assert (way_to_win(back), back.rules.pawns, back.rules.hand) == ("most", 3, 3)


def test_a_rival_goes_with_its_start_and_a_condition_keeps_the_tokens_that_are_left():
    assert delete(known("chase"), space_refs(["d0"])).rules.after_round == ()
    harvest = delete(known("harvest"), space_refs(["nest"]))
    assert (harvest.rivals, harvest.decks[0].cards[-1].effects) == ((), ())
    assert list(delete_component(harvest, ("tokens", "pear")).rules.after_turn[0].has) == ["apple", "plum", "cherry"]


def test_a_rival_that_comes_without_its_start_is_replaced_by_the_boards_own_or_forgotten():
    chase = put_component(known("chase"), known("chase").types[0].replace(effects=[Advance(rival="wolf")]))
    brought, named = needs_of(chase, chase.types)
    assert named == {"d0"}
    assert RACE.replace(**adoption(RACE, brought, {})[0]).types[0].effects == ()
    harvest = known("harvest")
    assert harvest.replace(**adoption(harvest, brought, {})[0]).types[0].effects == (Advance(rival="crow"),)


def test_the_ready_made_rival_and_spaces_play():
    harvest = known("harvest")
    board = with_rival(harvest.replace(rules=RACE.rules, decks=(), rivals=()), "nest")
    match = Match(board, players=2, seed=1)
    while not match.outcome:
        match.play(match.suggest("random"))
    assert match.turns == 2 * 5
    new = {each.type for each in own_specials(board)} - {each.type for each in own_specials(RACE)}
    assert new == {"home", "gate", "thief", "goal", "rival-moves"}
    for special in own_specials(board):
        board = apply_special(board, [], special)
    assert loads(dumps(board)) == board


def test_how_to_finish_is_not_asked_where_only_the_rival_has_a_finish():
    assert "finish" not in applying(with_option("deck", known("harvest"), None))
    assert "finish" in applying(known("chase"))
