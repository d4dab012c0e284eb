"""The button that shows the face of something, and changes it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from runeboard_editor.document.document import Document
from runeboard_editor.media import cropping
from runeboard_editor.media.picker_dialog import Picker, offer_icon
from runeboard_editor.media.picker_drops import Inlet
from runeboard_editor.media.picker_shelves import Offer, art_offer, asset_offer, icon_offer
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.design import scheme
from runeboard_editor.widgets.pieces import button, configured, literal, tip
from runeboard_engine import Board, Space
from runeboard_engine.board.components import Faced
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.edits.assets import with_asset
from runeboard_engine.language import tr

_ICON_PIXELS = 22
_TITLE_PIXELS = 110


class FaceButton(QWidget):
    """A picture is cropped to a rectangle if `aspect` is given, and otherwise to the part's shape, or to a circle."""

    def __init__(
        self,
        document: Document,
        read: Callable[[], Faced | None],
        write: Callable[[Board, dict[str, object]], Board],
        *,
        aspect: Callable[[], float] | None = None,
        nothing: str = "",
        invitation: str = "",
    ) -> None:
        """`nothing` names having no face. `invitation` is its text then, for a button with no label beside it."""
        super().__init__()
        self._document, self._read, self._write, self._aspect = document, read, write, aspect
        self._nothing, self._invitation = nothing or tr("Automatic"), invitation
        self._shown: Offer | None = None
        self.button = configured(button("", self.choose), iconSize=QSize(_ICON_PIXELS, _ICON_PIXELS))
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setMinimumSize(60, _ICON_PIXELS + 8)
        self.cropper = configured(
            QToolButton(), icon=icons.icon("crop"), accessibleName=tr("Crop"), toolTip=tip(tr("Crop…"))
        )
        self.cropper.clicked.connect(lambda: self.take(self._current()))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.button, 1)
        layout.addWidget(self.cropper)
        self.cropper.hide()
        self.setFocusPolicy(self.button.focusPolicy())
        self.setFocusProxy(self.button)
        self.receive_on(self)

    def receive_on(self, widget: QWidget) -> None:
        """A picture that is dropped there becomes the face."""
        Inlet(widget, lambda assets: self.take(asset_offer(assets[0])))

    def _current(self) -> Offer:
        part, board = self._read(), self._document.board
        if part and (picture := part.picture):
            whole = art_offer(picture.art) if picture.art else asset_offer(board.asset(picture.asset or ""))
            return whole._replace(picture=picture)
        empty = self._invitation or (f"{self._nothing}…" if part else tr("Choose…"))
        return icon_offer(part.icon) if part and part.icon else Offer(empty)

    def refresh(self) -> None:
        if (offer := self._current()) != self._shown:
            self._shown = offer
            self.button.setIcon(offer_icon(offer, scheme.colors().text, _ICON_PIXELS))
            title = self.fontMetrics().elidedText(
                " ".join(offer.title.split()), Qt.TextElideMode.ElideRight, _TITLE_PIXELS
            )
            self.button.setText(literal(title))
            self.cropper.setVisible(offer.asset is not None)

    def choose(self) -> None:
        current = self._current()
        picker = Picker(
            self._document.board, asset_offer(current.asset) if current.asset else current, self._nothing, self
        )
        is_accepted, offer = picker.exec(), picker.chosen
        picker.deleteLater()
        if is_accepted:
            self.take(current if offer.asset and offer.asset == current.asset else offer)

    def take(self, offer: Offer) -> None:
        """A picture is cropped first. The icon stays behind it, in case that its file is ever damaged."""
        part, picture, asset = self._read(), offer.picture, offer.asset
        if asset and picture:
            shape: SpaceShape = part.shape if isinstance(part, Space) else "circle"
            aspect = self._aspect() if self._aspect else None
            picture = cropping.crop(self, asset, picture, None if aspect else shape, aspect)
            if picture is None:
                return
        face: dict[str, object] = {"icon": part.icon if part and asset else offer.icon, "picture": picture}
        self._document.edit(
            tr("Change picture"), lambda board: self._write(with_asset(board, asset) if asset else board, face)
        )
