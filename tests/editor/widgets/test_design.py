import pytest
from coloraide import Color

from runeboard_editor.widgets.design.tokens import DARK, LIGHT


@pytest.mark.parametrize("inks", [LIGHT, DARK], ids=["light", "dark"])
def test_text_and_focus_stand_out_as_wcag_asks(inks):
    def contrast(ink, ground):
        return Color(getattr(inks, ink)).contrast(getattr(inks, ground))

    for ground in ("window", "surface", "hover", "tint", "note"):
        assert min(contrast(ink, ground) for ink in ("text", "muted", "accent")) >= 4.5, ground
        assert min(contrast(ink, ground) for ink in ("focus", "good", "warning", "error")) >= 3, ground
    assert contrast("on_accent", "accent") >= 4.5
