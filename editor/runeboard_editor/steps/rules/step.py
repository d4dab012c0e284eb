"""The Rules step."""

from runeboard_editor.steps.base import Desk, Step
from runeboard_editor.steps.rules.deck_page import DeckPage
from runeboard_editor.steps.rules.pages import Page
from runeboard_editor.steps.rules.panel import OPTIONS, RulesPanel
from runeboard_editor.steps.rules.sections import ids_in
from runeboard_editor.steps.rules.spaces import Lights
from runeboard_engine.edits.components import key_of
from runeboard_engine.edits.questions import asks
from runeboard_engine.edits.ready_made import own_specials
from runeboard_engine.language import tr


class RulesStep(Step):
    """Its pages are "options", "types", "decks", "tokens", "throws" and "rivals".

    Within those are "options/NAME" for a rule option, the "game" or its "winning", "types/ID", "tokens/ID",
    "rivals/ID", "decks/ID" with the keyboard in the cards, and "decks/ID/N" on the card at that place, from 0.
    """

    panel: RulesPanel
    width = 550

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.panel, self.lights = RulesPanel(desk.document, self._paint), Lights(desk.canvas)
        self._is_in_view, self._is_first_look = False, True
        self.panel.turned.connect(self._light)
        self.panel.chooser.deleted.connect(self._offer_to_undo)
        self.panel.chooser.rival_wanted.connect(lambda: desk.go_to("board", "rival"))
        desk.document.changed.connect(self._board_changed)
        desk.filing.shown.connect(self._board_opened)

    def enter(self, page: str | None) -> None:
        is_first_look, self._is_first_look, self._is_in_view = self._is_first_look, False, True
        quiz = next(filter(asks, self.desk.document.board.decks), None)
        if page:
            self._open(*page.partition("/")[::2])
        elif is_first_look and quiz:
            # Questions are what a quiz's designer has come to change.
            self._open(*key_of(quiz))
        else:
            self.panel.follow_board()

    def leave(self) -> None:
        self.desk.document.commit_draft()
        self._is_in_view = False
        self.lights.show(())

    def _open(self, section: str, inside: str) -> None:
        board, panel = self.desk.document.board, self.panel
        ready = [
            each
            for each in own_specials(board, offers_all=True)
            if (each.type, section) == (inside, "types") and each.brings
        ]
        if ready:
            panel.chooser.add_ready(ready[0], section)
        elif section == OPTIONS or not inside:
            panel.show_section(section)
            if inside and panel.page:
                panel.page.start_typing(inside)
        else:
            id, _, row = (inside, "", "") if inside in ids_in(board, section) else inside.rpartition("/")
            panel.select((section, id))
            if isinstance(panel.page, DeckPage):
                panel.page.start_on_cards(int(row) if row.isdecimal() else None)
            elif panel.page and "name" in panel.page.fields:
                panel.page.start_typing("name")

    def _board_changed(self) -> None:
        if self._is_in_view:
            self.panel.follow_board()

    def _board_opened(self) -> None:
        self._is_first_look = True
        self.panel.forget()
        self._board_changed()

    def _offer_to_undo(self, news: str) -> None:
        self.desk.notice.offer(news, {tr("Undo"): self.desk.document.history.undo}, tr("Close"))

    def _light(self) -> None:
        page = self.panel.page
        self.lights.show(page.spaces() if isinstance(page, Page) else ())

    def _paint(self, type_id: str) -> None:
        specials = own_specials(self.desk.document.board)
        if special := next((each for each in specials if each.type == type_id), None):
            self.desk.bench.choices.special = special
            self.desk.toolbox.choose("special")
