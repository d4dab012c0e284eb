"""Each sentence of a rule sheet about pawns, teams, scores, hands or rivals, beside a game that does what it says."""

import random
from typing import get_args

import pytest

from runeboard_engine import Match, Rival
from runeboard_engine.board.graph import NONE, distances, reverse
from runeboard_engine.board.lanes import track_of_rival
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.rival_ways import dots_of
from tests.builders import act, do, forced, known, line, offered, player, typed
from tests.random_families import random_family


def family(name, **rules):
    board = known(f"families/{name}")
    return board.replace(rules=board.rules.replace(**rules))


def says(board, **kit):
    return {
        each.id: each.text for lines in game_of(board).rule_sheet(graph_of(board), **kit).values() for each in lines
    }


def move(origin, space):
    return {"origin": origin, "space": space}


def origins(match):
    return {choice.origin for choice in match.choices}


def placed(board, *seats):
    match = forced(board, len(seats))
    for seat, spaces in enumerate(seats, 1):
        for space in spaces:
            match.put(seat, space, player(match, seat).start)
    return match


def played_out(board, players, seed, most=400):
    match, luck = Match(board, players, seed=seed), random.Random(seed)
    for _ in range(most):
        if not match.outcome:
            match.play(luck.choice(match.choices))
    return match


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_seats_take_the_colors_that_are_listed(players):
    board = family("cross-and-circle")
    starts = [each.start for each in forced(board, players).position.players]
    assert f"with {players} players, {', '.join(starts[:-1])} and {starts[-1]}" in says(board)["seats"]


def test_entering_making_way_and_sixes():
    board = family("cross-and-circle", streak=3, tries=3)
    said = says(board)
    assert "It takes a roll of 6 for a pawn to leave the start, and it then goes just one space." in said["enter"]
    assert "you may roll up to 3 times" in said["tries"]
    assert [act(forced(board), *[1] * rolls).seat for rolls in (2, 3)] == [1, 2]
    assert offered(match := act(forced(board), 6)) == {"r0"}

    assert "one that stands a single step from there must move on" in said["must-enter"]
    assert "After a roll of 6, take another turn" in said["again-on"]
    assert (act(match, move("red", "r0"), 6).seat, origins(match)) == (1, {"r0"})

    assert "3 times in a row, the last roll moves nothing, and earns no other turn" in said["streak"]
    assert (act(match, move("r0", "r6"), 6).seat, sorted(player(match).pawns)) == (2, ["r6", "red", "red", "red"])


def test_lanes_homes_and_captures():
    board = family("cross-and-circle")
    said = says(board)
    assert "Where the way branches into your color, you must turn in." in said["lanes"]
    assert offered(act(placed(board, ["r39"], []), 1)) == {"red1"}
    assert offered(act(placed(board, ["r9"], []), 1)) == {"r10"}

    assert said["home"] == "A pawn is home while it stands on House, and can still be moved."
    assert offered(act(placed(board, ["red1"], []), 2)) == {"red3"}
    assert "Be the first to bring all 4 of your pawns home." in said["goal"]
    assert act(placed(board, ["red2", "red3", "red4", "r39"], []), 1, move("r39", "red1")).outcome.winner == 1

    assert "they go back to their start" in said["meeting"]
    assert set(player(act(placed(board, ["r3"], ["r5"]), 2, move("r3", "r5")), 2).pawns) == {"green"}
    assert "one of your own pawns on it is taken: you may pass it, but not stop there" in said["taken"]
    assert [offered(act(placed(board, ["r3", "r5"], []), roll)) for roll in (2, 3)] == [{"r7"}, {"r6", "r8"}]


def test_a_blockade_is_neither_passed_nor_taken():
    board = family("cross-and-circle", alone=False, blockades=True)
    assert "no other player's pawn may stop there, or count its steps past it" in says(board)["taken"]
    assert [act(placed(board, ["r3"], ["r5", "r5"]), roll).seat for roll in (1, 2, 3)] == [1, 2, 2]
    assert says(board)["own-pawns"] == "Your own pawns may share a space."
    assert "r5" in offered(act(placed(board, ["r3", "r5"], []), 2))


def test_a_safe_space_is_not_said_to_be_shared_where_it_holds_one():
    board = typed("start @h . end", alone=True, meeting="bump", pawns=2, h={"name": "Hut", "safe": True})
    assert "share" not in " ".join(says(board).values())
    assert "While anybody stands on Hut, that space is taken" in says(board)["taken"]
    assert act(placed(board, [], ["s1"]), 1).seat == 2


def test_a_team_has_no_meeting_and_passes_over_who_is_done():
    board = line("start . . end", "dice", one_way=True, team=True, meeting="bump")
    assert says(board)["meeting"] == "Any number of pawns may share a space."
    assert player(act(placed(board, [], ["s1"]), 1, "s1"), 2).space == "s1"
    assert "Once yours has reached the finish, you take no more turns." in says(board)["home"]
    assert act(forced(board), 3, "s3", 1, "s1").seat == 2


def test_the_score_the_rounds_and_the_gate():
    board = family("market", rounds=1)
    said = says(board)
    assert said["time-up"] == "Time is up when round 1 is over."
    assert "the highest Coin count wins. If several tie for the most, the game is drawn." in said["goal"]
    assert act(forced(board), 1, "s1", 3, "s3").outcome.winner == 2
    assert act(forced(board), 1, "s1", 2, "s2").outcome.ending == "drawn"
    assert said["type.gate"] == "Gate: Whenever you pass or land here going forward, take 2 × Coin."
    assert [player(act(placed(board, ["s19"], []), n, f"s{n - 1}")).tokens["coin"] for n in (1, 2)] == [5, 5]


def test_a_hand_is_played_from_and_forced_cards_come_first():
    board = family("before-dawn")
    said = says(board)
    assert said["hand"] == "Each player draws 3 Colors cards, and lays them face up."
    assert "you must play one of those" in said["forced"]
    assert "keeps them secret" in says(family("before-dawn", shared_pawns=False))["hand"]
    seen = set()
    for seed in range(8):
        match = Match(board, 2, seed=seed)
        cards = player(match).cards
        seen.add(must := any(each.card.forced for each in cards))
        assert (len(cards), len(match.choices)) == (3, 1 if must else len({each.number for each in cards}))
    assert seen == {True, False}


def test_a_harvest_is_told_without_pawns_or_cards():
    said = says(family("harvest"))
    assert said["goal"].endswith("have collected 4 × Apple, 4 × Pear, 4 × Plum and 4 × Cherry together.")
    assert said["face.5"] == "Basket: Add 1 × Apple, Pear, Plum or Cherry to your shared pile."
    assert not any(word in " ".join(said.values()) for word in ("pawn", "Shuffle", "finish"))
    assert says(family("harvest"), spinner=True)["move"] == "Spin, and do what the spinner shows."


def test_all_of_several_tokens_is_one_sentence():
    door = {"id": "d", "name": "Door", "effects": [do("if", has={"a": 1, "b": 2}, then=[do("win")])]}
    board = line("start @d .", "dice", parts={"types": [door], "tokens": [{"id": "a"}, {"id": "b"}]})
    assert says(board)["type.d"] == "Door: If you have all of 1 × a and 2 × b, you win the game."
    assert says(board)["goal"].endswith("To win, collect 1 × a and 2 × b, and then land on Door.")


def test_a_rivals_steps_are_not_taken_for_the_players_in_a_maze():
    board = line("start start red blue orange:end", team=True)
    rules = board.rules.replace(after_round=[do("advance", rival="kraken")])
    board = board.replace(rules=rules, rivals=[Rival(id="kraken", start="s0", seeks="pawn", catches="game")])
    assert not {"ahead", "going-on"} & says(board).keys()
    assert says(board)["time-up"] == "You all lose when kraken catches a pawn."
    assert act(forced(board, 1), "red", "s2", "green").outcome.ending == "lost"


CAUSES = {
    "That was the last round.": "is over",
    "has arrived, and time is up.": "when wolf reaches",
    "catches a pawn, and time is up.": "when wolf catches a pawn",
    "for company that cannot come.": "waits for company",
    "Time is up.": "says so",
}


def test_however_time_is_up_the_sheet_has_said_so():
    met = set()
    for seed in (0, 1, 15, 16, 30, 39, 41, 60, 74, 87):
        board, players = random_family(seed)
        log = " ".join(map(str, played_out(board, players, seed, 80).log[-3:]))
        for ending in (each for each in CAUSES if each in log):
            met.add(ending)
            assert CAUSES[ending] in says(board)["time-up"], seed
    assert len(met) >= 4


def step_by_the_sheet(graph, rival, space, pawns):
    ahead = track_of_rival(graph, graph.index[rival.start]).ahead
    safe = {at for at, own in enumerate(graph.types) if graph.kinds[at] in ("start", "end") or (own and own.is_safe)}
    left = distances(reverse(ahead), graph.ends if rival.seeks == "end" else sorted(pawns - safe))
    if left[space] in (NONE, 0):
        return space, False
    ways = [other for other in ahead[space] if left[other] == left[space] - 1]
    dots = [dots_of(graph).get((space, other), 0) for other in ways]
    assert dots.count(max(dots)) == 1
    return ways[dots.index(max(dots))], len(ways) > 1


def test_the_dots_on_the_board_send_a_rival_the_way_that_the_rules_do():
    ties = 0
    for seed in range(150):
        board, luck = random_family(seed)[0], random.Random(seed)
        if board.rivals:
            rival = board.rivals[0].replace(catches="nobody")
            rules = {"game": "dice", "faces": [0], "after_turn": [do("advance", rival="wolf")]}
            board = board.replace(rules=rules, rivals=[rival])
            graph, match = graph_of(board), forced(board, 3)
            free = [each.id for each in board.spaces if not (each.owner or each.kind == "end" or each.type)]
            for _ in range(6 if free else 0):
                if match.outcome:
                    break
                match.put(luck.randint(1, 3), luck.choice(free))
                pawns = {graph.index[each.space] for each in match.position.players}
                wanted, is_tied = step_by_the_sheet(graph, rival, graph.index[match.position.rivals["wolf"]], pawns)
                ties += is_tied
                assert graph.index[act(match, 0).position.rivals["wolf"]] == wanted, seed
    assert ties >= 5


@pytest.mark.parametrize("language", get_args(Language))
def test_every_family_has_a_sheet_whose_paragraphs_can_be_reworded(language):
    for seed in range(40):
        board = random_family(seed)[0].replace(language=language)
        sheet = game_of(board).written_sheet(graph_of(board), spinner=seed % 2 == 0)
        lines = [each for section in sheet.values() for each in section]
        assert len({each.id for each in lines}) == len(lines)
        assert not any("{" in each.text for each in lines)


def test_what_players_are_given_plays_the_same_games():
    for seed in range(6):
        board, players = random_family(seed)
        given = for_players(board)
        assert played_out(given, players, seed, 40).log == played_out(board, players, seed, 40).log
        assert says(given) == says(board)


@pytest.mark.parametrize(
    ("asked", "is_offered", "rule", "left"),
    [
        (2, False, "Trade 2 × a for 3 × b if you can.", {"a": 1, "b": 3}),
        (2, True, "You may trade 2 × a for 3 × b.", {"a": 1, "b": 3}),
        (1, False, "If you have one a, give back 2 × a, then take 3 × b.", {"a": 0, "b": 6}),
    ],
)
def test_a_trade_is_called_one_only_if_the_whole_price_is_asked_for(asked, is_offered, rule, left):
    deal = [do("gain", token="a", count=-2), do("gain", token="b", count=3)]
    then = [do("choose", options=[{"effects": deal}, {"text": "No"}])] if is_offered else deal
    shop = {"id": "s", "name": "Shop", "effects": [do("if", token="a", at_least=asked, then=then)]}
    parts = {"types": [shop], "tokens": [{"id": "a", "start": 3}, {"id": "b"}]}
    board = line("start @s @s .", "dice", one_way=True, parts=parts, die=1, rounds=2, score="b")
    assert says(board)["type.s"] == f"Shop: {rule}"
    assert phrases_of(board).caption(board.types[0]) == ("Shop +3" if asked == 2 else "Shop")
    match = Match(board, 1)
    while not match.outcome:
        match.play(match.choices[0])
    assert player(match, 1).tokens == left


@pytest.mark.parametrize("stops", [False, True])
def test_an_end_is_said_to_be_missed_only_if_a_pawn_can_pass_it(stops):
    board = typed("start end:orange:@g red", "nessie", g={"stops": stops})
    assert ("past the Grotto" in says(board)["turning"]) != stops
    assert offered(act(forced(board, 1), "red")) == {"s1" if stops else "s2"}
