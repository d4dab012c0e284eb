"""The Play page of a puzzle. What the player reads is in the board's language, and Stop is in the editor's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.steps.test.celebration import Celebration
from runeboard_editor.steps.test.pieces import big_button, say, stacked, unbroken
from runeboard_editor.steps.test.puzzle.pencil import Pencil
from runeboard_editor.steps.test.puzzle.tracer import Tracer
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design.tokens import GAP
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, bare, button, clear, heading, label, literal, row
from runeboard_engine.language import tr
from runeboard_engine.play.trace import Trace
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import tracing

_PICTURE_PX, _TOKEN_PX = 48, 28
_NEWS_LINES, _EXITS_IN_A_ROW = 3, 3


def _picture(figure: Figure, size: int) -> QLabel:
    picture = QLabel()
    picture.setPixmap(pixmaps.figure_pixmap(figure, size))
    return picture


class TracePanel(Column):
    def __init__(self, start: Callable[[], object], stop: Callable[[], object], canvas: Canvas) -> None:
        super().__init__()
        self._canvas, self.celebration = canvas, Celebration(canvas)
        self._pencil: Pencil | None = None
        self._shown: dict[str, object] = {}
        self.starter, self.obstacle = big_button(tr("Trace the way"), start), label("", "muted")
        self.starter.setIcon(icons.icon("play", "on_accent"))
        invitation = label(tr("Try your puzzle on screen, with the mouse or the arrow keys."), "muted")
        self._idle = stacked(heading(tr("Find the way")), invitation, self.obstacle, self.starter)
        self.picture, self.headline, self.news, self.steps = QLabel(), heading(""), plain_label(""), label("", "strong")
        self.news.setMinimumHeight(_NEWS_LINES * self.news.fontMetrics().lineSpacing())
        self.news.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.picture.setFixedSize(_PICTURE_PX + GAP, _PICTURE_PX)
        self.big = big_button("", self._press_big)
        self.undoer, self.restarter = (button("", partial(self._act, each)) for each in (Trace.undo, Trace.start_again))
        self.stopper = button(tr("Stop"), stop, tr("Go back to editing. You can go on with this game later."), "quiet")
        self.stopper.setIcon(icons.icon("stop"))
        for each in (self.big, self.undoer, self.restarter, self.stopper):
            # The arrow keys stay with the canvas.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.exits, self.tokens = bare(QGridLayout(exits := QWidget())), bare(QVBoxLayout(tokens := QWidget()))
        self.exits.setSpacing(4)
        self._playing = stacked(
            *(row(self.picture, self.headline), self.news, self.big, row(self.undoer, self.restarter), exits),
            *(self.steps, tokens, row(self.stopper, stretch=True)),
        )
        self.column.addWidget(self._idle)
        self.column.addWidget(self._playing)
        self._playing.hide()

    def invite(self, obstacle: str) -> None:
        say(self.obstacle, obstacle)
        self.starter.setEnabled(not obstacle)

    def attach(self, tracer: Tracer) -> None:
        self._pencil, self._shown = Pencil(tracer, self._canvas), {}
        self._canvas.set_handler(self._pencil)
        self._canvas.setFocus()
        self.undoer.setText(literal(tracer.words("page.tool.undo.label")))
        self.restarter.setText(literal(tracer.words("page.trace.again")))
        self._idle.hide()
        self._playing.show()
        tracer.changed.connect(self._refresh)
        self._pencil.zoom_in()
        self._refresh()

    def detach(self) -> None:
        if self._pencil:
            self._pencil.tracer.changed.disconnect(self._refresh)
            if self._pencil.has_zoomed:
                self._canvas.fit()
        self._pencil = None
        self.celebration.end()
        if self._playing.isAncestorOf(self.window().focusWidget() or self):
            self._canvas.setFocus()
        self._playing.hide()
        self._idle.show()

    def _act(self, change: Callable[[Trace], object]) -> None:
        if self._pencil:
            self._pencil.tracer.act(change)
            self._canvas.setFocus()

    def _press_big(self) -> None:
        assert self._pencil
        tracer = self._pencil.tracer
        if tracer.trace.now.is_won or tracer.is_stranded:
            self._act(Trace.retreat if tracer.is_stranded else Trace.start_again)
        else:
            tracer.advise()
            self._canvas.setFocus()

    def _is_new(self, name: str, value: object) -> bool:
        is_new, self._shown[name] = name not in self._shown or self._shown[name] != value, value
        return is_new

    def _refresh(self) -> None:
        assert self._pencil
        tracer = self._pencil.tracer
        trace, words = tracer.trace, tracer.words
        self._pencil.refresh()
        self.headline.setText(unbroken(tracer.headline))
        self.news.setText(unbroken(tracer.news))
        self.steps.setText(words("page.trace.steps", count=trace.steps))
        key = "page.trace.retreat" if tracer.is_stranded else "page.trace.hint"
        self.big.setText(literal(words("page.play-again" if trace.now.is_won else key)))
        self.big.setEnabled(bool(trace.strides) or not tracer.is_stranded)
        self.undoer.setEnabled(trace.can_undo)
        self.restarter.setEnabled(bool(trace.strides))
        self._show_pictures(tracer)
        if self._is_new("exits", trace.exits):
            clear(self.exits)
            for at, space in enumerate(trace.exits):
                title = words("page.trace.start" if trace.now.is_starting else "page.trace.exit", number=at + 1)
                choice = button(title, partial(self._act, partial(Trace.choose, space=space)))
                self.exits.addWidget(choice, *divmod(at, _EXITS_IN_A_ROW))
        if self._is_new("won", trace.now.is_won):
            self.celebration.end()
            if trace.now.is_won:
                finish = trace.graph.spaces[trace.here]
                self.celebration.begin(trace.board, tracer.headline, [tracing.pawn(trace.board)], finish, is_won=True)

    def _show_pictures(self, tracer: Tracer) -> None:
        board, color = tracer.trace.board, tracer.next_color
        if self._is_new("color", color):
            figure = tracing.swatch(color, theme_of(board)) if color else tracing.pawn(board)
            self.picture.setPixmap(pixmaps.figure_pixmap(figure, _PICTURE_PX))
        if self._is_new("tokens", tracer.trace.now.tokens):
            clear(self.tokens)
            for id, text in tracer.held(tracer.trace.now.tokens).items():
                figure = tracing.held(board, tracer.trace.graph.inventory.tokens[id])
                self.tokens.addWidget(row(_picture(figure, _TOKEN_PX), plain_label(text, wrap=False), stretch=True))
