"""How things stand for the whole table: the round, what everybody shares, and how far each rival has come."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from runeboard_editor.steps.test.pieces import stacked
from runeboard_editor.steps.test.play import tokens
from runeboard_editor.steps.test.play.players import picture, token_count
from runeboard_editor.steps.test.play.session import Session
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import bare, clear, label, row, thin_progress
from runeboard_engine import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.tabletop import Position
from runeboard_engine.play import standings
from runeboard_engine.play.motions import Pawn

_TOKENS_ACROSS = 4


def _rival(board: Board, progress: standings.RivalProgress) -> QWidget:
    lines = stacked(words := plain_label(f"{progress.rival.title} · {progress.text}"))
    if progress.steps and (column := lines.layout()):
        column.setSpacing(1)
        column.addWidget(bar := thin_progress())
        bar.setRange(0, max(progress.steps[1], 1))
        bar.setValue(progress.steps[0])
        bar.setAccessibleName(words.text())
    lines.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return row(picture(tokens.rival_of(board, progress.rival), 30), lines)


def _pile(board: Board, token: Token, count: int) -> QWidget:
    column = bare(QVBoxLayout(pile := QWidget()))
    column.addWidget(row(*token_count(board, token, count), stretch=True))
    column.addWidget(label(token.title, "small"))
    pile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return pile


def _rows(session: Session, position: Position) -> Iterator[QWidget]:
    board, words = session.match.board, words_of(session.match.board)
    inventory, first = inventory_of(board), position.players[0]
    score = inventory.family.score and words("table.most-wins", token=inventory.tokens[inventory.family.score].title)
    if aims := [each for each in (standings.round_in_words(board, position), score) if each]:
        yield label(" · ".join(aims), "strong")
    yield from (_rival(board, progress) for progress in standings.rivals_progress(board, position))
    if inventory.family.shared_pawns and (home := standings.pawns_home(board, first)):
        yield row(picture(tokens.figure_of(session, Pawn(1, 0)), 30), plain_label(home, wrap=False), stretch=True)
    shared = [each for each in inventory.tokens_in_sight if each.shared] if first.tokens else []
    if shared:
        yield label(words("table.together"), "muted")
    for at in range(0, len(shared), _TOKENS_ACROSS):
        yield row(*(_pile(board, each, first.tokens[each.id]) for each in shared[at : at + _TOKENS_ACROSS]))


class StandingView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._column = bare(QVBoxLayout(self))
        self._column.setSpacing(3)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._shown: object = None

    def show_session(self, session: Session) -> None:
        position = session.match.position
        if journey := session.journey:
            # A rival's progress waits until it has been seen to walk.
            position = replace(position, rivals={id: journey.places[id] for id in position.rivals})
        if (position, session) != self._shown:
            self._shown = position, session
            clear(self._column)
            for widget in _rows(session, position):
                self._column.addWidget(widget)
                widget.show()
            self.setVisible(self._column.count() > 0)
