import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QLabel

from runeboard_engine import Style, load
from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.landmarks import landmarks
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.settings import SETTINGS
from runeboard_engine.edits.decor.scenery import cleared, without_scenery
from runeboard_engine.language import speak
from runeboard_exporters.scene.labels import label_boxes
from runeboard_samples import TEMPLATES, sample
from runeboard_samples.translation import translated
from tests.random_mazes import walled_maze


def look_page(designer):
    designer.window.go_to("look")
    return designer.window.steps.look.style


def label_middle(board, id):
    left, top, right, bottom = label_boxes(board)[id]
    return (left + right) / 2, (top + bottom) / 2


def test_a_theme_is_chosen_changed_and_saved_in_the_board(new_designer, prompts, tmp_path, monkeypatch):
    designer = new_designer(sample("little-loch"))
    page = look_page(designer)
    designer.push(page.themes.tiles["jungle"])
    assert {art.name for art in designer.board.art} <= {*SETTINGS["jungle"].scenery, "temple"}
    assert page.fields["titles"].widget.currentText() == "Wooden sign"
    designer.pick(page.fields["paths"].widget, "Road")
    designer.pick(page.fields["start"].widget, "No picture")
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("#123456"))
    designer.push(page.inks.wells["ground"])
    prompts.files = [tmp_path / "mine.board.json"]
    designer.command("Save")
    saved = load(tmp_path / "mine.board.json")
    assert (saved.theme, saved.style) == ("jungle", Style(paths="road", start="none", ground_ink="#123456"))
    page.folds[0].set_open(True)
    designer.push(page.buttons["reset"])
    assert designer.board.style == Style()
    for _ in range(5):
        designer.command("Undo")
    assert designer.board == sample("little-loch")
    assert [name for name, card in page.themes.tiles.items() if card.isChecked()] == ["loch"]


def test_runes_are_left_to_the_theme_where_it_agrees(new_designer):
    designer = new_designer(sample("little-loch"))
    runes = look_page(designer).reveal("runes")
    runes.click()
    assert designer.board.runes is False
    runes.click()
    assert designer.board.runes is None


def test_one_command_scatters_scenery_or_says_that_there_is_no_room(new_designer):
    designer = new_designer(bare := without_scenery(sample("jungle-maze")))
    designer.command("Scatter Scenery")
    assert len(designer.board.art) > len(bare.art) + 5
    designer.command("Undo")
    assert designer.board == bare
    refusals = []
    designer.document.refused.connect(refusals.append)
    designer.document.reset(bare.replace(width=30, height=30))
    designer.command("Scatter Scenery")
    assert refusals == ["There is no room for scenery. Make the board larger, or remove some drawings."]


def test_a_label_is_dragged_follows_its_space_and_can_be_put_back(new_designer):
    designer = new_designer(board := sample("space-race"))
    x, y = label_middle(board, "s0")
    designer.drag((x, y), (x - 10, y - 10), (x - 25, y - 20))
    assert label_middle(designer.board, "s0") == pytest.approx((x - 25, y - 20), abs=0.5)
    assert designer.board.space("s0").replace(label_at=None) == board.space("s0")
    designer.keys("Right")
    assert label_middle(designer.board, "s0") == pytest.approx((x - 24, y - 20), abs=0.5)
    designer.command("Place Labels Automatically")
    assert designer.board.space("s0").label_at is None


def test_a_dragged_landmark_becomes_an_ordinary_drawing(new_designer):
    designer = new_designer(board := sample("space-race"))
    base, pad = landmarks(board)
    designer.click((base.x, base.y))
    assert designer.board == board
    designer.drag((base.x, base.y), (base.x - 10, base.y), (base.x - 20, base.y - 5))
    (moved,) = designer.document.selected
    assert (moved.name, moved.x, moved.y) == ("moon-base", pytest.approx(base.x - 20), pytest.approx(base.y - 5))
    designer.command("Delete")
    assert landmarks(designer.board) == (pad,)


def test_the_welcome_page_starts_from_a_template(new_designer):
    designer = new_designer()
    assert list(designer.window.welcome.samples)[: len(TEMPLATES)] == list(TEMPLATES)
    designer.push(designer.window.welcome.samples["birthday"])
    assert (designer.board, designer.window.filing.path) == (sample("birthday"), None)


def test_scattered_scenery_gives_way_to_a_new_title(new_designer):
    designer = new_designer(without_scenery(sample("class-quiz")).replace(texts=[]))
    designer.command("Scatter Scenery")
    designer.command("Title")
    ((_, room),) = [each for each in footprints(designer.board) if each[0] in designer.board.texts]
    assert designer.board.texts[0].y < 50
    assert not any(
        room.intersects(room_of(art).buffer(-art.width / 10)) for art in designer.board.art if art.name != "legend"
    )


def test_trying_one_theme_after_another_loses_nothing(new_designer):
    designer = new_designer(board := sample("birthday"))
    page = look_page(designer)
    for name in ("space", "jungle"):
        designer.push(page.themes.tiles[name])
    assert (designer.board.theme, designer.board.style) == ("jungle", Style())
    designer.push(page.themes.tiles["candy"])
    assert designer.board == board


def test_a_longer_title_shrinks_and_then_takes_the_place_of_scenery(new_designer):
    designer = new_designer(board := sample("class-quiz"))
    designer.type_into("title", "Our Class Quiz")
    assert (designer.board.art, designer.board.texts[0].size < board.texts[0].size) == (board.art, True)
    designer.type_into("title", "The Great Big Quiz of Class Four, with Everybody")
    assert 0 < len(board.art) - len(designer.board.art) < 4
    assert cleared(designer.board) == designer.board
    designer.document.reset(board)
    designer.type_into("title", "Quiz")
    assert designer.board == board.replace(title="Quiz")


@pytest.mark.parametrize(
    ("name", "hidden"), [("class-quiz", {"monster", "walls"}), ("star-lanes", {"paths"}), ("jungle-maze", {"walls"})]
)
def test_only_what_the_board_has_can_be_styled(new_designer, name, hidden):
    page = look_page(new_designer(sample(name)))
    page.folds[0].set_open(True)
    assert {key for key, field in page.fields.items() if not field.widget.isVisible()} == hidden


def test_another_theme_offers_to_drop_the_templates_story_whatever_the_title(new_designer):
    designer = new_designer(translated(sample("class-quiz"), "fr").replace(title="Ours"))
    tiles, notice = look_page(designer).themes.tiles, designer.window.notice
    for theme, is_offered in (("space", True), ("classroom", False), ("jungle", True)):
        designer.push(tiles[theme])
        assert notice.isVisible() == is_offered
    designer.push_titled(notice, "Remove the story")
    assert (designer.board.theme, designer.board.sheet.story) == ("jungle", "")


def test_a_note_above_the_themes_does_not_squeeze_their_captions(new_designer, qtbot):
    designer = new_designer(sample("little-loch").replace(title="Ours"))
    page = look_page(designer)
    designer.push(page.themes.tiles["space"])
    designer.push(page.language.buttons["es"])
    qtbot.wait(50)
    assert all(tile.height() >= tile.sizeHint().height() for tile in page.themes.tiles.values())


def test_no_text_among_the_names_is_clipped_as_rows_come_and_go(new_designer, qtbot, request):
    speak("de")
    request.addfinalizer(lambda: speak("en"))
    designer = new_designer()
    for name in ("little-loch", "class-quiz", "valhalla-quest"):
        designer.window.filing.adopt(sample(name), None)
        for page in ("sheet", "names"):
            designer.window.go_to("look", page)
            qtbot.wait(20)
        shown = [each for each in designer.window.steps.look.names.findChildren(QLabel) if each.isVisible()]
        assert [each.text() for each in shown if each.height() < each.heightForWidth(each.width())] == []


def test_cells_are_offered_walls_and_a_puzzle_no_pieces(new_designer):
    designer = new_designer(walled_maze(reach=20).replace(style=Style()))
    page, look = look_page(designer), designer.window.steps.look
    walls = page.fields["walls"].widget
    assert (walls.currentText(), page.inks.wells["border"].text()) == ("No walls", "Path edge")
    designer.pick(walls, "Hedge")
    assert (designer.board.style.walls, page.inks.wells["border"].text()) == ("hedge", "Walls")
    assert look.tabs.isTabVisible(2)
    designer.window.document.edit("Game", lambda board: board.replace(rules={"game": "puzzle"}))
    assert not look.tabs.isTabVisible(2)
    designer.window.document.edit("Spots", lambda _: sample("little-loch"))
    assert not walls.isVisible()
