"""The lines of the rule sheet that are written from the designer's types, decks and tokens."""

from collections import defaultdict
from collections.abc import Iterator

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Token
from runeboard_engine.board.effects import Ask, ToColor, every_effect
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.wording.denominations import counters_for, has_values, kept_with
from runeboard_engine.games.wording.goal import players_ends
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.sheet import SheetLine, Writer
from runeboard_engine.games.wording.stand_ins import faces_for_cards


def decks_of_cards(board: Board) -> list[Deck]:
    """Those in play, but for one that is printed as a die or a spinner."""
    faced = {each.deck.id for each in faces_for_cards(board)}
    return [deck for deck in inventory_of(board).decks_in_play if deck.id not in faced]


def set_up_lines(writer: Writer) -> Iterator[SheetLine]:
    inventory, words = writer.graph.inventory, writer.words
    if decks := [deck.title for deck in decks_of_cards(writer.graph.board)]:
        yield writer.rule("sheet.decks", count=len(decks), decks=words.listed(decks))
    if hand := inventory.family.hand:
        deck = inventory.decks[turn_deck_of(writer.graph.board.rules) or ""].title
        yield writer.rule("sheet.open-hand" if inventory.family.team else "sheet.hand", "hand", count=hand, deck=deck)
    alike: dict[object, list[Token]] = defaultdict(list)
    for token in inventory.tokens_in_play:
        # A game of collecting has many tokens with one rule.
        is_one_of_a_set = writer.graph.board.has_family_rules and not token.start and token.id != inventory.family.score
        alike[(token.shared, token.most) if is_one_of_a_set else token.id].append(token)
    for tokens in alike.values():
        yield _token_line(writer, tokens)
        for token in (each for each in tokens if kept_with(each, inventory) == "counters"):
            if has_values(counters_for(token, inventory, writer.players[1])):
                yield writer.rule("sheet.token-values", f"token-values.{token.id}", token=token.title)


def _token_line(writer: Writer, tokens: list[Token]) -> SheetLine:
    first, kept = tokens[0], kept_with(tokens[0], writer.graph.inventory)
    key: str = "shared-tokens" if first.shared else "tokens" if kept == "counters" else kept
    key += "-at-start" if first.start and kept != "track" else "-of-a-set" if len(tokens) > 1 else ""
    names = writer.words.listed([each.title for each in tokens])
    return writer.rule(f"sheet.{key}", f"token.{first.id}", token=names, start=first.start, most=first.most)


def _face_lines(writer: Writer) -> Iterator[SheetLine]:
    """A die or a spinner has no room for what its faces do."""
    phrases = phrases_of(writer.graph.board)
    for each in faces_for_cards(writer.graph.board):
        match each.effects:
            case (ToColor(times=1, quiet=False),) if not (each.card.icon or each.card.picture):
                yield writer.rule("sheet.color-face")
            case _:
                rule = phrases.sentence(each.effects)
                yield writer.rule("sheet.type", f"face.{each.number}", type=phrases.face_name(each), rule=rule)


def type_lines(writer: Writer) -> Iterator[SheetLine]:
    inventory, phrases = writer.graph.inventory, phrases_of(writer.graph.board)
    for own in (each for each in inventory.types_in_play if each.replace(home=False).has_a_rule):
        yield writer.rule("sheet.type", f"type.{own.id}", type=own.title, rule=phrases.rule(own))
    if not writer.graph.board.has_family_rules and any(each.holds == "company" for each in inventory.types_in_play):
        yield writer.rule("sheet.all-held")
    if writer.has_chains and any(each.effects for each in inventory.types_in_play):
        has_quiet = any(vars(effect).get("quiet") for effect in inventory.effects_in_play)
        yield writer.rule("sheet.some-chains" if has_quiet else "sheet.chains", "chains")


def card_lines(writer: Writer) -> list[SheetLine]:
    inventory, phrases, lines = writer.graph.inventory, phrases_of(writer.graph.board), []
    for deck in decks_of_cards(writer.graph.board):
        is_used = deck.effects and any(card.effects is None and card.count for card in deck.cards)
        rule = phrases.sentence(deck.effects) if is_used else writer.words("sheet.obey")
        if is_used and any(card.effects is not None and card.count for card in deck.cards):
            rule += " " + writer.words("sheet.exceptions")
        key = "sheet.returns" if deck.returns else "sheet.discards"
        lines.append(writer.rule(key, f"deck.{deck.id}", deck=deck.title, rule=rule))
    cards = ((deck, card) for deck in inventory.decks_in_play for card in deck.cards if card.count)
    asking = (deck.effects_of(card) for deck, card in cards if card.answer)
    if any(isinstance(effect, Ask) for effects in asking for effect in every_effect(effects)):
        lines.append(writer.rule("sheet.reading"))
    if inventory.uses(ToColor):
        is_wild = any(writer.graph.colors[end] < 0 for end in players_ends(writer.graph))
        lines.append(writer.rule("sheet.wild-end" if is_wild else "sheet.no-color-left", "to-color"))
    return [*_face_lines(writer), *lines]
