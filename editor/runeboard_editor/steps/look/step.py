"""The Look step: a game's language, theme, names, pieces and rule sheet. The board beside it is the preview."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QTabWidget, QWidget

from runeboard_editor.forms.form import Form
from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.look.names_page import NamesPage
from runeboard_editor.steps.look.pieces_page import PiecesPage
from runeboard_editor.steps.look.sheet_page import SheetPage
from runeboard_editor.steps.look.style_page import StylePage
from runeboard_editor.widgets.pieces import Column
from runeboard_engine.appearance.settings import theme_name
from runeboard_engine.edits.basic import Ref
from runeboard_engine.edits.phrases import Place
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr


class LookStep(Step):
    """Its pages are "language", "theme", "title", "colors", "names", "pieces", "sheet" and "story"."""

    width = 440

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        document, self._is_in_view = desk.document, False
        self.style, self.names = StylePage(document, self.visit, desk.share_look), NamesPage(document)
        self.pieces, self.sheet = PiecesPage(document), SheetPage(document)
        self.panel = self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Look"))
        self._columns: dict[Form, Column] = {}
        titles = tr("Style"), tr("Names"), tr("Pieces"), tr("Rule sheet")
        for page, title in zip((self.style, self.names, self.pieces, self.sheet), titles, strict=True):
            self._columns[page] = Column()
            self._columns[page].column.addWidget(page)
            self.tabs.addTab(self._columns[page], title)
        self.tabs.currentChanged.connect(self._follow_board)
        document.changed.connect(self._follow_board)

    def enter(self, page: str | None) -> None:
        self._is_in_view = True
        self._follow_board()
        board, style = self.desk.document.board, self.style
        match page:
            case "language":
                self._open(style, style.language.buttons[board.language])
            case "theme":
                self._open(style, style.themes.tiles[theme_name(board)])
            case "title":
                self._open(style, style.reveal("title"))
            case "colors":
                self._open(style, style.reveal("saves_ink"))
            case "story":
                self._open(self.sheet, self.sheet.reveal("story"))
            case "names" | "pieces" | "sheet":
                self._open(getattr(self, page))

    def leave(self) -> None:
        self._is_in_view = False

    def _follow_board(self) -> None:
        if self._is_in_view:
            # A puzzle is solved with a pencil.
            has_pieces = not game_of(self.desk.document.board).is_puzzle
            self.tabs.setTabVisible(list(self._columns).index(self.pieces), has_pieces)
            list(self._columns)[self.tabs.currentIndex()].refresh()

    def _open(self, page: Form, widget: QWidget | None = None) -> None:
        self.tabs.setCurrentWidget(column := self._columns[page])
        if widget:
            widget.setFocus()
            if isinstance(widget, QLineEdit):
                widget.selectAll()
            # The page has yet to be laid out.
            QTimer.singleShot(0, widget, lambda: column.ensureWidgetVisible(widget))

    def visit(self, place: Place) -> None:
        """Go to where a text can be changed."""
        desk = self.desk
        match place:
            case Place("title"):
                self.enter("title")
            case Place("names", key):
                self._open(self.names)
                self._open(self.names, self.names.names[key].widget)
            case Place("pieces", at=int(at)):
                self._open(self.pieces)
                self._open(self.pieces, self.pieces.cards[at].name.widget)
            case Place("sheet", key, id):
                self._open(self.sheet)
                self._open(self.sheet, self.sheet.paragraphs[id].text if key == "reworded" else self.sheet.reveal(key))
            case Place("spaces" | "texts" as field, key, id):
                desk.document.select([Ref(field, id)])
                desk.go_to("board", key)
            case Place("rules"):
                desk.go_to("rules", "throws")
            case Place(field, _, id, at):
                desk.go_to("rules", f"{field}/{id}" if at is None else f"{field}/{id}/{at}")
