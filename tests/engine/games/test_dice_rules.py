import pytest

from tests.builders import act, forced, grid, line, offered, player


def race(text, **options):
    return line(text, "dice", one_way=True, **options)


def test_a_pawn_walks_exactly_the_roll():
    assert offered(act(forced(race("start . . . end")), 3)) == {"s3"}


def test_the_die_has_as_many_sides_as_the_rules_say():
    assert [choice.number for choice in forced(race("start end", die=3)).choices] == [1, 2, 3]


def test_a_walk_never_steps_straight_back():
    assert offered(act(forced(line("start . . . . . end", "dice"), 1), 3, "s3", 2)) == {"s1", "s5"}


def test_a_walk_may_come_round_to_where_it_began():
    assert "a0" in offered(act(forced(grid("S.#E ..##", "dice")), 4))


def test_an_end_is_never_passed_and_takes_an_exact_roll():
    match = act(forced(race("start . end .")), 3)
    assert (player(match).space, match.seat) == ("s0", 2)


def test_with_any_finish_an_end_met_early_is_an_alternative():
    assert offered(act(forced(race("start . end . . .", finish="any", links=[(1, 3)])), 3)) == {"s2", "s4"}


def test_pawns_never_block_each_other():
    match = act(forced(race("start . >1 end"), 6), *[1, "s1"] * 5, 2, "s2")
    assert {each.space for each in match.position.players} == {"s1"}


def test_there_are_no_coins():
    assert player(act(forced(race("start coin end")), 1, "s1")).coins == 0


@pytest.mark.parametrize("kind", ["rest", "lair"])
def test_a_lair_acts_as_a_rest(kind):
    assert player(act(forced(race(f"start {kind} end")), 1, "s1")).lost_turns == 1
