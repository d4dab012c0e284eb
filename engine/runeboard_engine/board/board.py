"""The board: an immutable value. An unfinished board is still a valid one."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import Annotated, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runeboard_engine.board import contradictions, limits
from runeboard_engine.board.assets import Asset, id_for
from runeboard_engine.board.components import COMPONENT_FIELDS, Deck, Faced, Piece, Rival, SpaceType, Token
from runeboard_engine.board.effects import EffectList, every_effect, is_of_a_family, references
from runeboard_engine.board.layers import Group, Layers
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, WORD, Label, Model, Side, tidy_word
from runeboard_engine.board.parts import Art, Link, LivePath, Note, Passage, Picture, Space, Text, Zone
from runeboard_engine.board.rule_options import (
    ByColor,
    Family,
    NessieRules,
    RuleOptions,
    changes_play,
    family_of,
    has_doors,
    throws_of,
    turn_deck_of,
)
from runeboard_engine.board.style import FirstTheme, Ink, Style, ThemeName
from runeboard_engine.board.versions import Since, version_of
from runeboard_engine.board.wording import Language, Names, Sheet
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.language import marked, tr

_Part = TypeVar("_Part")
Many = Annotated[tuple[_Part, ...], Field(fail_fast=True)]
NAMED_PARTS = (
    "spaces", "paths", "passages", "zones", "texts", "art", "pictures", "notes", "groups", "types", "decks", "tokens",
    "rivals", "assets",
)  # fmt: skip
"""The fields of a board whose records have an `id` key."""
_LOOSE = {
    "spaces": marked("{place} refers to {id}, but no space has that id."),
    "types": marked("{place} refers to {id}, but no type has that id."),
    "decks": marked("{place} refers to {id}, but no deck has that id."),
    "tokens": marked("{place} refers to {id}, but no token has that id."),
    "rivals": marked("{place} refers to {id}, but no rival has that id."),
    "assets": marked("{place} refers to {id}, but no asset has that id."),
}


def _tidy_game(rules: object) -> object:
    if isinstance(rules, dict) and "game" in rules:
        return {**rules, "game": tidy_word(rules["game"])}
    return rules


def _one_link_a_pair(links: tuple[Link, ...]) -> tuple[Link, ...]:
    # It runs at every edit, and there is seldom anything to merge.
    sources, targets = [link.source for link in links], [link.target for link in links]
    pairs = set(zip(sources, targets, strict=True))
    if len(pairs) == len(links) and pairs.isdisjoint(zip(targets, sources, strict=True)):
        return links
    merged: dict[tuple[str, str], Link] = {}
    for link in links:
        first = merged.setdefault(link.id, link)
        if first is not link and first.one_way and (not link.one_way or link.source != first.source):
            merged[link.id] = first.replace(one_way=False)
    return tuple(merged.values())


def _with_data_as_assets(pictures: Iterable[Picture], assets: tuple[Asset, ...]) -> dict[str, object]:
    """The board's two fields. Pictures that bring the same file share it."""
    by_data, taken = {asset.data: asset.id for asset in assets}, {asset.id for asset in assets}
    placed = []
    for picture in pictures:
        if picture.data and not picture.asset and picture.data not in by_data:
            id = id_for(picture.data)
            while id in taken:
                id = id_for(id)
            by_data[picture.data] = id
            assets += (Asset(id=id, name=picture.name, data=picture.data),)
        placed.append(
            picture.replace(data="", asset=picture.asset or by_data[picture.data]) if picture.data else picture
        )
    return {"pictures": tuple(placed), "assets": assets}


class Board(Model):
    """A Runeboard board. Lengths are millimeters from the top left corner."""

    schema_address: str = Field(default="", validation_alias="$schema", serialization_alias="$schema", max_length=2_000)
    """Where a text editor finds the JSON Schema, to complete the file. Runeboard only keeps it."""
    format: Annotated[Literal["runeboard"], WORD] = "runeboard"
    """Tells a board file from other JSON."""
    version: Literal[1, 2, 3] = 1
    """Of the format: the first that has all which the board uses. Every later Runeboard opens it."""
    title: Label = "Untitled"
    """The game's name, on the banner, the kit and the web page."""
    width: Side = 297
    """After trimming."""
    height: Side = 210
    """After trimming."""
    rules: Annotated[RuleOptions, Field(discriminator="game"), BeforeValidator(_tidy_game)] = NessieRules()
    """Which game is played, and its options."""
    theme: Annotated[ThemeName | None, OPTIONAL_WORD, Since(2, older=get_args(FirstTheme))] = None
    """The look of the board. Each game has its own default."""
    style: Annotated[Style, Since(2)] = Style()
    """The designer's changes to the theme."""
    inks: ByColor[Ink] = Field(default={})
    """Inks, as #rrggbb, to use in place of the theme's."""
    font: Label = ""
    """In place of the theme's: the name of a font that comes with Runeboard, the id of an asset, or a file's path."""
    title_font: Annotated[Label, Since(2)] = ""
    """The same for titles."""
    runes: Annotated[bool | None, Since(2)] = None
    """Whether spaces, stones and coins wear runes. By default the theme decides."""
    numbered_from: Annotated[Annotated[int, Field(ge=0, le=10_000), NUMBER] | None, Since(2)] = None
    """Numbers the spaces along the route, the start first. A short label that was typed shows in its number's place."""
    language: Annotated[Language, WORD, Since(2)] = "en"
    """Of all that players read."""
    names: Annotated[Names, Since(2)] = Names()
    """The designer's words for the things of the game."""
    sheet: Annotated[Sheet, Since(2)] = Sheet()
    """The story, the credits and the designer's own wording of the rules."""
    pieces: Annotated[Many[Piece], Since(2)] = Field(default=(), max_length=limits.OWN_PIECES)
    """What stands for the players, in place of the theme's or the game's pieces."""
    tokens: Annotated[Many[Token], Since(2)] = Field(default=(), max_length=limits.TOKENS)
    """What players collect."""
    types: Annotated[Many[SpaceType], Since(2)] = Field(default=(), max_length=limits.TYPES)
    """The designer's own sorts of space."""
    decks: Annotated[Many[Deck], Since(2)] = Field(default=(), max_length=limits.DECKS)
    """The cards."""
    rivals: Annotated[Many[Rival], Since(3)] = Field(default=(), max_length=limits.RIVALS)
    """The figures that nobody plays."""
    spaces: Many[Space] = Field(default=(), max_length=limits.SPACES)
    """The places for pawns or tiles."""
    links: Annotated[Many[Link], Field(max_length=limits.LINKS), AfterValidator(_one_link_a_pair)] = ()
    """The steps between spaces."""
    paths: Annotated[Many[LivePath], Since(2)] = Field(default=(), max_length=limits.PATHS)
    """The curves that runs of spaces flow along in the editor."""
    passages: Many[Passage] = Field(default=(), max_length=limits.PASSAGES)
    """The secret passages."""
    zones: Many[Zone] = Field(default=(), max_length=limits.ZONES)
    """The Kraken's waters."""
    texts: Many[Text] = Field(default=(), max_length=limits.TEXTS)
    """Titles and other free text."""
    art: Many[Art] = Field(default=(), max_length=limits.ART)
    """Built-in drawings, and the legend."""
    pictures: Many[Picture] = Field(default=(), max_length=limits.PICTURES)
    """Images: printed backgrounds, and sketches for tracing."""
    notes: Many[Note] = Field(default=(), max_length=limits.NOTES)
    """Testers' remarks on spaces."""
    groups: Annotated[Many[Group], Since(2)] = Field(default=(), max_length=limits.GROUPS)
    """What is selected as one in the editor."""
    layers: Annotated[Layers, Since(2)] = Layers()
    """What lies over what, and what is hidden or locked in the editor."""
    assets: Annotated[Many[Asset], Since(2)] = Field(default=(), max_length=limits.ASSETS)
    """The files of pictures and fonts, each once."""

    def replace(self, **changes: object) -> Self:
        """Return a copy with some fields changed. Raises `BoardError` if that is not valid."""
        changed = super().replace(**changes)
        # Validation makes new tuples, and much that is worked out from these two is cached by their identity.
        for name in ("spaces", "links"):
            if changes.get(name, own := getattr(self, name)) is own and isinstance(own, tuple):
                vars(changed)[name] = own if len(own) == len(getattr(changed, name)) else getattr(changed, name)
        return changed

    def space(self, id: str) -> Space:
        """Return the space with this id. Raises `KeyError` if there is none."""
        return spaces_by_id(self.spaces)[id]

    def asset(self, id: str) -> Asset:
        """Return the asset with this id. Raises `KeyError` if there is none."""
        return _assets_by_id(self.assets)[id]

    @property
    def has_classic_theme(self) -> bool:
        """Whether it looks like the game that it is played by: with runes, snakes and ladders, and rulings."""
        return self.theme in (None, *get_args(FirstTheme))

    @property
    def shows_runes(self) -> bool:
        """Whether spaces, stones and coins wear runes."""
        return self.has_classic_theme if self.runes is None else self.runes

    @property
    def has_own_rules(self) -> bool:
        """Whether it plays by anything that its game does not have of itself."""
        has_types = bool(self.types) and any(space.type for space in self.spaces)
        return changes_play(self.rules) or has_types or self.has_family_rules

    @property
    def has_family_rules(self) -> bool:
        """Whether it uses anything beyond a race of one pawn each: lanes, teams, rivals, scores, hands and the like."""
        return _has_family_rules(self)

    @property
    def version_of_play(self) -> int:
        """The first version whose readers play it correctly if they ignore the keys that they do not know."""
        return 3 if self.has_family_rules or has_doors(self.rules) else 2 if self.has_own_rules else 1

    def _first_version(self) -> int:
        return version_of(self)

    @model_validator(mode="after")
    def _hold_together(self) -> Self:
        if any(picture.data for picture in self.pictures):
            vars(self).update(_with_data_as_assets(self.pictures, self.assets))
        for fault in (*self._repeated_ids(), *self._passed_totals()):
            raise ValueError(fault)
        for place, field, id in self._loose_references():
            known = [part.id for part in getattr(self, field)]
            hint = suggest(id, known) if len(known) <= 2_000 else ""
            raise ValueError(tr(_LOOSE[field], place=place, id=quote(id)) + hint)
        for fault in self._contradictions():
            raise ValueError(fault)
        for index, link in enumerate(self.links):
            if link.source == link.target:
                raise ValueError(
                    tr("the link at links[{index}] leads from {id} to itself", index=index, id=quote(link.source))
                )
        vars(self)["version"] = self._first_version()
        return self

    def _contradictions(self) -> Iterator[str]:
        family = family_of(self.rules)
        yield from contradictions.of_starts(spaces_by_id(self.spaces), owned_spaces(self.spaces), self.rivals)
        yield from contradictions.of_shared_tokens(self.tokens, family, lists_of(self))
        yield from contradictions.of_what_follows(family, self.decks)

    def _repeated_ids(self) -> Iterator[str]:
        for name in NAMED_PARTS:
            ids = [part.id for part in getattr(self, name)]
            if len(set(ids)) < len(ids):
                id, count = Counter(ids).most_common(1)[0]
                yield tr(
                    "duplicate id: {id} is used {count} times in {name}. Give each its own",
                    id=quote(id),
                    count=count,
                    name=name,
                )

    def _passed_totals(self) -> Iterator[str]:
        totals = {
            marked("the board has more than the limit of {limit:,} different pictures and fonts"):
                (len(self.assets), limits.ASSETS),
            marked("the zones have more than the limit of {limit:,} corners in all"):
                (sum(len(zone.polygon) for zone in self.zones), limits.CORNERS_IN_ALL),
            marked("the paths have more than the limit of {limit:,} spaces and points in all"):
                (sum(len(path.spaces) + len(path.points) for path in self.paths), limits.ON_ALL_PATHS),
            marked("the groups have more than the limit of {limit:,} parts in all"):
                (sum(len(group.parts) for group in self.groups), limits.MENTIONS),
            marked("the decks have more than the limit of {limit:,} different cards in all"):
                (sum(len(deck.cards) for deck in self.decks), limits.CARDS),
            marked("the board has more than the limit of {limit:,} effects in all"):
                (sum(1 for _, effects in lists_of(self) for _ in every_effect(effects)), limits.EFFECTS_IN_ALL),
        }  # fmt: skip
        yield from (tr(fault, limit=limit) for fault, (total, limit) in totals.items() if total > limit)
        ends, most = (
            Counter([link.source for link in self.links] + [link.target for link in self.links]),
            limits.LINKS_AT_A_SPACE,
        )
        for id, count in ends.most_common(1):
            if count > most:
                yield tr("the space {id} has more than the limit of {limit:,} links", id=quote(id), limit=most)

    def _loose_references(self) -> Iterator[tuple[str, str, str]]:
        """Each as its place, the field that should have it, and its id."""
        yield from ((place, "spaces", id) for place, id in self._loose_spaces())
        known: dict[str, Collection[str]] = {"spaces": spaces_by_id(self.spaces)}
        known |= {field: {part.id for part in getattr(self, field)} for field in COMPONENT_FIELDS.values()}
        for space in self.spaces:
            if space.type is not None and space.type not in known["types"]:
                yield tr("the type of the space {id}", id=quote(space.id)), "types", space.type
        yield from ((tr("a picture"), "assets", id) for id in pictured(self) if id not in _assets_by_id(self.assets))
        if (deck := turn_deck_of(self.rules)) is not None and deck not in known["decks"]:
            yield tr("the deck of the rules"), "decks", deck
        if (score := family_of(self.rules).score) is not None and score not in known["tokens"]:
            yield tr("the score of the rules"), "tokens", score
        for each in self.types:
            for token in sorted(set(each.passing).difference(known["tokens"])):
                yield tr('the "passing" of the type {id}', id=quote(each.id)), "tokens", token
            for token in sorted(set(each.needs).difference(known["tokens"])):
                yield tr('the "needs" of the type {id}', id=quote(each.id)), "tokens", token
        for owner, effects in lists_of(self):
            for effect in every_effect(effects):
                for field, id in references(effect):
                    if id not in known[field]:
                        yield tr("the effect {effect} of {owner}", effect=quote(effect.do), owner=owner()), field, id

    def _loose_spaces(self) -> Iterator[tuple[str, str]]:
        known = spaces_by_id(self.spaces)
        for space in self.spaces:
            if space.target is not None and space.target not in known:
                yield tr("the target of the space {id}", id=quote(space.id)), space.target
        for space in owned_spaces(self.spaces):
            if space.owner and space.owner not in known:
                yield tr("the owner of the space {id}", id=quote(space.id)), space.owner
        for rival in self.rivals:
            if rival.start not in known:
                yield tr("the start of the rival {id}", id=quote(rival.id)), rival.start
        for link in self.links:
            if link.source not in known or link.target not in known:
                place = tr("one of the links, from {one} to {other},", one=quote(link.source), other=quote(link.target))
                yield place, link.target if link.source in known else link.source
        for passage in self.passages:
            yield from ((tr("the passage {id}", id=quote(passage.id)), id) for id in passage.spaces if id not in known)
        yield from ((tr("the note {id}", id=quote(n.id)), n.space) for n in self.notes if n.space not in known)
        for index, throw in enumerate(throws_of(self.rules)):
            if throw.origin is not None and throw.origin not in known:
                yield tr('the "from" of special throw {number}', number=index + 1), throw.origin


def lists_of(board: Board) -> Iterator[tuple[Callable[[], str], EffectList]]:
    """Every outermost list of effects, after a function that words its place in the file."""
    yield from ((partial(tr, marked("the type {id}"), id=quote(each.id)), each.effects) for each in board.types)
    for deck in board.decks:
        yield partial(tr, marked("the deck {id}"), id=(id := quote(deck.id))), deck.effects
        for number, card in enumerate(deck.cards, 1):
            if card.effects:
                yield partial(tr, marked("card {number} of the deck {id}"), number=number, id=id), card.effects
    for number, throw in enumerate(throws_of(board.rules), 1):
        yield partial(tr, marked("special throw {number}"), number=number), throw.effects
    family = family_of(board.rules)
    yield partial(quote, "after_turn"), family.after_turn
    yield partial(quote, "after_round"), family.after_round


@by_identity(4)
def owned_spaces(spaces: tuple[Space, ...]) -> list[Space]:
    """Callers share the result, and must not change it."""
    return [space for space in spaces if space.owner]


@by_identity(4)
def _has_family_rules(board: Board) -> bool:
    return bool(
        family_of(board.rules) != Family()
        or board.rivals
        or owned_spaces(board.spaces)
        or any(token.shared for token in board.tokens)
        or any(each.home or each.passing for each in board.types)
        or any(is_of_a_family(effect) for _, effects in lists_of(board) for effect in every_effect(effects))
    )


@by_identity(6)
def spaces_by_id(spaces: tuple[Space, ...]) -> dict[str, Space]:
    """The spaces by id. Callers share the result, and must not change it."""
    return {space.id: space for space in spaces}


@by_identity(4)
def _assets_by_id(assets: tuple[Asset, ...]) -> dict[str, Asset]:
    return {asset.id: asset for asset in assets}


def faced_parts(board: Board) -> list[Faced]:
    cards = (card for deck in board.decks for card in deck.cards)
    return [*board.spaces, *board.types, *board.tokens, *board.decks, *cards, *board.rivals, *board.pieces]


def pictured(board: Board) -> Iterator[str]:
    """The id of an asset, each time that it is shown."""
    yield from (picture.asset for picture in board.pictures if picture.asset)
    yield from (cutout.asset for part in faced_parts(board) if (cutout := part.picture) and cutout.asset)
