"""The page that asks what the designer wants to make."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.filing import Filing, recent_files
from runeboard_editor.starting import opening
from runeboard_editor.starting.cards import ExampleTile, KindCard, PencilCard, Picture, Shelf
from runeboard_editor.starting.kinds import KINDS, PENCIL_KINDS, SHELVES, PencilKind
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP, MARGIN, WIDE_GAP
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, bare, button, configured, heading, label, styled, tip
from runeboard_engine.board.wording import Language
from runeboard_engine.language import LANGUAGES, tr
from runeboard_exporters.drawing.art import art
from runeboard_samples import TEMPLATE_TITLES, TITLES

_COMMANDS = "Open…", "Generate a Board…", "Import Drawing or Map…", "Manual"  # not a message
_DARK, _HOME = "Dark Colors", "Home"  # not a message
_WIDEST_PX, _SIDE_PX, _RECENT_PX = 1560, 28, 236
_PAUSE_MS = 15


class Welcome(QWidget):
    def __init__(self, filing: Filing, actions: Mapping[str, QAction], go_back: Callable[[], object]) -> None:
        super().__init__()
        self._filing, self._actions = filing, actions
        self.back = button(tr("Back to your board"), go_back)
        self.back.setIcon(icons.icon("arrow-left", "accent"))
        layout = bare(QVBoxLayout(self))
        layout.addWidget(self._top_bar())
        self.scroller = Column()
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout.addWidget(self.scroller, 1)
        self._page = QWidget()
        self.scroller.column.addWidget(self._page, 0, Qt.AlignmentFlag.AlignHCenter)
        self.languages: dict[Language, QPushButton] = {}
        self.cards: dict[str, KindCard] = {}
        self.pencil_cards: dict[str, PencilCard] = {}
        self.samples: dict[str, QAbstractButton] = {}
        self._pictures: dict[Picture, Callable[[], None]] = {}
        """Each with what draws it."""
        self._pencils = Shelf(PencilCard.NARROWEST, most_across=len(PENCIL_KINDS))
        self._kinds = {title: Shelf(KindCard.NARROWEST, most_across=len(SHELVES[""])) for title in SHELVES}
        self._examples = Shelf(ExampleTile.NARROWEST)
        self._recent_heading, self.recent = heading(tr("Your boards")), Shelf(_RECENT_PX)
        self._lay_out()
        self._fill()
        self._drawn_in: Language | None = None
        self._drawing = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._drawing.timeout.connect(self._draw_one_picture)
        for picture in self._pictures:
            picture.wanted.connect(self._drawing.start)

    def _top_bar(self) -> QFrame:
        bar = configured(QFrame(), objectName="header")
        layout = QHBoxLayout(bar)
        layout.setContentsMargins(MARGIN, 2, GAP, 6)
        layout.setSpacing(2)
        layout.addWidget(configured(QLabel(), pixmap=pixmaps.figure_pixmap(art("runeboard"), 32)))
        layout.addSpacing(GAP)
        layout.addWidget(styled(plain_label("Runeboard", wrap=False), "title"))  # not a message
        layout.addSpacing(WIDE_GAP)
        layout.addWidget(self.back)
        layout.addStretch()
        for title in (*_COMMANDS, _DARK):
            each = configured(styled(QToolButton(), "quiet"), iconSize=QSize(20, 20), minimumWidth=36)
            each.setDefaultAction(self._actions[title])
            if title != _DARK:
                each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            layout.addWidget(each)
        return bar

    def _lay_out(self) -> None:
        question = QHBoxLayout()
        question.setSpacing(4)
        question.addWidget(label(tr("What do you want to make?"), "display"), 1)
        question.addWidget(plain_label(tr("Language of your game:"), wrap=False))
        question.addSpacing(4)
        group = QButtonGroup(self)
        for code in sorted(opening.GAME_LANGUAGES, key=list(LANGUAGES).index):
            choice = self.languages[code] = QPushButton(LANGUAGES[code], self._page)
            choice.setCheckable(True)
            choice.setAccessibleDescription(tr("Language of your game:"))
            choice.clicked.connect(partial(lambda code, _checked=False: self._choose_language(code), code))
            group.addButton(choice)
            question.addWidget(choice)
        column = bare(QVBoxLayout(self._page))
        column.addSpacing(MARGIN)
        column.addLayout(question)
        column.addSpacing(MARGIN)
        column.addWidget(self._pencils)
        column.addSpacing(MARGIN)
        column.addWidget(self._kinds[""])
        further = [(heading(tr(title)), shelf) for title, shelf in self._kinds.items() if title]
        examples = heading(tr("More examples")), self._examples
        for title, shelf in ((self._recent_heading, self.recent), *further, examples):
            title.setContentsMargins(0, WIDE_GAP, 0, GAP)
            column.addWidget(title)
            column.addWidget(shelf)
        column.addSpacing(WIDE_GAP)
        self._far_down: list[QWidget] = [part for pair in (*further[1:], examples) for part in pair]
        """These are laid out only after the first frame."""
        for part in self._far_down:
            part.hide()

    def _show_example(self, picture: Picture, name: str) -> None:
        self._pictures[picture] = lambda: picture.show_board(opening.example(name))

    def _add_pencil_card(self, kind: PencilKind) -> None:
        make, blank = self._actions[kind.command].trigger, partial(opening.open_blank_maze, self._filing)
        card = self.pencil_cards[kind.title] = PencilCard(kind, make, blank)
        self._pictures[card.picture] = lambda: card.picture.show_pages(opening.pencil_examples(kind))

    def _fill(self) -> None:
        for kind in KINDS:
            card = self.cards[kind.title] = KindCard(
                kind,
                partial(opening.open_example, self._filing, kind.example),
                partial(opening.open_blank, self._filing, kind),
            )
            self._show_example(card.picture, kind.example)
        for title, kinds in SHELVES.items():
            self._kinds[title].hold([self.cards[kind.title] for kind in kinds])
        on_cards = {kind.example: self.cards[kind.title].ready for kind in KINDS}
        tiles = {
            name: ExampleTile(tr(title), partial(opening.open_example, self._filing, name))
            for name, title in (TEMPLATE_TITLES | TITLES).items()
            if name not in on_cards
        }
        self._examples.hold(list(tiles.values()))
        for name, tile in tiles.items():
            self._show_example(tile.picture, name)
        self.samples = {name: on_cards.get(name) or tiles[name] for name in TEMPLATE_TITLES | TITLES}
        # Their pictures are drawn last, since they have to be carved first.
        for pencil in PENCIL_KINDS:
            self._add_pencil_card(pencil)
        self._pencils.hold(list(self.pencil_cards.values()))

    def _recent_button(self, path: Path) -> QPushButton:
        name = path.stem.removesuffix(".board").removesuffix(".book")
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, _RECENT_PX - 50)
        result = button(shown, partial(self._filing.open, path), str(path), "tile")
        return configured(result, icon=icons.icon("file-outline", "accent"), accessibleName=name)

    def _list_recent(self) -> None:
        buttons = [self._recent_button(path) for path in recent_files()]
        self.recent.hold(buttons)
        before = self.cards[SHELVES[""][-1].title].blank
        for each in buttons:
            QWidget.setTabOrder(before, each)
            before = each
        for part in (self._recent_heading, self.recent):
            part.setVisible(bool(buttons))

    def _choose_language(self, language: Language) -> None:
        opening.choose_game_language(language)
        self._follow_language()

    def _follow_language(self) -> None:
        language = opening.game_language()
        self.languages[language].setChecked(True)
        if language != self._drawn_in:
            self._drawn_in = language
            for picture in self._pictures:
                picture.outdate()

    def _draw_one_picture(self) -> None:
        """One at a time, and only those in view, so that the page appears and answers at once."""
        while self._far_down:
            self._far_down.pop().show()
        for picture, draw in self._pictures.items():
            if not picture.is_drawn and not picture.visibleRegion().isEmpty():
                draw()
                self._drawing.start()
                return

    def showEvent(self, event: QShowEvent) -> None:
        self.back.setVisible(self._actions[_HOME].isEnabled())
        self.back.setToolTip(tip(self._filing.name))
        self._list_recent()
        self._follow_language()
        if not event.spontaneous():
            self.scroller.setFocus()

    def resizeEvent(self, _event: object) -> None:
        room = min(self.width() - 2 * _SIDE_PX, _WIDEST_PX)
        self._page.setFixedWidth(room)
        for shelf in (self._pencils, *self._kinds.values(), self.recent, self._examples):
            shelf.fit(room)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            super().keyPressEvent(event)
