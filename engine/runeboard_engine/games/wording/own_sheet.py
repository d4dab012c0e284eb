"""The lines of the rule sheet that are written from the designer's types, decks and tokens."""

from collections.abc import Iterator

from runeboard_engine.board.effects import Ask, ToColor, every_effect
from runeboard_engine.games.wording.denominations import counters_for, has_values
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.sheet import SheetLine, Writer


def set_up_lines(writer: Writer) -> Iterator[SheetLine]:
    inventory = writer.graph.inventory
    if decks := [deck.title for deck in inventory.decks_in_play]:
        yield writer.rule("sheet.decks", count=len(decks), decks=writer.words.listed(decks))
    for token in inventory.tokens_in_play:
        yield writer.rule(
            "sheet.tokens-at-start" if token.start else "sheet.tokens",
            f"token.{token.id}",
            token=token.title,
            start=token.start,
            most=token.most,
        )
        if has_values(counters_for(token, inventory, writer.players[1])):
            yield writer.rule("sheet.token-values", f"token-values.{token.id}", token=token.title)


def type_lines(writer: Writer) -> Iterator[SheetLine]:
    inventory, phrases = writer.graph.inventory, phrases_of(writer.graph.board)
    for own in (each for each in inventory.types_in_play if each.has_a_rule):
        yield writer.rule("sheet.type", f"type.{own.id}", type=own.title, rule=phrases.rule(own))
    if any(each.holds == "company" for each in inventory.types_in_play):
        yield writer.rule("sheet.all-held")
    if writer.has_chains and any(each.effects for each in inventory.types_in_play):
        has_quiet = any(vars(effect).get("quiet") for effect in inventory.effects_in_play)
        yield writer.rule("sheet.some-chains" if has_quiet else "sheet.chains", "chains")


def card_lines(writer: Writer) -> list[SheetLine]:
    inventory, phrases, lines = writer.graph.inventory, phrases_of(writer.graph.board), []
    for deck in inventory.decks_in_play:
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
        is_wild = any(writer.graph.colors[end] < 0 for end in writer.graph.ends)
        lines.append(writer.rule("sheet.wild-end" if is_wild else "sheet.no-color-left", "to-color"))
    return lines
