"""A new maze's page: its cells, its openings and what stands around them."""

import pytest
import shapely

from runeboard_engine import BoardError, check, dumps, loads
from runeboard_engine.appearance.footprints import footprints, text_of
from runeboard_engine.appearance.openings import openings
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.sides import touching
from runeboard_engine.edits.basic import put, ref
from runeboard_engine.edits.decor.quests import QUESTS
from runeboard_engine.edits.decor.scenery import with_theme
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.edits.games import with_game
from runeboard_engine.edits.layering import flagged
from runeboard_engine.edits.translation import BOARD_LANGUAGES, own_phrases, with_language
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.edits.walling.laying import with_maze_of
from runeboard_engine.games.table import instruction_of
from runeboard_engine.mazes.algorithms import neighbors, reached
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.figures import FIGURES
from runeboard_engine.mazes.laying import lay, least_size
from runeboard_engine.mazes.making import make_maze, make_uncarved
from runeboard_engine.words.catalog import templates

GRIDS = "square", "hex", "triangle", "circle"
DUMBBELL = shapely.union_all([shapely.box(0, 0, 9, 9), shapely.box(20, 6, 29, 15), shapely.box(9, 7, 20, 7.05)])


def instruction(board):
    return next(text for text in board.texts if text.id == "instruction")


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("figure", [None, "star"])
def test_a_page_has_all_its_parts_and_none_lies_over_another(grid, figure):
    seed = GRIDS.index(grid) * 2 + bool(figure)
    outline = figure and FIGURES[figure]()
    board = make_maze(MazeBrief(grid=grid, outline=outline, theme=list(QUESTS)[seed], seed=seed, keys=seed % 2))
    assert (check(board), sorted((board.width, board.height))) == ([], [210, 297])
    assert {each.space.id for each in openings(board)} == {art.space for art in board.art} - {None}
    assert (len(openings(board)), [text.id for text in board.texts]) == (2, ["title", "instruction"])
    arrows = [shapely.LineString([it.middle, it.middle + it.heading * it.arrow_room * 0.9]) for it in openings(board)]
    things = [*map(room_of, board.art), *(room for _, room in footprints(board))]
    others = [*things, *arrows, *geometry.outlines(board.spaces)]
    assert [int(shapely.intersects(thing, others).sum()) for thing in things] == [1] * len(things)
    assert shapely.box(7, 7, board.width - 7, board.height - 7).contains(things).all()


@pytest.mark.parametrize(("size", "page"), [((20, 24), (210, 297)), ((40, 15), (297, 210)), ((75, 90), (297, 420))])
def test_the_page_turns_to_suit_the_shape_and_grows_only_for_a_pencils_sake(size, page):
    board = lay(MazeBrief(), size)
    assert ((board.width, board.height), len(board.spaces)) == (page, size[0] * size[1])
    assert board.spaces[0].radius >= 1.5


@pytest.mark.parametrize("grid", GRIDS)
def test_a_neck_that_is_thinner_than_a_cell_becomes_a_corridor(grid):
    brief = MazeBrief(grid=grid, outline=DUMBBELL)
    spaces = lay(brief, least_size(brief)).spaces
    assert len(reached(neighbors(len(spaces), touching(spaces).tolist()), 0)) == len(spaces)


@pytest.mark.parametrize(
    ("outline", "size", "words"),
    [
        (shapely.Polygon(), (20, 20), "is empty"),
        (shapely.LineString([(0, 0), (1, 1)]), (20, 20), "is empty"),
        (shapely.MultiPoint([(0, 0), (9, 0), (0, 9)]).buffer(2), (30, 30), "in 3 separate pieces"),
        (
            shapely.Point(0, 0).buffer(10).exterior.buffer(0.5),
            (10, 10),
            "too thin for 10×10 cells. Ask for at least 28×28",
        ),
        (shapely.box(0, 0, 5000, 1), (20, 20), "too thin for a maze of any size"),
        (None, (300, 300), "limit of 50,000"),
    ],
)
def test_what_cannot_be_laid_is_refused_with_what_to_do(outline, size, words):
    with pytest.raises(BoardError, match=words):
        lay(MazeBrief(outline=outline), size)


def test_every_quest_has_its_title_in_every_language():
    keys = {quest.key for quests in QUESTS.values() for quest in quests} | {"quest.title.race"}
    for language in BOARD_LANGUAGES:
        assert {key for key in templates(language, "puzzle") if key.startswith("quest.title.")} == keys


def test_a_page_changes_its_language_as_if_it_had_been_made_in_it():
    english, french = (make_maze(MazeBrief(cells=(5, 5), theme="space", seed=1, language=it)) for it in ("en", "fr"))
    turned = with_language(english, "fr")
    assert (turned.title, turned.names, own_phrases(turned)) == ("Retour sur Terre", french.names, [])
    assert line_of(turned) == line_of(french)


def test_the_instruction_follows_the_puzzle_until_it_is_reworded():
    board = make_maze(MazeBrief(cells=(6, 6), theme="jungle", seed=1))
    assert "Lost Temple" in line_of(board)

    def edited(board):
        changed = put(with_theme(board, "space", swaps_scenery=True), board.links[0].replace(one_way=True))
        return followed(board, changed)

    told = line_of(after := edited(board))
    assert (told, "to the goal" in told, "arrow" in told) == (instruction_of(after), True, True)
    assert instruction(edited(put(board, instruction(board).replace(text="Go, Mia!")))).text == "Go, Mia!"


def line_of(board):
    return " ".join(text_of(board, instruction(board)).split())


def test_the_instruction_tells_of_a_second_start_and_of_bridges():
    board = make_maze(MazeBrief(cells=(5, 5)))
    assert line_of(followed(board, put(board, board.spaces[12].replace(kind="start")))).startswith("Begin on any")
    woven = make_maze(MazeBrief(cells=(8, 8), bridges=2))
    flat = followed(woven, woven.replace(links=[link for link in woven.links if not link.under]))
    assert ("bridge" in line_of(woven), "bridge" in line_of(flat)) == (True, False)


def test_the_instruction_follows_a_script_too_and_makes_way_when_it_grows():
    board = make_maze(MazeBrief(cells=(6, 6), seed=1))
    first, *others = board.links
    assert "arrow" in line_of(loads(dumps(board.replace(links=[first.replace(one_way=True), *others]))))
    keyed = make_maze(MazeBrief(cells=(6, 6), seed=1, keys=1, passages=1, arrows=1))
    parts = {name: getattr(keyed, name) for name in ("spaces", "links", "passages", "types", "tokens")}
    grown = followed(board, board.replace(**parts))
    assert (line_of(grown), check(grown)) == (line_of(keyed), [])


def test_a_new_maze_in_place_of_the_old_has_a_true_instruction_and_keeps_what_is_the_designers():
    old, new = (make_maze(MazeBrief(cells=(5, 5), theme="jungle", seed=seed)) for seed in (1, 2))
    assert line_of(after := with_maze_of(old, new)) == instruction_of(after) == line_of(new) != line_of(old)
    assert "Den" in line_of(with_maze_of(followed(old, old.replace(names=old.names.replace(end="Den"))), new))
    assert line_of(with_maze_of(put(old, instruction(old).replace(text="Go, Mia!")), new)) == "Go, Mia!"
    assert line_of(with_maze_of(old, make_maze(MazeBrief(cells=(6, 6), game="dice")))) == ""
    tree = next(art for art in old.art if art.id == "scenery-0")
    assert tree in with_maze_of(flagged(old, [ref(tree)], "locked", True), new).art


@pytest.mark.parametrize("walls", [None, "none"])
def test_players_are_not_told_which_cells_were_locked(walls):
    board = make_maze(MazeBrief(cells=(5, 5)))
    board = board.replace(style=board.style.replace(walls=walls))
    assert for_players(put(board, board.spaces[3].replace(locked=True))) == for_players(board)


def test_an_uncarved_page_has_every_wall_and_both_openings():
    board = make_uncarved(MazeBrief(cells=(5, 6)))
    assert (len(board.spaces), board.links, len(openings(board))) == (30, (), 2)


def test_another_theme_brings_its_own_pictures_and_title_unless_that_is_the_designers():
    board = make_maze(MazeBrief(cells=(5, 5), theme="meadow"))

    def told(board, theme):
        themed = with_theme(board, theme, swaps_scenery=True)
        return themed.title, sorted(art.name for art in themed.art if art.space), themed.names.end

    assert told(board, "space") == ("To the Moon", ["moon-base", "rocket"], "")
    assert told(board, "ink-saver") == ("Busy Bee", ["bee", "beehive"], "")
    assert told(board.replace(title="Mia"), "jungle") == ("Mia", ["monkey", "palms"], "Goal")


@pytest.mark.parametrize("game", ["nessie", "dice", "valhalla"])
def test_a_puzzle_keeps_its_walls_in_another_game_and_loses_its_instruction(game):
    changed = with_game(make_maze(MazeBrief(cells=(5, 5))), game)
    assert (bool(walls_of(changed)), line_of(changed)) == (True, "")
