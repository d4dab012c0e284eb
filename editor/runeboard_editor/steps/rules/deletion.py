"""What the designer is told after deleting a type, a deck, a token or a rival."""

from runeboard_engine import Board, Deck, SpaceType
from runeboard_engine.board.components import Component
from runeboard_engine.board.rule_options import family_of, throws_of, turn_deck_of
from runeboard_engine.edits.components import Key, find, key_of
from runeboard_engine.language import listed, tr, trn
from runeboard_engine.words.text import briefly, quoted

_MOST_NAMED = 5


def _name(component: Component) -> str:
    return quoted(briefly(component.title))


def _what_went(gone: Component) -> str:
    if isinstance(gone, Deck) and gone.total:
        return trn(
            "Deleted the deck {name} and its {count} card.",
            "Deleted the deck {name} and its {count} cards.",
            gone.total,
            name=_name(gone),
        )
    return tr("Deleted {name}.", name=_name(gone))


def _does_nothing(own: SpaceType) -> bool:
    return not (own.effects or own.is_safe or own.is_door or own.home or own.passing)


def deletion_in_words(before: Board, after: Board, key: Key) -> str:
    kept: list[Component] = [*after.types, *after.decks]
    changed = {key_of(each): each for each in kept if each != find(before, key_of(each))}
    emptied = {key_of(own) for own in after.types if _does_nothing(own)} & changed.keys()
    news = [_what_went(find(before, key))]
    if track := len(before.spaces) - len(after.spaces):
        news.append(trn("Its own {count} space went with it.", "Its own {count} spaces went with it.", track))
    if idle := sum(("types", space.type) in {key, *emptied} for space in before.spaces):
        news.append(trn("{count} space now does nothing.", "{count} spaces now do nothing.", idle))
    if others := [_name(each) for at, each in changed.items() if not (idle and at in emptied)]:
        news.append(tr("That changes the rules of {others}.", others=listed(others[:_MOST_NAMED])))
    if throws_of(before.rules) != throws_of(after.rules):
        news.append(tr("That changes a special throw."))
    if turn_deck_of(before.rules) != turn_deck_of(after.rules):
        news.append(tr("Players now throw the dice."))
    old, new = family_of(before.rules), family_of(after.rules)
    if (old.after_turn, old.after_round) != (new.after_turn, new.after_round) and key[0] != "rivals":
        news.append(tr("That changes what happens after each turn or round."))
    if old.score != new.score:
        news.append(tr("The first player home now wins."))
    return " ".join(news)
