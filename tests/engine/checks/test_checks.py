import pytest

from runeboard_engine import Art, Board, Link, Space, Text, Zone, check
from runeboard_engine.edits.basic import Ref, delete, put, space_refs, update
from runeboard_engine.edits.fixes import fix_for
from runeboard_samples import NAMES, sample
from tests.builders import EXPECTED, KNOWN, codes, do, grid, issues, known, line, typed

RED_AND_BLUE = {"bag": {"red": 1, "blue": 1}}
GOOD = line("start red blue red blue red:end", **RED_AND_BLUE)


def moved(id, **fields):
    return update(GOOD, space_refs([id]), **fields)


@pytest.mark.parametrize("name", KNOWN)
def test_known_answers(name):
    expected, found = EXPECTED[name], check(known(name))
    errors = [issue for issue in found if issue.severity == "error"]
    assert [issue.code for issue in errors] == [expected["error"]] * bool(expected["error"])
    assert set(expected.get("spaces_include", ())) <= {id for issue in errors for id in issue.spaces}
    if "warnings" in expected:
        assert [issue.code for issue in found] == expected["warnings"]


@pytest.mark.parametrize("board", [GOOD, *map(sample, NAMES)], ids=["line", *NAMES])
def test_a_good_board_raises_nothing(board):
    assert check(board) == []


CASES = {
    "no-start": (moved("s0", kind="plain"), ("s0",)),
    "no-end": (moved("s5", kind="plain"), ("s5",)),
    "unreachable": (put(GOOD, Space(id="far", x=24, y=55, color="red")), ("far",)),
    "dead-end": (line("start red red:end red", one_way=True, bag={"red": 1}), ("s3",)),
    "trap": (line("start red blue red:>0 red:end", **RED_AND_BLUE), ("s0", "s1", "s2")),
    "passage-incomplete": (line("start red red red:end", passages=[[1]], bag={"red": 1}), ("s1",)),
    "goto-no-target": (moved("s2", kind="goto"), ("s2",)),
    "starts-blocked": (grid("SS. ... ..E"), ("a0", "b0")),
    "too-few-tiles": (grid("S..E .... S..E", tiles={"red": 9, "blue": 1}), ("a0", "a2")),
    "instant-win": (line("start red blue:end", **RED_AND_BLUE), ("s2",)),
    "never-landed": (line("start red coin red:end", bag={"red": 1}), ("s2",)),
    "missing-color": (moved("s2", color="green"), ("s2",)),
    "no-effect": (line("start . . . coin . . . end", "dice"), ("s4",)),
    "unfair-start": (line("start red red red red start red red:end", bag={"red": 1}), ("s5", "s0")),
    "chokepoint": (grid("S.#####. ..#####. S......E"), ("d2", "e2")),
    "deadlock": (known("faults/jam"), ("s1", "s2")),
    "endless-chain": (typed("start . . @a . . . end", die=3, a=[do("goto", target="s3")]), ("s3",)),
    "long-leap": (line(f"start blue {'red ' * 8} blue:end", **RED_AND_BLUE), ("s1", "s2")),
    "hidden-space": (put(GOOD, Text(id="t", x=72, y=24, text="Hi")), ("s2",)),
    "empty-zone": (put(GOOD, Zone(id="z", polygon=[(70, 50), (80, 50), (75, 60)], danger=25)), ()),
    "overlap": (moved("s2", x=64), ("s1", "s2")),
    "crossing": (put(GOOD, Link(source="s1", target="s3")), ("s1", "s2", "s3")),
    "off-board": (moved("s2", y=5), ("s2",)),
    "looks-linked": (put(GOOD, Space(id="t", x=72, y=42.5, color="red"), Link(source="t", target="s1")), ("s2", "t")),
}


@pytest.mark.parametrize("code", CASES)
def test_one_cause_gives_one_issue(code):
    board, spaces = CASES[code]
    (issue,) = check(board)
    assert (issue.code, issue.spaces) == (code, spaces)


@pytest.mark.parametrize(
    "code",
    [
        "unreachable",
        "dead-end",
        "trap",
        "passage-incomplete",
        "goto-no-target",
        "missing-color",
        "no-effect",
        "overlap",
        "off-board",
        "looks-linked",
        "long-leap",
        "empty-zone",
    ],
)
def test_a_fix_mends_its_issue(code):
    board = CASES[code][0]
    assert code not in codes(fix_for(board, check(board)[0]).apply())


@pytest.mark.parametrize(
    ("board", "words", "causes"),
    [
        (known("goto-wall"), "every orange draw stops on 'Go to start' before the Grotto", ("s3",)),
        (known("grotto-color-not-in-bag"), "the bag has no orange stone", ("s3",)),
        (
            known("six-snakes"),
            "every roll toward the finish ends on a go-to space",
            tuple(f"s{at}" for at in range(3, 9)),
        ),
        (line("start red end"), "the Grotto has no color", ("s2",)),
        (
            delete(line("start red . red:end red", passages=[[2, 4]]), [Ref("links", ("s2", "s3"))]),
            "the second spot after the start has no color",
            ("s2",),
        ),
    ],
)
def test_a_trap_names_its_cause(board, words, causes):
    (trap,) = issues(board, "trap")
    assert words in trap.message
    assert trap.causes == causes
    assert trap.route[0] in trap.spaces


def test_a_trap_behind_a_paid_goto_needs_a_coin_to_be_had():
    def board(**rules):
        made = line("red:end red start blue:coin red:lair blue:>4", **RED_AND_BLUE, **rules)
        return made.replace(links=[*made.links[:-1], Link(source="s4", target="s5", one_way=True)])

    assert issues(board(coins=0), "trap") == []
    assert "s5" in issues(board(coins=1), "trap")[0].spaces


def test_a_start_that_no_seat_takes_cannot_trap():
    starts = line("start start start start red red:end", bag={"red": 1})
    extra = [Space(id="t", x=144, y=60, kind="start"), Space(id="u", x=120, y=60, color="red", kind="goto", target="t")]
    links = [Link(source="t", target="u"), Link(source="u", target="s4", one_way=True)]
    assert "trap" not in codes(put(starts, *extra, *links))
    assert "trap" in codes(put(starts, extra[0].replace(number=1), extra[1], *links))


def test_a_goto_to_a_goto_has_no_effect():
    assert issues(line("start . >4 . >1 . . . end", "dice"), "no-effect")[0].causes == ("s4",)


def test_colors_never_count_as_having_no_effect():
    assert check(line("start red blue red blue red blue red end", "dice")) == []


@pytest.mark.parametrize(
    ("steps", "is_unfair"), [((8, 10), False), ((7, 10), True), ((16, 20), False), ((15, 20), True)]
)
def test_a_start_is_unfair_past_a_fifth_and_two_steps(steps, is_unfair):
    words = ["start", *["."] * (steps[0] - 1), "end", *["."] * (steps[1] - 1), "start"]
    assert ("unfair-start" in codes(line(" ".join(words), "dice"))) == is_unfair


@pytest.mark.parametrize(("shape", "x", "y", "overlaps"), [
    ("circle", 17.5, 0, False), ("circle", 17.4, 0, True), ("square", 18, 0, False), ("square", 17.5, 17.5, False),
    ("square", 17, 17, True), ("hexagon", 9, 15.588, False), ("hexagon", 0, 19, True),
])  # fmt: skip
def test_spaces_overlap_past_half_a_millimeter(shape, x, y, overlaps):
    board = Board(spaces=[Space(id="a", x=50, y=50, shape=shape), Space(id="b", x=50 + x, y=50 + y, shape=shape)])
    assert ("overlap" in codes(board)) == overlaps


def test_links_that_cross_are_found_and_a_bend_can_part_them():
    square = grid("S. .E", "dice")
    crossed = put(square, Link(source="a0", target="b1"), Link(source="b0", target="a1"))
    assert issues(crossed, "crossing")[0].spaces == ("a0", "a1", "b0", "b1")
    assert "crossing" not in codes(put(GOOD, Link(source="s1", target="s3", bend=0.5)))


@pytest.mark.parametrize(
    "part", [Zone(id="z", polygon=[(-5, 0), (5, 0), (5, 5)], danger=30), Art(id="a", name="sun", x=-1, y=5)]
)
def test_things_other_than_spaces_can_be_off_the_board(part):
    assert codes(put(GOOD, part)) == {"off-board"}


def test_a_heap_of_spaces_is_one_issue():
    heap = Board(spaces=[Space(id=str(at), x=50, y=50) for at in range(3000)])
    assert len(issues(heap, "overlap")) == 1


def test_a_board_made_smaller_is_mended_by_scaling():
    board = sample("nessies-maze").replace(width=420, height=297)
    assert check(fix_for(board, check(board)[0]).apply()) == []


def test_spaces_with_the_same_label_can_be_told_apart():
    board = update(CASES["unfair-start"][0], space_refs(["s0", "s5"]), label="Start")
    assert check(board)[0].message.startswith(
        "'Start' (the right one) is 2 steps from the Grotto, but 'Start' (the left one)"
    )


def test_a_missing_link_is_pointed_out():
    for issue in check(delete(GOOD, [Ref("links", ("s2", "s3"))])):
        assert set(issue.causes) == {"s2", "s3"}


def test_a_target_on_a_space_that_is_no_goto_has_no_effect():
    assert [(issue.code, issue.spaces) for issue in check(moved("s2", target="s0"))] == [("no-effect", ("s2",))]


def test_a_goto_in_valhalla_is_one_issue_even_without_a_target():
    assert codes(update(grid("S..E .... S..E"), space_refs(["b1"]), kind="goto")) == {"no-effect"}


@pytest.mark.parametrize(
    ("part", "hidden"),
    [
        (Text(id="t", x=84, y=24, text="Hi"), ()),
        (Text(id="t", x=84, y=24, text="Across two spots"), ("s2", "s3")),
        (Text(id="t", x=84, y=24, text="Across two spots", angle=90), ()),
        (Text(id="t", x=72, y=24, text=" "), ()),
        (Text(id="t", x=84, y=27, style="title"), ("s2", "s3")),
        (Art(id="a", name="legend", x=84, y=24, width=30), ("s2", "s3")),
        (Art(id="a", name="grotto", x=144, y=24), ()),
        # The legend's left edge is 1, 3 and 5 mm from a center.
        (Art(id="a", name="legend", x=88, y=24, width=30), ("s2", "s3")),
        (Art(id="a", name="legend", x=90, y=24, width=30), ("s2", "s3")),
        (Art(id="a", name="legend", x=92, y=24, width=30), ("s3",)),
    ],
)
def test_only_what_is_painted_over_its_center_or_a_fifth_of_it_hides_a_space(part, hidden):
    assert tuple(id for issue in issues(put(GOOD, part), "hidden-space") for id in issue.spaces) == hidden


def test_a_zone_that_only_makes_danger_is_not_empty():
    assert check(put(GOOD, Zone(id="z", polygon=[(70, 50), (80, 50), (75, 60)], danger=26))) == []


@pytest.mark.parametrize(("before", "leap", "is_long"), [(1, 7, False), (1, 8, True), (9, 9, False), (9, 10, True)])
def test_a_leap_is_long_past_half_the_way_and_seven_steps(before, leap, is_long):
    board = line(f"start {'blue ' * before} {'red ' * (leap - 1)} blue:end", **RED_AND_BLUE)
    assert ("long-leap" in codes(board)) == is_long


def test_a_goto_or_a_passage_is_no_long_leap():
    words = f"start red {'blue red ' * 8} blue:end"
    assert "long-leap" not in codes(line(words.replace("start red", "start red:>18"), **RED_AND_BLUE))
    assert "long-leap" not in codes(line(words, passages=[[1, 17]], **RED_AND_BLUE))


def test_a_winding_path_is_mended_where_it_broke_and_not_to_the_next_row():
    broken = delete(sample("class-quiz"), space_refs(["s21"]))
    found = [issue for issue in check(broken) if issue.severity == "error"]
    assert [set(issue.causes) for issue in found] == [{"s20", "s22"}] * 2
    assert [check(fix_for(broken, issue).apply()) for issue in found] == [[], []]
