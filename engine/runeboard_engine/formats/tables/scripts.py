"""Raised and lowered text, in the characters that Unicode has for it, since a card's text is plain."""

from typing import Literal

Script = Literal["superscript", "subscript"]
_LETTERS = {
    "superscript": str.maketrans(
        "0123456789+-−–=()abcdefghijklmnoprstuvwxyz°", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°"
    ),
    "subscript": str.maketrans("0123456789+-−–=()aehklmnopstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ"),
}
_SIGNS = {"superscript": "^", "subscript": "_"}


def in_script(text: str, script: Script) -> str:
    """Where a character is lacking, it is written as in "2^(1/2)"."""
    letters, core = _LETTERS[script], text.strip()
    if all(ord(each) in letters or each.isspace() for each in core):
        return text.translate(letters)
    return text.replace(core, _SIGNS[script] + (core if len(core) == 1 else f"({core})"), 1)
