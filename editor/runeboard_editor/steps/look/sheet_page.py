"""The rule sheet: the designer's story, credits and extra rules, and each paragraph that Runeboard writes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.fold import follow_in_tab_order
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.look.text_box import TextBox
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, configured, label, row, styled, tip
from runeboard_engine import Board
from runeboard_engine.edits.wording import reword, with_sheet
from runeboard_engine.games.paragraphs import Paragraph, paragraphs_of
from runeboard_engine.language import tr


def _tool(icon: str, name: str, action: Callable[[], object]) -> QToolButton:
    tool = configured(QToolButton(autoRaise=True), icon=icons.icon(icon), accessibleName=name, toolTip=tip(name))
    tool.clicked.connect(lambda: action())
    return tool


def _notice(paragraph: Paragraph) -> str:
    if not paragraph.text:
        return tr("The game no longer has this rule, so your wording is not printed.")
    if not paragraph.has_changed:
        cause = tr("Names or the language have changed since you reworded it.")
    elif paragraph.printed:
        cause = tr("The rule has changed since you reworded it.")
    else:
        cause = tr("The rule has changed since you left it out.")
    was = paragraph.own.was if paragraph.own else ""
    return "\n".join([cause, tr("Then: {text}", text=was), tr("Now: {text}", text=paragraph.text)])


class ParagraphRow(QWidget):
    def __init__(self, form: Form, id: str) -> None:
        super().__init__()
        self._document, self._id = form.document, id
        self.heading, self.notice, self._sign = label("", "strong"), plain_label(), icons.Sign("alert", "warning")
        self.text = TextBox(form.committer(tr("Rule sheet"), lambda board, text: reword(board, id, text)))
        self.buttons = {
            "omit": _tool("eye-off-outline", tr("Leave out"), partial(self._reword, tr("Leave out a rule"), "")),
            "restore": _tool(
                "restore", tr("Use Runeboard’s wording"), partial(self._reword, tr("Restore a rule"), None)
            ),
            "keep": button(tr("Keep my wording"), self._keep),
            "drop": button(tr("Use the new text"), partial(self._reword, tr("Restore a rule"), None)),
        }
        self.warning = styled(QFrame(), "note")
        inside = QGridLayout(self.warning)
        inside.addWidget(self._sign, 0, 0, Qt.AlignmentFlag.AlignTop)
        inside.addWidget(self.notice, 0, 1)
        inside.addWidget(row(self.buttons["keep"], self.buttons["drop"], stretch=True), 1, 0, 1, 2)
        inside.setColumnStretch(1, 1)
        self.notice.setMinimumWidth(100)
        self.notice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for widget in (self.heading, row(self.text, self.buttons["omit"], self.buttons["restore"]), self.warning):
            layout.addWidget(widget)

    def _reword(self, undo_label: str, text: str | None) -> None:
        # What is being typed comes first, or it would undo this as it loses the keyboard.
        self.text.clearFocus()
        self._document.edit(undo_label, lambda board: reword(board, self._id, text))

    def _keep(self) -> None:
        self.text.clearFocus()
        own = next((each for each in self._document.board.sheet.reworded if each.id == self._id), None)
        self._reword(tr("Keep my wording"), own.text if own else None)

    def show_paragraph(self, paragraph: Paragraph, *, opens_section: bool) -> None:
        gone = tr("No longer in the game")
        self.heading.setText(paragraph.heading or gone)
        self.heading.setVisible(opens_section)
        self.text.show_text(paragraph.printed)
        self.text.setReadOnly(not paragraph.text)
        self.text.setPlaceholderText(tr("Left out: {text}", text=paragraph.text))
        self.text.setAccessibleName(paragraph.text or gone)
        usual = tip(tr("Runeboard’s wording: {text}", text=paragraph.text))
        self.text.setToolTip(usual if paragraph.own and paragraph.text else "")
        self.buttons["omit"].setEnabled(bool(paragraph.printed and paragraph.text))
        self.buttons["restore"].setVisible(paragraph.own is not None)
        self.buttons["keep"].setVisible(bool(paragraph.text))
        self.buttons["drop"].setProperty("text", tr("Use the new text") if paragraph.text else tr("Remove my wording"))
        self.warning.setVisible(paragraph.has_changed or (paragraph.reads_otherwise and bool(paragraph.printed)))
        self.notice.setText(_notice(paragraph))
        if paragraph.has_changed:
            self._sign.show_icon("alert", "warning")
        else:
            self._sign.show_icon("information-outline")


class SheetPage(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.paragraphs: dict[str, ParagraphRow] = {}
        self._list = QVBoxLayout()
        self._list.setSpacing(3)
        self.section(tr("Your own words"))
        self._add_text("story", tr("Story"), tr("Once upon a time… It is printed before the rules."), least_lines=3)
        self._add_text("credits", tr("Made by"), tr("Who made the game? It is printed at the foot."))
        ages = fields.line(self._committer("ages", tr("Ages")), str.strip, tr("Such as 6+, or 5 to 9"))
        self.add("ages", tr("Ages"), ages, lambda: document.board.sheet.ages)
        configured(ages.widget, maxLength=40)
        rules = TextBox(self._committer("rules", tr("Extra rules")), _lines, least_lines=2)
        rules.setPlaceholderText(tr("One on each line"))
        self.add(
            "rules",
            tr("Extra rules"),
            rules.field,
            lambda: "\n".join(document.board.sheet.rules),
            note=tr("They are printed, but not played or checked."),
        )
        self.section(tr("Written from your board"))
        about = tr(
            "Type over any paragraph to say it your way. That changes the words, and never how the game is played."
        )
        self.rows.addRow(label(about, "muted"))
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
        shown = [each for each in paragraphs_of(self.document.board) if each.text or each.printed]
        for id in self.paragraphs.keys() - {each.id for each in shown}:
            self._list.removeWidget(gone := self.paragraphs.pop(id))
            gone.hide()
            gone.deleteLater()
        before = self.fields["rules"].widget
        for at, paragraph in enumerate(shown):
            if paragraph.id not in self.paragraphs:
                self.paragraphs[paragraph.id] = ParagraphRow(self, paragraph.id)
            widget = self.paragraphs[paragraph.id]
            if self._list.indexOf(widget) != at:
                self._list.removeWidget(widget)
                self._list.insertWidget(at, widget)
                follow_in_tab_order(before, widget)
            before = widget.buttons["drop"]
            widget.show_paragraph(paragraph, opens_section=not at or shown[at - 1].heading != paragraph.heading)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
