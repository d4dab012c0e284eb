"""What to ask a person, and what to call the alternatives."""

from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.games.core.game import words_of
from runeboard_engine.games.core.steps import Step, step_named
from runeboard_engine.games.table import graph_of, in_the_box
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.play.choice import Choice
from runeboard_engine.play.match import Match
from runeboard_engine.play.narration import constants_of, stand_ins


def step_of(match: Match) -> Step | None:
    """The row of the step that the match waits at."""
    return step_named(match.step) if match.step else None


def prompt(match: Match) -> str:
    step, position = step_of(match), match.position
    if match.step == "play" and any(each.card.forced for each in position.players[match.seat - 1].cards):
        return words_of(match.board)("step.play.forced")
    if trade := position.trade:
        token = inventory_of(match.board).tokens[trade[0]].title
        return words_of(match.board)(f"step.{match.step}.tokens", token=token, number=trade[1])
    are_several = step is not None and step.offers == "fall" and in_the_box(match.board).dice > 1
    key = f"step.{match.step_in_words}.{'several' if are_several else 'prompt'}"
    return words_of(match.board)(stand_ins(graph_of(match.board)).get(key, key))


def title(match: Match, choice: Choice) -> str:
    words, phrases, step = words_of(match.board), phrases_of(match.board), step_named(choice.step)
    if step.offers == "answer":
        name = match.step_in_words if choice.step == match.step else step.name
        return words(f"step.{name}.{'yes' if choice.accept else 'no'}")
    if step.offers == "option":
        return phrases.option(match.position.options[(choice.number or 0) - 1])
    if step.offers == "seat" and (trade := match.position.trade):
        seat = (choice.number or 0) - 1
        held = match.position.players[seat].tokens[trade[0]]
        return words(f"step.{step.name}.holder", other=match.names[seat], number=held)
    if step.offers in ("seat", "partner"):
        seat = (choice.number or 0) - 1
        place = phrases.place(match.board.space(choice.space or match.position.players[seat].space or ""))
        return words(f"step.{step.name}.choice", other=match.names[seat], place=place)
    if step.offers == "way":
        gains = match.position.ways[(choice.number or 0) - 1]
        return words("step.way.choice", tokens=phrases.counts(gains)) if gains else words("step.way.plain")
    if step.offers == "card":
        cards = inventory_of(match.board).cards
        return phrases.card(next(each for each in cards if (each.deck.id, each.number) == (choice.deck, choice.number)))
    if step.name == "move" and choice.space and choice in match.choices and not match.route(choice):
        return words("step.move.special", place=phrases.place(match.board.space(choice.space)))
    if choice.origin and choice.space:
        origin, place = (phrases.place(match.board.space(id)) for id in (choice.origin, choice.space))
        return words("step.move.from", origin=origin, place=place)
    if step.may_stay and choice.space == match.position.mover:
        return words(f"step.{step.name}.stay")
    return words(
        f"step.{step.name}.choice",
        **(words.colored(choice.color) if choice.color else {}),
        place=choice.space and phrases.place(match.board.space(choice.space)),
        number=choice.number,
    )


def headline(match: Match) -> str:
    """Of a game that is over."""
    winner = match.outcome and match.outcome.winner
    return words_of(match.board)(f"ending.{match.ending_in_words}.headline", who=winner and match.names[winner - 1])


def why_grayed(match: Match, color: Color) -> str:
    """Why a tile of this color is not on offer."""
    words, box = words_of(match.board), in_the_box(match.board)
    before = [words.color(each) for each in COLORS if box.tiles.get(each) and color in box.chart.get(each, ())]
    is_held = match.position.players[match.seat - 1].hand.get(color)
    reason = "none-held" if not is_held else "no-place" if before else "never-follows"
    return words(f"table.{reason}", **words.colored(color), colors=words.listed(before, "or"))


def why_it_stays(match: Match, space: str) -> str:
    """Why a throw or a card that moves others of the player's pawns does not move the one on this space."""
    graph, words, player = graph_of(match.board), words_of(match.board), match.position.players[match.seat - 1]
    family, start, throw = graph.inventory.family, player.start or "", last_draw(match)
    origins = {choice.origin or choice.space for choice in match.choices}
    if space == start and family.enter and throw and throw.number not in family.enter:
        return words("refusal.enter", **constants_of(graph))
    if family.must_enter and start in player.pawns and graph.kinds[graph.index[space]] != "end":
        in_front = graph.names(graph.ahead[graph.index[start]])
        if origins == {start} and space not in in_front:
            return words("refusal.must-enter")
        if origins <= set(in_front) and space not in in_front:
            return words("refusal.make-way")
    return words("refusal.pawn-stays")


def last_draw(match: Match) -> Choice | None:
    """The stone, the roll or the card that lies on the table."""
    return next(
        (each for each in reversed(match.actions) if each.step not in ("put", "fetch") and step_named(each.step).mark),
        None,
    )


def card_in_view(match: Match) -> PlacedCard | None:
    """The one whose question is asked, or else the one that lies on the table."""
    cards, last = inventory_of(match.board).cards, last_draw(match)
    if (step := step_of(match)) and step.is_judged:
        question = match.position.question
        return next((each for each in cards if each.card is question), None)
    return next((each for each in cards if last and (each.deck.id, each.number) == (last.deck, last.number)), None)
