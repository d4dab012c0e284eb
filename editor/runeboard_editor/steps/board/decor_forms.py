"""The inspector's forms for all that is not a space: links, zones, texts, drawings and pictures."""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from runeboard_editor.forms import fields
from runeboard_editor.forms.title_field import HINT, title_field
from runeboard_editor.steps.board.part_form import PartForm
from runeboard_engine import Board
from runeboard_engine.appearance.footprints import text_of
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.drawing_titles import art_title, plain
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.parts import Art, Link, Picture, Text, Zone
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.decor.pictures import set_side
from runeboard_engine.edits.decor.scenery import cleared
from runeboard_engine.edits.decor.titles import restyled, title_banners
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr, trn
from runeboard_engine.words.catalog import counted_in_their_words, in_their_words


class LinkForm(PartForm):
    model = Link

    def build(self, board: Board, parts: Sequence[Link]) -> None:
        self.section(tr("Link") if len(parts) == 1 else trn("{count} link", "{count} links", len(parts)))
        self.add_own("one_way", tr("Pawns go one way only"), fields.tick)
        self.add_number("bend", tr("Curve"), tr("0 is straight. Try 0.3 or -0.3."))

    def refresh(self) -> None:
        super().refresh()
        self.set_shown("one_way", game_of(self.document.board).follows_arrows or self.value("one_way") is not False)
        self.set_shown("bend", not walls_of(self.document.board) or self.value("bend") != 0)


class ZoneForm(PartForm):
    model = Zone

    def build(self, board: Board, parts: Sequence[Zone]) -> None:
        many = counted_in_their_words(board, "{count} {Kraken.one} zone", "{count} {Kraken.one} zones", len(parts))
        self.section(in_their_words(board, "{Kraken.one} zone") if len(parts) == 1 else many)
        self.add("rule", "", fields.caption(), lambda: tr("Whoever stops inside it loses a turn."))
        hint = tr("On a space this close to the zone, players throw two dice to get away.")
        self.add_number("danger", tr("Danger around it (mm)"), hint)


class _TurnedForm(PartForm):
    def add_turning(self) -> None:
        self.more()
        self.add_number("angle", tr("Turned (°)"), tr("Degrees clockwise."))
        self.add_place()


class TextForm(_TurnedForm):
    model = Text

    @classmethod
    def shape(cls, board: Board, parts: Sequence[Text]) -> bool:
        """Whether they show the game's title."""
        return set(parts) <= set(title_banners(board))

    def build(self, board: Board, parts: Sequence[Text]) -> None:
        self.section(tr("Text") if len(parts) == 1 else trn("{count} text", "{count} texts", len(parts)))
        if self.shape(board, parts):
            self.add("text", tr("Title"), title_field(self, self.parts), self._title, tr(HINT))
        else:
            self.add_own("text", tr("Words"), fields.text, tr("Type \\n for a new line."))
        self.add_choice("style", tr("Shown as"), {"plain": tr("Plain text"), "title": tr("A banner")})
        self.add_number("size", tr("Letter size (mm)"))
        self.add_turning()

    def _title(self) -> str:
        return text_of(self.document.board, self.parts()[0])

    def value(self, name: str) -> object:
        """The words of a puzzle's instruction are not stored."""
        return self.shared(partial(text_of, self.document.board)) if name == "text" else super().value(name)

    def write(self, name: str, board: Board, value: Any) -> Board:
        return cleared(restyled(board, self.parts(), value) if name == "style" else super().write(name, board, value))


class ArtForm(_TurnedForm):
    model = Art

    def build(self, board: Board, parts: Sequence[Art]) -> None:
        self.section(tr("Drawing") if len(parts) == 1 else trn("{count} drawing", "{count} drawings", len(parts)))
        names = sorted(get_args(ArtName), key=lambda name: plain(art_title(name)))
        self.add_choice("name", tr("It shows"), {name: art_title(name) for name in names})
        self.add_number("width", tr("Width (mm)"))
        self.add_own("mirrored", tr("Facing the other way"), fields.tick)
        self.add_turning()

    def refresh(self) -> None:
        super().refresh()
        self.set_shown("mirrored", self.value("name") != "legend")


class PictureForm(_TurnedForm):
    model = Picture

    def build(self, board: Board, parts: Sequence[Picture]) -> None:
        self.section(tr("Picture") if len(parts) == 1 else trn("{count} picture", "{count} pictures", len(parts)))
        self.add_choice("role", tr("It is"), {"background": tr("Printed"), "sketch": tr("Only for tracing")})
        self.add_number("width", tr("Width (mm)"))
        self.add_number("height", tr("Height (mm)"))
        self.add_own("mirrored", tr("Facing the other way"), fields.tick)
        if len(parts) == 1:
            self.add_button("crop", tr("Crop…"), self.errands.crop)
        self.add_turning()

    def write(self, name: str, board: Board, value: Any) -> Board:
        if name in ("width", "height"):
            return set_side(board, [ref(part) for part in self.parts()], name, value)
        return super().write(name, board, value)
