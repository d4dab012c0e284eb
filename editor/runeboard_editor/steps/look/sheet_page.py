"""The rule sheet: the designer's story, credits and extra rules, and each paragraph that Runeboard writes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.look.text_box import TextBox
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, configured, heading, row, tip
from runeboard_engine import Board
from runeboard_engine.edits.wording import reword, with_sheet
from runeboard_engine.games.paragraphs import Paragraph, paragraphs_of

_ABOUT_RULES = "Type over any paragraph to say it your way. That changes the words, and never how the game is played."
_GONE = "No longer in the game"


def _tool(icon: str, name: str, action: Callable[[], object]) -> QToolButton:
    tool = configured(QToolButton(autoRaise=True), icon=icons.icon(icon), accessibleName=name, toolTip=tip(name))
    tool.clicked.connect(lambda: action())
    return tool


def _notice(paragraph: Paragraph) -> str:
    if not paragraph.text:
        return "The game no longer has this rule, so your wording is not printed."
    cause = "The rule has changed" if paragraph.has_changed else "Names or the language have changed"
    was = paragraph.own.was if paragraph.own else ""
    what = "reworded it" if paragraph.printed else "left it out"
    return f"{cause} since you {what}.\nThen: {was}\nNow: {paragraph.text}"


class ParagraphRow(QWidget):
    def __init__(self, form: Form, id: str) -> None:
        super().__init__()
        self._document, self._id = form.document, id
        self.heading, self.notice, self._sign = heading(""), plain_label(), QLabel()
        self.text = TextBox(form.committer("wording", lambda board, text: reword(board, id, text)))
        self.buttons = {
            "leave out": _tool("eye-off-outline", "Leave out", partial(self._reword, "Leave out a rule", "")),
            "restore": _tool("restore", "Use Runeboard's wording", partial(self._reword, "Restore a rule", None)),
            "keep": button("Keep my wording", self._keep),
            "drop": button("Use the new text", partial(self._reword, "Restore a rule", None)),
        }
        self.warning = QFrame(frameShape=QFrame.Shape.StyledPanel)
        inside = QGridLayout(self.warning)
        inside.addWidget(self._sign, 0, 0, Qt.AlignmentFlag.AlignTop)
        inside.addWidget(self.notice, 0, 1)
        inside.addWidget(row(self.buttons["keep"], self.buttons["drop"], stretch=True), 1, 1)
        inside.setColumnStretch(1, 1)
        self.notice.setMinimumWidth(100)
        self.notice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for widget in (self.heading, row(self.text, self.buttons["leave out"], self.buttons["restore"]), self.warning):
            layout.addWidget(widget)

    def _reword(self, label: str, text: str | None) -> None:
        # What is being typed comes first, or it would undo this as it loses the keyboard.
        self.text.clearFocus()
        self._document.edit(label, lambda board: reword(board, self._id, text))

    def _keep(self) -> None:
        self.text.clearFocus()
        own = next((each for each in self._document.board.sheet.reworded if each.id == self._id), None)
        self._reword("Keep my wording", own.text if own else None)

    def show_paragraph(self, paragraph: Paragraph, *, opens_section: bool) -> None:
        self.heading.setText(paragraph.heading or _GONE)
        self.heading.setVisible(opens_section)
        self.text.show_text(paragraph.printed)
        self.text.setReadOnly(not paragraph.text)
        self.text.setPlaceholderText(f"Left out: {paragraph.text}")
        self.text.setAccessibleName(paragraph.text or _GONE)
        self.text.setToolTip(tip(f"Runeboard's wording: {paragraph.text}") if paragraph.own and paragraph.text else "")
        self.buttons["leave out"].setEnabled(bool(paragraph.printed and paragraph.text))
        self.buttons["restore"].setEnabled(paragraph.own is not None)
        self.buttons["keep"].setVisible(bool(paragraph.text))
        self.buttons["drop"].setProperty("text", "Use the new text" if paragraph.text else "Remove my wording")
        self.warning.setVisible(paragraph.has_changed or (paragraph.reads_otherwise and bool(paragraph.printed)))
        self.notice.setText(_notice(paragraph))
        sign = icons.icon("alert", "warning") if paragraph.has_changed else icons.icon("information-outline")
        self._sign.setPixmap(sign.pixmap(18))


class SheetPage(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.paragraphs: dict[str, ParagraphRow] = {}
        self._list = QVBoxLayout()
        self._list.setSpacing(3)
        self.section("Your own words")
        self._add_text("story", "Story", "Once upon a time… It is printed before the rules.", least_lines=3)
        self._add_text("credits", "Credits", "Who made the game? It is printed at the foot.")
        ages = fields.line(self._committer("ages", "ages"), str.strip)
        self.add("ages", "Ages", ages, lambda: document.board.sheet.ages, "Such as 6+, or 5 to 9.")
        configured(ages.widget, maxLength=40, maximumWidth=200)
        rules = TextBox(self._committer("rules", "extra rules"), _lines, least_lines=2)
        rules.setPlaceholderText("One on each line. They are printed, but the bots and the checks do not know them.")
        self.add("rules", "Extra rules", rules.field, lambda: "\n".join(document.board.sheet.rules))
        self.section("Written from your board")
        self.rows.addRow(plain_label(_ABOUT_RULES))
        self.rows.addRow(self._list)

    def _committer(self, name: str, title: str) -> fields.Commit:
        def write(board: Board, value: object) -> Board:
            return with_sheet(board, **{name: value})

        return self.committer(title, write)

    def _add_text(self, name: str, title: str, example: str, *, least_lines: int = 1) -> None:
        box = TextBox(self._committer(name, title), least_lines=least_lines)
        box.setPlaceholderText(example)
        self.add(name, title, box.field, lambda: getattr(self.document.board.sheet, name))

    def refresh(self) -> None:
        """Rows are kept, since one of them may be about to take the keyboard or a click."""
        super().refresh()
        configured(self.fields["ages"].widget, placeholderText="6+")
        shown = [each for each in paragraphs_of(self.document.board) if each.text or each.printed]
        for id in self.paragraphs.keys() - {each.id for each in shown}:
            self._list.removeWidget(gone := self.paragraphs.pop(id))
            gone.hide()
            gone.deleteLater()
        for at, paragraph in enumerate(shown):
            if paragraph.id not in self.paragraphs:
                self.paragraphs[paragraph.id] = ParagraphRow(self, paragraph.id)
            widget = self.paragraphs[paragraph.id]
            if self._list.indexOf(widget) != at:
                self._list.removeWidget(widget)
                self._list.insertWidget(at, widget)
            widget.show_paragraph(paragraph, opens_section=not at or shown[at - 1].heading != paragraph.heading)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
