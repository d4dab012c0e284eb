"""The inspector's form for the board and its rule options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from runeboard_editor.document.document import Document, Offer
from runeboard_editor.forms import fields
from runeboard_editor.forms.form import Form
from runeboard_editor.forms.title_field import HINT, title_field
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.pieces import button
from runeboard_engine import Board
from runeboard_engine.balance.comparison import with_option
from runeboard_engine.board import limits
from runeboard_engine.board.rule_options import throws_of, turn_deck_of
from runeboard_engine.common.lengths import parse_length
from runeboard_engine.edits.games import with_game
from runeboard_engine.edits.refitting import spread
from runeboard_engine.edits.wording import relabeled
from runeboard_engine.games.table import GAMES
from runeboard_engine.words.catalog import in_their_words
from runeboard_exporters.drawing.themes import THEMES
from runeboard_exporters.print.presets import BOARD_SIZES

_IN_THE_RULES_EDITOR = ("deck", "throws")
_RACE_ONLY = (
    "Only a dice race has your own die, special throws or a deck for each turn. "
    "They return if you change back before you close the board."
)
_NAMED_OPTIONS = {
    "kraken_escape": "{Kraken.one} escape",
    "coins": "{coin?Gold coins|{Coin.many}}",
    "bag": "{Stone.many} in the bag",
    "tiles": "{Tile.many} in the bag",
}


def _resized(board: Board, size: str | None) -> Board:
    """Take a named size the way up that the board is."""
    if size is None:
        return board
    width, height = sorted(BOARD_SIZES[size], reverse=board.width >= board.height)
    return board.replace(width=width, height=height)


def _side(text: str) -> float:
    return parse_length(text, 0, limits.SIDE_MM, doubts_dots=True)


def _titles(board: Board) -> dict[str, str]:
    """Of the options that name the game's things."""
    return {name: in_their_words(board, title) for name, title in _NAMED_OPTIONS.items()}


class BoardForm(Form):
    def __init__(self, document: Document, edit_look: Callable[[], None]) -> None:
        super().__init__(document)
        self._resized: Board | None = None
        self._laid_out_on = 0.0, 0.0
        self.section("Board")
        self.add("title", "Title", title_field(self), partial(self._value, "title"), HINT)
        sizes: dict[Any, str] = dict([(None, "Custom"), *((name, name) for name in BOARD_SIZES)])
        self.add("size", "Size", fields.choice(sizes, self._resizer("size", _resized)), self._size_name)
        for side in ("width", "height"):
            field = fields.line(self._resizer(side, partial(self._with_side, side)), _side)
            self.add(
                side, f"{side.title()} (mm)", field, partial(self._value, side), 'Millimeters, or inches as in "18 in".'
            )
        numbering: dict[Any, str] = {None: "Only those typed", 1: "From 1", 0: "From 0"}
        numbering.setdefault(first := document.board.numbered_from, f"From {first}")
        field = fields.choice(
            numbering, self.committer("numbering", lambda board, first: board.replace(numbered_from=first))
        )
        hint = "Numbers the spaces along the route, and follows your edits. Labels that you type stay."
        self.add("numbered_from", "Numbers", field, partial(self._value, "numbered_from"), hint)
        themes = dict([(None, "The game's own"), *((name, theme.title) for name, theme in THEMES.items())])
        theme = fields.choice(
            themes, self.committer("theme", lambda board, name: relabeled(board, board.replace(theme=name)))
        )
        self.add("theme", "Theme", theme, partial(self._value, "theme"))
        hint = "Paths, fonts, inks, the language, names, pieces and the rule sheet."
        self.rows.addRow("", button("Look and words…", edit_look, hint))
        self.section("Rules")
        games = {name: game.title for name, game in GAMES.items()}
        self.add("game", "Game", fields.choice(games, self._game_committer()), partial(self._option, "game"))
        model = type(document.board.rules)
        for name in list(model.model_fields)[1:]:
            read, write = partial(self._option, name), partial(self._with_option, name)
            if name == "deck" and (decks := document.board.decks):
                titles: dict[Any, str] = {None: "no deck: throw dice", **{deck.id: deck.title for deck in decks}}
                field = fields.choice(titles, self.committer("deck", write), shows_colors=False)
                self.add(
                    name, "A turn draws", field, read, "Each turn draws a card from this deck, and no dice are thrown."
                )
            elif name not in _IN_THE_RULES_EDITOR:
                self.add_model_field(model, name, read, write, _titles(document.board).get(name, ""))

    def _resizer(self, title: str, change: Callable[[Board, Any], Board]) -> fields.Commit:
        commit = self.committer(title, change)

        def write(read: Callable[[], object]) -> None:
            before = self.document.board
            # A width and then a height are one change of page.
            old = self._laid_out_on if before is self._resized else (before.width, before.height)
            commit.write(read)
            after = self.document.board
            if after is not before and after.spaces and (after.width, after.height) != old:
                self._resized, self._laid_out_on = after, old
                question = "The page has changed. Spread the layout over it?"
                self.document.offered.emit(Offer(question, "Spread", partial(spread, old_size=old)))

        return fields.Commit(write, commit.draft)

    def _game_committer(self) -> fields.Commit:
        commit = self.committer("game", self._with_game)

        def write(read: Callable[[], object]) -> None:
            rules, game = self.document.board.rules, read()
            is_lost = game != rules.game and (throws_of(rules) or turn_deck_of(rules) or vars(rules).get("faces"))
            if is_lost and dialogs.ask(self, "Change the game", _RACE_ONLY, ["Change", dialogs.CANCEL]) != "Change":
                self.refresh()
            else:
                commit.write(lambda: game)

        return fields.Commit(write, commit.draft)

    def _with_game(self, board: Board, game: str) -> Board:
        return with_game(board, game, (before.rules for _, before, _ in self.document.past()))

    def _value(self, name: str) -> Any:
        return getattr(self.document.board, name)

    def _option(self, name: str) -> Any:
        return getattr(self.document.board.rules, name)

    def _with_option(self, name: str, board: Board, value: object) -> Board:
        return with_option(board, name, value)

    def _with_side(self, side: str, board: Board, length: float) -> Board:
        return board.replace(**{side: length})

    def _size_name(self) -> str | None:
        size = sorted((self.document.board.width, self.document.board.height))
        return next((name for name, each in BOARD_SIZES.items() if sorted(each) == size), None)
