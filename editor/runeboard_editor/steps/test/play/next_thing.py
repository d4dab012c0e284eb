"""What the big button says and does while a game is on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from runeboard_editor.steps.test.play.session import Session
from runeboard_engine.games.core.game import words_of
from runeboard_engine.play import prompts


class NextThing(NamedTuple):
    title: str
    act: Callable[[], object] | None
    """None while there is only something to watch."""
    is_help: bool = False
    """The next thing is really a click on the board, or on a card."""


def next_thing(session: Session) -> NextThing | None:
    """None if the player has to choose among buttons."""
    match, words, step = session.match, words_of(session.match.board), prompts.step_of(session.match)
    is_held = session.is_paused and session.seat.controller != "human"
    if step is None or session.journey:
        return NextThing(words("table.playing"), None)
    if session.recorded_next or is_held:
        return NextThing(words("table.next-step"), session.step)
    if not session.awaits_human:
        return NextThing(words("table.playing"), None)
    if session.is_judging:
        question = match.position.question
        is_hidden = question and question.answer and not session.shows_answer
        return NextThing(words("step.answer.reveal"), session.step) if is_hidden else None
    if match.awaits_chance:
        return NextThing(prompts.prompt(match), session.step)
    if session.hands.is_covered:
        return NextThing(words("table.show-hand"), session.uncover)
    if choice := session.selection.ready:
        return NextThing(words("table.make-move"), partial(session.play, choice))
    if aimed := session.selection.aimed:
        return NextThing(words("table.pick-pawn"), partial(session.choose_space, aimed))
    if step.is_on_board or step.offers in ("placement", "card"):
        return NextThing(words("table.good-move"), session.show_hint, is_help=True)
    return None
