"""What the document and its file have to tell, in the strip over the board."""

from functools import partial

from runeboard_editor.document.document import Offer
from runeboard_editor.steps.base import Desk
from runeboard_engine.language import tr


def show_news(desk: Desk) -> None:
    document, filing, notice = desk.document, desk.filing, desk.notice
    for signal in (document.refused, document.remarked, filing.recovery.failed):
        signal.connect(notice.tell)
    document.changed.connect(notice.pass_away)
    document.offered.connect(partial(_offer, desk))
    filing.renamed.connect(notice.hide)
    filing.changed_on_disk.connect(partial(_file_changed, desk))


def _offer(desk: Desk, offer: Offer) -> None:
    accept = partial(desk.document.edit, offer.label, offer.change)
    desk.notice.offer(offer.question, {offer.label: accept}, tr("Leave it"))


def _file_changed(desk: Desk, exists: bool) -> None:
    filing = desk.filing
    if exists:
        news = tr("Another program has changed {name}.", name=filing.name)
        desk.notice.tell(news, {tr("Reload"): filing.reload}, tr("Keep mine"))
    else:
        desk.notice.tell(tr("{name} is gone from its folder.", name=filing.name), {tr("Save it again"): filing.save})
