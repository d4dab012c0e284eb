from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from runeboard_editor.help import pages
from runeboard_editor.help.manual import Manual


def opened(designer):
    designer.command("Manual")
    return designer.window.findChild(Manual)


def test_every_page_is_listed_and_every_link_and_picture_is_there():
    assert sorted(pages.names()) == sorted(file.stem for file in pages.FOLDER.glob("*.md"))
    places = {
        (name, anchor) for name in pages.names() for anchor in ("", *(s.anchor for s in pages.page(name).sections))
    }
    lost = []
    for name in pages.names():
        links = [QUrl(link) for link in pages.page(name).links if not QUrl(link).scheme()]
        lost += [
            f"{name}: {link.toString()}"
            for link in links
            if (link.path().removesuffix(".md") or name, link.fragment()) not in places
        ]
        lost += [source for source in pages.page(name).pictures if not pages.picture_file(source).exists()]
    assert lost == []


def test_a_link_leads_to_its_heading_and_back(new_designer):
    manual = opened(new_designer())
    reader, first = manual.reader, manual.reader.name
    section = pages.page("printing").sections[3]
    reader.anchorClicked.emit(QUrl(f"printing.md#{section.anchor}"))
    at_the_top = reader.cursorForPosition(reader.rect().topLeft()).block()
    assert section.heading in (at_the_top.text(), at_the_top.next().text())
    assert manual.contents.currentItem().text().strip() == pages.page("printing").title
    manual.back.click()
    assert (reader.name, manual.back.isEnabled()) == (first, False)


def test_pictures_fit_the_page(new_designer):
    reader = opened(new_designer()).reader
    reader.turn_to("editor")
    picture = reader.document().resource(
        QTextDocument.ResourceType.ImageResource, QUrl(pages.page("editor").pictures[0])
    )
    assert 0.8 < picture.deviceIndependentSize().width() / reader.viewport().width() < 1


def test_a_search_opens_the_best_section_with_its_words_marked(new_designer):
    manual = opened(new_designer())
    manual.look_up("cmyk")
    assert manual.reader.name == "printing"
    assert {each.cursor.selectedText().lower() for each in manual.reader.extraSelections()} == {"cmyk"}
    manual.look_up("xyzzy (")
    assert (manual.contents.item(0).text(), manual.reader.name) == ("No page has all of these words.", "printing")
