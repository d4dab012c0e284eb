"""What the records add up to. The games here are short enough to work out on paper."""

from pathlib import Path

import pytest

from runeboard_engine import GameRecord
from runeboard_engine.formats.record import Seat
from runeboard_engine.playtests import summary
from runeboard_engine.playtests.bots import bots_beside, landing_maps, measured_options, with_measured_options
from runeboard_engine.playtests.figures import Games, Table
from runeboard_engine.playtests.moments import outline, pinned
from runeboard_engine.playtests.played import replayed
from runeboard_samples import NAMES, sample
from tests import testers
from tests.builders import act, do, forced, line, typed

CARDS = [{"text": "2 + 2?", "answer": "4"}, {"text": "<b>Who?</b>"}]
BOARD = typed(
    "start @q rest . . . end",
    q=[do("draw", deck="d")],
    decks=[{"id": "d", "returns": True, "effects": [do("ask")], "cards": CARDS}],
    finish="any",
)
FIRST, SECOND = {"deck": "d", "number": 1}, {"deck": "d", "number": 2}
# Turns 1 to 3 begin at actions 0, 2 and 6. Seat 1 loses turn 3, so action 6 is seat 2's turn 4. Seat 1 wins turn 5.
MOVES = 2, "s2", 1, "s1", FIRST, False, 3, "s4", 4, "s6"
TIMES = [{"action": at, "seconds": seconds} for at, seconds in ((0, 10), (2, 30), (6, 6), (8, 14))]


def played(moves=MOVES, controllers=("human", "human"), name="a.json", **said):
    seats = tuple(Seat(name=name, controller=each) for name, each in zip(("Al", "Bo"), controllers, strict=True))
    return replayed(Path(name), GameRecord.of(act(forced(BOARD), *moves), seats).replace(**said))


def games(*each):
    return Games(BOARD, each)


def texts(lines):
    return [text for each in lines for text in (each.text, *texts(each.below))]


def test_a_lost_turn_counts_toward_the_seconds_of_a_turn():
    found = games(played(turn_times=TIMES))
    assert (found.mean_turns, found.wins_by_seat, found.minutes, found.seconds_per_turn) == (5, (1, 0), [1], 12)


def test_a_bots_seat_is_left_out_of_all_that_is_said_of_people():
    found = games(played(controllers=("human", "expert"), turn_times=TIMES, waits=[{"action": 5, "seconds": 60}]))
    assert (found.seconds_per_turn, found.answer_rate, found.landings) == (24 / 3, None, {"s2": 1, "s6": 1})
    assert (found.missed_questions, found.hesitations, list(found.tables)) == ([], [], [Table(2, "some")])
    assert found.seat_records(of_people=True) == [(1, 1), (0, 0)]
    assert found.seat_records(of_people=False) == [(0, 0), (0, 1)]
    assert "Wins against bots" in summary.doubts(found, {})[1]


def test_games_of_bots_alone_say_nothing_of_people():
    found = games(played(MOVES[:4], ("casual", "expert"), turn_times=TIMES))
    assert (found.minutes, found.stops, found.landings, measured_options(BOARD, found)) == ([], [], {}, {})
    assert summary.doubts(found, {}) == ["No person played, so this shows nothing about people."]


def test_a_break_counts_as_a_usual_turn():
    times = [*TIMES[:3], {"action": 8, "seconds": 3600}]
    assert games(played(turn_times=times)).minutes == [pytest.approx((10 + 30 + 6 + 10) / 60)]


@pytest.mark.parametrize("times", [[], TIMES[2:], [{"action": 900, "seconds": 5}]])
def test_a_game_that_was_not_timed_throughout_has_no_minutes(times):
    found = games(played(turn_times=times))
    assert (found.minutes, found.seconds_per_turn) == ([], None)
    assert summary.opening(found)[1] == "No finished game was timed, so the real length is not known."


def test_a_game_that_was_left_counts_but_has_no_length():
    found = games(played(), played(MOVES[:6], name="b.json", turn_times=TIMES[:2]))
    assert (found.games, found.mean_turns, found.minutes) == (2, 5, [])
    assert [tuple(game.last) for game in found.stops] == [(6, 2, 4, "s1")]


@pytest.mark.parametrize(
    ("moves", "controllers", "moment", "told"),
    [
        (6, ("human", "expert"), (6, 1, 4, "s2"), "Al left in Bo's turn (game 1, turn 4)"),
        (1, ("expert", "human"), (1, 2, 1, "s0"), "Bo left in Al's turn (game 1, turn 1)"),
        (6, ("expert", "human"), (6, 2, 4, "s1"), "Left at Bo's turn (game 1, turn 4)"),
    ],
)
def test_giving_up_is_pinned_on_a_persons_space_whoever_was_to_play(moves, controllers, moment, told):
    remark = {"action": moves, "space": "s5", "text": "Slow"}
    found = games(game := played(MOVES[:moves], controllers, feedback={"fun": 1}, remarks=[remark]))
    lines = outline(found)
    assert (tuple(game.last), told in texts(lines), game.remarks[0][0].seat) == (moment, True, moment[1])
    assert [place.topic for place in pinned(lines)[moment[3]]] == ["rating", "stop"]


def test_giving_up_in_a_game_of_tiles_is_pinned_on_the_persons_last_tile():
    record = testers.game(sample("valhalla-hex"), 1, ("human", "expert"))
    steps = zip(record.actions, record.moments(), strict=False)
    laid = [(at, match.seat, action.space) for at, (action, match) in enumerate(steps) if action.space]
    stop = [at for at, seat, _ in laid if seat == 2][2]
    left = replayed(Path("a.json"), record.replace(actions=record.actions[:stop]))
    assert left.last.space == [space for at, seat, space in laid if seat == 1 and at < stop][-1]


def test_a_hesitation_is_long_for_its_own_step():
    def waiting(answer, roll):
        return played(waits=[{"action": at, "seconds": each} for at, each in ((0, 2), (2, 2), (5, answer), (6, roll))])

    found = games(*[waiting(12, 2) for _ in range(5)], waiting(20, 9), waiting(40, 7), waiting(400, 2))
    assert [(pause.step, pause.seconds, pause.moment.space) for _, pause in found.hesitations] == [
        ("answer", 40, "s1"),
        ("roll", 9, "s1"),
    ]


def test_missed_questions_come_most_missed_first_and_set_the_answer_rate():
    asked = [(FIRST, False), (SECOND, False), (SECOND, False), (SECOND, True), (FIRST, True), (FIRST, True)]
    found = games(*[played((1, "s1", *each), turn_times=[{"action": 0, "seconds": 7.26}]) for each in asked])
    assert [(each.text, each.asked, len(each.missed)) for each in found.missed_questions] == [
        ("<b>Who?</b>", 3, 2),
        ("2 + 2?", 3, 1),
    ]
    rules = with_measured_options(BOARD, found).rules
    assert (rules.answer_rate, rules.seconds_per_turn) == (50, 7.3)


def test_each_line_of_the_outline_leads_to_its_moment():
    remarks = [{"action": 3, "space": "s4", "text": "Too\nfar"}, {"action": 99, "space": "gone", "text": "?"}]
    feedback = {"fun": 2, "length": "long", "confusing": "Cards"}
    undos = [{"action": 7, "space": "s4"}, {"action": 6}]
    lines = outline(games(played(remarks=remarks, feedback=feedback, undos=undos, comment="Hm")))
    moments = {each.text: each.action for top in lines for place in top.below for each in place.below}
    assert moments == {
        "“Too far” (Al and Bo, game 1, turn 2)": 3,
        "“?” (Al and Bo, game 1, turn 5)": 10,
        "Fun: 2 of 5. Length: too long. Confusing: “Cards” Comment: “Hm” (Al and Bo, game 1, turn 5)": 10,
        "Bo took a step back (game 1, turn 4)": 6,
        "Bo missed it (game 1, turn 2)": 5,
    }
    assert {id: [(place.pin, place.topic) for place in places] for id, places in pinned(lines).items()} == {
        "s4": [("a", "remark"), ("a", "undo")],
        "s6": [("b", "rating")],
        "s1": [("c", "undo")],
    }
    assert {"At no space", "Game 1: Al won after 5 turns (a.json)"} <= set(texts(lines))


def test_without_pawns_a_moment_is_at_the_tile_that_was_being_laid():
    record = testers.game(board := sample("valhalla-quest"))
    at = [at for at, action in enumerate(record.actions) if action.step == "lay"][5]
    waits = [{"action": each, "seconds": 50 if each == at else 1} for each in range(at + 1)]
    ((_, pause),) = Games(board, (replayed(Path("a"), record.replace(waits=waits)),)).hesitations
    assert pause.moment.space == record.actions[at].space


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (3, 0, "from 44% to 100%. That does not show"),
        (9, 3, "from 47% to 91%. That does not show"),
        (10, 2, "from 55% to 95%. That is more than luck"),
    ],
)
def test_a_few_wins_are_not_called_unfair(first, second, verdict):
    found = games(*[played((6, "s6"))] * first, *[played((3, "s3", 6, "s6"))] * second)
    few, fairness = summary.doubts(found, {})
    assert few.startswith(f"{first + second} games can show little")
    assert verdict in fairness


def test_people_stand_beside_bots_at_a_table_of_their_size():
    found = games(played(turn_times=TIMES))
    bots = bots_beside(BOARD, (2,))
    _, table = summary.blocks(found, bots)
    assert (table.title, table.rows[1]) == ("2 people: 1 game", ("Turns", "5", f"{bots[2].mean_turns:.0f}"))
    assert summary.doubts(found, bots)[-1].endswith("so 5 shows no difference.")
    assert summary.doubts(games(*[played((6, "s6"))] * 20), bots)[-1].endswith("people's games are shorter.")
    people, simulated = landing_maps(found, bots).values()
    assert (people["s2"], people["s3"], sum(simulated.values())) == (1, 0, pytest.approx(4, abs=0.3))


def test_length_is_judged_only_from_enough_games_among_people():
    bots, quick = bots_beside(BOARD, (2,)), (6, "s6")
    assert summary.doubts(games(*[played(quick)] * 9), bots)[-1].endswith("is shorter, but it takes 10 games to tell.")
    assert "turns" not in " ".join(summary.doubts(games(*[played(quick, ("human", "casual"))] * 20), bots))


def test_a_seat_that_people_and_bots_took_by_turns_gives_both():
    found = games(played(controllers=("human", "expert")), played(controllers=("expert", "human")))
    assert [row.people for row in summary.blocks(found, {})[-1].rows[1:]] == [
        "people 1 of 1, bots 1 of 1",
        "people 0 of 1, bots 0 of 1",
    ]


def test_bots_do_not_play_a_board_with_errors():
    assert bots_beside(line("start . .", "dice"), (2,)) == {}


@pytest.mark.parametrize("name", NAMES)
def test_every_sample_is_timed_and_its_landings_are_counted(name):
    record = testers.game(board := sample(name), turn=lambda _: 6, wait=lambda _: 2)
    found = Games(board, (replayed(Path("a"), record),))
    assert found.minutes == [pytest.approx(len(record.turn_times) / 10)]
    assert found.landings.keys() >= {each.space for each in record.actions if each.step in ("move", "lay")}
    assert found.seconds_per_turn * found.mean_turns == pytest.approx(60 * found.minutes[0])
