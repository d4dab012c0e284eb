"""Which forms a selection needs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from runeboard_editor.document.document import Document
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.board.decor_forms import ArtForm, LinkForm, PictureForm, TextForm, ZoneForm
from runeboard_editor.steps.board.part_form import Errands, PartForm
from runeboard_editor.steps.board.path_form import PathForm
from runeboard_editor.steps.board.rival_form import RivalForm
from runeboard_editor.steps.board.space_form import SpaceForm
from runeboard_engine.board.parts import Part, Space
from runeboard_engine.edits.live_paths.making import paths_in
from runeboard_engine.edits.owning import rivals_spaces

_FORMS: tuple[type[PartForm], ...] = SpaceForm, LinkForm, ZoneForm, TextForm, ArtForm, PictureForm


def forms_for(
    document: Document, selected: Callable[[], Sequence[Part]], errands: Errands
) -> Iterator[tuple[object, Callable[[], Form]]]:
    """Each as what it would be built from, and how to build it."""
    board = document.board
    rivals = {rivals_spaces(board).get(part.id) for part in selected() if isinstance(part, Space)}
    if len(rivals) == 1 and (rival := rivals.pop()):
        yield (RivalForm, rival.id), partial(RivalForm, document, rival.id, errands.edit_rule)
    for form in _FORMS:
        if parts := [part for part in selected() if isinstance(part, form.model)]:
            yield (form, len(parts), form.shape(board, parts)), partial(form, document, selected, errands)
    if board.paths and len(paths_in(board, document.selection)) == 1:
        yield PathForm, partial(PathForm, document, errands.symmetry)
