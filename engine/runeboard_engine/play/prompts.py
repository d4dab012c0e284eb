"""What to ask a person, and what to call the alternatives."""

from runeboard_engine.games.game import words_of
from runeboard_engine.games.steps import Step, step_named
from runeboard_engine.play.choice import Choice
from runeboard_engine.play.match import Match

_LONGEST_PLACE = 36


def step_of(match: Match) -> Step | None:
    """The row of the step that the match waits at."""
    return step_named(match.step) if match.step else None


def prompt(match: Match) -> str:
    return words_of(match.board)(f"step.{match.step}.prompt")


def title(match: Match, choice: Choice) -> str:
    words, step = words_of(match.board), step_named(choice.step)
    if step.offers == "answer":
        return words(f"step.{step.name}.{'yes' if choice.accept else 'no'}")
    if step.may_stay and choice.space == match.position.players[match.seat - 1].space:
        return words(f"step.{step.name}.stay")
    return words(
        f"step.{step.name}.choice",
        color=choice.color and words.color(choice.color),
        place=choice.space and words.place(match.board.space(choice.space))[:_LONGEST_PLACE],
        number=choice.number,
    )


def last_draw(match: Match) -> Choice | None:
    """The stone or the roll that lies on the table."""
    return next((each for each in reversed(match.actions) if each.step != "put" and step_named(each.step).mark), None)
