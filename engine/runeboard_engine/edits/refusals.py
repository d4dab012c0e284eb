"""Why a change to the rules cannot be made, in the designer's words. A board's own refusals are about its file."""

from collections.abc import Iterator

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Component, following_from
from runeboard_engine.board.effects import Draw, EffectList, MovingEffect, Take, every_effect
from runeboard_engine.board.rule_options import family_of, throws_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import marked, tr
from runeboard_engine.words.text import briefly, quoted

_DRAWN_TOO_LATE = {
    "after_turn": marked("A card from {deck} is drawn after each turn, so none of its cards can move a pawn."),
    "after_round": marked("A card from {deck} is drawn after each round, so none of its cards can move a pawn."),
}


def with_rules_changed(board: Board, **changes: object) -> Board:
    """As `Board.replace`, for changes that are valid records themselves."""
    try:
        return board.replace(**changes)
    except BoardError:
        wanted = board.model_copy(update=changes)
        for reason in (*_of_shared_tokens(wanted), *_of_late_moves(wanted)):
            raise BoardError(reason) from None
        raise


def _name(component: Component) -> str:
    return quoted(briefly(component.title))


def _takes(token: str, *lists: EffectList) -> bool:
    return any(isinstance(each, Take) and each.token == token for effects in lists for each in every_effect(effects))


def _of_shared_tokens(board: Board) -> Iterator[str]:
    family = family_of(board.rules)
    for token in (each for each in board.tokens if each.shared):
        name = _name(token)
        if token.id == family.score:
            yield tr(
                "{token} cannot be shared while whoever has the most of it wins. First change how the game is won.",
                token=name,
            )
        takers: list[Component] = [own for own in board.types if _takes(token.id, own.effects)]
        takers += [each for each in board.decks if _takes(token.id, each.effects, *map(each.effects_of, each.cards))]
        for taker in takers:
            yield tr(
                "{token} cannot be shared while {other} passes it from one player to another.",
                token=name,
                other=_name(taker),
            )
        if _takes(token.id, *(throw.effects for throw in throws_of(board.rules))):
            yield tr("{token} cannot be shared while a special throw passes it from one player to another.", token=name)
        if _takes(token.id, family.after_turn, family.after_round):
            yield tr("{token} cannot be shared while it changes hands after each turn or round.", token=name)


def _of_late_moves(board: Board) -> Iterator[str]:
    decks = {deck.id: deck for deck in board.decks}
    for option, reason in _DRAWN_TOO_LATE.items():
        try:
            effects = following_from([getattr(family_of(board.rules), option)], decks)
        except KeyError:
            # The fault is a deck that is missing, which the board tells of.
            return
        # The last is the deck that holds the card, if one deck draws from another.
        for draw in (each for each in reversed(effects) if isinstance(each, Draw)):
            if any(isinstance(each, MovingEffect) for each in following_from([(draw,)], decks)):
                yield tr(reason, deck=_name(decks[draw.deck]))
