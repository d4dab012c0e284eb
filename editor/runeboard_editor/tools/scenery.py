"""The command that scatters scenery."""

import secrets

import shapely

from runeboard_editor.document.document import Document
from runeboard_engine import Board, BoardError
from runeboard_engine.edits.decor.scenery import scatter, without_scenery
from runeboard_engine.language import tr
from runeboard_exporters.scene.labels import label_boxes


def scatter_scenery(document: Document) -> None:
    document.edit(tr("Scatter scenery"), _scattered)


def _scattered(board: Board) -> Board:
    bare = without_scenery(board)
    result = scatter(bare, secrets.randbits(24), [shapely.box(*box) for box in label_boxes(bare).values()])
    if len(result.art) == len(bare.art):
        raise BoardError(tr("There is no room for scenery. Make the board larger, or remove some drawings."))
    return result
