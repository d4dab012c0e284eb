"""The dialog that crops, turns and mirrors a picture."""

import math

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.icons import icon
from runeboard_engine.board.assets import WHOLE, Asset, Cutout
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.base import Source, scaled
from runeboard_exporters.drawing.pictures.sources import sound_source

_SHOWN_PIXELS = 1600
_Standard = QDialogButtonBox.StandardButton


class CropDialog(QDialog):
    def __init__(
        self, parent: QWidget | None, source: Source, cutout: Cutout, shape: SpaceShape | None, aspect: float | None
    ) -> None:
        from runeboard_editor.media.crop_frame import CropFrame
        from runeboard_exporters.drawing.pictures.faces import edge_of, fits_inside

        super().__init__(parent)
        self.setWindowTitle(tr("Crop"))
        # All of a drawing's frame is shown on its face, so that frame is free.
        is_free = not (shape or aspect) or fits_inside(source, WHOLE)
        share = _SHOWN_PIXELS / max(source.size)
        bitmap = source.for_the_screen(WHOLE, scaled(source.size, share if source.is_scalable else min(share, 1)))
        self.frame = CropFrame(bitmap, None if is_free else edge_of(aspect or 1, 1, shape))
        self._given, quarters = cutout, round(cutout.angle / 90)
        self._tilt = cutout.angle - 90 * quarters
        """What is left of the angle after whole quarter turns, which is kept but not shown."""
        tools = QHBoxLayout()
        for title, name, action in (
            (tr("Turn &Left"), "rotate-left", lambda: self.turn(-1)),
            (tr("Turn &Right"), "rotate-right", lambda: self.turn(1)),
            (tr("&Mirror"), "flip-horizontal", self.mirror),
            (tr("R&eset"), "restore", self.reset),
        ):
            tools.addWidget(button := QPushButton(icon(name), title, autoDefault=False))
            button.clicked.connect(action)
        buttons = QDialogButtonBox(_Standard.Ok | _Standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        tools.addSpacing(24)
        tools.addWidget(buttons, 1)
        layout = QVBoxLayout(self)
        layout.addWidget(self.frame, 1)
        layout.addWidget(dialogs.plain_label(tr("Drag the frame or its corners. What is shaded is left out.")))
        layout.addLayout(tools)
        self.frame.show_part(cutout.crop, quarters, cutout.mirrored)
        self.frame.setFocus()

    def turn(self, quarters: int) -> None:
        self.frame.show_part(self.frame.crop, self.frame.quarters + quarters, self.frame.mirrored)

    def mirror(self) -> None:
        """Left to right as it is seen, however it is turned."""
        self._tilt = -self._tilt
        self.frame.show_part(self.frame.crop, -self.frame.quarters, not self.frame.mirrored)

    def reset(self) -> None:
        self._tilt = 0
        self.frame.show_part(WHOLE, 0, False)

    @property
    def cutout(self) -> Cutout:
        angle = round(math.remainder(90 * self.frame.quarters + self._tilt, 360), 3) + 0.0
        angle = self._given.angle if not math.remainder(angle - self._given.angle, 360) else angle
        return self._given.replace(crop=self.frame.crop, angle=angle, mirrored=self.frame.mirrored)


def crop(
    parent: QWidget | None,
    asset: Asset,
    cutout: Cutout,
    shape: SpaceShape | None = None,
    aspect: float | None = None,
) -> Cutout | None:
    """None if the designer cancels. For a face, the frame has its `shape`, or its `aspect` of width to height."""
    if not (source := sound_source(asset.data)):
        dialogs.tell(parent, tr("Crop"), tr("The picture is damaged or missing. Add it again."))
        return None
    dialog = CropDialog(parent, source, cutout, shape, aspect)
    result = dialog.cutout if dialog.exec() else None
    dialog.deleteLater()
    return result
