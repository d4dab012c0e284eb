"""The box of questions, under how to write them and over what became of them."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.steps.rules.examples import own_cards
from runeboard_editor.steps.rules.pages import Page
from runeboard_editor.steps.rules.question_box import QuestionBox
from runeboard_editor.widgets.pieces import bare, button, label, row
from runeboard_engine.formats.card_table import named
from runeboard_engine.language import tr, trn
from runeboard_engine.words.text import briefly, quoted

_BOX_PX = 200


class Questions(QWidget):
    def __init__(self, page: Page, take_table: Callable[[str], None]) -> None:
        super().__init__()
        self._page = page
        self.box, self.status = QuestionBox(page, take_table), label("", "muted")
        self.box.setFixedHeight(_BOX_PX)
        self.box.written.connect(self._tell)
        self.status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.keep = button(tr("Keep the examples"), self.box.keep_examples, role="link")
        self.drop = button(tr("Remove the examples"), self._drop_examples, role="link")
        column = bare(QVBoxLayout(self))
        column.setSpacing(4)
        column.addWidget(label(tr("Type or paste them all here: each question, and then its answer."), "muted"))
        column.addWidget(self.box)
        column.addWidget(row(self.status, self.keep, self.drop))

    def refresh(self) -> None:
        self.box.follow()
        self._tell()

    def _drop_examples(self) -> None:
        page = self._page
        self.box.commit()
        page.document.edit(
            tr("Remove cards"), lambda board: page.write("cards", board, own_cards(board, page.record(board)))
        )

    def _tell(self) -> None:
        box, deck = self.box, self._page.record()
        own = len(own_cards(self._page.document.board, deck))
        self.keep.setVisible(bool(box.examples))
        self.drop.setVisible(not box.examples and 0 < own < len(deck.cards))
        self.status.setText(box.refusal or " ".join(self._news()))

    def _news(self) -> list[str]:
        box, deck = self.box, self._page.record()
        if box.examples and not box.has_questions:
            count = len(box.examples)
            return [
                trn(
                    "The {count} example below gives way to yours.",
                    "The {count} examples below give way to yours.",
                    count,
                )
            ]
        news = [trn("{count} card.", "{count} cards.", deck.total)]
        if bare := [card for card in deck.cards if not card.answer]:
            news.append(
                trn(
                    "{count} has no answer yet: {question}. Put = between a question and its answer.",
                    "{count} have no answer yet, such as {question}. Put = between a question and its answer.",
                    len(bare),
                    question=quoted(briefly(bare[0].text, 40)),
                )
            )
        if box.examples:
            news.append(tr("The examples are gone."))
        if box.lost:
            news.append(
                tr("Gone with their pictures or other settings, until you undo: {cards}.", cards=named(box.lost))
            )
        return news
