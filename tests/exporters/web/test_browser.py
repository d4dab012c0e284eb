"""The page in each browser, used as a tester would use it."""

import pytest

from runeboard_engine import Text
from runeboard_engine.board import limits
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import sample
from tests.exporters.web.boards import FORK
from tests.exporters.web.visitor import SCREENS
from tests.random_boards import make_board, row

MARKUP = "</script><!--<script><img src=x onerror=alert(1)>&amp;{{ 7 * 7 }}</title>\"'"


def play_to_the_end(visitor, board, seen):
    """Head for the nearest end. Returns all that the page showed on the way."""
    graph, history = graph_of(board), []
    while seen["step"] != "over":
        assert len(history) < 1000
        history.append(seen)
        nearest = sorted(seen["targets"], key=lambda target: graph.to_end[graph.index[target["space"]]])
        seen = visitor.press((nearest or seen["buttons"])[0])
    return [*history, seen]


@pytest.mark.parametrize("screen", ["phone", "desktop"])
@pytest.mark.parametrize("name", ["little-loch", "valhalla-hex", "snakes-and-ladders"])
def test_a_whole_game_shows_the_legal_moves_and_the_engine_replays_it(visit, name, screen):
    board = sample(name)
    visitor = visit(board, screen)
    opponent = "human" if name == "little-loch" else "expert"
    history = play_to_the_end(visitor, board, visitor.start("human", opponent))
    record = visitor.download("The Kraken is scary 🐙\n</script>")
    assert record.comment == "The Kraken is scary 🐙\n</script>"
    assert record.was_played_on(board)

    match, shown = record.replace(actions=()).replay(), iter(history)
    for action in record.actions:
        is_asked = match.step != "tile" if match.awaits_chance else len(match.choices) > 1
        if is_asked and record.seats[match.seat - 1].controller == "human":
            seen = next(shown)
            color = next((button["color"] for button in seen["buttons"] if button["pressed"]), None)
            legal = {choice.space for choice in match.choices if choice.space and choice.color == color}
            assert seen["step"] == match.step
            assert {target["space"] for target in seen["targets"]} == legal
            assert all(control["reachable"] for control in seen["targets"] + seen["buttons"])
            assert seen["pawns"] == [player.space for player in match.position.players if player.space]
            assert set(seen["tiles"]) == set(match.position.tiles)
        match.play(action)
    winner = match.outcome.winner
    assert next(shown)["headline"] == (f"{record.seats[winner - 1].name} wins!" if winner else "It's a draw")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == SCREENS[screen].width


def test_undo_goes_back_over_the_bot_and_the_same_stones_come_again(visit):
    visitor = visit(sample("little-loch"))
    history = [visitor.start("human", "casual"), *(visitor.step() for _ in range(4))]
    played = visitor.download().actions
    for earlier in reversed(history[:-1]):
        visitor.page.click("#undo")
        seen = visitor.look()
        assert (seen["headline"], seen["pawns"]) == (earlier["headline"], earlier["pawns"])
    assert not visitor.page.is_enabled("#undo")
    visitor.step(4)
    assert visitor.download().actions == played


NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } });"


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["storage", "storage forbidden"])
def test_a_reload_keeps_the_game_and_the_comment(visit, script):
    visitor = visit(sample("valhalla-hex"), script=script)
    visitor.start("human", "expert", names=("Ada",))
    before, record = visitor.step(5), visitor.download("So far so good")
    visitor.page.reload()
    after = visitor.look()
    assert (after["headline"], after["tiles"]) == (before["headline"], before["tiles"])
    assert visitor.download() == record
    assert visitor.page.is_enabled("#undo")


@pytest.mark.parametrize("damage", ["text.slice(0, 20)", "text.replace('roll', 'fly')"])
def test_a_damaged_save_offers_a_new_game(visit, damage):
    visitor = visit(FORK)
    visitor.start("human")
    visitor.step()
    visitor.page.evaluate(f"Object.entries(localStorage).forEach(([key, text]) => localStorage.setItem(key, {damage}))")
    visitor.page.reload()
    assert visitor.start("human")["step"] == "roll"


def test_the_keyboard_alone_plays_a_game_at_normal_speed(visit):
    visitor = visit(FORK, motion="no-preference")
    press = visitor.page.press
    visitor.page.focus("button", "Remove player 2")
    press("Enter")
    visitor.page.focus("#start")
    press("Enter")
    for keys, space in [(["Enter"], "s2"), (["ArrowRight", "Space"], "s3"), (["ArrowRight", "Enter"], "s4")]:
        assert visitor.look()["step"] == "roll"
        press("Enter")
        assert visitor.look()["step"] == "move"
        for key in keys:
            press(key)
        assert visitor.look()["pawns"] == [space]
    press("u")
    assert visitor.look()["pawns"] == ["s3"]
    for step in ("roll", "move", "roll", "move", "over"):
        press("Enter")
        assert visitor.look()["step"] == step


def test_undo_stops_a_bot_in_the_middle_of_its_turn(visit):
    visitor = visit(row({"game": "dice", "die": 1}, {"kind": "start"}, *[{}] * 6, one_way=True))
    visitor.start("human", "expert", speed="normal")
    visitor.page.pause_clock()
    visitor.page.focus("#actions button")
    visitor.page.press("Enter")
    while "moves" not in visitor.page.text_content("#headline") or "Awk" not in visitor.page.text_content("#headline"):
        visitor.page.run_clock(100)
    visitor.page.press("u")
    visitor.page.run_clock(10_000)
    assert visitor.look()["pawns"] == ["s0", "s0"]
    assert visitor.download().actions == ()


CUT_OFF = """() => [...document.querySelectorAll("#words, #actions, #actions button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
  .map((each) => each.textContent)"""


@pytest.mark.in_every_browser
def test_coins_passages_the_lair_and_the_kraken_each_ask(visit):
    kinds = ["start", "coin", "plain", "plain", "goto", "end", "lair"]
    board = row(
        {"game": "nessie", "bag": {"red": 1}},
        *({"kind": kind, "color": "red", "target": "s6"} for kind in kinds),
        one_way=True,
        passages=[{"id": "cave", "spaces": ["s2", "s3"]}],
        zones=[{"id": "deep", "polygon": [[140, 120], [150, 120], [145, 130]], "danger": 21}],
    )
    visitor = visit(board.replace(rules=board.rules.replace(kraken_escape=12)), "phone")
    visitor.page.resize(360, 680)
    visitor.start("human")
    labels = ["Draw", "End the turn", *["Draw", "Stay here", "End the turn"] * 2, "Draw", "Pay a coin"]
    for label in [*labels, "Roll to escape", "Draw", "Send game"]:
        visitor.look()
        assert visitor.page.evaluate(CUT_OFF) == []
        visitor.page.click("#actions button", label)
    visitor.page.click("dialog[open] button", "Close")
    match = visitor.download().replay()
    assert (match.outcome.winner, match.position.hoard) == (1, 1)


def test_a_color_is_picked_from_the_hand_and_extra_tiles_go_back(visit):
    board = sample("valhalla-hex")
    visitor = visit(board.replace(rules=board.rules.replace(opening_hand=12, hand_limit=12)))
    last = visitor.start("human")["buttons"]
    visitor.page.press(last[-1]["key"])
    seen = visitor.step(2)
    assert seen["step"] == "discard"
    visitor.press(seen["buttons"][-1])
    actions = {action.step: action for action in reversed(visitor.download().actions)}
    assert (actions["lay"].color, actions["discard"].color) == (last[-1]["color"], seen["buttons"][-1]["color"])


def test_a_phone_zooms_and_pans_and_a_drag_is_not_a_tap(visit):
    visitor = visit(FORK, "phone")
    page = visitor.page
    visitor.start("human")
    visitor.step()
    page.click("#zoom-fit")
    whole = page.box("#sheet")["width"]
    assert whole == pytest.approx(page.screen.width, abs=1)
    target = visitor.look()["targets"][0]
    x, y = target["x"], target["y"]
    page.pinch(*([(x + side * reach, y) for reach in (30, 45, 60)] for side in (-1, 1)))
    pinched = page.box("#sheet")
    assert pinched["width"] == pytest.approx(2 * whole, rel=0.02)
    page.drag(*((x - moved, y) for moved in (0, 30, 60)))
    assert page.box("#sheet")["x"] == pytest.approx(pinched["x"] - 60, abs=1)
    assert visitor.look()["step"] == "move"
    page.press("-")
    assert whole < page.box("#sheet")["width"] < pinched["width"]
    assert visitor.step()["pawns"] == ["s2"]


def test_the_rule_sheet_is_the_engines_with_its_rulings_marked(visit):
    board = sample("little-loch")
    page = visit(board).page
    page.press("Escape")
    page.click("#rules")
    rules = [rule for each in game_of(board).rule_sheet(graph_of(board)).values() for rule in each]
    shown = [text.split() for text in page.text_contents("#rules-dialog li")]
    assert shown == [(rule.text + " ruling" * rule.is_ruling).split() for rule in rules]
    assert page.is_visible("#rules-dialog p", game_of(board).words("credit"))


def test_titles_labels_ids_and_names_stay_text(visit):
    spaces = {"kind": "start", "id": "__proto__"}, {"id": MARKUP, "label": MARKUP}, {"kind": "end", "label": "\0\u2028"}
    board = row({"game": "dice", "die": 1}, *spaces, title=MARKUP)
    board = board.replace(texts=(Text(id="a", x=99, y=30, style="title"), Text(id="b", x=99, y=60, text=MARKUP)))
    visitor = visit(board, "phone")
    page, name = visitor.page, "</script><img src=x>"
    visitor.start("human", names=(name,))
    assert visitor.step()["pawns"] == [MARKUP]
    assert page.evaluate("document.title") == page.text_content("h1") == MARKUP
    assert f"{name} moves to “{MARKUP}”." in page.text_contents("#log li")
    assert (page.count("img"), page.count("script")) == (0, 5)
    record = visitor.download(MARKUP)
    assert (record.board, record.seats[0].name, record.comment) == (board, name, MARKUP)


def test_the_longest_comment_and_half_an_emoji_still_load(visit):
    visitor = visit(FORK)
    visitor.start("human")
    assert visitor.download("x" * (limits.NOTE_LENGTH + 9)).comment == "x" * limits.NOTE_LENGTH
    visitor.change_saved_games(r"(games) => ({ current: { ...games.current, comment: '🐙\ud83d' } })")
    assert visitor.download().comment == "🐙\ufffd"


def test_the_policy_lets_nothing_be_fetched_or_injected(visit):
    visitor = visit(FORK)
    # A blob of the page's own would be read at once under any laxer policy, and needs no network.
    assert visitor.page.evaluate("fetch(URL.createObjectURL(new Blob(['x']))).then(() => 'read', () => 'no')") == "no"
    inject = "document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))"
    assert visitor.page.evaluate(f"{inject}, window.ran") is None
    assert all("Content Security Policy" in fault for fault in visitor.page.take_faults())


@pytest.mark.parametrize(
    ("board", "problem"),
    [
        (make_board({"game": "valhalla"}, []), "no start"),
        (row({"game": "nessie", "bag": {}}, {"kind": "start"}, {"kind": "end"}), "no stones"),
    ],
)
def test_a_board_that_cannot_begin_says_why(visit, board, problem):
    assert problem in visit(board).page.text_content("#hint")


def test_bots_on_a_board_with_no_end_give_up(visit):
    visitor = visit(row({"game": "dice", "die": 2}, {"kind": "start"}, {}, {"kind": "rest"}))
    assert visitor.start("expert", "casual")["headline"] == "Nobody wins"
    assert visitor.download().replay().outcome.ending == "unfinished"


def test_keys_work_under_a_russian_layout(visit):
    visitor = visit(sample("little-loch"))
    visitor.start("human", "human")
    key = {"key": "к", "code": "KeyR", "bubbles": True}
    visitor.page.evaluate("(key) => document.body.dispatchEvent(new KeyboardEvent('keydown', key))", key)
    assert visitor.page.is_visible("#rules-dialog")


@pytest.mark.parametrize(("title", "stem"), [("Aux", "aux-7"), ("साँप सीढ़ी", "साँप-सीढ़ी-7")])
def test_a_record_has_a_name_that_windows_allows(visit, title, stem):
    visitor = visit(sample("little-loch").replace(title=title))
    visitor.start("human", "human")
    visitor.page.click("#send")
    assert visitor.page.download("#download").name == f"{stem}.record.json"
    assert f"Look for {stem}.record.json" in visitor.page.text_content("#send-status")
