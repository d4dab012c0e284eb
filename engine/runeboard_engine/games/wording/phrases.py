"""The designer's rules in words, as the board, the cards, the rule sheet and the log have them."""

from collections.abc import Iterable, Mapping

from runeboard_engine.board import effects as stored
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import SpaceType
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.board.numbering import called
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import Throw
from runeboard_engine.common.caching import by_identity
from runeboard_engine.words.catalog import Words, designers_words, words_of
from runeboard_engine.words.places import Places, designers_places, places_of
from runeboard_engine.words.text import capitalized

_BRANCHING = stored.Ask, stored.If, stored.Choose


def key_of(effect: stored.OwnEffect) -> str:
    """Of its clause in the catalog. A field that is one word of several, other than a color, has a clause for each."""
    names = (name for name in stored.fields_of(type(effect)) if name != "color")
    chosen = (vars(effect)[name] for name in names if stored.words_for(type(effect), name))
    return ".".join(["effect", effect.do, *chosen])


def _signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"−{-number}"


class Phrases:
    def __init__(self, board: Board, words: Words, places: Places) -> None:
        self._board, self._words, self._places, self._inventory = board, words, places, inventory_of(board)

    def place(self, space: Space) -> str:
        """For the log."""
        return self._places.space(space)

    def landmark(self, id: str) -> str:
        """For what is printed."""
        space = self._board.space(id)
        if (label := called(self._board, space).strip()).isdecimal() and self._places.is_one_of_a_kind(space):
            return self._words("place.numbered", label=label)
        return self.place(space)

    def sentence(self, effects: stored.EffectList) -> str:
        return self._words("effect.sentence", clause=capitalized(self.clause(effects)))

    def clause(self, effects: stored.EffectList, *, is_inside: bool = False) -> str:
        """What branches is put in brackets, wherever it might be unclear how far it reaches."""
        clauses = [
            self._words("effect.bracketed", clause=clause)
            if isinstance(effect, _BRANCHING) and (is_inside or index < len(effects) - 1) and not self._exchange(effect)
            else clause
            for index, effect in enumerate(effects)
            for clause in [self._one(effect)]
        ]
        return self._words("grammar.then").join(clauses) or self._words("effect.nothing")

    def _inner(self, effects: stored.EffectList) -> str:
        return self.clause(effects, is_inside=True)

    def _one(self, effect: stored.OwnEffect) -> str:
        text = self._plainly(effect)
        return self._words("effect.quiet", move=text) if vars(effect).get("quiet") else text

    def _plainly(self, effect: stored.OwnEffect) -> str:
        words = self._words
        match effect:
            case stored.Move(by=0) | stored.Lose(turns=0) | stored.Gain(count=0) | stored.Choose(options=()):
                return words("effect.nothing")
            case stored.Move():
                return words("effect.ahead" if effect.by > 0 else "effect.back", count=abs(effect.by))
            case stored.Gain(count=count):
                key = ("gain" if count > 0 else "give") + ("-shared" if self._are_shared([effect.token]) else "")
                return words(f"effect.{key}", **{**self._fields(effect), "count": abs(count)})
            case stored.Win() if self._inventory.family.team:
                return words("effect.win-together")
            case stored.End():
                return self.time_up
            case stored.Ask():
                sides = [("right", effect.right), ("wrong", effect.wrong)]
                outcomes = [words(f"effect.{key}", clause=self._inner(each)) for key, each in sides if each]
                return (
                    words("effect.ask", outcomes=words("grammar.semicolon").join(outcomes))
                    if outcomes
                    else words("effect.just-ask")
                )
            case stored.Take(count=0) | stored.Advance(by=0):
                return words("effect.nothing")
            case stored.Take(count=count) if count < 0:
                return words(f"effect.hand-over.{effect.others}", **{**self._fields(effect), "count": -count})
            case stored.If() if exchange := self._exchange(effect):
                return exchange
            case stored.If() if effect.token is None or self._are_shared(effect.needs):
                key = (
                    "if-all-else"
                    if effect.then and effect.otherwise
                    else "unless-all"
                    if effect.otherwise
                    else "if-all"
                )
                then, otherwise = self._inner(effect.then), self._inner(effect.otherwise)
                if not (needs := {token: count for token, count in effect.needs.items() if count}):
                    return then
                if self._are_shared(needs) or len(needs) == 1:
                    key = key.replace("all", "shared" if self._are_shared(needs) else "some")
                return words(f"effect.{key}", tokens=self.counts(needs), then=then, otherwise=otherwise)
            case stored.If():
                key = "if-else" if effect.then and effect.otherwise else "unless" if effect.otherwise else "if"
                return words(f"effect.{key}", **self._fields(effect))
            case stored.Choose() if self._board.has_family_rules and (picked := self._pick(effect)):
                return picked
            case stored.Choose():
                return words("effect.choose", options=words("effect.or").join(map(self._option, effect.options)))
        return words(key_of(effect), **self._fields(effect))

    def _pick(self, effect: stored.Choose) -> str:
        """A choice that is only among tokens, in one breath. Empty for any other."""
        gains, tokens = [], self._inventory.tokens
        for option in effect.options:
            match option.effects:
                case (stored.Gain(token=id, count=1),) if option.text.strip().lower() in ("", tokens[id].title.lower()):
                    gains.append(tokens[id])
                case _:
                    return ""
        if len({each.shared for each in gains}) > 1:
            return ""
        names = self._words.listed([each.title for each in gains], "or")
        return self._words("effect.gain-shared" if gains[0].shared else "effect.gain", count=1, token=names)

    def _exchange(self, effect: stored.OwnEffect) -> str:
        """Buying or selling: giving up just what was asked for, for another token. Empty for any other effect."""
        if not (isinstance(effect, stored.If) and self._board.has_family_rules) or effect.otherwise:
            return ""
        key, deal = "effect.exchange", effect.then
        match deal:
            case (stored.Choose(options=(stored.Option(text="") as offer, stored.Option(effects=()))),):
                key, deal = "effect.may-exchange", offer.effects
        match deal:
            case (stored.Gain(token=given, count=price), stored.Gain(token=got, count=count)) if price < 0 < count:
                is_shared = self._are_shared([given]) or self._are_shared([got])
                if effect.needs == {given: -price} and not is_shared:
                    return self._words(key, given=self.counts(effect.needs), got=self.counts({got: count}))
        return ""

    def _points_of(self, deal: stored.If) -> int:
        """What it adds to the score."""
        gains = (each for each in stored.every_effect(deal.then) if isinstance(each, stored.Gain))
        return sum(each.count for each in gains if each.token == self._inventory.family.score)

    def _are_shared(self, tokens: Iterable[str]) -> bool:
        return all(self._inventory.tokens[id].shared for id in tokens)

    @property
    def time_up(self) -> str:
        """A clause, with what that means in this game."""
        family = self._inventory.family
        return self._words("effect.end" if family.score else "effect.defeat" if family.team else "effect.drawn")

    def counts(self, counts: Mapping[str, int]) -> str:
        """Of some tokens, as a list."""
        tokens = self._inventory.tokens
        return self._words.listed(
            [self._words("table.tokens", number=count, token=tokens[id].title) for id, count in counts.items()]
        )

    def needed(self, door: SpaceType) -> str:
        return self.counts({token: count for token, count in door.needs.items() if count})

    def _fields(self, effect: stored.OwnEffect) -> dict[str, object]:
        """Each under its own name, but a target is the `place`, and a number is the `count` as well."""
        fields: dict[str, object] = {}
        for name in stored.fields_of(type(effect)):
            value = vars(effect)[name]
            if name == "target":
                fields["place"] = self.landmark(value)
            elif name == "color":
                fields |= self._words.colored(value)
            elif name in stored.REFERENCES:
                fields[name] = getattr(self._inventory, stored.REFERENCES[name])[value].title
            else:
                fields[name] = self._inner(value) if isinstance(value, tuple) else value
                fields |= {"count": value} if type(value) is int and "count" not in fields else {}
        return fields

    def _option(self, option: stored.Option) -> str:
        text, clause = " ".join(option.text.split()), self._inner(option.effects)
        return self._words("effect.option", text=text, clause=clause) if text and option.effects else text or clause

    def option(self, option: stored.Option) -> str:
        return capitalized(self._option(option))

    def card(self, card: PlacedCard) -> str:
        """Its words on one line, or else what it does."""
        return " ".join(self.card_text(card).split()) or self.sentence(card.effects)

    def card_text(self, placed: PlacedCard) -> str:
        """A picture with no words is itself the question, if the card asks one or has an answer."""
        card = placed.card
        asks = any(isinstance(each, stored.Ask) for each in stored.every_effect(placed.effects))
        # An icon with no answer may only stand for the subject that another player asks about.
        is_a_riddle = (card.icon or card.picture) if card.answer.strip() else (card.picture and asks)
        return card.text.strip() or (self._words("effect.picture-question") if is_a_riddle else "")

    def face_name(self, placed: PlacedCard) -> str:
        """Of a card that is the face of a die or a spinner. The rule sheet knows it by this."""
        if text := " ".join(placed.card.text.split()):
            return capitalized(text)
        match placed.effects:
            case (stored.ToColor(color=color, times=times),):
                name = capitalized(self._words.color(color))
                return name if times == 1 else self._words("table.tokens", number=times, token=name)
            case (stored.Gain(token=token, count=count),) if count:
                return self._words("caption.counted", name=self._inventory.tokens[token].title, change=_signed(count))
        return self.caption(SpaceType(id=chr(ord("A") + (placed.number - 1) % 26), effects=placed.effects))

    def faces(self, throw: Throw) -> str:
        return self._words.listed([str(face) for face in throw.faces])

    def frees(self, own: SpaceType) -> str:
        """The totals and colors with which a pawn may leave it, if it holds until one of some."""
        frees = own.holds if isinstance(own.holds, tuple) else ()
        return self._words.listed(
            [self._words.color(each) if isinstance(each, str) else str(each) for each in frees], "or"
        )

    def throw(self, throw: Throw) -> str:
        faces, clause = self.faces(throw), self.clause(throw.effects)
        if throw.origin is None:
            return self._words("effect.throw", faces=faces, clause=clause)
        return self._words("effect.throw-from", faces=faces, clause=clause, place=self.landmark(throw.origin))

    def rule(self, own: SpaceType) -> str:
        """All that a type does."""
        words, family, sentences = self._words, self._inventory.family, []
        sentences += [words("effect.needs", tokens=self.needed(own))] if own.is_door else []
        gains = tuple(stored.Gain(token=token, count=count) for token, count in own.passing.items() if count)
        sentences += [words("effect.passing", clause=self.clause(gains))] if gains else []
        sentences += [words("effect.stops")] if own.stops else []
        sentences += [self.sentence(own.effects)] if own.effects else []
        if own.holds == "company":
            sentences.append(words("effect.company-of-pawns" if family.pawns > 1 else "effect.company"))
        elif own.holds is not None:
            sentences.append(words("effect.holds" if own.holds else "effect.holds-for-good", frees=self.frees(own)))
        is_shared = not (family.alone or family.blockades or family.team or self._inventory.rivals)
        sentences += [words("effect.safe" if is_shared else "effect.refuge")] if own.safe else []
        sentences += [words("effect.home")] if own.home else []
        return " ".join(sentences) or self.sentence(())

    def caption(self, own: SpaceType) -> str:
        """A word or two. For one effect that has a number, they follow that number."""
        match own.effects:
            case _ if own.caption.strip():
                return own.caption.strip()
            case (stored.Move(by=steps),) if steps:
                return self._words("caption.ahead" if steps > 0 else "caption.back", number=abs(steps))
            case (stored.Lose(turns=turns),) if turns:
                return self._words("caption.lose", count=turns)
            case () if len(own.passing) == 1 and (count := sum(own.passing.values())):
                return self._words("caption.passing", change=_signed(count))
            case (stored.Gain(token=token, count=count),) if count and token == self._inventory.family.score:
                return self._words("caption.counted", name=own.title, change=_signed(count))
            case (stored.If() as deal,) if self._exchange(deal) and (price := self._points_of(deal)):
                return self._words("caption.counted", name=own.title, change=_signed(price))
            case (stored.Take(count=count) as take,) if count:
                return self._words(f"caption.{'take' if count > 0 else 'give'}.{take.others}", number=abs(count))
            case (stored.Advance(rival=rival, by=steps),) if steps and rival in self._inventory.rivals:
                return self._words("caption.counted", name=self._inventory.rivals[rival].title, change=_signed(steps))
        # A type that only shows a picture needs no words.
        return "" if (own.icon or own.picture) and not own.has_a_rule else own.title


@by_identity(4)
def phrases_of(board: Board) -> Phrases:
    return Phrases(board, words_of(board), places_of(board))


def designers_phrases(board: Board) -> Phrases:
    return Phrases(board, designers_words(board), designers_places(board))
