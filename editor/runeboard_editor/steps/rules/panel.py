"""The Rules step's panel: a tab for how it is played and one for each sort of thing, over the page of one thing.

It has no state of its own. Every change is an edit of the board, and can be undone.
"""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTabBar, QVBoxLayout, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.forms.fold import follow_in_tab_order
from runeboard_editor.steps.rules.chooser import Chooser
from runeboard_editor.steps.rules.deck_page import DeckPage
from runeboard_editor.steps.rules.options_page import OptionsPage, layout_key
from runeboard_editor.steps.rules.pages import Page, ThrowPage, TokenPage, TypePage
from runeboard_editor.steps.rules.rival_page import RivalPage
from runeboard_editor.steps.rules.sections import SECTIONS, ids_in, is_used, sections_of, welcome_to
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.pieces import Column, bare, clear, label, literal
from runeboard_engine.edits.components import Key
from runeboard_engine.language import tr

OPTIONS = "options"


class RulesPanel(QWidget):
    turned = Signal()
    """It shows another page, or another board."""

    def __init__(self, document: Document, paint: Callable[[str], None]) -> None:
        super().__init__()
        self._document, self._paint = document, paint
        self.section = OPTIONS
        self.page: Page | OptionsPage | None = None
        self._sections: list[str] = []
        self._chosen: dict[str, tuple[str, int]] = {}
        """In each section, the id and the place of the last one shown."""
        self.tabs, self.chooser, self._holder = QTabBar(expanding=False), Chooser(document), Column()
        self.tabs.setAccessibleName(tr("Rules"))
        self.welcome = label("", "muted")
        top = QVBoxLayout()
        top.setContentsMargins(MARGIN, 2, MARGIN, 4)
        top.setSpacing(GAP)
        for widget in (self.tabs, self.welcome, self.chooser):
            top.addWidget(widget)
        layout = bare(QVBoxLayout(self))
        layout.addLayout(top)
        layout.addWidget(self._holder, 1)
        self.tabs.currentChanged.connect(lambda at: self.show_section(self._sections[at]))
        self.chooser.chosen.connect(self.select)
        self.chooser.added.connect(self._start_on)

    def show_section(self, section: str) -> None:
        self._document.commit_draft()
        if section == self.section or self._may_turn():
            self.section = section
        self.follow_board()

    def select(self, key: Key) -> None:
        self._document.commit_draft()
        if (self.page and self.page.key == key) or self._may_turn():
            self.section, self._chosen[key[0]] = key[0], (key[1], 0)
        self.follow_board()

    def _may_turn(self) -> bool:
        """A list of questions that was refused is nowhere but in its box."""
        if not isinstance(self.page, DeckPage) or not (refusal := self.page.questions.box.refusal):
            return True
        return dialogs.gives_up_typing(self, refusal)

    def forget(self) -> None:
        """For another board."""
        self._drop_page()
        self.section, self._chosen = OPTIONS, {}

    def _start_on(self, key: Key, needs_a_name: bool) -> None:
        self.select(key)
        if self.page and needs_a_name:
            self.page.start_typing("name")
        elif isinstance(self.page, DeckPage):
            self.page.start_on_cards()

    def follow_board(self) -> None:
        board = self._document.board
        self._show_tabs([OPTIONS, *sections_of(board)])
        is_a_list = self.section != OPTIONS
        id = self._id_to_show() if is_a_list else None
        if is_a_list:
            self.chooser.show_section(self.section, id)
            self.welcome.setText(welcome_to(board, self.section))
        self.chooser.setVisible(is_a_list)
        self.welcome.setVisible(is_a_list and (id is None or not is_used(board, self.section)))
        if self.page is None or self.page.key != ((self.section, id) if is_a_list else layout_key(board)):
            self._turn_to(None if is_a_list and id is None else self._new_page(id))
        elif self.page:
            self.page.refresh()
        self.turned.emit()

    def _show_tabs(self, sections: list[str]) -> None:
        self.section = self.section if self.section in sections else OPTIONS
        with QSignalBlocker(self.tabs):
            if sections != self._sections:
                self._sections = sections
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for each in sections:
                    self.tabs.addTab(literal(tr("How it is played") if each == OPTIONS else tr(SECTIONS[each].title)))
            self.tabs.setCurrentIndex(sections.index(self.section))

    def _id_to_show(self) -> str | None:
        """If the last one is gone, it is the one that took its place."""
        if not (ids := ids_in(self._document.board, self.section)):
            return None
        id, place = self._chosen.get(self.section, (ids[0], 0))
        id = id if id in ids else ids[min(place, len(ids) - 1)]
        self._chosen[self.section] = id, ids.index(id)
        return id

    def _new_page(self, id: str | None) -> Page | OptionsPage:
        if id is None:
            options = OptionsPage(self._document)
            options.added.connect(self._start_on)
            return options
        key = self.section, id
        if self.section in ("types", "rivals"):
            return (TypePage if self.section == "types" else RivalPage)(self._document, key, self._paint)
        if self.section == "decks":
            return DeckPage(self._document, key, self._document.remarked.emit)
        return (TokenPage if self.section == "tokens" else ThrowPage)(self._document, key)

    def _has_keyboard(self) -> bool:
        return self._holder.isAncestorOf(self.window().focusWidget() or self)

    def _turn_to(self, page: Page | OptionsPage | None) -> None:
        had_keyboard, in_use = self._has_keyboard(), None
        if isinstance(self.page, OptionsPage) and isinstance(page, OptionsPage):
            page.open_like(self.page)
            in_use = name if (name := self.page.in_use()) in page.controls else "game"
        self._drop_page()
        self.page = page
        if page:
            self._holder.column.addWidget(page)
            page.refresh()
            page.show()
            follow_in_tab_order(self.chooser.new, page)
        if had_keyboard and page and in_use:
            page.start_typing(in_use)

    def _drop_page(self) -> None:
        """Its record may be gone, so what is half typed must not be written on the way out."""
        for widget in self.page.findChildren(QWidget) if self.page else ():
            widget.blockSignals(True)
        if isinstance(self.page, Page):
            self.page.drop_typing()
        if self.page:
            self._document.set_draft(None)
        if self._has_keyboard():
            # Or else Qt hands it to the canvas, whose hint then stays in the status bar.
            self.tabs.setFocus()
        self.page = None
        clear(self._holder.column)
